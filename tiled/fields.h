/* The fields of a node. Each call refuses one of the wrong sort, and gives `otherwise` for none. */
#ifndef GRAZE_TILED_FIELDS_H
#define GRAZE_TILED_FIELDS_H

#include "tiled/loader.h"

static inline json_t *field_of(const node *at, const char *key)
{
    json_t *value = json_object_get(at->json, key);
    return json_is_null(value) ? NULL : value;
}

/* It lasts as long as the load. */
const char *gzt_text(loader *load, const node *at, const char *key, const char *otherwise);

/* The index of its text in `words`, which ends in NULL; 0 if it has none. */
uint32_t gzt_choice(loader *load, const node *at, const char *key, const char *const *words);

/* Whatever the locale. NaN unless the text is one number. */
double gzt_number_in(const char *text, size_t length);

double gzt_number(loader *load, const node *at, const char *key, double otherwise);

/* With NEEDED for `otherwise`, it refuses a node that lacks it. */
#define NEEDED INT64_MIN
int64_t gzt_whole(loader *load, const node *at, const char *key, int64_t least, int64_t most,
                  int64_t otherwise);

bool gzt_flag(loader *load, const node *at, const char *key, bool otherwise);

/* NULL counts as an empty list. */
json_t *gzt_list(loader *load, const node *at, const char *key);

node gzt_child(loader *load, const node *parent, json_t *value, const char *kind);

/* Reads a name, class, id, properties and visibility over those that the item has. `class_key` is
 * "type" for what had a type before it had a class. */
void gzt_read_item(loader *load, const node *at, const char *class_key, graze_tiled_item *item);

static inline graze_tiled_item blank_item(const graze_tiled_item *parent)
{
    return (graze_tiled_item){"", "", .parent = parent};
}

graze_tiled_item *gzt_keep_item(loader *load, graze_tiled_item item);

/* Refuses a length that is past GRAZE_RANGE. */
graze_real gzt_real(loader *load, const node *at, double value);

static inline double double_of(graze_real value) { return (double)value / (double)GRAZE_REAL(1); }

#endif
