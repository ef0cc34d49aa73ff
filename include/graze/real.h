/* graze_real: a float, or Q16.16 when GRAZE_FIXED is defined (-Dnumbers=fixed). */
#ifndef GRAZE_REAL_H
#define GRAZE_REAL_H

#include <stdint.h>

#ifdef GRAZE_FIXED

typedef int32_t graze_real;

/* Coordinates, motion included, are supported from -GRAZE_RANGE to GRAZE_RANGE. */
#define GRAZE_RANGE GRAZE_REAL(8000)
#define GRAZE_REAL_MAX INT32_MAX

/* A constant, converted by the compiler: to the nearest step, saturating. */
#define GRAZE_REAL(constant)                                                                       \
    ((graze_real)((constant) >= 32767.99999 ? 2147483647.0                                         \
                  : (constant) <= -32767.99999                                                     \
                      ? -2147483647.0                                                              \
                      : (constant)*65536.0 + ((constant) < 0 ? -0.5 : 0.5)))

/* Saturates. */
static inline graze_real graze_real_from_int(int32_t value)
{
    if (value > 32767) return GRAZE_REAL_MAX;
    return value < -32767 ? -GRAZE_REAL_MAX : value * 65536;
}

/* Rounds to the nearest step, halves away from zero, and saturates. NaN gives 0. */
static inline graze_real graze_real_from_float(float value)
{
    if (value >= 32768.0F) return GRAZE_REAL_MAX;
    if (value <= -32768.0F) return -GRAZE_REAL_MAX;
    if (!(value < 32768.0F)) return 0;
    float steps = value * 65536.0F;
    graze_real whole = (graze_real)steps;
    float rest = steps - (float)whole;
    return whole + (rest >= 0.5F) - (rest <= -0.5F);
}

static inline float graze_real_to_float(graze_real value) { return (float)value / 65536.0F; }

#else

/* Every coordinate, length and time. In fixed point it is an int32_t that counts 65,536ths. */
typedef float graze_real;

/* Coordinates are supported from -GRAZE_RANGE to GRAZE_RANGE, which in fixed point is 8,000.
 * GRAZE_REAL_MAX is the greatest graze_real. */
#define GRAZE_RANGE 1e9F
#define GRAZE_REAL_MAX 3.40282347e38F

/* A constant, converted by the compiler, for code that builds with either kind of number. */
#define GRAZE_REAL(constant) ((graze_real)(constant))

/* The same for values that are not constants. Those to fixed point round and saturate. */
static inline graze_real graze_real_from_int(int32_t value) { return (float)value; }
static inline graze_real graze_real_from_float(float value) { return value; }
static inline float graze_real_to_float(graze_real value) { return value; }

#endif

#endif
