/* What links only with the convex family. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>

Test(map, a_concave_polygon_is_pushed_from_every_tile)
{
    stage *s = stage_of(view_at(0), 0, 0, "###");
    graze_real x[] = {to_real(-6), to_real(-6), to_real(0), to_real(6), to_real(6)};
    graze_real y[] = {to_real(8), to_real(0), to_real(4), to_real(0), to_real(8)};
    const graze_outline *arch;
    cr_assert_eq(graze_outline_create(x, y, 5, &arch), GRAZE_OK);
    graze_assets assets = {.outlines = &arch, .outline_count = 1};
    graze_shape shape = {.kind = GRAZE_POLYGON, .x0 = to_real(10.5), .y0 = to_real(13)};
    graze_shapes one = graze_one(&shape);
    one.assets = &assets;
    graze_hits hits = guarded_hits(1);
    cr_assert_eq(graze_tile_map_contact(s->map, &one, NULL, &hits), GRAZE_OK);
    cr_expect(hits.ny[0] == to_real(1) && fabs(from_real(hits.depth[0]) - 3) < 0.001);
    graze_outline_destroy(arch);
}
