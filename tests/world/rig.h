/* A small world for one test, spoken to in doubles. Any call that fails here fails the test. */
#ifndef TESTS_WORLD_RIG_H
#define TESTS_WORLD_RIG_H

#include "tests/support/support.h"

#include <graze/body_mover.h>
#include <graze/draw.h>
#include <graze/queries.h>
#include <graze/relationships.h>

#include <criterion/criterion.h>

#define OK(call) GIVES(call, GRAZE_OK)
#define GIVES(call, wanted)                                                                        \
    do {                                                                                           \
        graze_status given = (call);                                                               \
        if (given != (wanted)) cr_assert_fail("%s: %s", #call, graze_status_message(given));       \
    } while (0)

#define NEAR(value, wanted) WITHIN(value, wanted, FIXED_POINT ? 1.0 / 128 : 0.001)
#define WITHIN(value, wanted, slack)                                                               \
    cr_assert(fabs(from_real(value) - (wanted)) <= (slack), "%s is %.9g, not %.9g", #value,        \
              from_real(value), (double)(wanted))

#define IS_AT(world, body, wanted_x, wanted_y)                                                     \
    do {                                                                                           \
        NEAR(state_of(world, body).x, wanted_x);                                                   \
        NEAR(state_of(world, body).y, wanted_y);                                                   \
    } while (0)

#define MOVES_AT(world, body, wanted_vx, wanted_vy)                                                \
    do {                                                                                           \
        NEAR(state_of(world, body).vx, wanted_vx);                                                 \
        NEAR(state_of(world, body).vy, wanted_vy);                                                 \
    } while (0)

enum { ALL_EVENTS = GRAZE_STARTED | GRAZE_OCCURRED | GRAZE_ENDED };

/* The groups of rig_world: two that move, one that is static, and a static solid grid. */
enum { FIRST, SECOND, WALLS, BRICKS, RIG_BODIES = 100 };

/* In guarded memory of just its size. */
graze_world *world_from(const graze_world_desc *desc);
graze_world_desc rig_desc(uint32_t up);
graze_world *rig_world(uint32_t up);

uint32_t relate(graze_world *world, graze_relationship_desc desc);
graze_response response_of(uint32_t kind, double elasticity);

graze_body add_body(graze_world *world, uint32_t group, graze_shape shape, double x, double y);
/* A box given by its corners, with its position at the min corner. */
graze_body add_box(graze_world *world, uint32_t group, double x0, double y0, double x1, double y1);
void add_shape(graze_world *world, graze_body body, uint32_t slot, graze_shape shape);

graze_body_state state_of(const graze_world *world, graze_body body);
graze_report report_of(const graze_world *world, uint32_t relationship);
void move_by(graze_world *world, graze_body body, double dx, double dy);
void set_velocity(graze_world *world, graze_body body, double vx, double vy);

typedef struct taken {
    const graze_event *events;
    uint32_t count;
    char types[64]; /* a letter each for the first of them: s, o or e */
} taken;

taken take_events(graze_world *world);
taken step(graze_world *world);

#define RAISES(call, letters)                                                                      \
    do {                                                                                           \
        taken all_raised = (call);                                                                 \
        cr_assert_str_eq(all_raised.types, letters);                                               \
    } while (0)

/* Whether this build has segments, capsules, rotated boxes and polygons. */
bool has_convex_family(void);

/* These are NULL in a build without their family. The ring is 8 pixels across. */
const graze_outline *outline_through(const double (*points)[2], uint32_t count);
const graze_pixel_mask *ring_mask(void);

#endif
