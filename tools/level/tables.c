/* A level as const tables, in C that is also C++, and for either sort of graze_real. */
#include "tools/level/outputs.h"
#include "tools/request.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

typedef struct c_file {
    FILE *out;
    const graze_tiled_level *level;
    char prefix[48];
} c_file;

/* As fprintf, where '@' stands for the prefix. No text from the level comes this way. */
#ifdef __GNUC__
__attribute__((format(__printf__, 2, 3)))
#endif
static void
emit(const c_file *c, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *at = text; *at; at++)
        *at == '@' ? fputs(c->prefix, c->out) : fputc(*at, c->out);
}

/* Octal escapes end by themselves, and keep out quotes, line ends and trigraphs. */
static void emit_string(const c_file *c, const char *text)
{
    fputc('"', c->out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        fprintf(c->out, *at < ' ' || *at > '~' || strchr("\"\\?", *at) ? "\\%03o" : "%c", *at);
    fputs("\", ", c->out);
}

static void emit_real(const c_file *c, graze_real value)
{
    emit(c, "GRAZE_REAL(%.9g), ", to_double(value));
}

/* Before each item of a long list. */
static void wrap(const c_file *c, size_t index, size_t in_line)
{
    if (index % in_line == 0) emit(c, "\n    ");
}

static void emit_reals(const c_file *c, const graze_real *values, uint32_t count)
{
    for (uint32_t k = 0; k < count; k++) wrap(c, k, 4), emit_real(c, values[k]);
    emit(c, "\n};\n");
}

static void emit_link(const c_file *c, const graze_tile *link, unsigned map, unsigned id,
                      unsigned place)
{
    static const char *const kinds[] = {"EMPTY", "FULL", "BOXES", "POLYGON", "CIRCLES", "CAPSULES"};
    emit(c, "{GRAZE_TILE_%s, %u, %u, %u, %luu, ", kinds[link->kind], link->count, link->one_way,
         link->droppable, (unsigned long)link->trigger);
    link->count ? emit(c, "@_%u_reals_%u_%u, ", map, id, place) : emit(c, "NULL, ");
    link->more ? emit(c, "&@_%u_link_%u_%u}", map, id, place + 1) : emit(c, "NULL}");
}

/* What a link points to, the last first. */
static void emit_link_parts(const c_file *c, const graze_tile *link, unsigned map, unsigned id,
                            unsigned place)
{
    if (link->count) {
        emit(c, "static const graze_real @_%u_reals_%u_%u[] = {", map, id, place);
        emit_reals(c, link->coordinates, level_reals_in_link(link));
    }
    if (!link->more) return;
    emit_link_parts(c, link->more, map, id, place + 1);
    emit(c, "static const graze_tile @_%u_link_%u_%u = ", map, id, place + 1);
    emit_link(c, link->more, map, id, place + 1);
    emit(c, ";\n");
}

static void emit_map(const c_file *c, unsigned index)
{
    const graze_tiled_map *map = &c->level->maps[index];
    const graze_tile_map_desc *desc = &map->desc;
    for (unsigned id = 0; id < desc->tile_count; id++)
        emit_link_parts(c, &desc->tiles[id], index, id, 0);
    emit(c, "static const graze_tile @_%u_tiles[] = {\n", index);
    for (unsigned id = 0; id < desc->tile_count; id++) {
        emit(c, "    "), emit_link(c, &desc->tiles[id], index, id, 0);
        emit(c, ", /* gid %lu */\n", (unsigned long)map->tiles[id].gid);
    }
    emit(c, "};\nstatic const uint%u_t @_%u_cells[] = {", desc->cell_bits, index);
    for (int32_t row = 0; row < (int32_t)desc->rows; row++)
        for (int32_t column = 0; column < (int32_t)desc->columns; column++) {
            uint32_t id = 0;
            graze_tile_map_get(map->map, column, row, &id);
            wrap(c, (size_t)column, 40), fprintf(c->out, "%u,", (unsigned)id);
        }
    emit(c, "\n};\n\n");
}

static void emit_maps(const c_file *c)
{
    const graze_tiled_level *level = c->level;
    for (unsigned k = 0; k < level->map_count; k++) emit_map(c, k);
    emit(c, "extern const graze_tile_map_desc @_maps[];\nconst graze_tile_map_desc @_maps[] = {\n");
    for (unsigned k = 0; k < level->map_count; k++) {
        const graze_tile_map_desc *desc = &level->maps[k].desc;
        emit(c, "    {%u, %u, ", (unsigned)desc->columns, (unsigned)desc->rows);
        emit_real(c, desc->origin_x), emit_real(c, desc->origin_y);
        emit_real(c, desc->cell_width), emit_real(c, desc->cell_height);
        emit(c, "\n     (const uint8_t *)@_%u_cells, @_%u_tiles, %u, 0, %u, {0}, {0}},\n", k, k,
             (unsigned)desc->tile_count, desc->cell_bits);
    }
    emit(c, "};\nextern const char *const @_map_names[];\nconst char *const @_map_names[] = {");
    for (unsigned k = 0; k < level->map_count; k++)
        wrap(c, k, 1), emit_string(c, level->maps[k].layer->name);
    emit(c, "\n};\n\n");
}

/* The solids and then the triggers, as columns. */
static void emit_shapes(const c_file *c)
{
    static const char *const names[] = {"x0",    "y0",      "x1",    "y1",      "radius",
                                        "asset", "trigger", "kinds", "one_way", "droppable"};
    enum { REALS = 5, WORDS = 2, COLUMNS = sizeof names / sizeof *names };
    const graze_tiled_level *level = c->level;
    for (unsigned column = 0; column < COLUMNS; column++) {
        emit(c, "static const %s @_%s[] = {",
             column < REALS           ? "graze_real"
             : column < REALS + WORDS ? "uint32_t"
                                      : "uint8_t",
             names[column]);
        for (uint32_t k = 0; k < level->shape_count; k++) {
            const graze_tiled_shape *is = &level->shapes[k];
            const graze_real reals[] = {is->shape.x0, is->shape.y0, is->shape.x1, is->shape.y1,
                                        is->shape.radius};
            const uint32_t others[] = {is->shape.asset, is->trigger, is->shape.kind, is->one_way,
                                       is->droppable};
            wrap(c, k, column < REALS ? 4 : 20);
            column < REALS ? emit_real(c, reals[column])
                           : emit(c, "%luu, ", (unsigned long)others[column - REALS]);
        }
        emit(c, "\n};\n");
    }
    emit(c, "\n");
}

static graze_shapes points_of_outline(const c_file *c, uint32_t index)
{
    graze_shapes points;
    graze_outline_points(c->level->assets->outlines[index], &points);
    return points;
}

static void emit_outlines(const c_file *c)
{
    const unsigned count = c->level->assets->outline_count;
    for (unsigned k = 0; k < count; k++) {
        const graze_shapes points = points_of_outline(c, k);
        emit(c, "static const graze_real @_outline_%u_x[] = {", k),
            emit_reals(c, points.x0, points.count);
        emit(c, "static const graze_real @_outline_%u_y[] = {", k),
            emit_reals(c, points.y0, points.count);
    }
    emit(c, "static const struct {\n    const graze_real *x, *y;\n    uint32_t count;\n} "
            "@_outlines[] = {\n");
    for (unsigned k = 0; k < count; k++)
        emit(c, "    {@_outline_%u_x, @_outline_%u_y, %u},\n", k, k,
             (unsigned)points_of_outline(c, k).count);
    emit(c, "};\n\n");
}

static bool is_labelled(const graze_tiled_item *object)
{
    return *object->name || *object->class_name;
}

static void emit_objects(const c_file *c)
{
    emit(c, "/* The objects that have a name or a class, and then one whose name is NULL. */\n"
            "typedef struct @_object {\n    const char *name, *class_name;\n"
            "    graze_real x, y, min_x, min_y, max_x, max_y;\n} @_object;\n\n"
            "extern const @_object @_objects[];\nconst @_object @_objects[] = {\n");
    for (uint32_t k = 0; k < c->level->object_count; k++) {
        const graze_tiled_item *object = c->level->objects[k];
        const graze_real reals[] = {object->x,     object->y,     object->min_x,
                                    object->min_y, object->max_x, object->max_y};
        if (!is_labelled(object)) continue;
        emit(c, "    {"), emit_string(c, object->name), emit_string(c, object->class_name);
        for (int j = 0; j < 6; j++) emit_real(c, reals[j]);
        emit(c, "},\n");
    }
    emit(c, "    {NULL, NULL, 0, 0, 0, 0, 0, 0},\n};\n\n");
}

static void emit_size_of_map(const c_file *c, const graze_tile_map_desc *desc)
{
    unsigned long entries = 0, points = 0;
    for (const graze_tile *tile = desc->tiles; tile < desc->tiles + desc->tile_count; tile++) {
        entries += tile->more != NULL;
        for (const graze_tile *link = tile; link; link = link->more)
            entries++, points += link->kind == GRAZE_TILE_POLYGON ? link->count : 0U;
    }
    emit(c, "\n                         + GRAZE_TILE_MAP_SIZE(0, %lu, %lu)", entries, points);
}

/* Up to this many solids are tried one by one, which needs no RAM. */
enum { FEW_SOLIDS = 16 };

static unsigned scenery_count(const graze_tiled_level *level)
{
    unsigned count = 0;
    for (const graze_scenery *layer = level->scenery; layer; layer = layer->more) count++;
    return count;
}

static void emit_state(const c_file *c)
{
    const graze_tiled_level *level = c->level;
    const unsigned outlines = level->assets->outline_count;
    emit(c,
         "/* All that the level needs in RAM. Give `scenery` to graze_move, with GRAZE_MINUS_Y up. "
         "*/\n"
         "typedef struct @_state {\n    graze_scenery scenery[%u];\n",
         scenery_count(level));
    if (level->map_count) emit(c, "    graze_tile_map *maps[%u];\n", (unsigned)level->map_count);
    if (level->shape_count) emit(c, "    graze_shapes solids, triggers;\n");
    if (outlines)
        emit(c, "    graze_assets assets;\n    const graze_outline *outlines[%u];\n", outlines);
    emit(c, "    unsigned char memory[1");
    for (uint32_t k = 0; k < level->map_count; k++) emit_size_of_map(c, &level->maps[k].desc);
    for (uint32_t k = 0; k < outlines; k++)
        emit(c, "\n                         + GRAZE_OUTLINE_SIZE(%u)",
             (unsigned)points_of_outline(c, k).count);
    if (level->solids.count > FEW_SOLIDS)
        emit(c, "\n                         + GRAZE_GRID_SIZE(%u)", (unsigned)level->solids.count);
    emit(c, "];\n} @_state;\n\n");
}

static void emit_shapes_init(const c_file *c)
{
    const unsigned solids = c->level->solids.count, outlines = c->level->assets->outline_count;
    emit(c,
         "    graze_shapes all = graze_capsules(@_x0, @_y0, @_x1, @_y1, @_radius, %u);\n"
         "    all.kind = GRAZE_MIXED, all.kinds = @_kinds, all.asset = @_asset;\n",
         (unsigned)c->level->shape_count);
    if (outlines)
        emit(c,
             "    for (int k = 0; k < %u && !status; next += "
             "graze_outline_size(@_outlines[k++].count))\n"
             "        status = graze_outline_init(next, (size_t)(end - next), @_outlines[k].x, "
             "@_outlines[k].y,\n"
             "                                    @_outlines[k].count, &state->outlines[k]);\n"
             "    state->assets.outlines = state->outlines, state->assets.outline_count = %u;\n"
             "    all.assets = &state->assets;\n",
             outlines, outlines);
    emit(c,
         "    if (!status) status = graze_slice(&all, 0, %u, &state->solids);\n"
         "    all.layer = @_trigger;\n"
         "    if (!status) status = graze_slice(&all, %u, %u, &state->triggers);\n"
         "    state->scenery->solids = &state->solids;\n"
         "    state->scenery->one_way = @_one_way, state->scenery->droppable = @_droppable;\n",
         solids, solids, (unsigned)c->level->triggers.count);
    if (solids > FEW_SOLIDS)
        emit(c,
             "    graze_grid *grid = NULL;\n    graze_options options = GRAZE_DEFAULTS;\n    "
             "options.swept = 1;\n"
             "    if (!status) status = graze_grid_init(next, (size_t)(end - next), %u, &grid);\n"
             "    if (!status) status = graze_grid_build(grid, &state->solids, &options);\n"
             "    state->scenery->grid = grid;\n",
             solids);
}

static void emit_init(const c_file *c)
{
    const graze_tiled_level *level = c->level;
    emit(c, "/* Call it once. The state must not move afterwards. */\n"
            "graze_status @_init(@_state *state);\ngraze_status @_init(@_state *state)\n{\n"
            "    graze_status status = GRAZE_OK;\n    memset(state, 0, sizeof *state);\n");
    if (level->map_count || level->assets->outline_count || level->solids.count > FEW_SOLIDS)
        emit(c, "    unsigned char *next = state->memory, *end = next + sizeof state->memory;\n");
    if (level->map_count)
        emit(c,
             "    for (int k = 0; k < %u && !status; next += graze_tile_map_size(&@_maps[k++]))\n"
             "        status = graze_tile_map_init(next, (size_t)(end - next), &@_maps[k], "
             "&state->maps[k]);\n",
             (unsigned)level->map_count);
    for (unsigned k = 0; level->scenery->map && k < scenery_count(level); k++) {
        emit(c, "    state->scenery[%u].map = state->maps[%u];\n", k, k);
        if (k > 0) emit(c, "    state->scenery[%u].more = &state->scenery[%u];\n", k - 1, k);
    }
    if (level->shape_count) emit_shapes_init(c);
    emit(c, "    return status;\n}\n");
}

/* The letters and digits of the file's name, up to its first dot. */
static void name_after(c_file *c, const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    snprintf(c->prefix, sizeof c->prefix, "%s%.*s", isalpha((unsigned char)*name) ? "" : "level_",
             (int)strcspn(name, "."), name);
    for (char *at = c->prefix; *at; at++)
        if (!isalnum((unsigned char)*at)) *at = '_';
}

void level_write_tables(FILE *out, const graze_tiled_level *level, const char *path)
{
    c_file c = {out, .level = level};
    name_after(&c, path);
    emit(&c, "/* A level, written by `graze level`. Include this in one source file. Its tables "
             "are const, and\n"
             " * may lie in flash. Lengths are pixels, with y down. */\n"
             "#include <graze/graze.h>\n#include <string.h>\n\n");
    if (level->map_count) emit_maps(&c);
    if (level->shape_count) emit_shapes(&c);
    if (level->assets->outline_count) emit_outlines(&c);
    emit_objects(&c);
    emit_state(&c);
    emit_init(&c);
}
