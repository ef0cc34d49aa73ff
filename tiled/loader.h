/* What every step of a load shares: its memory, its allowances, and its way out.
 *
 * The loader owns all memory and all JSON, so a refusal can jump straight back to the public call,
 * which frees them. */
#ifndef GRAZE_TILED_LOADER_H
#define GRAZE_TILED_LOADER_H

#include <graze/tiled.h>

#include <jansson.h>
#include <setjmp.h>
#include <stdbool.h>

/* Blocks that are freed together. */
typedef struct pool {
    union pool_block *last;
} pool;

/* An array that grows in a pool. Its items move when it does. */
typedef struct list {
    void *items;
    uint32_t count, capacity;
} list;

/* An object of a document, with what it takes to say where it is. */
typedef struct node {
    json_t *json;
    const char *file;
    const char *kind; /* such as "layer"; NULL for the root */
    const struct node *parent;
} node;

typedef enum allowance { BYTES, FILES, CELLS, MAP_BYTES, SHAPES, CORNERS, ALLOWANCES } allowance;

typedef struct loader {
    graze_tiled_options options;
    graze_tiled_error *error;
    graze_status status;
    jmp_buf way_out;
    uint64_t spent[ALLOWANCES];

    /* What lasts as long as the level; as the load; and until the next layer or object. */
    pool kept, working, passing;
    json_t *kept_json, *working_json;
    json_t *ids_by_gid; /* of the tile layer that is being read */

    json_t *shared_files; /* by path, the index in `shared` of a tileset or a template */
    list shared;
    uint32_t open_files;
    list tilesets; /* the map's */
    double scale, cell_width, cell_height;
    void *outline_room;
    graze_tiled_item *map;
    bool is_infinite, has_bounds;

    list layers, objects, solid_maps, trigger_maps, solids, triggers, outlines;
} loader;

#ifdef __GNUC__
__attribute__((format(printf, 4, 5)))
#endif
_Noreturn void
gzt_refuse(loader *load, const node *at, graze_status status, const char *format, ...);

/* The start of a text, for a message. */
typedef struct snippet {
    char text[64];
} snippet;

snippet gzt_snippet(const char *text, size_t length);

void gzt_spend(loader *load, const node *at, allowance which, uint64_t amount);

/* Refuses the load unless an allocation has `succeeded`. */
void gzt_insist(loader *load, bool succeeded);

/* Zeroed. */
void *gzt_take(loader *load, pool *from, size_t count, size_t size);
void gzt_drain(pool *blocks);

/* Gives room for `count` more at the end. */
void *gzt_extend(loader *load, pool *from, list *items, uint32_t count, size_t size);
#define APPEND(load, from, items, type) (*(type *)gzt_extend(load, from, items, 1, sizeof(type)))

/* One list and then another, as an array that is kept. */
void *gzt_join(loader *load, const list *first, const list *second, size_t size);

/* Hands a new reference over to `holder`, which is one of the loader's, and returns it. */
json_t *gzt_hold(loader *load, json_t *holder, json_t *value);

#endif
