#include "soa/nearest/measure.h"

#include "kernels/verbs/distance.h"

static void measure_into(const nearest_request *request, const uint32_t *a, uint32_t *b,
                         graze_gaps *to)
{
    const uint32_t count = to->capacity - to->count, shift = shift_to_place(request->grid);
    for (uint32_t k = 0; shift && k < count; k++) b[k] <<= shift;
    gz_append_gaps(&(test_job){request->shapes, &request->grid->shapes, a, b, count,
                               .test = {.backend = request->backend}},
                   request->within, true, to);
    for (uint32_t k = 0; shift && k < count; k++) b[k] >>= shift;
}

void gz_measure_listed(const nearest_request *request, const uint32_t *a, uint32_t *b,
                       uint32_t count, graze_real *distance)
{
    measure_into(request, a, b, &(graze_gaps){.distance = distance, .capacity = count});
}

void gz_write_points(const nearest_request *request, uint32_t row, uint32_t *b, uint32_t count,
                     graze_gaps out)
{
    uint32_t a[GRAZE_MAX_NEAREST];
    for (uint32_t k = 0; k < count; k++) a[k] = row;
    out.a = out.b = NULL, out.capacity = out.count + count;
    measure_into(request, a, b, &out);
}
