/* Any points: an outline is refused and its memory left alone, or it is split into parts that tile
 * it and that shapes can be tested against. */
#include "tests/convex/split_check.h"
#include "tests/support/support.h"

#include <graze/collide.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MOST_POINTS = 96 };

typedef struct points {
    graze_real x[MOST_POINTS], y[MOST_POINTS];
    uint32_t count;
} points;

/* A small lattice puts points in line and on edges; rays seldom cross, so outlines grow long. */
typedef enum encoding { LATTICE, RAYS, RAW_BITS, ENCODINGS } encoding;

static void require(bool holds, const char *fault)
{
    if (holds) return;
    fprintf(stderr, "%s\n", fault);
    abort();
}

static points decode(encoding how, const uint8_t *data, size_t size)
{
    size_t each = how == RAW_BITS ? 2 * sizeof(graze_real) : 1;
    points p = {.count = (uint32_t)(size / each < MOST_POINTS ? size / each : MOST_POINTS)};
    for (uint32_t k = 0; k < p.count; k++, data += each) {
        double angle = 2 * M_PI * k / p.count;
        p.x[k] = to_real(how == LATTICE ? *data % 16 : round(*data * cos(angle)));
        p.y[k] = to_real(how == LATTICE ? *data >> 4 : round(*data * sin(angle)));
        if (how != RAW_BITS) continue;
        memcpy(&p.x[k], data, sizeof(graze_real));
        memcpy(&p.y[k], data + sizeof(graze_real), sizeof(graze_real));
    }
    return p;
}

static void check_reversed(const points *p, graze_status status, const graze_outline *outline)
{
    points back = {.count = p->count};
    for (uint32_t k = 0; k < p->count; k++)
        back.x[k] = p->x[p->count - 1 - k], back.y[k] = p->y[p->count - 1 - k];
    const graze_outline *other = NULL;
    require(graze_outline_create(back.x, back.y, back.count, &other) == status,
            "the other winding has another status");
    graze_shapes one, two;
    if (graze_outline_points(outline, &one) == GRAZE_OK &&
        graze_outline_points(other, &two) == GRAZE_OK)
        require(one.count == two.count && !memcmp(one.x0, two.x0, one.count * sizeof *one.x0) &&
                    !memcmp(one.y0, two.y0, one.count * sizeof *one.y0),
                "the other winding has other points");
    graze_outline_destroy(other);
}

/* The outline against a copy that is turned and moved. */
static void check_collisions(const graze_outline *outline, const points *p, bool whole)
{
    graze_assets assets = {.outlines = &outline, .outline_count = 1};
    graze_shape still = {.kind = GRAZE_POLYGON};
    graze_shape mover = {GRAZE_POLYGON,      p->x[0],       p->y[1],
                         .sine = to_real(1), .dx = p->y[2], .dy = p->x[1]};
    graze_shapes a = graze_one(&mover), b = graze_one(&still);
    a.assets = b.assets = &assets;
    graze_hits hits = guarded_hits(1);
    require(graze_sweep(&a, &b, NULL, NULL, &hits) == GRAZE_OK, "the sweep failed");
    hit_row row = hit_at(&hits, 0);
    require(!judge_row(&row), judge_row(&row));
    uint32_t holds = 0;
    require(graze_contains_bits(&b, &b, NULL, NULL, &holds, 1) == GRAZE_OK, "contains failed");
    if (!whole) return;
    require(holds, "the outline does not hold itself");
    mover.x0 += to_real(from_real(row.nx) * from_real(row.depth));
    mover.y0 += to_real(from_real(row.ny) * from_real(row.depth));
    require(graze_contact(&a, &b, NULL, NULL, &hits) == GRAZE_OK, "the contact failed");
    require(hits.depth[0] < to_real(1.0 / 32), "the push does not separate");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) return 0;
    encoding how = (encoding)(data[0] % ENCODINGS);
    points p = decode(how, data + 1, size - 1);
    size_t mark = guarded_mark(), bytes = GRAZE_OUTLINE_SIZE(p.count);
    unsigned char *memory = guarded_alloc(bytes);
    const graze_outline *outline = NULL;
    graze_status status = graze_outline_init(memory, bytes, p.x, p.y, p.count, &outline);
    if (status == GRAZE_OK) {
        const char *fault = judge_split(outline);
        require(!fault, fault);
        check_collisions(outline, &p, how != RAW_BITS);
    }
    for (size_t k = 0; status != GRAZE_OK && k < bytes; k++)
        require(memory[k] == GUARDED_FILL, "a refusal changed the memory");
    if (how != RAW_BITS) check_reversed(&p, status, outline);
    guarded_release(mark);
    return 0;
}
