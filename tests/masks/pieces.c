/* The oracle's view of a sprite: a convex shape for every pixel. */
#include "model.h"

#include <stdlib.h>

static oracle_shape placed_rectangle(const graze_shape *placed, double x0, double y0, double x1,
                                     double y1)
{
    bool no_turn = placed->cosine == 0 && placed->sine == 0;
    long double cosine = no_turn ? 1 : from_real(placed->cosine), sine = from_real(placed->sine);
    oracle_shape out = {.kind = GRAZE_POLYGON,
                        .count = 4,
                        .motion = {from_real(placed->dx), from_real(placed->dy)}};
    const oracle_vec corner[] = {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
    for (int k = 0; k < 4; k++)
        out.vertex[k] =
            (oracle_vec){from_real(placed->x0) + cosine * corner[k].x - sine * corner[k].y,
                         from_real(placed->y0) + sine * corner[k].x + cosine * corner[k].y};
    return out;
}

static double edge_at(int index, int size, double origin, graze_real scale)
{
    return ((scale < 0 ? size - index : index) - origin) *
           (scale == 0 ? 1 : fabs(from_real(scale)));
}

oracle_shape oracle_pixels(const graze_shape *sprite, int x0, int y0, int x1, int y1)
{
    const picture *p = picture_in(sprite);
    return placed_rectangle(sprite, edge_at(x0, p->width, p->origin_x, sprite->x1),
                            edge_at(y0, p->height, p->origin_y, sprite->y1),
                            edge_at(x1 + 1, p->width, p->origin_x, sprite->x1),
                            edge_at(y1 + 1, p->height, p->origin_y, sprite->y1));
}

static void add_piece(pieces *p, oracle_shape piece)
{
    if ((p->count & (p->count + 1)) == 0) {
        oracle_shape *grown = realloc(p->piece, 2 * ((size_t)p->count + 1) * sizeof *grown);
        if (!grown) abort();
        p->piece = grown;
    }
    p->piece[p->count++] = piece;
}

static void add_blocks(pieces *out, const graze_shape *sprite, bool solid, int wider, int taller)
{
    const picture *p = picture_in(sprite);
    for (int y = -1; y <= p->height; y++)
        for (int x = -1; x <= p->width; x++)
            if (is_solid(p, x, y) == solid && is_solid(p, x + wider, y) == solid &&
                is_solid(p, x, y + taller) == solid && is_solid(p, x + wider, y + taller) == solid)
                add_piece(out, oracle_pixels(sprite, x, y, x + wider, y + taller));
}

static void add_surroundings(pieces *out, const graze_shape *sprite)
{
    enum { FAR = 1000 };
    const picture *p = picture_in(sprite);
    add_piece(out, oracle_pixels(sprite, -FAR, -FAR, -1, FAR));
    add_piece(out, oracle_pixels(sprite, -FAR, -FAR, FAR, -1));
    add_piece(out, oracle_pixels(sprite, p->width, -FAR, FAR, FAR));
    add_piece(out, oracle_pixels(sprite, -FAR, p->height, FAR, FAR));
}

pieces pieces_of(const graze_shape *shape, piece_choice choice)
{
    pieces out = {NULL, 0};
    if (shape->kind == GRAZE_SPRITE) {
        for (int k = 0; k < (choice == SOLID_PIXELS ? 1 : 4); k++)
            add_blocks(&out, shape, choice != CLEAR_BLOCKS, k % 2, k / 2);
        if (choice == CLEAR_BLOCKS) add_surroundings(&out, shape);
    } else if (shape->kind != GRAZE_POLYGON) {
        add_piece(&out, oracle_shape_of(shape));
    } else if (choice != CLEAR_BLOCKS) {
        add_piece(&out, placed_rectangle(shape, -4, -4, 0, 4));
        add_piece(&out, placed_rectangle(shape, 0, 0, 4, 4));
    } else {
        add_piece(&out, placed_rectangle(shape, 0, -99, 99, 0));
        add_piece(&out, placed_rectangle(shape, -99, -99, -4, 99));
        add_piece(&out, placed_rectangle(shape, -99, -99, 99, -4));
        add_piece(&out, placed_rectangle(shape, 4, -99, 99, 99));
        add_piece(&out, placed_rectangle(shape, -99, 4, 99, 99));
    }
    return out;
}

void free_pieces(pieces p) { free(p.piece); }

static double reach_along(const oracle_shape *s, oracle_vec direction, bool moving)
{
    double most = -INFINITY, travel = moving ? (double)oracle_dot(s->motion, direction) : 0;
    for (uint32_t k = 0; k < s->count; k++) {
        double reach = (double)oracle_dot(s->vertex[k], direction);
        if (reach > most) most = reach;
    }
    return most + (double)s->radius + (travel > 0 ? travel : 0);
}

bool pieces_are_near(const oracle_shape *a, const oracle_shape *b, bool moving)
{
    static const oracle_vec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int k = 0; k < 4; k++)
        if (reach_along(a, ways[k], moving) + reach_along(b, ways[k ^ 1], moving) < -0.1)
            return false;
    return true;
}

double depth_between(const graze_shape *a, piece_choice a_choice, const graze_shape *b,
                     piece_choice b_choice)
{
    pieces of_a = pieces_of(a, a_choice), of_b = pieces_of(b, b_choice);
    double depth = -1;
    for (uint32_t i = 0; i < of_a.count && depth < 0.1; i++)
        for (uint32_t j = 0; j < of_b.count; j++)
            if (pieces_are_near(&of_a.piece[i], &of_b.piece[j], false))
                depth = fmax(depth, (double)oracle_depth(&of_a.piece[i], &of_b.piece[j]));
    free_pieces(of_a), free_pieces(of_b);
    return depth;
}
