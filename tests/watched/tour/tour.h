/* A tour of the whole API: every exported function, on batches and on single shapes, in seeded
 * scenes. It has no known answers; it hashes every result, for runs to be compared. */
#ifndef TESTS_WATCHED_TOUR_H
#define TESTS_WATCHED_TOUR_H

#include "tests/conformance/conformance.h"
#include "tests/support/support.h"

typedef struct tour_scene {
    const char *name;
    uint32_t kind; /* of its sets */
    bool convex;   /* no sprite, and no concave outline or tile */
    bool wild;     /* some numbers are NaNs, infinities and the like */
    double unit;   /* what every length is multiplied by */
} tour_scene;

/* In other scenes a call may refuse its numbers, and its status is just one more result. */
static inline bool is_plain(const tour_scene *scene) { return scene->unit == 1 && !scene->wild; }

/* In the other scenes every gap is within rounding, so a swing costs in line with its angle. */
static inline double share_of_turn(const tour_scene *scene) { return is_plain(scene) ? 1 : 0.01; }

typedef struct tour {
    trial t; /* its options, count, hash and failures */
    const tour_scene *scene;
    rng random;
} tour;

typedef struct tour_stop {
    const char *name;
    void (*run)(tour *);
} tour_stop;

/* Each ends with a NULL name. */
extern const tour_scene tour_scenes[];
extern const tour_stop tour_stops[];

/* `count` is SMALL_TIER or LARGE_TIER. */
trial visit(const tour_stop *stop, const tour_scene *scene, uint8_t backend, uint32_t count);

/* True during the calls that have the smaller budget of stack. */
extern bool asking_about_one_convex_shape;

/* ---- For the stops. ---- */

void visit_pairs(tour *on), visit_columns(tour *on), visit_assets(tour *on);
void visit_grids(tour *on), visit_hard_grids(tour *on), visit_entities(tour *on);
void visit_frames(tour *on), visit_swings(tour *on), visit_turning_steps(tour *on);
void visit_tiles(tour *on), visit_mover(tour *on), visit_crowds(tour *on);
void visit_bodies(tour *on), visit_steps(tour *on), visit_crowded_steps(tour *on);

/* Hashes a call's status, which in a plain scene must be GRAZE_OK or GRAZE_FULL. */
#define NOTE(on, call) note_status(on, call, __FILE__, __LINE__)
void note_status(tour *on, graze_status status, const char *file, int line);

/* The same for a call that needs the convex family. */
#define NOTE_CONVEX(on, call) (HAS_CONVEX ? NOTE(on, call) : hash_word(&(on)->t, (uint32_t)(call)))

/* Hashes an object of whole words, with no pointers or padding. */
#define NOTE_BYTES(on, object) note_bytes(on, &(object), sizeof(object))
void note_bytes(tour *on, const void *bytes, size_t size);
void note_move(tour *on, const graze_move_result *move);

/* A number of the scene, which may be wild: a ratio, a length, and a random length. */
graze_real scene_ratio(tour *on, double value);
graze_real scene_length(tour *on, double value);
graze_real length_within(tour *on, double reach);

/* Shapes about 10 across. A kind of 0 is the scene's own. */
graze_shape scene_shape(tour *on, uint32_t kind, double spread, double speed);
graze_shapes scene_set(tour *on, uint32_t count, double spread, double speed);

/* The spread at which each of `count` shapes meets a few others. */
static inline double roomy(uint32_t count) { return 5 * sqrt(count); }

/* The trial's options, with random flags. */
graze_options some_options(tour *on);

/* NULL, or jobs that run in a shuffled order and round towards zero, as a worker might. */
const graze_jobs *some_jobs(tour *on);

/* Asks about a set, and then about some of its rows as sets of one. */
typedef void question(tour *on, const graze_shapes *asked, void *subject);
void ask_batch_and_rows(tour *on, question *ask, const graze_shapes *asked, void *subject);

/* A square of rough ground round the origin, with every sort of tile. NULL if it was refused. */
enum { MAP_SIDE = 16, CELL_SIZE = 8, MAP_REACH = MAP_SIDE * CELL_SIZE / 2 };
graze_tile_map *scene_map(tour *on);

graze_move_options some_move_options(tour *on);
graze_move_columns move_columns(uint32_t count);
void note_move_columns(tour *on, const graze_move_columns *moves, uint32_t count);

#endif
