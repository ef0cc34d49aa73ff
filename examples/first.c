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
    graze_hits hits = graze_hits_into(bullet, enemy, 8);
    hits.nx = nx, hits.ny = ny, hits.depth = depth;

    /* Create the workspace once. The other call is a whole frame, and allocates nothing. */
    graze_workspace *workspace = NULL;
    graze_options options = GRAZE_DEFAULTS;
    options.sorted = 1;
    graze_status status = graze_workspace_create(1000, &workspace);
    if (!status) status = graze_find_contacts(workspace, &bullets, &enemies, &options, &hits);
    if (status) fprintf(stderr, "%s\n", graze_status_message(status));

    for (uint32_t i = 0; i < hits.count; i++)
        printf("bullet %u hits enemy %u: depth %g, normal (%g, %g)\n", (unsigned)bullet[i],
               (unsigned)enemy[i], depth[i], nx[i], ny[i]);
    graze_workspace_destroy(workspace);
    return status != GRAZE_OK;
}
