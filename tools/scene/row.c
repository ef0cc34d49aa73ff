#include "tools/scene/row.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BIT(field) (1u << (field))

enum {
    POSITION = BIT(FIELD_X0) | BIT(FIELD_Y0) | BIT(FIELD_X) | BIT(FIELD_Y),
    FAR_END = BIT(FIELD_X1) | BIT(FIELD_Y1),
    SIZE = BIT(FIELD_W) | BIT(FIELD_H),
    RADIUS = BIT(FIELD_R),
    MOTION = BIT(FIELD_DX) | BIT(FIELD_DY)
};

typedef struct kind_rule {
    const char *name;
    graze_kind kind;
    unsigned fields;
} kind_rule;

static const kind_rule box_rule = {"box", GRAZE_BOX, POSITION | FAR_END | SIZE};
static const kind_rule circle_rule = {"circle", GRAZE_CIRCLE, POSITION | RADIUS};
static const kind_rule *const kind_rules[] = {
    &box_rule,
    &circle_rule,
    &(const kind_rule){"point", GRAZE_POINT, POSITION},
    &(const kind_rule){"segment", GRAZE_SEGMENT, POSITION | FAR_END},
    &(const kind_rule){"capsule", GRAZE_CAPSULE, POSITION | FAR_END | RADIUS},
    &(const kind_rule){"polygon", GRAZE_POLYGON, BIT(FIELD_POINTS)},
};

/* The columns that speak of one axis. */
typedef struct axis {
    field start, short_start, end, size, motion;
} axis;

static const axis x_axis = {FIELD_X0, FIELD_X, FIELD_X1, FIELD_W, FIELD_DX};
static const axis y_axis = {FIELD_Y0, FIELD_Y, FIELD_Y1, FIELD_H, FIELD_DY};

static bool has(const row *cells, field column) { return !span_is_empty(cells->cell[column]); }

bool row_number(const row *cells, const char *name, span text, notation *seen, double *out,
                scene_error *error)
{
    number parsed;
    if (!number_parse(text, &parsed))
        return scene_refuse(error, cells->line, "%s: '%s' is not a plain number, such as -1234.5",
                            name, excerpt_of(text).text);
    *out = parsed.value;
    return notation_add(seen, &parsed, text, cells->line, error);
}

static bool read_cells(csv *table, const header *columns, row *out, scene_error *error)
{
    for (uint32_t column = 1; table->in_row; column++) {
        span cell;
        if (!csv_cell(table, &cell, error)) return false;
        if (span_is_empty(cell)) continue;
        if (column > columns->width)
            return scene_refuse(error, out->line,
                                "'%s' is in column %u, but the header names only %u",
                                excerpt_of(cell).text, (unsigned)column, (unsigned)columns->width);
        /* With its label in an ignored column, it would pass for one more shape. */
        if (!out->names_shape && (span_is(cell, "total") || span_is(cell, "sum")))
            return scene_refuse(error, out->line, "this is a row of totals; remove it");
        out->blank = false;
        for (field f = FIELD_X0; f < FIELD_COUNT; f++)
            if (columns->column_of[f] == column) out->cell[f] = cell;
    }
    return true;
}

bool row_read(csv *table, const header *columns, notation *seen, row *out, scene_error *error)
{
    *out = (row){.line = table->line, .blank = true};
    out->names_shape = columns->column_of[FIELD_SHAPE] != 0;
    if (!read_cells(table, columns, out, error)) return false;
    for (field f = FIELD_X0; f < FIELD_POINTS; f++)
        if (has(out, f) &&
            !row_number(out, field_names[f], out->cell[f], seen, &out->value[f], error))
            return false;
    return true;
}

/* A dump of signed words has -1 for all bits, and a spreadsheet may add .0 or .00 to a whole
 * number. Three zeros could be thousands. */
bool row_bits(const row *cells, field column, uint32_t *bits, scene_error *error)
{
    *bits = UINT32_MAX;
    if (!has(cells, column)) return true;
    const span cell = cells->cell[column];
    char text[32] = "", *end;
    if (span_size(cell) < sizeof text) memcpy(text, cell.at, span_size(cell));
    const long long value =
        strtoll(text, &end, text[0] == '0' && (text[1] == 'x' || text[1] == 'X') ? 16 : 10);
    const size_t zeros = end > text && (*end == '.' || *end == ',') ? strspn(end + 1, "0") : 0;
    if (zeros && zeros != 3) end += 1 + zeros;
    if ((size_t)(end - text) != span_size(cell) || value < INT32_MIN || value > UINT32_MAX)
        return scene_refuse(error, cells->line,
                            "%s: '%s' is not a whole number of 32 bits, such as 5 or 0x10",
                            field_names[column], excerpt_of(cell).text);
    *bits = (uint32_t)value;
    return true;
}

static const kind_rule *named_kind(const row *cells, scene_error *error)
{
    for (size_t i = 0; i < sizeof kind_rules / sizeof(const kind_rule *); i++)
        if (span_is(cells->cell[FIELD_SHAPE], kind_rules[i]->name)) return kind_rules[i];
    scene_refuse(error, cells->line,
                 "shape: '%s' is not box, circle, point, segment, capsule or polygon",
                 excerpt_of(cells->cell[FIELD_SHAPE]).text);
    return NULL;
}

static const kind_rule *implied_kind(const row *cells, scene_error *error)
{
    bool boxy =
        has(cells, FIELD_X1) || has(cells, FIELD_Y1) || has(cells, FIELD_W) || has(cells, FIELD_H);
    if (boxy != has(cells, FIELD_R)) return boxy ? &box_rule : &circle_rule;
    scene_refuse(error, cells->line,
                 "the row has %s a box's x1,y1 or w,h %s a circle's r; %s add a shape column",
                 boxy ? "both" : "neither", boxy ? "and" : "nor",
                 boxy ? "drop one, or" : "give one, or");
    return NULL;
}

/* Dumps often write 0 where a column does not apply. Anything else was meant to matter. */
static bool check_unused(const row *cells, const kind_rule *rule, scene_error *error)
{
    for (field f = FIELD_X0; f <= FIELD_POINTS; f++) {
        if ((rule->fields | MOTION) & BIT(f) || !has(cells, f)) continue;
        if (f == FIELD_POINTS ? span_is(cells->cell[f], "0") : cells->value[f] == 0) continue;
        return scene_refuse(error, cells->line, "a %s has no %s, yet the row gives '%s'",
                            rule->name, field_names[f], excerpt_of(cells->cell[f]).text);
    }
    return true;
}

static bool check_present(const row *cells, const kind_rule *rule, field column, scene_error *error)
{
    return has(cells, column) ||
           scene_refuse(error, cells->line, "a %s needs %s", rule->name, field_names[column]);
}

static bool check_not_negative(const row *cells, field column, scene_error *error)
{
    return cells->value[column] >= 0 ||
           scene_refuse(error, cells->line, "%s is negative: %s", field_names[column],
                        excerpt_of(cells->cell[column]).text);
}

/* The one rounding that a value gets. Adding 0 makes a negative zero positive. */
static graze_real real_of(double value)
{
#ifdef GRAZE_FIXED
    return GRAZE_REAL(value);
#else
    return (float)value + 0.0F;
#endif
}

static bool in_range(double value)
{
    return fabs(value) < 1e30 && real_of(fabs(value)) <= GRAZE_RANGE;
}

bool row_coordinate(const row *cells, const char *name, double value, double motion,
                    graze_real *out, scene_error *error)
{
    double range = (double)graze_real_to_float(GRAZE_RANGE);
    if (!in_range(value))
        return scene_refuse(error, cells->line, "%s is %.10g, outside the supported range of +-%g",
                            name, value, range);
    if (!in_range(value + motion))
        return scene_refuse(error, cells->line,
                            "%s moves to %.10g, outside the supported range of +-%g", name,
                            value + motion, range);
    *out = real_of(value);
    return true;
}

static bool read_start(const row *cells, const kind_rule *rule, const axis *along, field *start,
                       scene_error *error)
{
    *start = has(cells, along->start) ? along->start : along->short_start;
    if (!has(cells, *start))
        return scene_refuse(error, cells->line, "a %s needs %s or %s", rule->name,
                            field_names[along->start], field_names[along->short_start]);
    if (has(cells, along->short_start) && cells->value[along->short_start] != cells->value[*start])
        return scene_refuse(error, cells->line, "%s and %s disagree; give only one",
                            field_names[along->start], field_names[along->short_start]);
    return true;
}

/* The size is added before rounding, so that 0.1 + 0.2 meets 0.3. */
static bool read_box_end(const row *cells, const axis *along, field start, double *end,
                         scene_error *error)
{
    const char *end_name = field_names[along->end], *size_name = field_names[along->size];
    double low = cells->value[start], by_size = low + cells->value[along->size];
    *end = has(cells, along->end) ? cells->value[along->end] : by_size;
    if (!has(cells, along->end) && !has(cells, along->size))
        return scene_refuse(error, cells->line, "a box needs %s or %s", end_name, size_name);
    if (!check_not_negative(cells, along->size, error)) return false;
    if (has(cells, along->size) && fabs(*end - by_size) > 1e-6 * (fabs(low) + fabs(*end)))
        return scene_refuse(error, cells->line, "%s and %s disagree; give only one", end_name,
                            size_name);
    if (low > *end)
        return scene_refuse(error, cells->line,
                            "the box's min is above its max: %s is %.10g, %s is %.10g",
                            field_names[start], low, end_name, *end);
    return true;
}

static bool read_axis(const row *cells, const kind_rule *rule, const axis *along, graze_real *low,
                      graze_real *high, scene_error *error)
{
    double motion = cells->value[along->motion], end = cells->value[along->end];
    field start;
    if (!read_start(cells, rule, along, &start, error) ||
        !row_coordinate(cells, field_names[start], cells->value[start], motion, low, error))
        return false;
    if (!(rule->fields & FAR_END)) return true;
    bool has_end = rule->fields & SIZE ? read_box_end(cells, along, start, &end, error)
                                       : check_present(cells, rule, along->end, error);
    return has_end && row_coordinate(cells, field_names[along->end], end, motion, high, error);
}

static bool read_radius(const row *cells, const kind_rule *rule, graze_real *radius,
                        scene_error *error)
{
    return check_present(cells, rule, FIELD_R, error) &&
           check_not_negative(cells, FIELD_R, error) &&
           row_coordinate(cells, "r", cells->value[FIELD_R], 0, radius, error);
}

/* Motion may cross the whole range; where it ends is checked with each coordinate. */
static bool read_motion(const row *cells, field column, graze_real *motion, scene_error *error)
{
    double value = cells->value[column];
    if (!in_range(value / 2))
        return row_coordinate(cells, field_names[column], value, 0, motion, error);
    *motion = real_of(value);
    return true;
}

bool row_shape(const row *cells, graze_shape *shape, scene_error *error)
{
    const kind_rule *rule =
        cells->names_shape ? named_kind(cells, error) : implied_kind(cells, error);
    if (!rule || !check_unused(cells, rule, error)) return false;
    *shape = (graze_shape){.kind = rule->kind};
    if (!read_motion(cells, FIELD_DX, &shape->dx, error) ||
        !read_motion(cells, FIELD_DY, &shape->dy, error))
        return false;
    if (rule->kind == GRAZE_POLYGON) return check_present(cells, rule, FIELD_POINTS, error);
    return read_axis(cells, rule, &x_axis, &shape->x0, &shape->x1, error) &&
           read_axis(cells, rule, &y_axis, &shape->y0, &shape->y1, error) &&
           (!(rule->fields & RADIUS) || read_radius(cells, rule, &shape->radius, error));
}
