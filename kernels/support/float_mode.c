#include "kernels/support/float_mode.h"

NEVER_INLINE float_mode gz_swap_float_mode(float_mode mode)
{
    float_mode before = float_mode_now();
    write_float_mode(mode);
    return before;
}
