/* The page: a heading, a legend, the main island, and below it a map and the other islands. */
#include "tools/picture/picture.h"

#include "tools/picture/islands.h"
#include "tools/picture/layers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 36,
    HEADING_HEIGHT = 72,
    PAGE_WIDTH = MAX_PANEL_SIDE + 2 * MARGIN,
    INSETS_ACROSS = 4,
    MAX_INSETS = 2 * INSETS_ACROSS,
    INSET_WIDTH = (MAX_PANEL_SIDE + MARGIN) / INSETS_ACROSS - MARGIN,
    INSET_HEIGHT = 200,
    CAPTION_HEIGHT = 48
};

static const char style_sheet[] = "<style>\n"
                                  "text{fill:#334155;font-family:sans-serif;font-size:13px}\n"
                                  "path{stroke-linecap:round;stroke-linejoin:round}\n"
                                  ".heading{font-size:20px;font-weight:bold;fill:#0f172a}\n"
                                  ".tick{font-size:10px;fill:#64748b;text-anchor:middle}\n"
                                  ".name{font-size:12px;fill:#0f172a;text-anchor:middle}\n"
                                  ".frame{fill:#fff;stroke:#cbd5e1}\n"
                                  ".rule{stroke:#eef2f6}\n"
                                  ".a{fill:#94a3b8;fill-opacity:.2;stroke:#64748b}\n"
                                  ".b{fill:#7dd3fc;fill-opacity:.15;stroke:#7fb2d6}\n"
                                  ".a-hit{fill:#fbbf24;fill-opacity:.4;stroke:#b45309}\n"
                                  ".b-hit{fill:#3b82f6;fill-opacity:.35;stroke:#1d4ed8}\n"
                                  ".point{fill:#e11d48}\n"
                                  ".normal{fill:none;stroke:#e11d48}\n"
                                  ".motion{fill:none;stroke:#0d9488}\n"
                                  ".impact{fill:none;stroke:#7c3aed;stroke-dasharray:4 3}\n"
                                  ".ring{fill:none;stroke:#0f172a}\n"
                                  "</style>\n";

static const char *plural(uint32_t count) { return count == 1 ? "" : "s"; }

static void write_heading(FILE *out, const job *work)
{
    static const char *const nouns[] = {"pair", "contact", "swept hit", "neighbour"};
    fprintf(out, "<text class='heading' x='%d' y='32'>%u %s%s ", MARGIN, (unsigned)work->hits.count,
            nouns[work->action], plural(work->hits.count));
    if (work->a == work->b)
        fprintf(out, "among %u shape%s", (unsigned)work->a->count, plural(work->a->count));
    else
        fprintf(out, "between %u shape%s of A and %u of B", (unsigned)work->a->count,
                plural(work->a->count), (unsigned)work->b->count);
    fprintf(out, "%s</text>\n", work->options.touching ? ", touching included" : "");
}

static void write_legend(FILE *out, const job *work)
{
    static const char square[] = "M0-11h13v13h-13Z", arrow[] = "M-2-5h16m-5-3l5 3l-5 3";
    static const char dot[] = "M3-5a3.5 3.5 0 0 1 7 0a3.5 3.5 0 0 1-7 0";
    bool two_sets = work->a != work->b, is_sweep = work->action == VERB_SWEEP;
    bool near = work->action == VERB_NEAREST;
    const struct {
        bool shown;
        const char *style, *path, *label;
    } keys[] = {
        {!near, "a", square, two_sets ? "A, clear" : "clear"},
        {!near, "a-hit", square, two_sets ? "A, hit" : "hit"},
        {!near && two_sets, "b", square, "B, clear"},
        {!near && two_sets, "b-hit", square, "B, hit"},
        {near, "a", square, two_sets ? "A, alone" : "alone"},
        {near, "a-hit", square, two_sets ? "A, paired" : "paired"},
        {near && two_sets, "b", square, "B, alone"},
        {near && two_sets, "b-hit", square, "B, paired"},
        {true, "point", dot, near ? "closest point of a" : "contact point"},
        {work->action != VERB_PAIRS, "normal", arrow,
         near ? "to that of b" : "normal, from b to a"},
        {is_sweep, "motion", arrow, "motion"},
        {is_sweep, "impact", square, "where it first hits"},
    };
    size_t left = MARGIN;
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        if (!keys[i].shown) continue;
        fprintf(
            out,
            "<g transform='translate(%u 58)'><path class='%s' d='%s'/><text x='20'>%s</text></g>\n",
            (unsigned)left, keys[i].style, keys[i].path, keys[i].label);
        left += 44 + 7 * strlen(keys[i].label);
    }
}

static int height_to_fit(area view)
{
    double width = view.x1 - view.x0, height = view.y1 - view.y0;
    if (height >= width) return height > 0 ? MAX_PANEL_SIDE : INSET_HEIGHT;
    return (int)fmax(INSET_HEIGHT, MAX_PANEL_SIDE * height / width);
}

/* Leaves the panel open. */
static void draw_island(panel *frame, const subject *scene, const island *part)
{
    panel_aim(frame, part->view);
    layers_draw(frame, scene);
}

static void ring_islands(const panel *map, const islands *found, uint32_t shown)
{
    for (uint32_t i = 0; i < shown; i++) {
        vector at = panel_pixel(map, area_centre(found->parts[i].view));
        panel_dot(map, at, 7, "ring");
        fprintf(map->out, "<text x='%.1f' y='%.1f'>%u</text>\n",
                at.x + (2 * at.x < map->width ? 10 : -18), at.y + 5, (unsigned)i + 1);
    }
}

/* The first inset is a map of the whole, as the first island has the main panel. */
static void draw_inset(FILE *out, const subject *scene, const islands *found, int slot, int insets,
                       int top)
{
    panel frame = {.out = out, .width = INSET_WIDTH, .height = INSET_HEIGHT};
    frame.left = MARGIN + slot % INSETS_ACROSS * (INSET_WIDTH + MARGIN);
    frame.top = top + CAPTION_HEIGHT + slot / INSETS_ACROSS * (CAPTION_HEIGHT + INSET_HEIGHT);
    const island *part = slot ? &found->parts[slot] : &found->whole;

    fprintf(out, "<text x='%d' y='%d'>", frame.left, frame.top - 7);
    if (slot)
        fprintf(out, "Island %d: %u shape%s", slot + 1, (unsigned)part->count, plural(part->count));
    else
        fprintf(out, "All %u islands; the first is above", (unsigned)found->count);
    fputs("</text>\n", out);

    draw_island(&frame, scene, part);
    if (!slot) ring_islands(&frame, found, (uint32_t)insets);
    panel_end(&frame);
}

static void write_page(FILE *out, const job *work, const subject *scene, const islands *found)
{
    panel first = {.out = out, .left = MARGIN, .top = HEADING_HEIGHT, .width = MAX_PANEL_SIDE};
    first.height = height_to_fit(found->parts[0].view);
    int insets = found->count == 1 ? 0 : found->count < MAX_INSETS ? (int)found->count : MAX_INSETS;
    int inset_rows = (insets + INSETS_ACROSS - 1) / INSETS_ACROSS,
        bottom = first.top + first.height;
    int height = bottom + inset_rows * (CAPTION_HEIGHT + INSET_HEIGHT) + MARGIN;

    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'>\n",
            PAGE_WIDTH, height, PAGE_WIDTH, height);
    fprintf(out, "%s<rect width='100%%' height='100%%' fill='#f8fafc'/>\n", style_sheet);
    write_heading(out, work);
    write_legend(out, work);
    draw_island(&first, scene, &found->parts[0]);
    panel_end(&first);
    for (int slot = 0; slot < insets; slot++) draw_inset(out, scene, found, slot, insets, bottom);
    fputs("</svg>\n", out);
}

static graze_status draw(FILE *out, const job *work, const graze_hits *marks, const scene_file *a,
                         const scene_file *b)
{
    uint32_t count = a->shapes.count + (a == b ? 0 : b->shapes.count);
    figure *figures = calloc((size_t)count + 1, sizeof *figures);
    if (!figures) return GRAZE_NO_MEMORY;
    graze_status status = figures_describe(work, a, b, figures);
    if (status == GRAZE_OK) {
        islands found;
        islands_find(figures, count, &found);
        subject scene = {figures,
                         count,
                         marks,
                         work->action == VERB_NEAREST ? &work->gaps : NULL,
                         .two_sets = a != b,
                         .with_normals = work->action != VERB_PAIRS};
        write_page(out, work, &scene, &found);
    }
    free(figures);
    return status;
}

graze_status picture_write(FILE *out, const job *work, const scene_file *a, const scene_file *b)
{
    if (work->action != VERB_PAIRS) return draw(out, work, &work->hits, a, b);

    /* Pairs come without a place to mark, so their contacts are found too. */
    job contacts = {.action = VERB_CONTACTS, .a = work->a, .b = work->b, .options = work->options};
    graze_status status = job_start(&contacts);
    if (status == GRAZE_OK) status = draw(out, work, &contacts.hits, a, b);
    job_free(&contacts);
    return status;
}
