#include "level.h"

#include "../arcade.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* What each class is to the loader. Those that only mark a place are triggers too. */
static const graze_tiled_rule class_rules[THINGS] = {
    [AIR] = {.class_name = "air"},
    [EARTH] = {.class_name = "earth", .solid = 1},
    [WATER] = {.class_name = "water", .trigger = 1},
    [BRICK] = {.class_name = "brick", .solid = 1},
    [SLOPE_UP] = {.class_name = "slope up", .solid = 1},
    [SLOPE_DOWN] = {.class_name = "slope down", .solid = 1},
    [CLOUD] = {.class_name = "cloud", .one_way = GRAZE_MINUS_Y, .droppable = 1},
    [COIN] = {.class_name = "coin", .trigger = 1},
    [FLAG] = {.class_name = "flag", .trigger = 1},
    [START] = {.class_name = "start", .trigger = 1},
    [LIFT] = {.class_name = "lift", .trigger = 1},
    [CRATE] = {.class_name = "crate", .trigger = 1},
    [KERB] = {.class_name = "kerb", .solid = 1},
};

/* clang-format off */
static const char tileset[] =
    "<tileset name='platformer' tilewidth='16' tileheight='16' tilecount='13'>"
    "<tile id='0' type='air'/> <tile id='1' type='earth'/> <tile id='2' type='water'/>"
    "<tile id='3' type='brick'/> <tile id='6' type='cloud'/> <tile id='8' type='flag'/>"
    "<tile id='9' type='start'/> <tile id='10' type='lift'/> <tile id='11' type='crate'/>"
    "<tile id='4' type='slope up'><objectgroup>"
    "  <object><polygon points='0,16 16,0 16,16'/></object></objectgroup></tile>"
    "<tile id='5' type='slope down'><objectgroup>"
    "  <object><polygon points='0,0 16,16 0,16'/></object></objectgroup></tile>"
    "<tile id='7' type='coin'><objectgroup>"
    "  <object x='4' y='3' width='8' height='10'/></objectgroup></tile>"
    "<tile id='12' type='kerb'><objectgroup>"
    "  <object y='12' width='16' height='4'/></objectgroup></tile>"
    "</tileset>";
/* clang-format on */

static const char *first_level(void)
{
    enum { COLUMNS = 40 };
    static const char letters[THINGS + 1] = " #~B<>=oF@LX_";
    static const char plan[] = "                                        "
                               "                                        "
                               "                                        "
                               "                                        "
                               "                                        "
                               "                                     F  "
                               "                                  ##### "
                               "                            oo     ###  "
                               "                            ====    #   "
                               "                                        "
                               "                                 oo     "
                               "     o                         ====     "
                               "            oo                          "
                               "   BBBBB   <##>                     X   "
                               "          <####>      o o o      o  X X "
                               " @ _     <#########L         ###########"
                               "###################~~~~~~~~~~###########"
                               "###################~~~~~~~~~~###########"
                               "#####################~~~~~~#############"
                               "########################################";
    static char text[3 * sizeof plan];
    for (int i = 0, length = 0; plan[i]; i++)
        length += sprintf(text + length, "%d%c", (int)(strchr(letters, plan[i]) - letters),
                          (i + 1) % COLUMNS ? ',' : '\n');
    return text;
}

static const char own_tileset[] = "(the game's tileset)", own_level[] = "(the first level)";

/* `context` holds the last file that came from the disk. */
static const void *read_file(const char *path, size_t *size, void *context)
{
    void **last = context;
    const char *own = !strcmp(path, own_tileset) ? tileset
                      : !strcmp(path, own_level) ? first_level()
                                                 : NULL;
    if (own) return *size = strlen(own), own;
    struct stat facts;
    if (stat(path, &facts) != 0) fail("%s: %s", path, strerror(errno));
    if (!S_ISREG(facts.st_mode) || facts.st_size > GRAZE_TILED_MAX_BYTES)
        fail("%s: this is no level", path);
    SDL_free(*last);
    return *last = SDL_LoadFile(path, size);
}

static const graze_tiled_level *load_by_rules(const char *path, const graze_tiled_rule *rules,
                                              uint32_t count)
{
    void *last = NULL;
    const graze_tiled_options options = {rules, read_file, &last,        own_tileset,
                                         count, TILE,      .editable = 1};
    const graze_tiled_level *level;
    graze_tiled_error error;
    graze_status status = graze_tiled_load(path, &options, &level, &error);
    SDL_free(last);
    if (status && error.line) fail("%s:%u: %s", error.file, (unsigned)error.line, error.cause);
    if (status) fail("%s: %s", error.file, error.cause);
    return level;
}

/* Whether a word of a name begins with one of `stems`, in any case. */
static bool has_word(const char *name, const char *const *stems)
{
    for (const char *at = name; *at; at++)
        for (const char *const *stem = stems; *stem; stem++)
            if ((at == name || !isalpha((unsigned char)at[-1])) &&
                !SDL_strncasecmp(at, *stem, strlen(*stem)))
                return true;
    return false;
}

/* A map that was made for another game has other classes, so its layers' names are a guide. */
const graze_tiled_level *load_level(const char *path)
{
    static const char *const solid_stems[] = {"solid", "ground",  "platform", "collision",
                                              "wall",  "terrain", "gameplay", NULL};
    if (!path) path = own_level;
    const graze_tiled_level *survey = load_by_rules(path, class_rules, THINGS);
    graze_tiled_rule *rules = calloc(THINGS + survey->layer_count + 1, sizeof *rules);
    if (!rules) fail("out of memory");
    memcpy(rules, class_rules, sizeof class_rules);
    uint32_t count = THINGS;
    for (uint32_t k = 0; k < survey->layer_count; k++)
        if (has_word(survey->layers[k]->name, solid_stems))
            rules[count++] = (graze_tiled_rule){survey->layers[k]->name, .solid = 1};
    if (count == THINGS) rules[count++] = (graze_tiled_rule){.drawn_only = 1, .solid = 1};
    const graze_tiled_level *level = load_by_rules(path, rules, count);
    free(rules);
    graze_tiled_destroy(survey);
    return level;
}

thing thing_of(const graze_tiled_item *item)
{
    for (thing which = AIR; which < THINGS; which++)
        if (!strcmp(item->class_name, class_rules[which].class_name)) return which;
    return AIR;
}

thing thing_in_cell(const graze_tiled_map *map, int column, int row)
{
    uint32_t id = 0;
    graze_tile_map_get(map->map, column, row, &id);
    return id ? thing_of(&map->tiles[id]) : AIR;
}

static place foot_of(const graze_tiled_item *object)
{
    return (place){(object->min_x + object->max_x) / 2, object->max_y};
}

static place *with_place(place *places, uint32_t *count, place added)
{
    if (!(*count & (*count + 1))) places = realloc(places, (2 * *count + 1) * sizeof *places);
    if (!places) fail("out of memory");
    places[(*count)++] = added;
    return places;
}

place *find_things(const graze_tiled_level *level, thing wanted, uint32_t *count)
{
    place *places = NULL;
    *count = 0;
    for (const graze_tiled_map *map = level->maps; map < level->maps + level->map_count; map++)
        for (int row = 0; row < (int)map->desc.rows; row++)
            for (int column = 0; column < (int)map->desc.columns; column++)
                if (thing_in_cell(map, column, row) == wanted)
                    places = with_place(
                        places, count,
                        (place){map->desc.origin_x + ((float)column + 0.5F) * TILE,
                                map->desc.origin_y + (float)(row + 1) * map->desc.cell_height});
    for (uint32_t k = 0; k < level->object_count; k++)
        if (thing_of(level->objects[k]) == wanted)
            places = with_place(places, count, foot_of(level->objects[k]));
    return places;
}

/* ---- The start ---- */

static bool has_room(const graze_tiled_level *level, graze_shape box, place at)
{
    box = graze_box(box.x0 + at.x, box.y0 + at.y, box.x1 + at.x, box.y1 + at.y);
    const graze_shapes one = graze_one(&box);
    graze_pairs found = {0};
    for (uint32_t k = 0; k < level->map_count && !found.total; k++)
        graze_tile_map_query(level->maps[k].map, &one, NULL, &found);
    if (level->scenery->grid && !found.total)
        graze_grid_query(level->scenery->grid, &one, NULL, &found);
    return !found.total;
}

enum { MOST_SPOTS_A_SIDE = 1024, MOST_SPOTS = MOST_SPOTS_A_SIDE * MOST_SPOTS_A_SIDE };

/* Places a tile apart, or farther in a huge level, and whether the hero fits at each. */
typedef struct floor_plan {
    int columns, rows;
    place corner, spacing;
    bool is_open[MOST_SPOTS], seen[MOST_SPOTS];
    int room[MOST_SPOTS];
} floor_plan;

static place spot_at(const floor_plan *plan, int spot)
{
    const int column = spot % plan->columns, row = spot / plan->columns;
    return (place){plan->corner.x + ((float)column + 0.5F) * plan->spacing.x,
                   plan->corner.y + (float)(row + 1) * plan->spacing.y - 1};
}

/* Marks the unseen open spots that `first` leads to, and returns their count. */
static int explore(floor_plan *plan, int first)
{
    int count = 0, columns = plan->columns;
    plan->seen[plan->room[count++] = first] = true;
    for (int i = 0; i < count; i++) {
        int spot = plan->room[i], column = spot % columns;
        int neighbours[] = {column > 0 ? spot - 1 : spot, column + 1 < columns ? spot + 1 : spot,
                            spot - columns, spot + columns};
        for (int side = 0; side < 4; side++) {
            int next = neighbours[side];
            if (next < 0 || next >= columns * plan->rows) continue;
            if (!plan->seen[next] && plan->is_open[next])
                plan->seen[plan->room[count++] = next] = true;
        }
    }
    return count;
}

static bool find_floor(const graze_tiled_level *level, graze_shape hero, place *start)
{
    static floor_plan plan;
    const graze_tiled_item *map = level->map;
    const place size = {map->max_x - map->min_x, map->max_y - map->min_y};
    plan.columns = (int)SDL_min(size.x / TILE, MOST_SPOTS_A_SIDE);
    plan.rows = (int)SDL_min(size.y / TILE, MOST_SPOTS_A_SIDE);
    plan.corner = (place){map->min_x, map->min_y};
    plan.spacing = (place){size.x / (float)plan.columns, size.y / (float)plan.rows};
    int spots = plan.columns * plan.rows, largest = 0;
    for (int i = 0; i < spots; i++)
        plan.is_open[i] = has_room(level, hero, spot_at(&plan, i)), plan.seen[i] = false;
    for (int i = 0; i < spots; i++) {
        bool has_floor = i + plan.columns >= spots || !plan.is_open[i + plan.columns];
        int room = plan.is_open[i] && has_floor && !plan.seen[i] ? explore(&plan, i) : 0;
        if (room > largest) largest = room, *start = spot_at(&plan, i);
    }
    return largest > 0;
}

bool find_start(const graze_tiled_level *level, graze_shape hero, place *start)
{
    static const char *const player_stems[] = {"player", "hero", "spawn", "start", NULL};
    uint32_t count;
    place *marked = find_things(level, START, &count);
    if (count) *start = *marked;
    free(marked);
    for (uint32_t k = 0; !count && k < level->object_count; k++) {
        const graze_tiled_item *object = level->objects[k];
        *start = foot_of(object);
        count =
            (has_word(object->name, player_stems) || has_word(object->class_name, player_stems)) &&
            has_room(level, hero, *start);
    }
    return count || find_floor(level, hero, start);
}
