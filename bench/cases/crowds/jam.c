#include "jam.h"

#include <math.h>
#include <string.h>

enum {
    OPEN,
    BLOCK,
    FENCE_ALONG_X,
    FENCE_ALONG_Y,
    ROOM_CORNER = JAM_CELLS / 2 + 12,
    ROOM_SIDE = 12
};
enum { STEPS_TO_JAM = 300 };

static void fill_cells(jam_scene *scene, uint32_t column, uint32_t row, uint32_t columns,
                       uint32_t rows, uint8_t id)
{
    for (uint32_t k = 0; k < rows; k++)
        memset(&scene->cells[(row + k) * JAM_CELLS + column], id, columns);
}

static void lay_tiles(bench *b, jam_scene *scene, uint64_t *seed)
{
    static const float boxes[JAM_TILE_IDS][4] = {[BLOCK] = {0, 0, 16, 16},
                                                 [FENCE_ALONG_X] = {0, 6, 16, 10},
                                                 [FENCE_ALONG_Y] = {6, 0, 10, 16}};
    for (int id = BLOCK; id < JAM_TILE_IDS; id++)
        scene->tiles[id] = (graze_tile){id == BLOCK ? GRAZE_TILE_FULL : GRAZE_TILE_BOXES, 1,
                                        .coordinates = boxes[id]};
    for (uint32_t k = 0; k < 120; k++) {
        const uint32_t column = (uint32_t)bench_between(seed, 45, 255),
                       row = (uint32_t)bench_between(seed, 45, 255);
        const uint8_t id = (uint8_t)(BLOCK + k % 3);
        fill_cells(scene, column, row,
                   id == BLOCK           ? 4
                   : id == FENCE_ALONG_X ? 16
                                         : 1,
                   id == BLOCK           ? 4
                   : id == FENCE_ALONG_X ? 1
                                         : 16,
                   id);
    }
    fill_cells(scene, ROOM_CORNER, ROOM_CORNER, ROOM_SIDE, ROOM_SIDE, BLOCK);
    fill_cells(scene, ROOM_CORNER + 1, ROOM_CORNER + 1, ROOM_SIDE - 2, ROOM_SIDE - 2, OPEN);
    const float origin = -JAM_CELLS * JAM_TILE / 2.0F;
    const graze_tile_map_desc desc = {JAM_CELLS,    JAM_CELLS,    origin,
                                      origin,       JAM_TILE,     JAM_TILE,
                                      scene->cells, scene->tiles, .tile_count = JAM_TILE_IDS};
    const size_t size = graze_tile_map_size(&desc);
    bench_ok(graze_tile_map_init(bench_alloc(b, size, 1), size, &desc, &scene->map));
}

static void lay_polygons(bench *b, jam_scene *scene, uint64_t *seed)
{
    for (uint32_t k = 0; k < JAM_POLYGONS; k++) {
        const float x = bench_between(seed, -1700, 1700), y = bench_between(seed, -1700, 1700),
                    radius = bench_between(seed, 30, 90);
        for (int corner = 0; corner < JAM_CORNERS; corner++) {
            const float angle =
                ((float)corner + bench_between(seed, 0, 0.7F)) * 6.2831853F / JAM_CORNERS;
            scene->corner_x[k][corner] = x + radius * cosf(angle),
            scene->corner_y[k][corner] = y + radius * sinf(angle);
        }
        const size_t size = graze_outline_size(JAM_CORNERS);
        bench_ok(graze_outline_init(bench_alloc(b, size, 1), size, scene->corner_x[k],
                                    scene->corner_y[k], JAM_CORNERS, &scene->outlines[k]));
        scene->asset[k] = k;
    }
    scene->assets = (graze_assets){scene->outlines, .outline_count = JAM_POLYGONS};
    scene->polygons = graze_points(scene->zeros, scene->zeros, JAM_POLYGONS);
    scene->polygons.kind = GRAZE_POLYGON, scene->polygons.asset = scene->asset,
    scene->polygons.assets = &scene->assets;
    scene->polygon_grid = bench_grid(b, JAM_POLYGONS);
    bench_ok(graze_grid_build(scene->polygon_grid, &scene->polygons, &(graze_options){.swept = 1}));
}

static bool is_free_ground(const jam_scene *scene, graze_shape circle)
{
    const float middle = (ROOM_CORNER + (ROOM_SIDE - JAM_CELLS) / 2.0F) * JAM_TILE;
    const graze_shapes one = graze_one(&circle);
    graze_pairs tiles = {0}, polygons = {0};
    graze_tile_map_query(scene->map, &one, NULL, &tiles);
    graze_grid_query(scene->polygon_grid, &one, NULL, &polygons);
    return !tiles.total && !polygons.total &&
           fmaxf(fabsf(circle.x0 - middle), fabsf(circle.y0 - middle)) >
               ROOM_SIDE * JAM_TILE / 2.0F;
}

/* They begin on the points of a sunflower, about as dense as a jam, and in no order. */
static void sow_circles(jam_scene *scene, uint64_t *seed)
{
    for (uint32_t k = 0, sown = 0; sown < scene->count; k++) {
        const double angle = 2.39996322973 * k, distance = 14.2 * sqrt(k + 0.5);
        const graze_shape circle =
            graze_circle((float)(distance * cos(angle)), (float)(distance * sin(angle)),
                         bench_between(seed, 4, 20));
        if (!is_free_ground(scene, circle)) continue;
        const uint32_t row = (uint32_t)(bench_random(seed) % (sown + 1));
        scene->x[sown] = scene->x[row], scene->y[sown] = scene->y[row],
        scene->radius[sown++] = scene->radius[row];
        scene->x[row] = circle.x0, scene->y[row] = circle.y0, scene->radius[row] = circle.radius;
    }
    for (uint32_t k = 0; k < scene->count; k++)
        scene->mass[k] = scene->radius[k] * scene->radius[k];
}

static void allocate_columns(bench *b, uint32_t rows, float **columns[], size_t count)
{
    for (size_t k = 0; k < count; k++) *columns[k] = bench_alloc(b, rows, sizeof(float));
}

jam_scene *jam_scene_make(bench *b, uint32_t count)
{
    jam_scene *scene = bench_alloc(b, 1, sizeof *scene);
    uint64_t seed = 17;
    scene->count = count;
    allocate_columns(
        b, count, (float **[]){&scene->radius, &scene->mass, &scene->zeros, &scene->x, &scene->y},
        5);
    lay_tiles(b, scene, &seed), lay_polygons(b, scene, &seed), sow_circles(scene, &seed);
    scene->grid = bench_grid(b, count), scene->hits = bench_hits(b, 32 * count);
    return scene;
}

void jam_begin(bench *b, jam_state *jam, const jam_scene *scene, const jam_state *from)
{
    *jam = (jam_state){scene, .leaks = from ? from->leaks : 0};
    allocate_columns(b, scene->count,
                     (float **[]){&jam->x, &jam->y, &jam->dx, &jam->dy, &jam->last_x, &jam->last_y},
                     6);
    memcpy(jam->x, from ? from->x : scene->x, scene->count * sizeof(float));
    memcpy(jam->y, from ? from->y : scene->y, scene->count * sizeof(float));
}

void jam_prepare(void *state, uint32_t frame)
{
    (void)frame;
    const jam_state *jam = state;
    for (uint32_t k = 0; k < jam->scene->count; k++) {
        const float x = jam->last_x[k] = jam->x[k], y = jam->last_y[k] = jam->y[k];
        const float distance = fmaxf(sqrtf(x * x + y * y), 1);
        jam->dx[k] = -x / distance, jam->dy[k] = -y / distance;
    }
}

static uint32_t count_impacts(const graze_hits *hits)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < hits->count; k++) count += hits->outcome[k] == GRAZE_HIT;
    return count;
}

/* It leaves the moves that were made in dx,dy. */
bench_digest jam_digest(void *state)
{
    jam_state *jam = state;
    const jam_scene *scene = jam->scene;
    bench_digest digest = {scene->count, 0, 0};
    for (uint32_t k = 0; k < scene->count; k++) {
        jam->dx[k] = jam->x[k] - jam->last_x[k], jam->dy[k] = jam->y[k] - jam->last_y[k];
        digest.hash += bench_fold_real(bench_fold_real(k, jam->x[k]), jam->y[k]);
        digest.measure += sqrtf(jam->x[k] * jam->x[k] + jam->y[k] * jam->y[k]);
    }
    graze_shapes paths = graze_points(jam->last_x, jam->last_y, scene->count);
    graze_hits hits = scene->hits;
    paths.dx = jam->dx, paths.dy = jam->dy;
    bench_ok(graze_tile_map_sweep(scene->map, &paths, NULL, &hits));
    jam->leaks += count_impacts(&hits);
    bench_ok(graze_grid_cast(scene->polygon_grid, &paths, NULL, NULL, &hits));
    jam->leaks += count_impacts(&hits);
    return digest;
}

void jam_remark(void *state, bench_remark remarks[BENCH_MOST_REMARKS])
{
    const jam_state *jam = state;
    const jam_scene *scene = jam->scene;
    const graze_shapes circles = graze_circles(jam->x, jam->y, scene->radius, scene->count);
    graze_hits hits = scene->hits;
    graze_pairs pairs = {hits.a, hits.b, .capacity = hits.capacity};
    bench_ok(graze_grid_build(scene->grid, &circles, NULL));
    bench_ok(graze_grid_pairs(scene->grid, NULL, &pairs));
    bench_ok(graze_contact(&circles, &circles, &pairs, NULL, &hits));
    double motion = 0;
    for (uint32_t k = 0; k < scene->count; k++) motion += hypotf(jam->dx[k], jam->dy[k]);
    remarks[0] = (bench_remark){"leaks", jam->leaks};
    remarks[1] = (bench_remark){"motion", motion / scene->count};
    remarks[2] = (bench_remark){"overlap", bench_digest_hits(&hits).measure / fmax(hits.count, 1)};
}

bench_impl jam_settled(const bench *b, bench_impl impl)
{
    for (uint32_t step = 0; step < (bench_is_quick(b) ? 1 : STEPS_TO_JAM); step++) {
        impl.prepare(impl.state, step);
        impl.run(impl.state, &(graze_options){0});
        impl.digest(impl.state);
    }
    return impl;
}
