#include "plain_grid.h"

#include <math.h>
#include <string.h>

/* Of cells 8, 12, 16, 24 and 32 wide, these were the fastest. */
enum { STILL_CELL = 16, SWEPT_CELL = 12, MOST_CELLS = 1 << 16, MOST_LISTED = 1 << 16 };

typedef struct plain_grid {
    float left, bottom, per_unit;
    int columns, rows;
    uint16_t starts[MOST_CELLS + 2], listed[MOST_LISTED];
} plain_grid;

static int column_of(const plain_grid *g, float x) { return (int)((x - g->left) * g->per_unit); }
static int row_of(const plain_grid *g, float y) { return (int)((y - g->bottom) * g->per_unit); }

/* `reach` is where a bullet must start to hit each target. */
static void list_targets(plain_grid *g, const box *reach, uint32_t count)
{
    box all = reach[0];
    for (uint32_t i = 1; i < count; i++)
        all = (box){fminf(all.x0, reach[i].x0), fminf(all.y0, reach[i].y0),
                    fmaxf(all.x1, reach[i].x1), fmaxf(all.y1, reach[i].y1)};
    g->left = all.x0, g->bottom = all.y0;
    g->columns = column_of(g, all.x1) + 1, g->rows = row_of(g, all.y1) + 1;
    const int cells = g->columns * g->rows;
    if (cells > MOST_CELLS) bench_fail("the scene is too large for the plain grid");
    memset(g->starts, 0, (size_t)(cells + 1) * sizeof *g->starts);
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = count; i-- > 0;)
            for (int y = row_of(g, reach[i].y0); y <= row_of(g, reach[i].y1); y++)
                for (int x = column_of(g, reach[i].x0); x <= column_of(g, reach[i].x1); x++)
                    if (pass == 0)
                        g->starts[y * g->columns + x]++;
                    else
                        g->listed[--g->starts[y * g->columns + x]] = (uint16_t)i;
        for (int cell = 1; pass == 0 && cell <= cells; cell++)
            g->starts[cell] += g->starts[cell - 1];
    }
}

/* A bullet whose cell lists something. Noting these first spares a branch on every bullet. */
typedef struct near_bullet {
    uint32_t index;
    uint16_t first, end;
} near_bullet;

static uint32_t find_near(const plain_grid *g, const float *x, const float *y, uint32_t count,
                          near_bullet *near)
{
    const int columns = g->columns, rows = g->rows;
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int column = column_of(g, x[i]), row = row_of(g, y[i]);
        const bool inside =
            ((unsigned)column < (unsigned)columns) & ((unsigned)row < (unsigned)rows);
        const uint16_t *cell = g->starts + (inside ? row * columns + column : 0);
        near[found] = (near_bullet){i, cell[0], cell[1]};
        found += inside & (cell[0] != cell[1]);
    }
    return found;
}

typedef struct still_bullets {
    const box_scene *scene;
    float width, height; /* of the largest bullet */
    box *reach;
    near_bullet *near;
    plain_grid grid;
} still_bullets;

static void *create_still(bench *b, const box_scene *s)
{
    still_bullets *self = bench_alloc(b, 1, sizeof *self);
    self->scene = s, self->grid.per_unit = 1.0F / STILL_CELL;
    self->reach = bench_alloc(b, s->count - s->split, sizeof *self->reach);
    self->near = bench_alloc(b, s->split, sizeof *self->near);
    for (uint32_t i = 0; i < s->split; i++) {
        self->width = fmaxf(self->width, 1.01F * (s->x1[i] - s->x0[i]));
        self->height = fmaxf(self->height, 1.01F * (s->y1[i] - s->y0[i]));
    }
    return self;
}

static box_pair *find_still(void *state, box_pair *out)
{
    still_bullets *self = state;
    const box_scene s = *self->scene;
    for (uint32_t i = s.split; i < s.count; i++)
        self->reach[i - s.split] =
            (box){s.x0[i] - self->width, s.y0[i] - self->height, s.x1[i], s.y1[i]};
    list_targets(&self->grid, self->reach, s.count - s.split);
    const near_bullet *end = self->near + find_near(&self->grid, s.x0, s.y0, s.split, self->near);
    for (const near_bullet *near = self->near; near < end; near++)
        for (uint32_t k = near->first; k < near->end; k++) {
            const uint32_t target = s.split + self->grid.listed[k];
            out = keep_if_overlapping(out, near->index, box_at(&s, near->index), target,
                                      box_at(&s, target));
        }
    return out;
}

const broad_phase plain_grid_phase = {"plain-grid", create_still, find_still, false};

typedef struct swept_bullets {
    bullet_scene *scene;
    box *reach;
    near_bullet *near;
    float *middle_x, *middle_y;
    graze_hits hits;
    plain_grid grid;
} swept_bullets;

/* The time at which two circles meet, or 2 if they do not. */
static float time_of_impact(const movers *a, uint32_t i, const movers *b, uint32_t j)
{
    const float x = a->x[i] - b->x[j], y = a->y[i] - b->y[j], dx = a->dx[i] - b->dx[j],
                dy = a->dy[i] - b->dy[j];
    const float reach = a->radius[i] + b->radius[j], outside = x * x + y * y - reach * reach;
    const float closing = x * dx + y * dy, speed = dx * dx + dy * dy,
                square = closing * closing - speed * outside;
    const float t = (-closing - sqrtf(fmaxf(square, 0))) / speed;
    return outside < 0 ? 0 : ((closing < 0) & (square > 0)) ? t : 2;
}

static void add_hit(graze_hits *hits, const movers *a, uint32_t i, const movers *b, uint32_t j,
                    float t)
{
    const float bx = b->x[j] + t * b->dx[j], by = b->y[j] + t * b->dy[j];
    const float x = a->x[i] + t * a->dx[i] - bx, y = a->y[i] + t * a->dy[i] - by,
                scale = 1 / sqrtf(x * x + y * y);
    const uint32_t row = hits->count;
    hits->a[row] = i, hits->b[row] = j, hits->t[row] = t;
    hits->nx[row] = x * scale, hits->ny[row] = y * scale;
    hits->x[row] = bx + x * scale * b->radius[j], hits->y[row] = by + y * scale * b->radius[j];
}

static void cast_bullets(void *state, const graze_options *options)
{
    (void)options;
    swept_bullets *self = state;
    const movers a = self->scene->bullets, b = self->scene->targets;
    const float slack = BULLET_RADIUS + BULLET_SPEED / 2.0F;
    for (uint32_t j = 0; j < b.count; j++)
        self->reach[j] = box_around(b.x[j] + b.dx[j] / 2, b.y[j] + b.dy[j] / 2,
                                    2 * (b.radius[j] + slack) + fabsf(b.dx[j]),
                                    2 * (b.radius[j] + slack) + fabsf(b.dy[j]));
    list_targets(&self->grid, self->reach, b.count);
    for (uint32_t i = 0; i < a.count; i++)
        self->middle_x[i] = a.x[i] + a.dx[i] / 2, self->middle_y[i] = a.y[i] + a.dy[i] / 2;
    const near_bullet *end =
        self->near + find_near(&self->grid, self->middle_x, self->middle_y, a.count, self->near);
    graze_hits hits = self->hits;
    hits.count = 0;
    for (const near_bullet *near = self->near; near < end; near++) {
        float first = 1;
        uint32_t target = 0;
        for (uint32_t k = near->first; k < near->end; k++) {
            const float t = time_of_impact(&a, near->index, &b, self->grid.listed[k]);
            target = t < first ? self->grid.listed[k] : target, first = t < first ? t : first;
        }
        add_hit(&hits, &a, near->index, &b, target, first);
        hits.count += first < 1;
    }
    self->hits.count = hits.count;
}

static void seek(void *state, uint32_t frame)
{
    bullet_scene_seek(((swept_bullets *)state)->scene, frame);
}
static bench_digest digest(void *state)
{
    return bench_digest_hits(&((swept_bullets *)state)->hits);
}

void enter_plain_grid_bullets(bench *b, bullet_scene *s)
{
    const uint32_t bullets = s->bullets.count;
    swept_bullets *self = bench_alloc(b, 1, sizeof *self);
    self->scene = s, self->hits = bench_hits(b, bullets);
    self->grid.per_unit = 1.0F / SWEPT_CELL;
    self->hits.outcome = NULL, self->hits.depth = NULL;
    self->reach = bench_alloc(b, s->targets.count, sizeof *self->reach);
    self->near = bench_alloc(b, bullets, sizeof *self->near);
    self->middle_x = bench_alloc(b, bullets, sizeof(float)),
    self->middle_y = bench_alloc(b, bullets, sizeof(float));
    bench_baseline(b, "plain-grid",
                   (bench_impl){self, seek, cast_bullets, digest, .tolerance = 1e-3});
}
