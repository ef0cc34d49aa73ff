#include "tiled/xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* What an element becomes in the object of the one that it is in. */
typedef enum element_role {
    LISTED,  /* an object in the list `key` */
    LAYER,   /* the same, with a type */
    MEMBER,  /* the object `key` */
    MERGED,  /* nothing: its attributes and children are its parent's */
    PICTURE, /* its size, as imagewidth and imageheight */
    MARK,    /* `key`: its points, or true */
    CELL     /* its gid, in the list `key` */
} element_role;

typedef struct element_rule {
    const char *parents, *name; /* each of `parents` is between spaces; NULL is any */
    element_role role;
    const char *key, *text_key;
} element_rule;

/* Other elements are passed over, as Tiled asks. */
static const element_rule element_rules[] = {
    {" data chunk ", "tile", CELL, "data", NULL},
    {" map ", "tileset", LISTED, "tilesets", NULL},
    {" map group ", "layer", LAYER, "tilelayer", NULL},
    {" map group ", "objectgroup", LAYER, "objectgroup", NULL},
    {" map group ", "imagelayer", LAYER, "imagelayer", NULL},
    {" map group ", "group", LAYER, "group", NULL},
    {" layer ", "data", MERGED, NULL, "data"},
    {" data ", "chunk", LISTED, "chunks", "data"},
    {" tileset ", "tile", LISTED, "tiles", NULL},
    {" tileset ", "tileoffset", MEMBER, "tileoffset", NULL},
    {" tileset tile ", "image", PICTURE, "image", NULL},
    {" tile ", "objectgroup", MEMBER, "objectgroup", NULL},
    {" objectgroup ", "object", LISTED, "objects", NULL},
    {" template ", "tileset", MEMBER, "tileset", NULL},
    {" template ", "object", MEMBER, "object", NULL},
    {" object ", "ellipse", MARK, "ellipse", NULL},
    {" object ", "capsule", MARK, "capsule", NULL},
    {" object ", "point", MARK, "point", NULL},
    {" object ", "polygon", MARK, "polygon", NULL},
    {" object ", "polyline", MARK, "polyline", NULL},
    {" object ", "text", MARK, "text", NULL},
    {NULL, "properties", MERGED, NULL, NULL},
    {" properties ", "property", LISTED, "properties", "value"},
    {" property item ", "item", LISTED, "value", "value"},
};

enum { DEEPEST_ELEMENT = 4 * GRAZE_TILED_MAX_DEPTH };

typedef struct open_element {
    char spaced_name[16];
    json_t *object; /* NULL within what is passed over */
    const char *text_key;
} open_element;

typedef struct xml_reading {
    XML_Parser parser;
    syntax_error *error;
    json_t *root;
    open_element open[DEEPEST_ELEMENT];
    int depth;
    char *text;
    size_t text_length, text_room;
    bool stopped;
} xml_reading;

/* With no cause, it has run out of memory. */
static void stop(xml_reading *xml, graze_status status, const char *cause)
{
    if (xml->stopped) return;
    xml->stopped = true;
    XML_StopParser(xml->parser, XML_FALSE);
    if (!cause) return;
    xml->error->status = status;
    xml->error->line = (uint32_t)XML_GetCurrentLineNumber(xml->parser);
    snprintf(xml->error->cause, sizeof xml->error->cause, "%s", cause);
}

/* Both take the reference to `value`, and return it; or NULL. */
static json_t *set_member(xml_reading *xml, json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value) == 0) return value;
    return stop(xml, GRAZE_NO_MEMORY, NULL), NULL;
}

static json_t *add_to_list(xml_reading *xml, json_t *object, const char *key, json_t *value)
{
    json_t *items = json_object_get(object, key);
    if (!json_is_array(items)) items = set_member(xml, object, key, json_array());
    if (json_array_append_new(items, value) == 0) return value;
    return stop(xml, GRAZE_NO_MEMORY, NULL), NULL;
}

static const char *attribute(const char **attributes, const char *name, const char *otherwise)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0) return attributes[1];
    return otherwise;
}

static json_t *fill_object(xml_reading *xml, json_t *object, const char **attributes,
                           const char *type)
{
    for (; *attributes; attributes += 2)
        set_member(xml, object, attributes[0], json_string_nocheck(attributes[1]));
    if (type) set_member(xml, object, "type", json_string_nocheck(type));
    if (!json_object_get(object, "@line"))
        set_member(xml, object, "@line",
                   json_integer((json_int_t)XML_GetCurrentLineNumber(xml->parser)));
    return object;
}

static json_t *take_element(xml_reading *xml, const element_rule *rule, json_t *parent,
                            const char **attributes)
{
    const char *key = rule->key, *points = attribute(attributes, "points", NULL);
    switch (rule->role) {
    case LISTED:
        return fill_object(xml, add_to_list(xml, parent, key, json_object()), attributes, NULL);
    case LAYER:
        return fill_object(xml, add_to_list(xml, parent, "layers", json_object()), attributes, key);
    case MEMBER:
        return fill_object(xml, set_member(xml, parent, key, json_object()), attributes, NULL);
    case MERGED: return fill_object(xml, parent, attributes, NULL);
    case PICTURE:
        set_member(xml, parent, key, json_true());
        set_member(xml, parent, "imagewidth",
                   json_string_nocheck(attribute(attributes, "width", "0")));
        set_member(xml, parent, "imageheight",
                   json_string_nocheck(attribute(attributes, "height", "0")));
        break;
    case MARK:
        set_member(xml, parent, key, points ? json_string_nocheck(points) : json_true());
        break;
    case CELL:
        add_to_list(xml, parent, key, json_string_nocheck(attribute(attributes, "gid", "0")));
    }
    return NULL;
}

static const element_rule *rule_for(const open_element *parent, const char *name)
{
    const element_rule *end = element_rules + sizeof element_rules / sizeof *element_rules;
    for (const element_rule *rule = element_rules; parent->object && rule < end; rule++)
        if (strcmp(rule->name, name) == 0 &&
            (!rule->parents || strstr(rule->parents, parent->spaced_name)))
            return rule;
    return NULL;
}

static void begin_element(void *context, const char *name, const char **attributes)
{
    xml_reading *xml = context;
    if (xml->depth == DEEPEST_ELEMENT)
        stop(xml, GRAZE_TOO_LARGE, "elements are nested over 256 deep");
    if (xml->stopped) return;
    open_element *element = &xml->open[xml->depth++];
    *element = (open_element){.object = NULL};
    snprintf(element->spaced_name, sizeof element->spaced_name, " %s ", name);
    xml->text_length = 0;
    if (xml->depth == 1) {
        element->object = fill_object(xml, xml->root, attributes, name);
        return;
    }
    const element_rule *rule = rule_for(element - 1, name);
    if (!rule) return;
    element->object = take_element(xml, rule, element[-1].object, attributes);
    element->text_key = rule->text_key;
}

static void take_text(void *context, const char *text, int length)
{
    xml_reading *xml = context;
    if (xml->stopped || !xml->open[xml->depth - 1].text_key) return;
    const size_t needed = xml->text_length + (size_t)length;
    if (needed > xml->text_room) {
        char *larger = realloc(xml->text, 2 * needed);
        if (!larger) {
            stop(xml, GRAZE_NO_MEMORY, NULL);
            return;
        }
        xml->text = larger, xml->text_room = 2 * needed;
    }
    memcpy(xml->text + xml->text_length, text, (size_t)length);
    xml->text_length = needed;
}

static void end_element(void *context, const char *name)
{
    xml_reading *xml = context;
    (void)name;
    if (xml->stopped) return;
    const open_element *element = &xml->open[--xml->depth];
    if (element->text_key && xml->text_length &&
        !json_object_get(element->object, element->text_key))
        set_member(xml, element->object, element->text_key,
                   json_stringn_nocheck(xml->text, xml->text_length));
    xml->text_length = 0;
}

/* Expat opens no file by itself. Tiled writes no entities, so rather than lose one, this stops. */
static void refuse_entity(void *context, const char *name, int is_parameter)
{
    (void)name, (void)is_parameter;
    stop(context, GRAZE_UNSUPPORTED, "it has an XML entity of its own, and those are not read");
}

static void refuse_declaration(void *context, const char *name, int is_parameter, const char *value,
                               int length, const char *base, const char *system_id,
                               const char *public_id, const char *notation)
{
    (void)value, (void)length, (void)base, (void)system_id, (void)public_id, (void)notation;
    refuse_entity(context, name, is_parameter);
}

/* A default would be copied into every element, out of all proportion to the file. */
static void refuse_defaults(void *context, const char *element, const char *name, const char *type,
                            const char *value, int is_required)
{
    (void)element, (void)name, (void)type, (void)value, (void)is_required;
    stop(context, GRAZE_UNSUPPORTED, "it declares XML attributes, and those are not read");
}

json_t *gzt_parse_xml(const char *text, size_t size, syntax_error *error)
{
    xml_reading xml = {XML_ParserCreate(NULL), error, .root = json_object()};
    bool parsed = false;
    if (xml.parser && xml.root) {
        XML_SetUserData(xml.parser, &xml);
        XML_SetElementHandler(xml.parser, begin_element, end_element);
        XML_SetCharacterDataHandler(xml.parser, take_text);
        XML_SetEntityDeclHandler(xml.parser, refuse_declaration);
        XML_SetSkippedEntityHandler(xml.parser, refuse_entity);
        XML_SetAttlistDeclHandler(xml.parser, refuse_defaults);
        parsed = XML_Parse(xml.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK && !xml.stopped;
        const enum XML_Error code = XML_GetErrorCode(xml.parser);
        if (!parsed && !xml.stopped && code != XML_ERROR_NO_MEMORY) {
            *error = (syntax_error){GRAZE_BAD_VALUE,
                                    .line = (uint32_t)XML_GetCurrentLineNumber(xml.parser)};
            snprintf(error->cause, sizeof error->cause, "bad XML: %s",
                     code == XML_ERROR_NO_ELEMENTS ? "it ends too soon" : XML_ErrorString(code));
        }
    }
    XML_ParserFree(xml.parser);
    free(xml.text);
    if (!parsed) json_decref(xml.root);
    return parsed ? xml.root : NULL;
}
