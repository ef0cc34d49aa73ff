#include "tiled/fields.h"

#include <math.h>
#include <string.h>

static _Noreturn void refuse_field(loader *load, const node *at, const char *key,
                                   const char *wanted)
{
    const json_t *value = field_of(at, key);
    if (json_is_string(value))
        gzt_refuse(load, at, GRAZE_BAD_VALUE, "%s is \"%s\", not %s", key,
                   gzt_snippet(json_string_value(value), json_string_length(value)).text, wanted);
    gzt_refuse(load, at, GRAZE_BAD_VALUE, "%s is not %s", key, wanted);
}

const char *gzt_text(loader *load, const node *at, const char *key, const char *otherwise)
{
    const json_t *value = field_of(at, key);
    if (value && !json_is_string(value)) refuse_field(load, at, key, "text");
    return value ? json_string_value(value) : otherwise;
}

uint32_t gzt_choice(loader *load, const node *at, const char *key, const char *const *words)
{
    const char *text = gzt_text(load, at, key, words[0]);
    for (uint32_t k = 0; words[k]; k++)
        if (strcmp(text, words[k]) == 0) return k;
    refuse_field(load, at, key, "one that Tiled has");
}

double gzt_number_in(const char *text, size_t length)
{
    json_t *value = json_loadb(text, length, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    const double number = json_is_real(value) ? json_real_value(value) : (double)NAN;
    json_decref(value);
    return number;
}

double gzt_number(loader *load, const node *at, const char *key, double otherwise)
{
    const json_t *value = field_of(at, key);
    if (!value) return otherwise;
    double number = json_is_number(value) ? json_number_value(value) : (double)NAN;
    if (json_is_string(value))
        number = gzt_number_in(json_string_value(value), json_string_length(value));
    if (isnan(number)) refuse_field(load, at, key, "a number");
    return number;
}

int64_t gzt_whole(loader *load, const node *at, const char *key, int64_t least, int64_t most,
                  int64_t otherwise)
{
    if (!field_of(at, key) && otherwise == NEEDED)
        gzt_refuse(load, at, GRAZE_BAD_VALUE, "it has no %s", key);
    const double number = gzt_number(load, at, key, (double)otherwise);
    if (field_of(at, key) &&
        (number != floor(number) || number < (double)least || number > (double)most))
        gzt_refuse(load, at, GRAZE_BAD_VALUE, "%s is %.15g, not a whole number from %lld to %lld",
                   key, number, (long long)least, (long long)most);
    return (int64_t)number;
}

bool gzt_flag(loader *load, const node *at, const char *key, bool otherwise)
{
    const json_t *value = field_of(at, key);
    return json_is_boolean(value) ? json_is_true(value) : gzt_whole(load, at, key, 0, 1, otherwise);
}

json_t *gzt_list(loader *load, const node *at, const char *key)
{
    json_t *value = field_of(at, key);
    if (value && !json_is_array(value)) refuse_field(load, at, key, "a list");
    return value;
}

node gzt_child(loader *load, const node *parent, json_t *value, const char *kind)
{
    if (!json_is_object(value))
        gzt_refuse(load, parent, GRAZE_BAD_VALUE, "its %s is missing, or has no fields", kind);
    return (node){value, parent->file, kind, parent};
}

graze_real gzt_real(loader *load, const node *at, double value)
{
    if (!(fabs(value) <= double_of(GRAZE_RANGE)))
        gzt_refuse(load, at, GRAZE_TOO_LARGE, "it reaches to %g, which is past the range of %g",
                   value, double_of(GRAZE_RANGE));
    return GRAZE_REAL(value) + 0; /* which is never -0 */
}

/* ---- Properties, as one table of texts. ---- */

typedef struct property_table {
    loader *load;
    const node *owner;
    json_t *texts;
    char name[256];
} property_table;

static size_t lengthen_name(property_table *table, size_t length, const char *part)
{
    const size_t room = sizeof table->name - length;
    const int added = snprintf(table->name + length, room, "%s%s", length ? "." : "", part);
    if (added == 0 || (size_t)added >= room)
        gzt_refuse(table->load, table->owner, added ? GRAZE_TOO_LARGE : GRAZE_BAD_VALUE,
                   "a property's name is empty, or over 255 bytes long");
    return length + (size_t)added;
}

static void add_text(property_table *table, json_t *value)
{
    char written[32] = "";
    if (value && !json_is_string(value))
        json_dumpb(value, written, sizeof written - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_t *text = json_is_string(value) ? json_incref(value) : json_string(written);
    gzt_insist(table->load, json_object_set_new_nocheck(table->texts, table->name, text) == 0);
}

/* A list holds properties, with names or without; and the members of a class in JSON are a plain
 * object. The length of the name bounds the depth. */
static void add_value(property_table *table, size_t length, json_t *value)
{
    const char *key;
    json_t *member;
    size_t index;
    if (!json_is_object(value) && !json_is_array(value)) add_text(table, value);
    json_object_foreach(value, key, member)
        add_value(table, lengthen_name(table, length, key), member);
    json_array_foreach(value, index, member)
    {
        const node property = gzt_child(table->load, table->owner, member, "property");
        char number[24];
        snprintf(number, sizeof number, "%lu", (unsigned long)index);
        const char *name = gzt_text(table->load, &property, "name", number);
        json_t *members = field_of(&property, "properties");
        add_value(table, lengthen_name(table, length, name),
                  members ? members : field_of(&property, "value"));
    }
}

static const char *kept_text(loader *load, const node *at, const char *key, const char *otherwise)
{
    if (!*gzt_text(load, at, key, "")) return otherwise;
    return json_string_value(gzt_hold(load, load->kept_json, json_incref(field_of(at, key))));
}

void gzt_read_item(loader *load, const node *at, const char *class_key, graze_tiled_item *item)
{
    item->name = kept_text(load, at, "name", item->name);
    item->class_name =
        kept_text(load, at, field_of(at, "class") ? "class" : class_key, item->class_name);
    item->id = (uint32_t)gzt_whole(load, at, "id", 0, UINT32_MAX, 0);
    item->hidden = !gzt_flag(load, at, "visible", !item->hidden);
    json_t *properties = field_of(at, "properties");
    if (!properties) return;
    if (!json_is_object(properties)) gzt_list(load, at, "properties");
    property_table table = {load, at, .texts = gzt_hold(load, load->kept_json, json_object())};
    add_value(&table, 0, properties);
    item->properties[1] = item->properties[0];
    item->properties[0] = table.texts;
}

graze_tiled_item *gzt_keep_item(loader *load, graze_tiled_item item)
{
    return memcpy(gzt_take(load, &load->kept, 1, sizeof item), &item, sizeof item);
}

const char *graze_tiled_property(const graze_tiled_item *item, const char *name)
{
    for (; item && name; item = item->tile)
        for (int k = 0; k < 2; k++) {
            const json_t *text = json_object_get(item->properties[k], name);
            if (text) return json_string_value(text);
        }
    return NULL;
}
