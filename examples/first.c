/* Which bullets hit which enemies, and how deep? */
#include <graze/graze.h>
#include <stdio.h>

int main(void)
{
    /* Shapes are views of your own arrays: three circles and two boxes. */
    float x[] = {8, 50, 115}, y[] = {20, 50, 33}, radius[] = {4, 4, 5};
    float min_x[] = {10, 100}, min_y[] = {10, 0}, max_x[] = {40, 130}, max_y[] = {40, 32};
    graze_shapes bullets = graze_circles(x, y, radius, 3);
    graze_shapes enemies = graze_boxes(min_x, min_y, max_x, max_y, 2);

    /* So are results. */
    uint32_t bullet[8], enemy[8];
    float nx[8], ny[8], depth[8];
    graze_pairs pairs = {.a = bullet, .b = enemy, .capacity = 8};
    graze_hits hits = {.a = bullet, .b = enemy, .nx = nx, .ny = ny, .depth = depth, .capacity = 8};

    /* Create the grid once. The other three calls are a frame, and allocate nothing. */
    graze_grid *grid = NULL;
    graze_status status = graze_grid_create(1000, &grid);
    if (!status) status = graze_grid_build(grid, &enemies, NULL);
    if (!status) status = graze_grid_query(grid, &bullets, &(graze_options){.sorted = 1}, &pairs);
    if (!status) status = graze_contact(&bullets, &enemies, &pairs, NULL, &hits);
    if (status) fprintf(stderr, "%s\n", graze_status_message(status));

    for (uint32_t i = 0; i < hits.count; i++)
        printf("bullet %u hits enemy %u: depth %g, normal (%g, %g)\n", bullet[i], enemy[i],
               depth[i], nx[i], ny[i]);
    graze_grid_destroy(grid);
    return status != GRAZE_OK;
}
