/* The benchmark's frame as a C program would run it, timed from C. */
#include <graze/graze.h>

#include <time.h>

enum { MOST_PAIRS = 1 << 17 };

static int64_t now(void)
{
    struct timespec time;
    (void)timespec_get(&time, TIME_UTC);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

/* A set of circles is its x, y and radius columns, one after another. */
static graze_shapes circles_in(const float *columns, uint32_t count)
{
    return graze_circles(columns, columns + count, columns + 2 * count, count);
}

/* Gives the nanoseconds, or -1 if a call fails. `digest` sums the pairs as Program.cs does. */
int64_t time_frame(const float *bullet_columns, uint32_t bullet_count, const float *target_columns,
                   uint32_t target_count, int64_t *digest);

int64_t time_frame(const float *bullet_columns, uint32_t bullet_count, const float *target_columns,
                   uint32_t target_count, int64_t *digest)
{
    static graze_grid *grid;
    static uint32_t bullet_of[MOST_PAIRS], target_of[MOST_PAIRS];
    if (!grid && graze_grid_create(target_count, &grid) != GRAZE_OK) return -1;

    int64_t start = now();
    graze_shapes bullets = circles_in(bullet_columns, bullet_count);
    graze_shapes targets = circles_in(target_columns, target_count);
    graze_pairs found = {.a = bullet_of, .b = target_of, .capacity = MOST_PAIRS};
    graze_status status = graze_grid_build(grid, &targets, NULL);
    if (status == GRAZE_OK) status = graze_grid_query(grid, &bullets, NULL, &found);
    int64_t taken = now() - start;

    *digest = 0;
    for (uint32_t i = 0; i < found.count; i++)
        *digest += ((int64_t)bullet_of[i] + 1) * (target_of[i] + 1);
    return status == GRAZE_OK ? taken : -1;
}
