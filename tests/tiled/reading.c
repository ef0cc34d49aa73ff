/* What is in a level, however it was saved. */
#include "tests/tiled/levels.h"

#include <nettle/base64.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define R GRAZE_REAL

static const char *const keeps[] = {SAMPLES "/keep.tmx", SAMPLES "/keep.tmj"};

Test(reading, by_default_tiles_are_solid_where_they_have_shapes)
{
    for (int k = 0; k < 2; k++)
        cr_expect_str_eq(scene_of(load_file(keeps[k], (graze_tiled_options){0})),
                         "box,95,16,113,20,,\n"
                         "polygon,,,,,,48 32 48 48 32 48\n"
                         "polygon,,,,,,64 32 80 48 64 48\n"
                         "box,118,36,122,48,,\n"
                         "circle,120,32,,,4,\n"
                         "box,94,0,130,4,,\n");
}

Test(reading, a_hidden_layer_of_objects_in_a_group)
{
    for (int k = 0; k < 2; k++) {
        const graze_tiled_level *level = load_file(keeps[k], RULES({"Things", .solid = 1}));
        cr_expect_str_eq(scene_of(level), "box,110.5,-30,140.5,-26,,\n"
                                          "circle,105.5,-45,,,5,\n"
                                          "polygon,,,,,,136.5 -50 140.5 -50 140.5 -42\n"
                                          "segment,100.5,-20,105.5,-15,,\n"
                                          "segment,105.5,-15,110.5,-20,,\n");
        const graze_tiled_item *walls = level->shapes[4].layer;
        cr_expect(walls->hidden && !strcmp(walls->parent->name, "Things") &&
                  level->layer_count == 4);
        cr_expect_eq(level->shapes[4].owner->id, 4);
    }
}

Test(reading, objects_have_names_classes_and_properties)
{
    for (int k = 0; k < 2; k++) {
        const graze_tiled_level *level = load_file(keeps[k], (graze_tiled_options){0});
        cr_assert_eq(level->object_count, 6);
        const graze_tiled_item *hero = level->objects[4], *crate = level->objects[5];
        cr_expect(!strcmp(hero->name, "hero") && hero->x == R(8) && hero->y == R(48));
        cr_expect_str_eq(graze_tiled_property(hero, "lives"), "3");
        cr_expect_str_eq(graze_tiled_property(hero, "motto"), "up\nand on");
        cr_expect_null(graze_tiled_property(hero, "holds"));
        cr_expect(!strcmp(crate->name, "crate") && !strcmp(crate->class_name, "cloud"));
        cr_expect(crate->min_x == R(96) && crate->min_y == 0 && crate->max_x == R(128));
        cr_expect_str_eq(graze_tiled_property(crate, "holds"), "key");
        cr_expect_str_eq(graze_tiled_property(crate, "breaks"), "true");
        cr_expect_str_eq(graze_tiled_property(crate, "weight"), "0.5");
        cr_expect_str_eq(graze_tiled_property(level->map, "music"), "keep.ogg");
    }
}

Test(reading, members_of_classes_and_lists)
{
    static const char *const maps[] = {
        MAP("<properties><property name='door' type='class'><properties><property name='key' "
            "value='7'/>"
            "</properties></property><property name='stops' type='list'><item value='a'/><item "
            "value='b'/>"
            "</property></properties>"),
        "{\"width\":1,\"height\":1,\"tilewidth\":1,\"tileheight\":1,\"properties\":[{\"name\":"
        "\"door\","
        "\"value\":{\"key\":7}},{\"name\":\"stops\",\"value\":[{\"value\":\"a\"},{\"value\":\"b\"}]"
        "}]}"};
    for (int k = 0; k < 2; k++) {
        const graze_tiled_item *map = load_text(maps[k], ALL_SOLID)->map;
        cr_expect_str_eq(graze_tiled_property(map, "door.key"), "7");
        cr_expect_str_eq(graze_tiled_property(map, "stops.1"), "b");
    }
}

static uint32_t triggers_at(const graze_tiled_level *level, double x, double y)
{
    const graze_shape point = point_shape(x, y);
    const graze_shapes one = graze_one(&point);
    uint32_t flags = 0;
    for (uint32_t flag = 1; flag < 8; flag *= 2) {
        graze_pairs found = {0};
        graze_tile_map_pick(level->maps->map, &one, &(graze_tile_options){.triggers = flag},
                            &found);
        flags |= found.total ? flag : 0;
    }
    return flags;
}

static graze_move_result dropped(const graze_tiled_level *level, double x, double y, bool through)
{
    const graze_character hero = {box_shape(-2, -8, 2, 0), to_real(x), to_real(y), 0, R(60),
                                  .drop_through = through};
    graze_move_result moved;
    cr_assert_eq(
        graze_move(level->scenery, &hero, &(graze_move_options){.up = GRAZE_MINUS_Y}, &moved),
        GRAZE_OK);
    return moved;
}

Test(reading, the_first_rule_that_matches_decides)
{
    enum { CLIMBS = 1, BURNS = 2, BREAKS = 4 };
    const graze_tiled_level *level = load_file(
        keeps[0], RULES({.property = "holds", .value = "nothing", .solid = 1},
                        {.property = "breaks", .trigger = BREAKS, .one_way = GRAZE_MINUS_Y},
                        {.class_name = "ladder", .trigger = CLIMBS},
                        {.class_name = "ladder top",
                         .one_way = GRAZE_MINUS_Y,
                         .droppable = 1,
                         .trigger = CLIMBS},
                        {.class_name = "flame", .trigger = BURNS}, {.property = "weight"},
                        {.layer = "Ground", .solid = 1}));
    const graze_move_result on_ladder = dropped(level, 88, 0, false);
    cr_expect(on_ladder.y == R(16) && dropped(level, 88, 0, true).y == R(48));
    cr_expect_str_eq(level->maps[on_ladder.ground.source].tiles[on_ladder.ground.tile].class_name,
                     "ladder top");
    cr_expect(triggers_at(level, 88, 20) == CLIMBS && triggers_at(level, 88, 40) == CLIMBS);
    cr_expect(triggers_at(level, 120, 30) == BURNS && !is_solid_at(level, 120, 30) &&
              is_solid_at(level, 120, 40));
    cr_expect(!is_solid_at(level, 100, 18), "the cloud is left out");

    const graze_move_result on_crate = dropped(level, 110, -10, true);
    cr_expect(on_crate.y == 0 &&
              !strcmp(level->shapes[on_crate.ground.index].owner->name, "crate"));
    cr_assert(level->solids.count == 1 && level->triggers.count == 1);
    cr_expect(level->triggers.layer[0] == BREAKS && level->scenery->one_way[0] == GRAZE_MINUS_Y);
}

Test(reading, a_level_is_scaled_and_edited)
{
    graze_tiled_options options = RULES({"Ground", .solid = 1}, {.drawn_only = 1, .solid = 1});
    options.cell_width = R(1), options.editable = 1;
    const graze_tiled_level *level = load_file(keeps[0], options);
    cr_expect(level->map->max_x == R(8) && level->objects[4]->y == R(3) &&
              level->cell_height == R(1));
    cr_expect(is_solid_at(level, 2.9, 2.5) && !is_solid_at(level, 2.1, 2.5) &&
              is_solid_at(level, 7, 0.1));
    cr_assert_eq(graze_tile_map_set(level->maps->map, 2, 2, 0), GRAZE_OK);
    cr_expect(!is_solid_at(level, 2.9, 2.5));
}

Test(reading, shapes_of_every_sort)
{
    static const char *const cases[][2] = {
        {"x='1' y='2' width='4' height='2' rotation='-270'>", "box,-1,2,1,6,,\n"},
        {"x='1' y='2'>", "point,1,2,,,,\n"},
        {"x='1' y='2' width='5'>", "segment,1,2,6,2,,\n"},
        {"x='1' y='2' width='9' height='9'><point/>", "point,1,2,,,,\n"},
        {"width='4' height='10'><capsule/>", "capsule,2,2,2,8,2,\n"},
        {"width='10' height='4' rotation='180'><capsule/>", "capsule,-2,-2,-8,-2,2,\n"},
        {"width='9' height='9'><text>words</text>", ""},
        {"><polygon points='0,0 4,0 8,0 8,2 0,2 0,0'/>", "box,0,0,8,2,,\n"},
        {"><polygon points='2,2 0,0 5,5'/>", "segment,0,0,5,5,,\n"},
        {"><polygon points=''/>", ""},
        {"x='5000'><polygon points='0,0 1e+01,0 0,2'/>", "polygon,,,,,,5000 0 5010 0 5000 2\n"},
        {"gid='1' y='32'>", "box,0,16,16,32,,\n"},
    };
    for (size_t k = 0; k < COUNT_OF(cases); k++)
        cr_expect_str_eq(
            scene_of(load_text(text_of(OBJECTS("<object %s</object>"), cases[k][0]), ALL_SOLID)),
            cases[k][1]);
}

Test(reading, an_ellipse_is_within_a_tenth_of_a_pixel)
{
    const graze_tiled_level *level = load_text(
        OBJECTS("<object width='300' height='40' rotation='30'><ellipse/></object>"), ALL_SOLID);
    for (int degrees = 0; degrees < 360; degrees++)
        for (int inside = 0; inside < 2; inside++) {
            const double angle = degrees * M_PI / 180, out = inside ? -0.11 : 0.01;
            const double nx = 20 * cos(angle), ny = 150 * sin(angle), length = hypot(nx, ny);
            const double x = 150 + 150 * cos(angle) + out * nx / length,
                         y = 20 + 20 * sin(angle) + out * ny / length;
            cr_assert_eq(is_solid_at(level, x * sqrt(0.75) - y / 2, x / 2 + y * sqrt(0.75)), inside,
                         "%d", degrees);
        }
}

Test(reading, a_tile_may_be_drawn_at_the_size_of_the_grid)
{
    static const char *const cases[][2] = {
        {"", "box,0,-16,64,16,,\n"},
        {"tilerendersize='grid'", "box,0,0,16,16,,\n"},
        {"tilerendersize='grid' fillmode='preserve-aspect-fit'", "box,0,4,16,12,,\n"}};
    for (size_t k = 0; k < COUNT_OF(cases); k++) {
        const char *map = text_of(
            MAP("<tileset firstgid='500' tilewidth='99' tileheight='99' %s><tile id='7' width='64'>"
                "<image width='256' height='32'/></tile></tileset>"
                "<layer width='1' height='1'><data encoding='csv'>507</data></layer>"),
            cases[k][0]);
        cr_expect_str_eq(scene_of(load_text(map, ALL_SOLID)), cases[k][1]);
    }
}

/* ---- Encodings ---- */

enum { SIDE = 40, CELLS = SIDE * SIDE };

static const char *in_base64(const uint32_t *gids, const char *compression)
{
    static uint8_t bytes[4 * CELLS], packed[8 * CELLS];
    size_t size = sizeof bytes;
    for (size_t k = 0; k < size; k++) packed[k] = bytes[k] = (uint8_t)(gids[k / 4] >> 8 * (k % 4));
    if (strcmp(compression, "zstd") == 0) {
        size = ZSTD_compress(packed, sizeof packed, bytes, size, 1);
    } else if (*compression) {
        z_stream stream = {.next_in = bytes,
                           .avail_in = sizeof bytes,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 1, Z_DEFLATED, *compression == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        cr_assert_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    char *text = memset(guarded_alloc(2 * size + 8), 0, 2 * size + 8);
    base64_encode_raw(text, size, packed);
    return text;
}

static const char *listed(const uint32_t *gids, const char *before, const char *after,
                          const char *between)
{
    char *text = guarded_alloc(32 * CELLS), *end = text;
    for (int k = 0; k < CELLS; k++)
        end += sprintf(end, "%s%s%u%s", k ? between : "", before, gids[k], after);
    return text;
}

static void expect_gids(const char *map, const uint32_t *gids, int corner)
{
    const graze_tiled_level *level = load_text(map, ALL_SOLID);
    cr_assert_eq(level->map_count, 1);
    const graze_tile_map_desc *desc = &level->maps->desc;
    cr_assert(desc->origin_x == to_real(16 * corner) && desc->origin_y == to_real(16 * corner) &&
              desc->cell_bits == 16);
    for (int32_t k = 0; k < CELLS; k++) {
        uint32_t id;
        graze_tile_map_get(level->maps->map, k % SIDE, k / SIDE, &id);
        if (level->maps->tiles[id].gid != gids[k]) cr_assert_fail("cell %d of %.300s", k, map);
    }
}

static void expect_xml(const char *attributes, const char *data, const uint32_t *gids)
{
    expect_gids(text_of(MAP("<layer width='40' height='40'><data %s>\r\n  %s\r\n </data></layer>"),
                        attributes, data),
                gids, 0);
    expect_gids(text_of(MAP("<layer><data %s>\n<chunk x='-48' y='-48' width='40' "
                            "height='40'>%s</chunk>\n</data></layer>"),
                        attributes, data),
                gids, -48);
}

#define JSON_MAP(layer)                                                                            \
    "{\"infinite\":true,\"tilewidth\":16,\"tileheight\":16,\"layers\":[{\"type\":"                 \
    "\"tilelayer\"," layer                                                                         \
    "}],\"tilesets\":[{\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16}]}"

static void expect_json(const char *fields, const char *data, const uint32_t *gids)
{
    expect_gids(text_of(JSON_MAP("%s\"width\":40,\"height\":40,\"data\":%s"), fields, data), gids,
                0);
    expect_gids(
        text_of(
            JSON_MAP("%s\"chunks\":[{\"x\":16,\"y\":16,\"width\":40,\"height\":40,\"data\":%s}]"),
            fields, data),
        gids, 16);
}

Test(reading, every_encoding)
{
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static uint32_t gids[CELLS];
    rng random = {1};
    for (int k = 0; k < CELLS; k++)
        if (random_one_in(&random, 2))
            gids[k] = (1 + random_below(&random, 400)) | random_below(&random, 16) << 28;
    expect_xml("encoding='csv'", listed(gids, "", "", ",\n"), gids);
    expect_xml("", listed(gids, "<tile gid='", "'/>", "\n"), gids);
    expect_json("", text_of("[%s]", listed(gids, "", "", ",")), gids);
    for (size_t k = 0; k < COUNT_OF(compressions); k++) {
        const char *data = in_base64(gids, compressions[k]);
        expect_xml(text_of("encoding='base64' compression='%s'", compressions[k]), data, gids);
        expect_json(text_of("\"encoding\":\"base64\",\"compression\":\"%s\",", compressions[k]),
                    text_of("\"%s\"", data), gids);
    }
}

Test(reading, a_layer_that_was_exported_as_csv)
{
    static const char *const files[] = {"\xEF\xBB\xBF-1, 0,\r\n\r\n1,-2147483647\r\n", "set.tsx",
                                        "<tileset tilewidth='8' tileheight='4' tilecount='2'/>",
                                        NULL};
    graze_tiled_options options = ALL_SOLID;
    options.csv_tileset = "set.tsx";
    const graze_tiled_level *level;
    cr_assert_eq(try_loading(files, options, &level, NULL), GRAZE_OK);
    cr_expect_str_eq(scene_of(level), "box,8,0,16,4,,\nbox,0,4,8,8,,\nbox,8,4,16,8,,\n");
    cr_expect(level->maps->tiles[3].id == 1 && level->maps->tiles[3].gid == (2 | GRAZE_FLIP_X));
    graze_tiled_destroy(level);
}

Test(reading, chunks_that_lie_far_apart_take_little_room)
{
    const int far = FIXED_POINT ? 7000 : 100000;
    const graze_tiled_level *level = load_text(
        text_of("<map infinite='1' tilewidth='1' tileheight='1'><tileset firstgid='1' "
                "tilewidth='1' tileheight='1'/>"
                "<layer><data encoding='csv'>\n</data></layer><layer><data encoding='csv'>"
                "<chunk x='-%d' y='-%d' width='2' height='1'>1,0</chunk><chunk x='4' y='4' "
                "width='1' height='1'>0</chunk>"
                "<chunk x='%d' y='%d' width='1' height='1'>1</chunk><chunk x='%d' y='%d' width='1' "
                "height='1'>1</chunk>"
                "</data></layer></map>",
                far, far, far, far, far + 2, far),
        ALL_SOLID);
    cr_assert_eq(level->map_count, 2);
    cr_expect(level->maps[0].desc.columns == 2 && level->maps[1].desc.columns == 3);
    cr_expect(is_solid_at(level, 0.5 - far, 0.5 - far) && is_solid_at(level, far + 2.5, far + 0.5));
    cr_expect(level->map->min_x == to_real(-far) && level->map->max_x == to_real(far + 3));
}

Test(reading, more_layers_than_a_scenery_holds)
{
    const char *layers = "";
    for (int k = 0; k < 20; k++)
        layers = text_of(
            "%s<layer width='1' height='1' offsetx='%d'><data encoding='csv'>%d</data></layer>",
            layers, 20 * k, k + 1);
    const graze_tiled_level *level = load_text(text_of(MAP("%s"), layers), ALL_SOLID);
    cr_expect(level->map_count == GRAZE_MAX_SCENERY && level->shape_count == 4 &&
              level->shapes[3].owner->gid == 20);
    for (int k = 0; k < 20; k++) cr_expect_eq(dropped(level, 20 * k + 8, -9, false).y, 0);
}
