#include "tiled/loader.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

typedef union pool_block {
    union pool_block *earlier;
    max_align_t alignment;
} pool_block;

/* Copies as many whole characters as fit, with a '?' for each that would control a terminal. */
static void copy_printable(char *to, size_t room, const char *from, size_t length)
{
    const bool is_cut = length >= room;
    if (is_cut) length = room - sizeof "...";
    while (is_cut && length > 0 && (from[length] & 0xC0) == 0x80) length--;
    for (size_t k = 0; k < length; k++)
        to[k] = (char)((unsigned char)from[k] < ' ' || from[k] == 0x7F ? '?' : from[k]);
    snprintf(to + length, room - length, "%s", is_cut ? "..." : "");
}

snippet gzt_snippet(const char *text, size_t length)
{
    snippet start;
    copy_printable(start.text, sizeof start.text, text, length);
    return start;
}

/* Such as `layer "Ground"` or `object 12`. */
static int name_node(const node *at, char *text, size_t room, const char *then)
{
    const json_t *name = json_object_get(at->json, "name"), *id = json_object_get(at->json, "id");
    const char *kind = at->kind;
    if (json_string_length(name) > 0)
        return snprintf(text, room, "%s \"%s\"%s", kind,
                        gzt_snippet(json_string_value(name), json_string_length(name)).text, then);
    if (json_is_string(id))
        return snprintf(text, room, "%s %s%s", kind,
                        gzt_snippet(json_string_value(id), json_string_length(id)).text, then);
    if (json_is_integer(id))
        return snprintf(text, room, "%s %lld%s", kind, (long long)json_integer_value(id), then);
    return snprintf(text, room, "%s%s", kind, then);
}

_Noreturn void gzt_refuse(loader *load, const node *at, graze_status status, const char *format,
                          ...)
{
    graze_tiled_error *error = load->error;
    char cause[2 * sizeof error->cause];
    int length = 0;
    if (at->kind && at->parent && at->parent->kind)
        length += name_node(at->parent, cause, sizeof cause, ", ");
    if (at->kind) length += name_node(at, cause + length, sizeof cause - (size_t)length, ": ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause + length, sizeof cause - (size_t)length, format, arguments);
    va_end(arguments);
    copy_printable(error->cause, sizeof error->cause, cause, strlen(cause));
    copy_printable(error->file, sizeof error->file, at->file, strlen(at->file));
    error->line = (uint32_t)json_integer_value(json_object_get(at->json, "@line"));
    load->status = status;
    longjmp(load->way_out, 1);
}

void gzt_spend(loader *load, const node *at, allowance which, uint64_t amount)
{
    static const struct {
        uint32_t most;
        const char *noun;
    } limits[ALLOWANCES] = {[BYTES] = {GRAZE_TILED_MAX_BYTES, "bytes in its files"},
                            [FILES] = {GRAZE_TILED_MAX_FILES, "files"},
                            [CELLS] = {GRAZE_TILED_MAX_CELLS, "cells in its layers"},
                            [MAP_BYTES] = {4 * GRAZE_TILED_MAX_CELLS, "bytes in its tile maps"},
                            [SHAPES] = {GRAZE_TILED_MAX_SHAPES, "shapes"},
                            [CORNERS] = {GRAZE_TILED_MAX_CORNERS, "corners"}};
    if (amount > limits[which].most - load->spent[which])
        gzt_refuse(load, at, GRAZE_TOO_LARGE, "the level is past the limit of %lu %s",
                   (unsigned long)limits[which].most, limits[which].noun);
    load->spent[which] += amount;
}

void gzt_insist(loader *load, bool succeeded)
{
    if (succeeded) return;
    snprintf(load->error->cause, sizeof load->error->cause, "out of memory");
    load->status = GRAZE_NO_MEMORY;
    longjmp(load->way_out, 1);
}

void *gzt_take(loader *load, pool *from, size_t count, size_t size)
{
    gzt_insist(load, count <= SIZE_MAX / 2 / size);
    pool_block *block = calloc(1, sizeof *block + count * size);
    gzt_insist(load, block);
    block->earlier = from->last;
    from->last = block;
    return block + 1;
}

void gzt_drain(pool *blocks)
{
    for (pool_block *block = blocks->last, *earlier; block; block = earlier) {
        earlier = block->earlier;
        free(block);
    }
    blocks->last = NULL;
}

void *gzt_extend(loader *load, pool *from, list *items, uint32_t count, size_t size)
{
    if (count > items->capacity - items->count || !items->items) {
        const uint32_t capacity = 2 * items->count + count;
        void *larger = gzt_take(load, from, capacity, size);
        if (items->items) memcpy(larger, items->items, items->count * size);
        items->items = larger, items->capacity = capacity;
    }
    items->count += count;
    return (char *)items->items + (items->count - count) * size;
}

void *gzt_join(loader *load, const list *first, const list *second, size_t size)
{
    char *both = gzt_take(load, &load->kept, first->count + second->count, size);
    if (first->count) memcpy(both, first->items, first->count * size);
    if (second->count) memcpy(both + first->count * size, second->items, second->count * size);
    return both;
}

json_t *gzt_hold(loader *load, json_t *holder, json_t *value)
{
    gzt_insist(load, json_array_append_new(holder, value) == 0);
    return value;
}
