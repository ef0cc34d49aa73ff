/* From the bytes of a scene file to its shapes. */
#include "tools/scene/row.h"
#include "tools/scene/store.h"
#include "tools/scene/utf16.h"

#include <graze/outline.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct parser {
    csv table;
    header columns;
    /* Spreadsheets keep a list of points as text, so its decimal mark may differ. */
    notation in_cells, in_points;
    scene_store *store;
    scene_error *error;
} parser;

static bool check_stored(parser *p, const row *cells, graze_status status)
{
    switch (status) {
    case GRAZE_OK: return true;
    case GRAZE_NO_MEMORY: return scene_refuse(p->error, cells->line, "out of memory");
    case GRAZE_UNSUPPORTED:
        return scene_refuse(p->error, cells->line, "a %s needs a build with the convex family",
                            excerpt_of(cells->cell[FIELD_SHAPE]).text);
    case GRAZE_TOO_LARGE:
        return scene_refuse(p->error, cells->line,
                            "the polygon has more than the limit of %u corners",
                            GRAZE_MAX_OUTLINE_POINTS);
    default:
        return scene_refuse(p->error, cells->line, "bad polygon: %s", graze_status_message(status));
    }
}

static bool read_corner_part(parser *p, const row *cells, span word, field motion, graze_real *out)
{
    double value;
    return row_number(cells, "points", word, &p->in_points, &value, p->error) &&
           row_coordinate(cells, "a corner", value, cells->value[motion], out, p->error);
}

static bool read_corners(parser *p, const row *cells)
{
    span rest = cells->cell[FIELD_POINTS];
    while (!span_is_empty(rest)) {
        span x = span_next_word(&rest), y = span_next_word(&rest);
        if (span_is_empty(y))
            return scene_refuse(p->error, cells->line,
                                "points: '%s' has no y; write x y x y ... with spaces between",
                                excerpt_of(x).text);
        scene_point corner;
        if (!read_corner_part(p, cells, x, FIELD_DX, &corner.x) ||
            !read_corner_part(p, cells, y, FIELD_DY, &corner.y) ||
            !check_stored(p, cells, store_add_corner(p->store, corner)))
            return false;
    }
    return true;
}

static bool read_shape(parser *p)
{
    row cells;
    graze_shape shape;
    if (!row_read(&p->table, &p->columns, &p->in_cells, &cells, p->error)) return false;
    if (cells.blank) return true;
    if (store_count(p->store) == SCENE_MAX_SHAPES)
        return scene_refuse(p->error, cells.line, "the file has more than the limit of %d shapes",
                            SCENE_MAX_SHAPES);
    shape_layers layers;
    if (!row_shape(&cells, &shape, p->error) ||
        !row_bits(&cells, FIELD_LAYER, &layers.layer, p->error) ||
        !row_bits(&cells, FIELD_MASK, &layers.mask, p->error))
        return false;
    if (shape.kind == GRAZE_POLYGON && !read_corners(p, &cells)) return false;
    return check_stored(p, &cells, store_add_shape(p->store, &shape, layers));
}

/* "0,0 4,0 4,4 ..." may be x,y pairs as in SVG, or half as many points with decimal commas. */
static bool check_point_commas(const parser *p)
{
    const notation *points = &p->in_points;
    if (points->mark != ',' || p->in_cells.mark == ',') return true;
    if (points->has_wholes) return notation_check(points, p->table.separator, p->error);
    return scene_refuse(p->error, points->example_line,
                        "points: '%s' could be one number or two; write x y x y ... with spaces "
                        "and decimal points",
                        excerpt_of(points->example).text);
}

static bool read_table(parser *p)
{
    if (!header_find(&p->table, &p->columns, p->error)) return false;
    while (csv_begin_row(&p->table))
        if (!read_shape(p)) return false;
    return notation_check(&p->in_cells, p->table.separator, p->error) && check_point_commas(p);
}

static bool parse_utf8(span text, scene_file *scene, scene_error *error)
{
    span_skip(&text, "\xEF\xBB\xBF");
    parser p = {.table = {.rest = text, .line = 1}, .store = store_create(), .error = error};
    if (!p.store) return scene_refuse(error, 0, "out of memory");
    if (!read_table(&p)) {
        store_destroy(p.store);
        return false;
    }
    *scene = (scene_file){.shapes = store_view(p.store), .store = p.store};
    return true;
}

/* What Excel saves as "Unicode text", and PowerShell writes for `>`. */
static bool parse_utf16(span text, bool big_endian, scene_file *scene, scene_error *error)
{
    size_t size = span_size(text);
    if (size % 2) return scene_refuse(error, 0, "the file ends in half a UTF-16 character");
    char *narrow = malloc(size / 2 * 3 + 1);
    if (!narrow) return scene_refuse(error, 0, "out of memory");
    const char *end = utf16_to_utf8(text, big_endian, narrow);
    bool ok = end ? parse_utf8((span){narrow, end}, scene, error)
                  : scene_refuse(error, 0, "cannot convert it from UTF-16: %s", strerror(errno));
    free(narrow);
    return ok;
}

bool scene_file_parse(const char *text, size_t size, scene_file *scene, scene_error *error)
{
    *scene = (scene_file){0};
    if (size > SCENE_MAX_FILE_BYTES)
        return scene_refuse(error, 0, "the file is larger than the limit of %d MiB",
                            SCENE_MAX_FILE_BYTES >> 20);
    span all = {text, text + size};
    if (span_skip(&all, "\xFF\xFE")) return parse_utf16(all, false, scene, error);
    if (span_skip(&all, "\xFE\xFF")) return parse_utf16(all, true, scene, error);
    if (span_skip(&all, "PK\3\4") || span_skip(&all, "\x1F\x8B"))
        return scene_refuse(error, 1, "this is a workbook or an archive; save it as CSV");
    return parse_utf8(all, scene, error);
}
