/* What is refused, and what is then said. */
#include "tests/tiled/levels.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define LAYER(data) MAP("<layer name='Ground' width='2' height='1'>" data "</layer>")
#define PACKED(how, text) LAYER("<data encoding='base64' compression='" how "'>" text "</data>")
#define JSON(fields) "{\"width\":1,\"height\":1,\"tilewidth\":8,\"tileheight\":8,\n" fields "}"
#define ROCKS "<tileset firstgid='401' name='rocks' tilewidth='16' tileheight='16'>\n"
#define ONE_ROCK "<layer width='1' height='1'><data encoding='csv'>403</data></layer>"
#define SHAPED(shape)                                                                              \
    MAP(ROCKS "<tile id='2'><objectgroup>\n" shape "</objectgroup></tile></tileset>" ONE_ROCK)

static void expect_refusal(const char *const *files, graze_tiled_options options,
                           graze_status status, const char *words)
{
    const graze_tiled_level *level = NULL;
    graze_tiled_error error;
    cr_expect_eq(try_loading(files, options, &level, &error), status, "%s: %s", words, error.cause);
    const char *said = text_of("%s:%u: %s", error.file, error.line, error.cause);
    cr_expect(!level && strstr(said, words), "it said %s, not %s", said, words);
}

typedef struct refusal {
    const char *words, *files[6];
} refusal;

static void expect_refusals(const refusal *cases, size_t count, graze_status status)
{
    for (size_t k = 0; k < count; k++)
        expect_refusal(cases[k].files, ALL_SOLID, status, cases[k].words);
}

Test(refusals, damaged_files)
{
    static const refusal cases[] = {
        {"level.map:0: it is empty", {" \n"}},
        {"level.map:2: bad XML: it ends too soon", {"<map>\n<layer>"}},
        {"level.map:2: bad XML: mismatched tag", {"<map>\n</layer>"}},
        {"level.map:2: bad JSON", {JSON("\"layers\":[")}},
        {"it is a \"tileset\", where a map is wanted", {"<tileset/>"}},
        {"level.map:1: it has no tilewidth", {"<map/>"}},
        {"tilewidth is -8, not a whole number from 1", {"<map tilewidth='-8'/>"}},
        {"layers is not a list", {JSON("\"layers\":3")}},
        {"its layer is missing, or has no fields", {JSON("\"layers\":[3]")}},
        {"layer 7: type is \"fog\"", {JSON("\"layers\":[{\"id\":7,\"type\":\"fog\"}]")}},
        {"cell 0,0 is \"1.5\"", {JSON("\"layers\":[{\"width\":1,\"height\":1,\"data\":[1.5]}]")}},
        {":3: layer \"Ground\": it is 2 x 1, but its data has 0 cells", {LAYER("")}},
        {"its data has 1 cells", {LAYER("<data encoding='csv'>1</data>")}},
        {"its data has over 2 cells", {LAYER("<data encoding='csv'>1,1,1</data>")}},
        {"cell 1,0 is \"1 x\"", {LAYER("<data encoding='csv'>1,1 x</data>")}},
        {"cell 0,0 is \"4294967296\"", {LAYER("<data encoding='csv'>4294967296,1</data>")}},
        {"cell 1,0 is in no tileset: its gid is 401", {LAYER("<data encoding='csv'>1,401</data>")}},
        {"encoding is \"hex\"", {LAYER("<data encoding='hex'>11</data>")}},
        {"compression is \"lzma\"", {PACKED("lzma", "AAAA")}},
        {"is not base64", {PACKED("", "AA*A")}},
        {"its data has 1 cells", {PACKED("", "AQAAAAEA")}},
        {"does not unpack by zlib", {PACKED("zlib", "eJxjZGBgYARiAAAUAA==")}},
        {"does not unpack by zstd", {PACKED("zstd", "AAAA")}},
        {"its data has over 2 cells", {PACKED("zlib", "eJxjYCAOAAAAKAAB")}},
        {"layer \"Things\", object 9: x is \"1,5\", not a number",
         {OBJECTS("<object id='9' x='1,5'/>")}},
        {"object \"a?b\": \"3\" is not a point",
         {OBJECTS("<object name='a&#10;b'><polygon points='1,2 3'/></object>")}},
        {"its tile, 999, is in no tileset", {OBJECTS("<object gid='999'/>")}},
        {"set.tsx:2: tile 1: two tiles have this id",
         {MAP("<tileset firstgid='401' source='set.tsx'/>"), "set.tsx",
          "<tileset tilewidth='1' tileheight='1'>\n<tile id='1'/><tile id='1'/></tileset>"}},
        {"a.tx:1: its object is missing",
         {OBJECTS("<object template='a.tx'/>"), "a.tx", "<template/>"}},
        {"\"a.tx\" leads back to itself",
         {OBJECTS("<object template='a.tx'/>"), "a.tx",
          "<template><tileset firstgid='1' source='a.tx'/></template>"}},
    };
    expect_refusals(cases, COUNT_OF(cases), GRAZE_BAD_VALUE);
}

Test(refusals, what_it_cannot_do)
{
    static const refusal cases[] = {
        {"level.map:1: the map is isometric", {"<map orientation='isometric'/>"}},
        {"the map is hexagonal", {JSON("\"orientation\":\"hexagonal\"")}},
        {"XML entity", {"<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" MAP("&a;")}},
        {"XML entity", {"<!DOCTYPE map SYSTEM 'map.dtd'>" MAP("&a;"), "map.dtd", "<!ENTITY a ''>"}},
        {"XML attributes", {"<!DOCTYPE map [<!ATTLIST map a CDATA 'a'>]>" MAP("")}},
    };
    expect_refusals(cases, COUNT_OF(cases), GRAZE_UNSUPPORTED);
    cr_expect_eq(load_text("<!DOCTYPE map SYSTEM 'map.dtd'>" MAP(""), ALL_SOLID)->map_count, 0);
    expect_refusal(
        (const char *[]){MAP("<tileset firstgid='401' source='..\\art\\gone.tsx'/>"), NULL},
        ALL_SOLID, GRAZE_OUT_OF_RANGE, "level.map:3: tileset: cannot read \"../art/gone.tsx\"");
    expect_refusal(
        (const char *[]){SHAPED("<object id='5'><polygon points='0,0 9,9 9,0 0,9'/></object>"),
                         NULL},
        ALL_SOLID, GRAZE_SELF_CROSSING, "level.map:5: tile 2, shape 5: the outline crosses");
}

static const char *repeated(const char *text, size_t times)
{
    const size_t length = strlen(text);
    char *all = guarded_alloc(length * times + 1);
    for (size_t k = 0; k < times; k++) memcpy(all + k * length, text, length + 1);
    return all;
}

Test(refusals, what_is_past_a_limit)
{
    const refusal cases[] = {
        {"limit of 67108864 cells", {MAP("<layer width='2000000000' height='2000000000'/>")}},
        {"groups are nested over 64 deep",
         {text_of(MAP("%s%s"), repeated("<group>", 65), repeated("</group>", 65))}},
        {"elements are nested over 256 deep", {repeated("<a>", 100000)}},
        {"maximum parsing depth", {repeated("{\"a\":", 100000)}},
        {"past the range", {OBJECTS("<object x='1e300'/>")}},
        {"tileset \"rocks\", tile 2: it reaches over 64 cells",
         {SHAPED("<object width='2000' height='1'/>")}},
        {"its polygon has 1025 points",
         {text_of(OBJECTS("<object><polygon points='%s'/></object>"), repeated("0,0 ", 1025))}},
        {"limit of 8388608 corners",
         {text_of(OBJECTS("%s"), repeated("<object template='a.tx'/>", 500)), "a.tx",
          text_of("<template><object><polyline points='%s'/></object></template>",
                  repeated("0,0 ", 10000))}},
    };
    expect_refusals(cases, COUNT_OF(cases), GRAZE_TOO_LARGE);
    cr_expect_eq(load_text(text_of(MAP("%s<objectgroup><object gid='1'/></objectgroup>%s"),
                                   repeated("<group>", 64), repeated("</group>", 64)),
                           ALL_SOLID)
                     ->shape_count,
                 1);
}

Test(refusals, bad_arguments)
{
    static const char *const files[] = {MAP(""), NULL};
    const graze_tiled_level *level;
    expect_refusal(files, RULES({.solid = 1}, {.value = "x"}), GRAZE_BAD_VALUE,
                   "rule 1 has a value but no property");
    expect_refusal(files, RULES({.droppable = 1}), GRAZE_BAD_VALUE, "droppable but no one_way");
    expect_refusal(files, (graze_tiled_options){.rule_count = 1}, GRAZE_NULL_POINTER,
                   "rules are missing");
    expect_refusal(files, (graze_tiled_options){.cell_width = GRAZE_REAL(-1)}, GRAZE_BAD_VALUE,
                   "cell_width");
    expect_refusal(files, (graze_tiled_options){.reserved = {0, 1}}, GRAZE_BAD_VALUE, "reserved");
    cr_expect_eq(graze_tiled_load(NULL, NULL, &level, NULL), GRAZE_NULL_POINTER);
    cr_expect_eq(graze_tiled_load(SAMPLES, NULL, &level, NULL), GRAZE_OUT_OF_RANGE);
    graze_tiled_destroy(NULL);
}

static long blocks_held, blocks_allowed;

static void *scarce_malloc(size_t size)
{
    return blocks_allowed-- == 0 ? NULL : (blocks_held++, malloc(size));
}

static void counted_free(void *block)
{
    blocks_held -= block != NULL;
    free(block);
}

/* One of Jansson's allocations fails in each load. AddressSanitizer watches the loader's own. */
Test(refusals, a_load_that_fails_anywhere_holds_nothing)
{
    json_set_alloc_funcs(scarce_malloc, counted_free);
    long failures = 0;
    for (long allowed = 0; blocks_allowed <= 0; allowed++) {
        const graze_tiled_level *level = NULL;
        blocks_allowed = allowed;
        failures += graze_tiled_load(SAMPLES "/keep.tmx", NULL, &level, NULL) != GRAZE_OK;
        graze_tiled_destroy(level);
        cr_assert_eq(blocks_held, 0, "after %ld", allowed);
    }
    cr_expect_gt(failures, 300);
}
