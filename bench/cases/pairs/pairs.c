/* pairs/SCENE/COUNT: all the overlapping pairs of a frame, from columns of boxes. */
#include "pairs.h"
#include "suites.h"

enum { TINY = 32, TINY_SCENES = 256, FEWEST = 1000, MOST = 1000000 };

static const broad_phase *const general_baselines[] = {&hashgrid_phase,
#if BENCH_HAS_BOX2D
                                                       &box2d_phase,
#endif
#if BENCH_HAS_BOX2D3
                                                       &box2d3_phase,
#endif
#if BENCH_HAS_CHIPMUNK
                                                       &chipmunk_phase,
#endif
#if BENCH_HAS_BULLET
                                                       &bullet_phase,
#endif
#if BENCH_HAS_CGAL
                                                       &cgal_phase,
#endif
                                                       NULL};

static void scene_case(bench *b, const bench_case *self)
{
    box_scene *scene = box_scene_make(b, (scene_kind)self->variant, self->shapes, 1);
    enter_grid(b, &scene, 1, GRID_TARGETS);
    enter_broad_phase(b, &scene, 1, &yardstick_phase);
    if (self->shapes <= FEWEST) enter_broad_phase(b, &scene, 1, &allpairs_phase);
    /* Some take many seconds just to insert a million boxes. */
    if (self->shapes < MOST || !bench_is_quick(b))
        for (const broad_phase *const *phase = general_baselines; *phase; phase++)
            enter_broad_phase(b, &scene, 1, *phase);
    bench_measure(b);
}

static void tiny_case(bench *b, const bench_case *self)
{
    box_scene *scenes[TINY_SCENES];
    for (uint32_t k = 0; k < TINY_SCENES; k++) {
        box_scene *s = scenes[k] = box_scene_make(b, SCENE_UNIFORM, self->shapes, k + 1);
        /* At full speed so few boxes would drift apart. */
        for (uint32_t i = 0; i < s->count; i++) s->dx[i] /= 4, s->dy[i] /= 4;
    }
    enter_grid(b, scenes, TINY_SCENES, GRID_TARGETS);
    enter_broad_phase(b, scenes, TINY_SCENES, &allpairs_phase);
    bench_measure(b);
}

void bench_pairs_cases(bench_suite *suite)
{
    bench_case *tiny = bench_add(suite, tiny_case, "pairs/uniform/%d", TINY);
    tiny->shapes = TINY;
    tiny->batch = TINY_SCENES;

    for (int kind = 0; kind < SCENE_KINDS; kind++)
        for (unsigned count = FEWEST; count <= MOST; count *= 10) {
            const char *scene = box_scene_name((scene_kind)kind);
            bench_case *added = bench_add(suite, scene_case, "pairs/%s/%u", scene, count);
            added->variant = kind;
            added->shapes = count;
            if (count > FEWEST) bench_relate(added, BENCH_GROWTH, "pairs/%s/%u", scene, count / 10);
        }
}
