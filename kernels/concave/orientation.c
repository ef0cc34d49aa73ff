#include "kernels/concave/orientation.h"

#ifdef GRAZE_FIXED

int gz_orientation(vec2 a, vec2 b, vec2 c)
{
    wide area = vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
    return (area > 0) - (area < 0);
}

#else

/* A product of two floats fits a double. The six of them are summed without loss, by keeping what
 * each addition rounds off in the place of the term; the largest that remains has the sign. */
static int sign_of_sum(double term[6])
{
    for (int count = 1; count < 6; count++)
        for (int k = 0; k < count; k++) {
            double sum = term[count] + term[k], share = sum - term[count];
            term[k] = (term[count] - (sum - share)) + (term[k] - share);
            term[count] = sum;
        }
    for (int k = 5; k >= 0; k--)
        if (term[k] != 0) return term[k] > 0 ? 1 : -1;
    return 0;
}

static double exact_product(float a, float b) { return (double)a * (double)b; }

int gz_orientation(vec2 a, vec2 b, vec2 c)
{
    vec2 ab = vec2_sub(b, a), ac = vec2_sub(c, a);
    num left = num_mul(ab.x, ac.y), right = num_mul(ab.y, ac.x);
    if (num_abs(left - right) > kernel_error(num_abs(left) + num_abs(right)))
        return left > right ? 1 : -1;
    double term[6] = {exact_product(a.x, b.y),  -exact_product(a.y, b.x), exact_product(b.x, c.y),
                      -exact_product(b.y, c.x), exact_product(c.x, a.y),  -exact_product(c.y, a.x)};
    return sign_of_sum(term);
}

#endif
