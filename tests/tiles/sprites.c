/* What links only with the sprite family. */
#include "tests/tiles/stage.h"

#include <criterion/criterion.h>
#include <graze/pixel_mask.h>

Test(map, a_sprite_meets_tiles_by_its_solid_pixels)
{
    /* 8 x 4, of which rows 0 and 1 are clear. It straddles a seam. */
    static const uint8_t bits[] = {0, 0, 0xFF, 0xFF};
    graze_pixel_mask_desc desc = {bits, 8, 4, .format = GRAZE_PIXELS_MSB_BITS};
    const graze_pixel_mask *plank;
    cr_assert_eq(graze_pixel_mask_create(&desc, &plank), GRAZE_OK);
    graze_assets assets = {.pixel_masks = &plank, .pixel_mask_count = 1};
    graze_real x[] = {to_real(15.5), to_real(15.5)}, y[] = {to_real(15), to_real(13)};
    graze_real dy[] = {to_real(-4), to_real(-4)};
    graze_shapes sprites = graze_sprites(x, y, NULL, &assets, 2);
    const graze_tile_map *map = stage_of(view_at(0), 0, 0, "###")->map;
    graze_hits hits = guarded_hits(2);

    cr_assert_eq(graze_tile_map_contact(map, &sprites, NULL, &hits), GRAZE_OK);
    cr_expect(hits.outcome[0] == GRAZE_MISS && hits.outcome[1] == GRAZE_HIT);
    cr_expect(hits.ny[1] == to_real(1) && fabs(from_real(hits.depth[1]) - 1) < 0.01);
    sprites.dy = dy;
    cr_assert_eq(graze_tile_map_sweep(map, &sprites, NULL, &hits), GRAZE_OK);
    cr_expect(hits.outcome[0] == GRAZE_HIT && hits.outcome[1] == GRAZE_STARTED_INSIDE);
    cr_expect(hits.ny[0] == to_real(1) && fabs(from_real(hits.t[0]) - 0.25) < 0.01);

    /* One that is stretched far out of range is not searched for a push. */
    graze_real vast[] = {GRAZE_REAL(1e20), GRAZE_REAL(1e20)}, ones[] = {to_real(1), to_real(1)};
    sprites.x1 = vast, sprites.y1 = ones;
    cr_assert_eq(graze_tile_map_contact(map, &sprites, NULL, &hits), GRAZE_OK);
    cr_expect(FIXED_POINT || hits.outcome[1] == GRAZE_MISS);
    graze_pixel_mask_destroy(plank);
}
