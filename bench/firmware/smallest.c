/* A program that uses only boxes, circles and the grid, for measuring flash. */
#include <graze/graze.h>

#include <stdlib.h>

enum { COUNT = 2 };

int main(void)
{
    static const graze_real low[COUNT] = {GRAZE_REAL(0), GRAZE_REAL(3)};
    static const graze_real high[COUNT] = {GRAZE_REAL(4), GRAZE_REAL(9)};
    static const graze_real radius[COUNT] = {GRAZE_REAL(1), GRAZE_REAL(1)};
    static unsigned char memory[GRAZE_GRID_SIZE(COUNT)];
    graze_shapes boxes = graze_boxes(low, low, high, high, COUNT);
    graze_shapes circles = graze_circles(low, low, radius, COUNT);

    uint32_t a[COUNT * COUNT];
    uint32_t b[COUNT * COUNT];
    graze_pairs pairs = {.a = a, .b = b, .capacity = COUNT * COUNT};
    graze_grid *grid = NULL;
    if (graze_grid_init(memory, sizeof memory, COUNT, &grid) != GRAZE_OK) return EXIT_FAILURE;
    if (graze_grid_build(grid, &boxes, NULL) != GRAZE_OK) return EXIT_FAILURE;
    if (graze_grid_pairs(grid, NULL, &pairs) != GRAZE_OK || pairs.count != 1) return EXIT_FAILURE;
    if (graze_grid_query(grid, &circles, NULL, &pairs) != GRAZE_OK) return EXIT_FAILURE;
    return pairs.count == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
