/* Any bytes, as a map, a tileset, a template or a CSV layer, give either a level that a character
 * can move through, or an error that is safe to print. */
#include "tests/support/support.h"

#include <graze/graze.h>
#include <graze/tiled.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

/* Nearly any change of bytes spoils the syntax, so most changes only put one number for another. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static const char *const numbers[] = {
        "0",     "1",      "-1",   "2",    "5",     "16",  "45",  "0.001",      "1e9",
        "1e-30", "-1e300", "1025", "7999", "32768", "-17", "3e6", "3758096386", "2147483647"};
    rng random = {seed};
    size_t first = size ? random_below(&random, (uint32_t)size) : 0;
    while (first < size && !isdigit(data[first])) first++;
    size_t end = first;
    while (end < size && (isdigit(data[end]) || data[end] == '.')) end++;
    const char *number = numbers[random_below(&random, COUNT_OF(numbers))];
    const size_t length = strlen(number), new_size = size - (end - first) + length;
    if (first == size || new_size > room || random_one_in(&random, 3))
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + first + length, data + end, size - end);
    for (size_t k = 0; k < length; k++) data[first + k] = (uint8_t)number[k];
    return new_size;
}

typedef struct sample {
    const char *name;
    char text[1 << 12];
    size_t size;
} sample;

/* The input takes the place of one of the samples. */
typedef struct substitute {
    const char *name;
    const uint8_t *data;
    size_t size;
} substitute;

static const void *read_sample(const char *path, size_t *size, void *context)
{
    static sample samples[] = {{.name = "keep.tmx"}, {.name = "stone.tsx"}, {.name = "crate.tx"}};
    const substitute *input = context;
    if (strcmp(path, input->name) == 0) return *size = input->size, input->data;
    for (sample *file = samples; file < samples + 3; file++) {
        if (strcmp(path, file->name) != 0) continue;
        if (file->size == 0) {
            char full[4096];
            snprintf(full, sizeof full, "%s/%s", SAMPLES, file->name);
            FILE *in = fopen(full, "rb");
            if (!in) abort();
            file->size = fread(file->text, 1, sizeof file->text, in);
            fclose(in);
        }
        return *size = file->size, file->text;
    }
    return NULL;
}

static void check_error(const graze_tiled_error *error)
{
    if (!error->cause[0] || !error->file[0]) abort();
    for (const char *c = error->cause; *c; c++)
        if ((unsigned char)*c < ' ') abort();
}

static void check_level(const graze_tiled_level *level)
{
    graze_indices bad = {0};
    if (graze_find_bad(&level->solids, NULL, &bad) || graze_find_bad(&level->triggers, NULL, &bad))
        abort();
    const graze_character hero = {graze_circle(0, 0, GRAZE_REAL(3)), GRAZE_REAL(8), GRAZE_REAL(-9),
                                  GRAZE_REAL(110), .dy = GRAZE_REAL(60)};
    graze_move_result moved;
    if (graze_move(level->scenery, &hero, NULL, &moved) != GRAZE_OK) abort();
    for (uint32_t k = 0; k < level->object_count; k++) {
        const graze_tiled_item *object = level->objects[k];
        if (!object->name || !object->class_name || !(object->min_x <= object->max_x)) abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"keep.tmx", "stone.tsx", "crate.tx"};
    static const graze_tiled_rule rules[] = {
        {.class_name = "cloud", .one_way = GRAZE_MINUS_Y, .trigger = 1},
        {.property = "lives", .trigger = 2},
        {.solid = 1}};
    for (int k = 0; k < 3; k++) {
        substitute input = {names[k], data, size};
        const graze_tiled_options options = {rules, read_sample, &input, "stone.tsx",
                                             .rule_count = 3};
        const graze_tiled_level *level = NULL;
        graze_tiled_error error;
        if (graze_tiled_load(names[0], &options, &level, &error) == GRAZE_OK)
            check_level(level);
        else
            check_error(&error);
        graze_tiled_destroy(level);
    }
    return 0;
}
