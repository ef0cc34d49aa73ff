#include "soa/nearest/sift.h"

static uint32_t sift_stretch(const grid_entry *entries, stretch run, const entry_sieve *sieve,
                             uint32_t *shapes)
{
    const entry_window window = {ints_splat(sieve->least), ints_splat(sieve->span),
                                 ints_splat(sieve->x0)};
    const ints below = ints_splat(sieve->below);
    uint32_t count = 0;
    for (uint32_t at = run.first; at < run.end; at += LANES) {
        const entry_lanes e = load_entries(entries + at);
        const mask kept = mask_and3(is_in_window(window, e, false), ints_lt(entry_shape(e), below),
                                    mask_first(run.end - at));
        ints_store(shapes + count, ints_compress(kept, entry_shape(e)));
        count += mask_count(kept);
    }
    return count;
}

const sift_loop VARIANT(gz_sift_loop) = sift_stretch;
