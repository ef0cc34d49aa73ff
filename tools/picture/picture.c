/* A job: a heading, a legend, the main island, and below it a map and the other islands. */
#include "tools/picture/picture.h"

#include "tools/picture/islands.h"
#include "tools/picture/layers.h"
#include "tools/picture/page.h"

#include <stdlib.h>

enum {
    INSETS_ACROSS = 4,
    MAX_INSETS = 2 * INSETS_ACROSS,
    INSET_WIDTH = (MAX_PANEL_SIDE + PAGE_MARGIN) / INSETS_ACROSS - PAGE_MARGIN,
    INSET_HEIGHT = LEAST_PANEL_HEIGHT,
    CAPTION_HEIGHT = 48
};

static const char *plural(uint32_t count) { return count == 1 ? "" : "s"; }

static void write_heading(FILE *out, const job *work)
{
    static const char *const nouns[] = {"pair", "contact", "swept hit", "neighbour"};
    fprintf(out, "<text class='heading' x='%d' y='32'>%u %s%s ", PAGE_MARGIN,
            (unsigned)work->hits.count, nouns[work->action], plural(work->hits.count));
    if (work->a == work->b)
        fprintf(out, "among %u shape%s", (unsigned)work->a->count, plural(work->a->count));
    else
        fprintf(out, "between %u shape%s of A and %u of B", (unsigned)work->a->count,
                plural(work->a->count), (unsigned)work->b->count);
    fprintf(out, "%s</text>\n", work->options.touching ? ", touching included" : "");
}

static void write_legend(FILE *out, const job *work)
{
    bool two_sets = work->a != work->b, is_sweep = work->action == VERB_SWEEP;
    bool near = work->action == VERB_NEAREST;
    const page_key keys[] = {
        {!near, KEY_SQUARE, "a", two_sets ? "A, clear" : "clear"},
        {!near, KEY_SQUARE, "a-hit", two_sets ? "A, hit" : "hit"},
        {!near && two_sets, KEY_SQUARE, "b", "B, clear"},
        {!near && two_sets, KEY_SQUARE, "b-hit", "B, hit"},
        {near, KEY_SQUARE, "a", two_sets ? "A, alone" : "alone"},
        {near, KEY_SQUARE, "a-hit", two_sets ? "A, paired" : "paired"},
        {near && two_sets, KEY_SQUARE, "b", "B, alone"},
        {near && two_sets, KEY_SQUARE, "b-hit", "B, paired"},
        {true, KEY_DOT, "point", near ? "closest point of a" : "contact point"},
        {work->action != VERB_PAIRS, KEY_ARROW, "normal",
         near ? "to that of b" : "normal, from b to a"},
        {is_sweep, KEY_ARROW, "motion", "motion"},
        {is_sweep, KEY_SQUARE, "impact", "where it first hits"},
    };
    page_legend(out, keys, sizeof keys / sizeof *keys);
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
    frame.left = PAGE_MARGIN + slot % INSETS_ACROSS * (INSET_WIDTH + PAGE_MARGIN);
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
    panel first = page_main_panel(out, found->parts[0].view);
    int insets = found->count == 1 ? 0 : found->count < MAX_INSETS ? (int)found->count : MAX_INSETS;
    int inset_rows = (insets + INSETS_ACROSS - 1) / INSETS_ACROSS,
        bottom = first.top + first.height;

    page_begin(out, bottom + inset_rows * (CAPTION_HEIGHT + INSET_HEIGHT));
    write_heading(out, work);
    write_legend(out, work);
    draw_island(&first, scene, &found->parts[0]);
    panel_end(&first);
    for (int slot = 0; slot < insets; slot++) draw_inset(out, scene, found, slot, insets, bottom);
    page_end(out);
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
