#include "tests/tiles/soak/soak.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 96, ROWS = 40, LOWEST = 1, HIGHEST = 12, END_RUN = 4 };

static void lay_column(stage *s, int32_t column, int32_t height, tile_id top)
{
    for (int32_t row = 0; row < height; row++) stage_set(s, column, row, ROCK);
    stage_set(s, column, height, top);
}

/* Lays one or two columns, and gives how many. */
static int32_t lay_ground(rng *random, stage *s, int32_t column, int32_t *height, bool smooth)
{
    uint32_t choice = random_below(random, smooth ? 7 : 11);
    bool rises = choice % 2 ? *height < HIGHEST : *height <= LOWEST;
    if (column < END_RUN || column >= COLUMNS - END_RUN - 1 || choice > 3) {
        static const tile_id odd[] = {SLAB, STAIR, NOTCH};
        if (choice == 10)
            *height += random_one_in(random, 2) && *height > LOWEST + 1 ? -2 : *height < HIGHEST;
        lay_column(s, column, *height, choice >= 7 && choice < 10 ? odd[choice - 7] : AIR);
        return 1;
    }
    *height -= !rises;
    if (choice < 2) {
        lay_column(s, column, *height, rises ? RISE : FALL);
    } else {
        lay_column(s, column, *height, rises ? RISE_LOW : FALL_HIGH);
        lay_column(s, column + 1, *height, rises ? RISE_HIGH : FALL_LOW);
    }
    *height += rises;
    return choice < 2 ? 1 : 2;
}

static level walled_ground(rng *random, view v, bool smooth)
{
    stage *s = stage_make(v, 0, 0, COLUMNS, ROWS);
    int32_t height = HIGHEST / 2;
    for (int32_t column = 0; column < COLUMNS;)
        column += lay_ground(random, s, column, &height, smooth);
    cr_assert_eq(graze_tile_map_set_ring(s->map, 0, 0, COLUMNS, ROWS, ROCK), GRAZE_OK);
    return (level){.stage = s, .smooth = smooth};
}

level level_of_hills(rng *random, view v) { return walled_ground(random, v, true); }

/* Tiles in a line, with each step `dx` columns and `dy` rows on. */
static void lay_line(stage *s, int32_t column, int32_t row, int32_t dx, int32_t dy, int32_t count,
                     tile_id id)
{
    for (; count > 0; count--, column += dx, row += dy)
        if (column > 0 && column < COLUMNS && row > 0 && row < ROWS &&
            stage_get(s, column, row) == AIR)
            stage_set(s, column, row, id);
}

level level_of_everything(rng *random, view v)
{
    static const struct {
        int32_t dx, dy;
        tile_id id;
    } lines[] = {{1, 0, CLOUD},      {1, 0, CLOUD},       {1, 0, HATCH}, {1, 0, ROCK},
                 {0, 1, ROCK},       {0, 1, DOOR},        {1, -1, ROOF}, {1, 1, RISE},
                 {1, 1, CLOUD_RISE}, {1, -1, CLOUD_FALL}, {1, 0, WATER}};
    level made = walled_ground(random, v, false);
    for (int k = 0; k < 55; k++) {
        int32_t column = random_int(random, 1, COLUMNS - 2), row = random_int(random, 5, ROWS - 8);
        lay_line(made.stage, column, row, lines[k % 11].dx, lines[k % 11].dy,
                 random_int(random, 2, 6), lines[k % 11].id);
    }
    lay_line(made.stage, COLUMNS / 2, 1, 0, 1, ROWS, ROCK);
    for (; made.platform_count < MOST_PLATFORMS; made.platform_count++) {
        platform *p = &made.platforms[made.platform_count];
        p->home.x = random_between(random, 8, COLUMNS - 8) * CELL;
        p->home.y = random_between(random, 6, 20) * CELL;
        p->swing.x = random_one_in(random, 3) ? 0 : random_between(random, -90, 90);
        p->swing.y = random_one_in(random, 3) ? 0 : random_between(random, -90, 90);
        p->half_width = random_between(random, 20, 60);
        p->period = random_between(random, 2, 6);
        p->one_way = made.platform_count % 2;
    }
    return made;
}

/* Rows of one-digit numbers, top first: 1 and 3 are solid, and 2 is a ladder or water. */
level level_from_file(const char *name, view v)
{
    const char *folder = getenv("GRAZE_DATA");
    if (!folder || !*folder) cr_skip_test("GRAZE_DATA is not set");
    static char path[4096], text[1 << 16];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    cr_assert_not_null(file, "cannot read %s", path);
    size_t size = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    text[size] = 0;
    int32_t columns = (int32_t)(strcspn(text, "\n") + 1) / 2, rows = (int32_t)size / (2 * columns);
    stage *s = stage_make(v, 0, 0, columns, rows);
    for (int32_t cell = 0; cell < columns * rows; cell++) {
        char digit = text[2 * cell];
        stage_set(s, cell % columns, rows - 1 - cell / columns,
                  digit == '0'   ? AIR
                  : digit == '2' ? WATER
                                 : ROCK);
    }
    cr_assert_eq(graze_tile_map_set_ring(s->map, 0, 0, (uint32_t)columns, (uint32_t)rows, ROCK),
                 GRAZE_OK);
    return (level){.stage = s};
}
