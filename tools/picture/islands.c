#include "tools/picture/islands.h"

#include "tools/median.h"

enum {
    BINS = 64,
    MIN_GAP_BINS = BINS / 8,
    LEGIBLE_SPREAD = 300, /* in typical sizes: any wider, and shapes are only a few pixels */
    SIZE_SAMPLES = 1024
};

/* A run of empty bins across one axis. */
typedef struct gap {
    int bins;
    bool along_y;
    double middle;
} gap;

static double along(vector point, bool y) { return y ? point.y : point.x; }
static vector middle_of(const figure *shape) { return area_centre(figure_reach(shape)); }

static area spread_of(const island *part)
{
    area spread = area_at(part->count ? middle_of(part->figures) : (vector){0, 0});
    for (uint32_t i = 0; i < part->count; i++)
        spread = area_union(spread, area_at(middle_of(&part->figures[i])));
    return spread;
}

static double typical_size_of(const figure *figures, uint32_t count)
{
    double sizes[SIZE_SAMPLES];
    size_t sampled = 0;
    for (uint32_t i = 0; i < count; i += count / SIZE_SAMPLES + 1) {
        double size = area_size(figure_reach(&figures[i]));
        if (size > 0) sizes[sampled++] = size;
    }
    return median(sizes, sampled);
}

static island island_of(figure *figures, uint32_t count)
{
    island part = {.figures = figures, .count = count};
    part.typical_size = typical_size_of(figures, count);
    part.view = spread_of(&part);
    double giant = 50 * (area_size(part.view) + part.typical_size);
    for (uint32_t i = 0; i < count; i++) {
        area reach = figure_reach(&figures[i]);
        if (area_size(reach) <= giant) part.view = area_union(part.view, reach);
    }
    return part;
}

static gap widest_gap(const island *part, area spread, bool along_y)
{
    double low = along_y ? spread.y0 : spread.x0, bin_size = area_size(spread) / (BINS - 1);
    bool used[BINS] = {false};
    for (uint32_t i = 0; i < part->count; i++)
        used[(int)((along(middle_of(&part->figures[i]), along_y) - low) / bin_size)] = true;

    gap widest = {.along_y = along_y};
    for (int bin = 1, last_used = 0; bin < BINS; bin++) {
        if (!used[bin]) continue;
        if (bin - last_used - 1 > widest.bins) {
            widest.bins = bin - last_used - 1;
            widest.middle = low + bin_size * (last_used + 1 + bin) / 2;
        }
        last_used = bin;
    }
    return widest;
}

/* Moves the figures below the gap to the front, and counts them. */
static uint32_t partition(const island *part, gap cut)
{
    uint32_t below = 0;
    for (uint32_t i = 0; i < part->count; i++) {
        figure shape = part->figures[i];
        if (along(middle_of(&shape), cut.along_y) > cut.middle) continue;
        part->figures[i] = part->figures[below];
        part->figures[below++] = shape;
    }
    return below;
}

static bool split(island *part, island *other)
{
    area spread = spread_of(part);
    if (part->typical_size == 0 || area_size(spread) <= LEGIBLE_SPREAD * part->typical_size)
        return false;
    gap in_x = widest_gap(part, spread, false), in_y = widest_gap(part, spread, true);
    gap cut = in_x.bins >= in_y.bins ? in_x : in_y;
    if (cut.bins < MIN_GAP_BINS) return false;

    uint32_t below = partition(part, cut);
    island low = island_of(part->figures, below);
    island high = island_of(part->figures + below, part->count - below);
    *part = low.count >= high.count ? low : high;
    *other = low.count >= high.count ? high : low;
    return true;
}

static int most_figures_first(const void *a, const void *b)
{
    const island *first = a, *second = b;
    if (first->count != second->count) return first->count > second->count ? -1 : 1;
    return (first->figures > second->figures) - (first->figures < second->figures);
}

void islands_find(figure *figures, uint32_t count, islands *found)
{
    found->whole = found->parts[0] = island_of(figures, count);
    found->count = 1;
    for (uint32_t i = 0; i < found->count; i++)
        while (found->count < MAX_ISLANDS && split(&found->parts[i], &found->parts[found->count]))
            found->count++;
    qsort(found->parts, found->count, sizeof(island), most_figures_first);
}
