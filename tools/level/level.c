#include "tools/level/level.h"

#include "tools/complain.h"
#include "tools/level/outputs.h"
#include "tools/output.h"
#include "tools/scene/text.h"

#include <string.h>

/* In the order given, so the first that names a layer decides. Without --solid, the last is the
 * loader's own default. */
static uint32_t make_rules(const request *asked, graze_tiled_rule *rules)
{
    uint32_t count = 0, triggers = 0;
    bool names_solids = false;
    for (const layer_choice *choice = asked->layers; choice < asked->layers + asked->layer_count;
         choice++) {
        graze_tiled_rule *rule = &rules[count++];
        *rule = (graze_tiled_rule){choice->name, .solid = choice->role == LAYER_SOLID};
        if (choice->role == LAYER_ONE_WAY) rule->one_way = GRAZE_MINUS_Y, rule->droppable = 1;
        if (choice->role == LAYER_TRIGGER) rule->trigger = 1U << triggers++;
        names_solids |= rule->solid;
    }
    if (!names_solids) rules[count++] = (graze_tiled_rule){.drawn_only = 1, .solid = 1};
    return count;
}

static void list_layers(const graze_tiled_level *level)
{
    enum { MOST_LISTED = 40 };
    fputs("graze: its layers are", stderr);
    for (uint32_t k = 0; k < level->layer_count && k < MOST_LISTED; k++) {
        const char *name = level->layers[k]->name;
        fprintf(stderr, "%s '%s'", k ? "," : "",
                excerpt_of((span){name, name + strlen(name)}).text);
    }
    fputs(level->layer_count > MOST_LISTED ? " and more\n"
          : level->layer_count             ? "\n"
                                           : " none\n",
          stderr);
}

static bool has_layers(const graze_tiled_level *level, const request *asked)
{
    for (const layer_choice *choice = asked->layers; choice < asked->layers + asked->layer_count;
         choice++) {
        uint32_t k = 0;
        while (k < level->layer_count && strcmp(level->layers[k]->name, choice->name) != 0) k++;
        if (k < level->layer_count) continue;
        complain("%s: it has no layer '%s'", asked->paths[0], choice->name);
        list_layers(level);
        return false;
    }
    return true;
}

static bool write_files(const graze_tiled_level *level, const request *asked)
{
    FILE *out;
    if (asked->svg_path) {
        if (!(out = output_open(asked->svg_path))) return false;
        level_write_picture(out, level);
        if (!output_close(out, asked->svg_path)) return false;
    }
    if (!asked->c_path) return true;
    if (!(out = output_open(asked->c_path))) return false;
    level_write_tables(out, level, asked->c_path);
    return output_close(out, asked->c_path);
}

int level_run(const request *asked)
{
    graze_tiled_rule rules[MOST_LAYER_CHOICES + 1];
    const graze_tiled_options options = {rules, .rule_count = make_rules(asked, rules)};
    const graze_tiled_level *level;
    graze_tiled_error error;
    const graze_status status = graze_tiled_load(asked->paths[0], &options, &level, &error);
    if (status != GRAZE_OK) {
        complain_about(*error.file ? error.file : asked->paths[0], error.line, error.cause);
        return status == GRAZE_NO_MEMORY ? EXIT_FAILED : EXIT_BAD_INPUT;
    }
    const int outcome = !has_layers(level, asked)   ? EXIT_BAD_INPUT
                        : write_files(level, asked) ? EXIT_DONE
                                                    : EXIT_FAILED;
    if (outcome == EXIT_DONE && level_write_scene(stdout, level) == 0 && asked->layer_count == 0) {
        complain("%s: none of its tiles has collision shapes; name layers with --solid",
                 asked->paths[0]);
        list_layers(level);
    }
    graze_tiled_destroy(level);
    return outcome;
}
