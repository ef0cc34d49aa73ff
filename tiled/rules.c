#include "tiled/rules.h"

#include <string.h>

void gzt_check_rules(loader *load, const node *file)
{
    static const graze_tiled_rule where_drawn = {.drawn_only = 1, .solid = 1};
    graze_tiled_options *options = &load->options;
    if (options->rule_count == 0) options->rules = &where_drawn, options->rule_count = 1;
    if (!options->rules) gzt_refuse(load, file, GRAZE_NULL_POINTER, "the rules are missing");
    for (uint32_t k = 0; k < options->rule_count; k++) {
        const graze_tiled_rule *rule = &options->rules[k];
        const char *fault = rule->value && !rule->property      ? "a value but no property"
                            : rule->one_way > GRAZE_MINUS_Y     ? "an unknown one_way"
                            : rule->droppable && !rule->one_way ? "droppable but no one_way"
                            : rule->reserved[0] | rule->reserved[1]
                                ? "reserved space that is not zero"
                                : NULL;
        if (fault)
            gzt_refuse(load, file, GRAZE_BAD_VALUE, "rule %lu has %s", (unsigned long)k, fault);
    }
}

/* All that a shape belongs to, the nearest first. */
typedef struct lineage {
    const graze_tiled_item *items[5 + GRAZE_TILED_MAX_DEPTH];
    uint32_t count, first_layer;
} lineage;

static lineage lineage_of(const role_sink *sink, const drawing *drawn, const tile *shown)
{
    lineage line = {{&drawn->item}, 1, 0};
    if (sink->object) line.items[line.count++] = sink->object;
    if (shown) line.items[line.count++] = &shown->item;
    if (shown) line.items[line.count++] = shown->item.parent;
    line.first_layer = line.count;
    for (const graze_tiled_item *layer = sink->layer; layer; layer = layer->parent)
        line.items[line.count++] = layer;
    return line;
}

static bool is_wanted_value(const char *found, const char *wanted)
{
    if (wanted) return strcmp(found, wanted) == 0;
    return *found && strcmp(found, "false") != 0 && strcmp(found, "0") != 0;
}

static bool rule_matches(const graze_tiled_rule *rule, const lineage *line)
{
    bool has_layer = !rule->layer, has_class = !rule->class_name;
    const char *value = NULL;
    for (uint32_t k = 0; k < line->count; k++) {
        const graze_tiled_item *item = line->items[k];
        has_layer = has_layer || (k >= line->first_layer && strcmp(item->name, rule->layer) == 0);
        has_class = has_class || strcmp(item->class_name, rule->class_name) == 0;
        if (!value) value = graze_tiled_property(item, rule->property);
    }
    return has_layer && has_class &&
           (!rule->property || (value && is_wanted_value(value, rule->value)));
}

static void trace_in_role(role_sink *sink, const drawing *drawn, const tile *shown, affine frame,
                          bool as_trigger)
{
    const graze_tiled_options *options = &sink->load->options;
    const graze_tiled_rule *rule = options->rules, *end = rule + options->rule_count;
    const lineage line = lineage_of(sink, drawn, shown);
    const bool is_drawn = shown && shown->shape_count;
    gzt_spend(sink->load, &drawn->at, CORNERS, 1);
    while (rule < end && !((is_drawn || !rule->drawn_only) && rule_matches(rule, &line))) rule++;
    if (rule == end || !(as_trigger ? rule->trigger : rule->solid || rule->one_way)) return;
    sink->at = &drawn->at;
    sink->trigger = as_trigger ? rule->trigger : 0;
    sink->one_way = as_trigger ? 0 : rule->one_way;
    sink->droppable = !as_trigger && rule->droppable;
    gzt_trace(sink->load, drawn, frame, &sink->base);
}

void gzt_trace_tile(role_sink *sink, const tile *shown, affine frame)
{
    const drawing picture = picture_of(shown, shown->at);
    for (int as_trigger = 0; as_trigger < 2; as_trigger++) {
        if (shown->shape_count == 0) trace_in_role(sink, &picture, shown, frame, as_trigger);
        for (const drawing *drawn = shown->shapes;
             drawn && drawn < shown->shapes + shown->shape_count; drawn++)
            trace_in_role(sink, drawn, shown, gzt_compose(frame, gzt_frame_of(drawn)), as_trigger);
    }
}

void gzt_trace_object(role_sink *sink, const drawing *drawn, affine frame)
{
    for (int as_trigger = 0; as_trigger < 2; as_trigger++)
        trace_in_role(sink, drawn, NULL, frame, as_trigger);
}
