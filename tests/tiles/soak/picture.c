/* Paths over their level, as written: y up, whatever the view. */
#include "tests/tiles/soak/soak.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static void print_place(FILE *picture, const stage *s, double x, double y)
{
    point p = vector_in(s->view, x - s->view.offset.x, y - s->view.offset.y);
    fprintf(picture, "%.2f,%.2f ", p.x, CELL * s->rows - p.y);
}

static void draw_cell(FILE *picture, const stage *s, int32_t column, int32_t row)
{
    const graze_tile *tile = &s->tiles[stage_get(s, column, row)];
    oracle_shape parts[2];
    for (uint32_t k = stage_parts(s, column, row, parts); k-- > 0;) {
        fprintf(picture, "<polygon fill='%s' points='",
                tile->trigger   ? "#def"
                : tile->one_way ? "#eca"
                                : "#bbb");
        for (uint32_t corner = 0; corner < parts[k].count; corner++)
            print_place(picture, s, (double)parts[k].vertex[corner].x,
                        (double)parts[k].vertex[corner].y);
        fputs("'/>\n", picture);
    }
}

FILE *picture_begin(const level *place, const char *name)
{
    const char *folder = getenv("GRAZE_SOAK_PICTURES");
    if (!folder || !*folder) return NULL;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.svg", folder, name);
    FILE *picture = fopen(path, "w");
    cr_assert_not_null(picture, "cannot write %s", path);
    const stage *s = place->stage;
    fprintf(picture,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%g' height='%g'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            CELL * s->columns, CELL * s->rows);
    for (int32_t cell = 0; cell < s->columns * s->rows; cell++)
        draw_cell(picture, s, cell % s->columns, cell / s->columns);
    return picture;
}

/* The path of the feet, thick where it ends on a floor; and of the centre in red, in a crush. */
void picture_step(FILE *picture, const soak_step *step, uint32_t run)
{
    if (!picture) return;
    const stage *s = step->level->stage;
    const graze_shape *shape = &step->before.shape;
    double down = s->view.sign.y * (fabs(from_real(shape->y0)) + from_real(shape->radius));
    fprintf(picture, "<polyline stroke='hsl(%u,90%%,40%%)' stroke-width='%g' points='",
            run * 67 % 360, step->result.flags & GRAZE_ON_FLOOR ? 2.0 : 0.7);
    print_place(picture, s, from_real(step->before.x), from_real(step->before.y) - down);
    print_place(picture, s, from_real(step->result.x), from_real(step->result.y) - down);
    fputs("'/>\n", picture);
    if (!(step->result.flags & GRAZE_CRUSHED)) return;
    fputs("<polyline stroke='red' stroke-width='8' stroke-linecap='round' points='", picture);
    print_place(picture, s, from_real(step->before.x), from_real(step->before.y));
    print_place(picture, s, from_real(step->result.x), from_real(step->result.y));
    fputs("'/>\n", picture);
}

void picture_end(FILE *picture)
{
    if (!picture) return;
    fputs("</svg>\n", picture);
    fclose(picture);
}
