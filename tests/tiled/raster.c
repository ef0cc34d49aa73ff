/* Tiled's own tmxrasterizer draws tiles whose pictures are their collision shapes, and so judges
 * flips, offsets, sizes, turns and alignments. */
#include "tests/tiled/levels.h"
#include "tests/tool/run.h"

#include <stdlib.h>
#include <string.h>

TestSuite(raster, .init = enter_scratch_folder, .fini = leave_scratch_folder);

enum {
    COLUMNS = 16,
    ROWS = 6,
    CELL_WIDTH = 48,
    CELL_HEIGHT = 40,
    WIDTH = COLUMNS * CELL_WIDTH,
    HEIGHT = ROWS * CELL_HEIGHT
};

/* An F, which no flip leaves as it is, in eighths of its picture. */
static const int letter[][2] = {{1, 0}, {8, 0}, {8, 2}, {3, 2}, {3, 3},
                                {6, 3}, {6, 5}, {3, 5}, {3, 7}, {1, 7}};

static bool is_in_letter(int x, int y)
{
    return x >= 1 && ((x < 3 && y < 7) || y < 2 || (x < 6 && y >= 3 && y < 5));
}

static const char *tileset_of(int first_gid, int width, int height, bool is_collection,
                              const char *attributes, const char *inside)
{
    FILE *out = fopen(text_of("%d.pgm", first_gid), "wb");
    cr_assert_not_null(out);
    fprintf(out, "P5 %d %d 255\n", width, height);
    for (int k = 0; k < width * height; k++)
        fputc(is_in_letter(k % width * 8 / width, k / width * 8 / height) ? 255 : 0, out);
    fclose(out);
    const char *points = "", *image = text_of("<image source='%d.pgm' width='%d' height='%d'/>",
                                              first_gid, width, height);
    for (size_t k = 0; k < COUNT_OF(letter); k++)
        points = text_of("%s %d,%d", points, letter[k][0] * width / 8, letter[k][1] * height / 8);
    return text_of(
        "<tileset firstgid='%d' name='t' tilewidth='%d' tileheight='%d' tilecount='1' %s>%s%s<tile "
        "id='0'>%s"
        "<objectgroup><object><polygon points='%s'/></object></objectgroup></tile></tileset>",
        first_gid, width, height, attributes, inside, is_collection ? "" : image,
        is_collection ? image : "", points);
}

/* Every other cell of two rows has a flip of its own. */
static const char *layer_of_flips(uint32_t gid, uint32_t *cells)
{
    const char *text = "";
    for (uint32_t k = 0; k < COLUMNS * ROWS; k++) {
        cells[k] = k / COLUMNS == 1 + k / 2 % 2 * 3 && k % 2 == 0 ? gid | k % COLUMNS / 2 << 29 : 0;
        text = text_of("%s%s%u", text, k ? "," : "", cells[k]);
    }
    return text_of("<layer width='%d' height='%d'><data encoding='csv'>%s</data></layer>", COLUMNS,
                   ROWS, text);
}

typedef struct raster {
    int width, height;
    uint8_t *rgb;
} raster;

static raster drawn_by_tiled(const char *inside)
{
    if (run("command -v tmxrasterizer").status) cr_skip_test("Tiled is not installed");
    write_file("map.tmx", text_of("<map orientation='orthogonal' width='%d' height='%d' "
                                  "tilewidth='%d' tileheight='%d'>%s</map>",
                                  COLUMNS, ROWS, CELL_WIDTH, CELL_HEIGHT, inside));
    const outcome drawing =
        run("HOME=$PWD QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing map.tmx map.ppm");
    cr_assert_eq(drawing.status, 0, "%s", drawing.err);
    FILE *in = fopen("map.ppm", "rb");
    char header[3][32], *rest;
    cr_assert(in && fgets(header[0], 32, in) && fgets(header[1], 32, in) &&
              fgets(header[2], 32, in));
    raster image = {.width = (int)strtol(header[1], &rest, 10)};
    image.height = (int)strtol(rest, NULL, 10);
    const size_t size = 3 * (size_t)image.width * (size_t)image.height;
    cr_assert_eq(fread(image.rgb = guarded_alloc(size), 1, size, in), size);
    fclose(in);
    return image;
}

static bool is_white(const raster *image, int x, int y)
{
    return image->rgb[3 * (y * image->width + x)] > 128;
}

/* It leaves out pixels within `blur` of one of the other colour. */
static void expect_likeness(const raster *image, const graze_tiled_level *level, int blur)
{
    int white = 0;
    for (int y = blur; y < HEIGHT - blur; y++)
        for (int x = blur; x < WIDTH - blur; x++) {
            bool is_clear = true;
            for (int k = 0; k < 9; k++)
                is_clear &= is_white(image, x + (k % 3 - 1) * blur, y + (k / 3 - 1) * blur) ==
                            is_white(image, x, y);
            white += is_clear && is_white(image, x, y);
            if (is_clear && is_solid_at(level, x + 0.5, y + 0.5) != is_white(image, x, y))
                cr_assert_fail("Tiled has %d,%d %s", x, y,
                               is_white(image, x, y) ? "solid" : "empty");
        }
    cr_expect_gt(white, 2000);
}

Test(raster, the_flips_of_a_tile_map_and_of_the_loader)
{
    uint32_t cells[COLUMNS * ROWS];
    const raster image = drawn_by_tiled(text_of(
        "%s%s", tileset_of(1, CELL_WIDTH, CELL_HEIGHT, false, "", ""), layer_of_flips(1, cells)));
    expect_likeness(&image, load_file("map.tmx", ALL_SOLID), 0);

    graze_real points[2 * COUNT_OF(letter)];
    for (size_t k = 0; k < COUNT_OF(letter); k++) {
        points[2 * k] = to_real(letter[k][0] * CELL_WIDTH / 8.0);
        points[2 * k + 1] = to_real(letter[k][1] * CELL_HEIGHT / 8.0);
    }
    const graze_tile tiles[2] = {
        [1] = {GRAZE_TILE_POLYGON, COUNT_OF(letter), .coordinates = points}};
    const graze_tile_map_desc desc = {COLUMNS,
                                      ROWS,
                                      0,
                                      0,
                                      to_real(CELL_WIDTH),
                                      to_real(CELL_HEIGHT),
                                      (const uint8_t *)cells,
                                      tiles,
                                      2,
                                      .cell_bits = 32};
    graze_tile_map *map;
    cr_assert_eq(graze_tile_map_create(&desc, &map), GRAZE_OK);
    expect_likeness(&image, &(graze_tiled_level){.scenery = &(graze_scenery){.map = map}}, 0);
    graze_tile_map_destroy(map);
}

Test(raster, large_tiles_with_offsets)
{
    uint32_t cells[COLUMNS * ROWS];
    const raster image = drawn_by_tiled(text_of(
        "%s<group offsetx='3' offsety='9'><group offsetx='4'>%s</group></group>",
        tileset_of(5, 56, 72, true, "", "<tileoffset x='5' y='-3'/>"), layer_of_flips(5, cells)));
    expect_likeness(&image, load_file("map.tmx", ALL_SOLID), 0);
}

Test(raster, tile_objects_that_are_turned_flipped_and_scaled)
{
    static const char *const alignments[] = {"unspecified", "topleft", "center", "right", "bottom"};
    const char *sets = "", *objects = "";
    rng random = {1};
    for (int k = 0; k < 5; k++)
        sets =
            text_of("%s%s", sets,
                    tileset_of(k + 1, 32, 24, k % 2, text_of("objectalignment='%s'", alignments[k]),
                               k > 2 ? "<tileoffset x='2' y='-3'/>" : ""));
    for (uint32_t k = 0; k < 10; k++) {
        const double width = random_between(&random, 30, 44),
                     height = random_between(&random, 30, 44);
        objects = text_of("%s<object gid='%u' x='%u' y='%u' width='%g' height='%g' rotation='%g'/>",
                          objects, (1 + k % 5) | k % 4 << 30, 80 + 150 * (k % 5), k < 5 ? 55 : 180,
                          width, height, random_between(&random, -400, 400));
    }
    const raster image =
        drawn_by_tiled(text_of("%s<objectgroup offsetx='2.5'>%s</objectgroup>", sets, objects));
    expect_likeness(&image, load_file("map.tmx", ALL_SOLID), 1);
}
