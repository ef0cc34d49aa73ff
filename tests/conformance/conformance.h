/* The conformance program: known answers, and hashes of seeded scenes that every target must match.
 *
 * It is made of parts, one for each topic. A part has a function of known answers and a table of
 * checks. A check makes scenes, passes them through the library and hashes what comes out. It runs
 * on every backend, in the small tier and, where memory allows, in the large one.
 *
 * To reproduce a hash in another language, follow the comments here and the check's function. */
#ifndef CONFORMANCE_H
#define CONFORMANCE_H

#include <graze/graze.h>

#include <stdbool.h>

#define LENGTH(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

/* Shapes in a scene. Neither is a whole number of vectors. */
enum { SMALL_TIER = 21, LARGE_TIER = 2003 };

/* One run of one check on one backend. */
typedef struct trial {
    graze_options options;      /* all zero but the backend: start every call from a copy */
    uint32_t count;             /* SMALL_TIER or LARGE_TIER */
    const graze_assets *assets; /* NULL at first; set it before making polygons or sprites */
    uint32_t random;            /* starts at 2463534242 */
    uint32_t hash;              /* starts at 2166136261 */
    size_t memory_used;         /* set it back to an earlier value to free what came after */
    uint32_t failures;
} trial;

/* tests/conformance/refresh writes the hashes: start a new check with four of 0x00000000. */
typedef struct check {
    const char *name;
    void (*run)(trial *t);
    uint32_t float_hashes[2], fixed_hashes[2]; /* the small tier, then the large */
} check;

typedef struct part {
    const char *name; /* that of its file */
    void (*known_answers)(trial *t);
    const check *checks;
    uint32_t check_count;
} part;

extern const part core_part, convex_part, casts_part, masks_part, world_part, tiles_part,
    slopes_part, nearest_part, turning_part, editors_part, crowds_part;

/* Runs those that CONFORMANCE_PARTS names, and returns the count of failures. */
uint32_t run_parts(void);

/* ---- Memory: the small tier has 14.5 KB. The stack has 1.4 KB, and what is not taken. ---- */

#ifndef CONFORMANCE_MEMORY
#define CONFORMANCE_MEMORY 1500000
#endif
#define HAS_LARGE_TIER (CONFORMANCE_MEMORY >= 1500000)

/* Zeroed bytes, which last until the trial ends. The program stops if there are too few. */
void *take(trial *t, size_t bytes);
#define TAKE(t, type, count) ((type *)take(t, sizeof(type) * (count)))

/* Outputs with every column. */
graze_pairs take_pairs(trial *t, uint32_t capacity);
graze_hits take_hits(trial *t, uint32_t capacity);
graze_gaps take_gaps(trial *t, uint32_t capacity);

/* ---- Scenes, made with integers alone. Lengths are in steps of 1/65536 unit. ---- */

enum { UNIT = 65536 };

/* Xorshift: x ^= x << 13, x ^= x >> 17, x ^= x << 5. Gives the new x modulo `limit`. C leaves the
 * order of arguments and initializers open, so draw only once in a statement. */
uint32_t draw(trial *t, uint32_t limit);

/* The steps themselves in fixed point, and otherwise (float)steps / 65536. */
graze_real real_of_steps(int32_t steps);

/* draw(2 * units * UNIT), less that many units. */
graze_real draw_about_zero(trial *t, int32_t units);

typedef struct recipe {
    uint8_t kinds[8]; /* those to draw from, up to the first 0; more than one makes a mixed set */
    uint32_t count;
    int32_t side; /* of the square round the origin that holds x0,y0; an even number of units */
    int32_t far;  /* odd rows are moved by this many units along both axes */
} recipe;

/* Draws, in this order, where span(n) is draw(n * UNIT), rounded down to a unit if `whole`:
 *
 *     kind    kinds[draw(number of kinds)]
 *     whole   draw(2) == 0, so that some shapes touch exactly
 *     x0, y0  span(side) - side / 2 units, and `far` units more in an odd row
 *     w, h    span(8); x1,y1 is x0 + w, y0 + h
 *     radius  span(4)
 *     dx, dy  span(16) - 8 units
 *     bad     draw(16) == 0, which negates w and the radius
 *
 * Kinds after GRAZE_POINT draw more, and make other use of w and h: see scene.c. */
graze_shape draw_shape(trial *t, const recipe *how, uint32_t row);

/* A set with motion. Each row is draw_shape, and then:
 *
 *     layer   1 << draw(3)
 *     mask    7 - draw(4)
 *     active  draw(16) != 0 */
graze_shapes draw_scene(trial *t, const recipe *how);

/* The side at which each of the trial's shapes meets a few others: 24 units, or 256 if large. */
int32_t roomy_side(const trial *t);

/* `count` pairs, each a = draw(a_count) and then b = draw(b_count). */
graze_pairs draw_pairs(trial *t, uint32_t count, uint32_t a_count, uint32_t b_count);

/* ---- The hash: 32-bit FNV-1a, over the bytes of 32-bit words, lowest byte first. ---- */

void hash_word(trial *t, uint32_t word);
void hash_words(trial *t, const uint32_t *words, uint32_t count);
void hash_reals(trial *t, const graze_real *reals, uint32_t count); /* their bits */

/* Hashes the status of a call. Any but GRAZE_OK and GRAZE_FULL also fails the trial. */
#define HASH_STATUS(t, call) hash_status(t, call, __FILE__, __LINE__)
void hash_status(trial *t, graze_status status, const char *file, int line);

/* The low word of `total`, and then `count` rows of each column that is not NULL, one column
 * after another as the struct lists them. An outcome takes a word. */
void hash_pairs(trial *t, const graze_pairs *pairs);
void hash_hits(trial *t, const graze_hits *hits);
void hash_gaps(trial *t, const graze_gaps *gaps);

/* ---- Every call that takes two sets, for parts that add kinds of shape. ---- */

/* For `touching` 0 and then 1: the status and output of overlap, overlap_bits, contains,
 * contains_bits, contact and sweep. Outputs have room for a row a test. */
void hash_tests(trial *t, const graze_shapes *a, const graze_shapes *b, const graze_pairs *list);

/* Draws a set from each recipe, and runs hash_tests on them element by element; with a cut to its
 * first shape; with b cut so; and over draw_pairs(count). Then it frees them. Since there are
 * many pairs of kinds and emulators are slow, a set has at most MOST_PAIRED shapes. */
enum { MOST_PAIRED = 301 };
void hash_pairings(trial *t, const recipe *a, const recipe *b);

/* Draws two such sets. The status and output of graze_distance element by element, at any distance;
 * and then over draw_pairs(count), within 5 units. */
void hash_distances(trial *t, const recipe *a, const recipe *b);

/* The status and columns of graze_bounds, still and then swept; the status, total and indices
 * of graze_find_bad. */
void hash_bounds(trial *t, const graze_shapes *shapes);

/* ---- Known answers ---- */

#define EXPECT(t, condition) expect(t, condition, __FILE__, __LINE__)
#define EXPECT_OK(t, call) EXPECT(t, (call) == GRAZE_OK)
void expect(trial *t, bool holds, const char *file, int line);

/* Within 0.001, or in fixed point 1/256. */
bool is_near(graze_real value, graze_real wanted);

/* Initializers for a graze_shape, to which a designator such as MOVING can be added. */
#define AT(x, y) .x0 = GRAZE_REAL(x), .y0 = GRAZE_REAL(y)
#define TO(x, y) .x1 = GRAZE_REAL(x), .y1 = GRAZE_REAL(y)
#define MOVING(x, y) .dx = GRAZE_REAL(x), .dy = GRAZE_REAL(y)
#define POINT(x, y) .kind = GRAZE_POINT, AT(x, y)
#define CIRCLE(x, y, r) .kind = GRAZE_CIRCLE, AT(x, y), .radius = GRAZE_REAL(r)
#define BOX(x0, y0, x1, y1) .kind = GRAZE_BOX, AT(x0, y0), TO(x1, y1)

/* A batch of two copies, with the trial's assets. Unlike a set of one, it reaches vector code. */
graze_shapes take_twice(trial *t, const graze_shape *shape);

/* What a contact or a sweep gives for two shapes. */
typedef struct known_hit {
    const char *file;
    int line;
    graze_shape a, b;
    uint8_t touching, outcome;
    graze_real t, nx, ny, depth;
} known_hit;

#define HERE __FILE__, __LINE__
#define MISSES .outcome = GRAZE_MISS
#define NORMAL(x, y) .nx = GRAZE_REAL(x), .ny = GRAZE_REAL(y)
#define PUSHED(by, x, y) .outcome = GRAZE_HIT, .depth = GRAZE_REAL(by), NORMAL(x, y)
#define HITS_AT(time, x, y) .outcome = GRAZE_HIT, .t = GRAZE_REAL(time), NORMAL(x, y)

/* Both ask by the single call, by sets of one and in a batch, with the trial's assets. */
void expect_contacts(trial *t, const known_hit *cases, uint32_t count);
void expect_sweeps(trial *t, const known_hit *cases, uint32_t count);

#endif
