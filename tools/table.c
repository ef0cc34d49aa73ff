#include "tools/table.h"

#include <inttypes.h>
#include <stdlib.h>

/* A stable counting sort of row numbers, by keys below `key_count`. */
static bool sort_rows(const uint32_t *rows, uint32_t count, const uint32_t *key, uint32_t key_count,
                      uint32_t *sorted)
{
    uint32_t *start = calloc((size_t)key_count + 1, sizeof *start);
    if (!start) return false;
    for (uint32_t i = 0; i < count; i++) start[key[i] + 1]++;
    for (uint32_t k = 0; k < key_count; k++) start[k + 1] += start[k];
    for (uint32_t i = 0; i < count; i++) sorted[start[key[rows[i]]]++] = rows[i];
    free(start);
    return true;
}

/* The job's row numbers in the order of printing, or NULL without memory. */
static uint32_t *ascending_rows(const job *work)
{
    uint32_t count = work->hits.count;
    uint32_t *rows = calloc(2 * (size_t)count + 1, sizeof *rows);
    if (!rows) return NULL;
    uint32_t *by_b = rows + count;
    for (uint32_t i = 0; i < count; i++) rows[i] = i;
    if (work->action == VERB_NEAREST) return rows;
    if (sort_rows(rows, count, work->hits.b, work->b->count, by_b) &&
        sort_rows(by_b, count, work->hits.a, work->a->count, rows))
        return rows;
    free(rows);
    return NULL;
}

graze_status table_print(FILE *out, const job *work)
{
    const graze_hits *hits = &work->hits;
    const graze_gaps *gaps = &work->gaps;
    const struct {
        const char *name;
        const graze_real *values; /* NULL if the verb has no such column */
    } columns[] = {{"t", hits->t},
                   {"nx", hits->nx},
                   {"ny", hits->ny},
                   {"depth", hits->depth},
                   {"x", hits->x},
                   {"y", hits->y},
                   {"distance", gaps->distance},
                   {"ax", gaps->ax},
                   {"ay", gaps->ay},
                   {"bx", gaps->bx},
                   {"by", gaps->by}};
    const size_t column_count = sizeof columns / sizeof columns[0];

    uint32_t *rows = ascending_rows(work);
    if (!rows) return GRAZE_NO_MEMORY;
    fputs("a,b", out);
    for (size_t c = 0; c < column_count; c++)
        if (columns[c].values) fprintf(out, ",%s", columns[c].name);
    fputc('\n', out);

    for (uint32_t i = 0; i < hits->count && !ferror(out); i++) {
        fprintf(out, "%" PRIu32 ",%" PRIu32, hits->a[rows[i]], hits->b[rows[i]]);
        for (size_t c = 0; c < column_count; c++)
            if (columns[c].values) fprintf(out, ",%.9g", to_double(columns[c].values[rows[i]]));
        fputc('\n', out);
    }
    free(rows);
    return GRAZE_OK;
}
