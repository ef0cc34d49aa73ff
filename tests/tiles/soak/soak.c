/* $GRAZE_SOAK_STEPS sets the steps in all, and $GRAZE_SOAK_SEED the first seed. */
#include "tests/tiles/soak/soak.h"

#include <criterion/criterion.h>

enum { LEVEL_KINDS = 4, STEPS_A_RUN = 250, RUNS_A_LEVEL = 12, SHORT_FORM = 96000 };

/* In units a second. */
static const double GRAVITY = 900, JUMP = 380;

typedef struct player {
    graze_character character;
    graze_move_options options;
    double rate, run, rise; /* steps a second, and its velocity as written */
    double top_speed, top_fall;
} player;

static graze_shape random_body(rng *random)
{
    bool whole = random_one_in(random, 2);
    double half_width = whole ? random_int(random, 2, 8) : random_between(random, 2, 12);
    double half_height = whole ? random_int(random, 4, 16) : random_between(random, 4, 16);
    uint32_t kind = random_below(random, 4);
    if (kind < 2) return box_shape(-half_width, -half_height, half_width, half_height);
    graze_shape shape = circle_shape(0, 0, half_width);
    if (kind == 3)
        shape.kind = GRAZE_CAPSULE, shape.y0 = to_real(-half_height / 2), shape.y1 = -shape.y0;
    return shape;
}

/* Every 12 runs try each rate three times at a walk, and once at up to 20 tiles a step. */
static player random_player(rng *random, view v, uint32_t run)
{
    static const double rates[] = {30, 60, 144};
    static const uint8_t modes[] = {GRAZE_MODE_SLIDE,  GRAZE_MODE_SLIDE, GRAZE_MODE_SLIDE,
                                    GRAZE_MODE_SLIDE,  GRAZE_MODE_SLIDE, GRAZE_MODE_X_THEN_Y,
                                    GRAZE_MODE_BOUNCE, GRAZE_MODE_STOP};
    player p = {.rate = rates[run % 3]};
    p.character.shape = random_body(random);
    p.top_speed = run % 4 == 0 ? 20 * CELL * p.rate : 250;
    p.top_fall = 20 * CELL * p.rate;
    p.options.mode = modes[random_below(random, 8)];
    p.options.slopes = random_one_in(random, 2);
    p.options.stand_on_slopes = random_one_in(random, 2);
    p.options.up = direction_in(v, GRAZE_PLUS_Y);
    p.options.snap = to_real(random_one_in(random, 4) ? 0 : p.top_speed / p.rate + 1);
    p.options.elasticity = to_real(random_between(random, 0, 1));
    return p;
}

static void allow_detours(rng *random, player *p)
{
    if (p->options.mode != GRAZE_MODE_X_THEN_Y) p->options.mode = GRAZE_MODE_SLIDE;
    p->options.step_up = to_real(random_one_in(random, 4) ? 0 : random_between(random, 0.5, 9));
    p->options.nudge = to_real(random_one_in(random, 3) ? 0 : random_between(random, 0.5, 4));
    p->options.touch_distance = to_real(1);
}

/* A relationship only slides. One that is not swept holds no body that outruns its own size. */
static void suit_to_world(player *p, bool swept)
{
    p->options.mode = GRAZE_MODE_SLIDE, p->options.stand_on_slopes = 0, p->options.nudge = 0;
    if (swept) return;
    p->top_speed = p->top_fall = 3.9 * p->rate;
    p->options.snap = to_real(p->options.snap ? 5 : 0);
}

static void press_keys(rng *random, player *p, const graze_move_result *last, view v)
{
    if (random_one_in(random, (uint32_t)p->rate / 2)) {
        double speed = random_between(random, -p->top_speed, p->top_speed);
        p->run = random_one_in(random, 6)   ? 0
                 : random_one_in(random, 2) ? round(speed / p->rate) * p->rate
                                            : speed;
        p->character.drop_through = random_one_in(random, 8);
    }
    if ((last->flags & GRAZE_ON_FLOOR) && random_one_in(random, (uint32_t)p->rate))
        p->rise = random_between(random, 0.3, 1) * fmax(JUMP, p->top_speed);
    if (p->top_speed > 1000 && random_one_in(random, 40))
        p->rise = -random_between(random, 0, p->top_speed);
    p->rise = fmax(p->rise - GRAVITY / p->rate, -p->top_fall);
    point move = vector_in(v, p->run / p->rate, p->rise / p->rate);
    p->character.dx = to_real(move.x), p->character.dy = to_real(move.y);
}

static graze_shape platform_at(const platform *p, view v, double time)
{
    double phase = sin(6.283185307 * time / p->period);
    double x = p->home.x + phase * p->swing.x, y = p->home.y + phase * p->swing.y;
    return shape_in(v, box_shape(x - p->half_width, y - 4, x + p->half_width, y + 4));
}

typedef struct session {
    rng *random;
    const level *level;
    graze_shape platforms[MOST_PLATFORMS];
    soak_tally *tally;
    FILE *picture;
    uint32_t run;
    bool related, detours;
} session;

/* As a game would: each goes on from where its last motion put it. */
static void move_platforms(session *game, double time)
{
    for (uint32_t k = 0; k < game->level->platform_count; k++) {
        graze_shape *p = &game->platforms[k],
                    to = platform_at(&game->level->platforms[k], game->level->stage->view, time);
        if (time == 0) *p = to;
        p->x0 += p->dx, p->x1 += p->dx, p->y0 += p->dy, p->y1 += p->dy;
        p->dx = to.x0 - p->x0, p->dy = to.y0 - p->y0;
    }
}

static graze_move_result move_player(const session *game, const player *p)
{
    graze_real column[6][MOST_PLATFORMS];
    uint8_t one_way[MOST_PLATFORMS];
    for (uint32_t k = 0; k < MOST_PLATFORMS; k++) {
        const graze_shape *s = &game->platforms[k];
        const graze_real row[6] = {s->x0, s->y0, s->x1, s->y1, s->dx, s->dy};
        for (int field = 0; field < 6; field++) column[field][k] = row[field];
        one_way[k] = game->level->platforms[k].one_way ? p->options.up : 0;
    }
    graze_shapes solids =
        graze_boxes(column[0], column[1], column[2], column[3], game->level->platform_count);
    solids.dx = column[4], solids.dy = column[5];
    graze_scenery scenery = {.map = game->level->stage->map};
    if (solids.count) scenery.solids = &solids, scenery.one_way = scenery.droppable = one_way;
    graze_move_result result;
    graze_status status = graze_move(&scenery, &p->character, &p->options, &result);
    if (status != GRAZE_OK) cr_assert_fail("%s", graze_status_message(status));
    return result;
}

static void spawn(const session *game, player *p)
{
    const stage *s = game->level->stage;
    const int32_t cell = (int32_t)CELL;
    graze_character *c = &p->character;
    c->dx = c->dy = 0, p->rise = 0;
    for (;;) {
        double x = random_int(game->random, 2 * cell, cell * (s->columns - 2));
        point at = point_in(s->view, x, random_int(game->random, 2 * cell, cell * (s->rows - 2)));
        if (game->level->platform_count && random_one_in(game->random, 3)) {
            const graze_shape *under = &game->platforms[random_below(game->random, MOST_PLATFORMS)];
            at = (point){from_real(under->x0) + 20, from_real(under->y0) + 40 * s->view.sign.y};
        }
        c->x = to_real(at.x), c->y = to_real(at.y);
        if (move_player(game, p).flags % GRAZE_TOUCHES_LEFT_WALL == 0) return;
    }
}

static void report_fault(const session *game, const soak_step *step, const char *fault)
{
    const graze_move_result *r = &step->result;
    const graze_move_options *o = &step->options;
    view v = game->level->stage->view;
    cr_expect_fail(
        "run %u: %s\n  view %g,%g at %g; mode %u slopes %u stand %u snap %g step %g nudge %g drop "
        "%u\n  %s\n"
        "  from %.9g,%.9g by %.9g,%.9g to %.9g,%.9g; flags %u, then %u; %u hits, first (%g,%g) "
        "last (%g,%g)\n  %s",
        game->run, fault, v.sign.x, v.sign.y, v.offset.x, o->mode, o->slopes, o->stand_on_slopes,
        from_real(o->snap), from_real(o->step_up), from_real(o->nudge), step->before.drop_through,
        shape_text(&step->before.shape).text, from_real(step->before.x) - v.offset.x,
        from_real(step->before.y) - v.offset.y, from_real(step->before.dx),
        from_real(step->before.dy), from_real(r->x) - v.offset.x, from_real(r->y) - v.offset.y,
        step->last.flags, r->flags, r->hit_count, from_real(r->hits[0].nx),
        from_real(r->hits[0].ny), from_real(r->hits[r->hit_count ? r->hit_count - 1 : 0].nx),
        from_real(r->hits[r->hit_count ? r->hit_count - 1 : 0].ny),
        stage_around(game->level->stage, step->before.x, step->before.y).text);
}

static void play_run(session *game)
{
    view v = game->level->stage->view;
    player p = random_player(game->random, v, game->run);
    if (game->detours) allow_detours(game->random, &p);
    bool swept = game->run % 2 == 0;
    if (game->related) suit_to_world(&p, swept);
    soak_step step = {game->level, game->platforms, .options = p.options, .related = game->related};
    move_platforms(game, 0);
    spawn(game, &p);
    related_body body = {0};
    if (game->related) body = relate_to_level(game->level, &p.character, &p.options, swept);
    for (int k = 1; k <= STEPS_A_RUN; k++) {
        move_platforms(game, k / p.rate);
        step.last = step.result;
        press_keys(game->random, &p, &step.last, v);
        step.before = p.character;
        step.result = game->related ? step_related(body, &p.character) : move_player(game, &p);
        const char *fault = soak_fault(&step, game->tally);
        if (fault) {
            report_fault(game, &step, fault);
            return;
        }
        if (p.top_speed < 1000) picture_step(game->picture, &step, game->run);
        p.character.x = step.result.x, p.character.y = step.result.y;
        p.rise = from_real(step.result.dy) * v.sign.y * p.rate;
        if (p.options.mode == GRAZE_MODE_BOUNCE)
            p.run = from_real(step.result.dx) * v.sign.x * p.rate;
        if (fabs(p.run) > p.top_speed) p.run = 0;
    }
}

/* Generated levels if `make` is given, or else the named file. Each is played without steps and
 * nudges, and then with. */
static soak_tally soak(const char *name, level make(rng *, view), bool related)
{
    soak_tally tally = {0};
    uint64_t steps_a_round = (uint64_t)2 * LEVEL_KINDS * STEPS_A_RUN * RUNS_A_LEVEL;
    uint64_t levels = (setting("GRAZE_SOAK_STEPS", SHORT_FORM) + steps_a_round - 1) / steps_a_round;
    for (uint32_t index = 0; index < levels; index++) {
        size_t mark = guarded_mark();
        rng random = {setting("GRAZE_SOAK_SEED", 1) + index};
        view v = view_at(index * 5 % VIEWS);
        /* On an origin that is no round number, each cell's edges round in their own way. */
        if (index / VIEWS % 2 != index % 2) v.offset.x += 0.1, v.offset.y -= 0.3;
        level place = make ? make(&random, v) : level_from_file(name, v);
        if (related) place.platform_count = 0;
        session game = {&random, &place, .tally = &tally, .related = related,
                        .picture = index == 0 ? picture_begin(&place, name) : NULL};
        for (int round = 0; round < 2; round++, game.detours = true)
            for (game.run = index * RUNS_A_LEVEL; game.run < (index + 1) * RUNS_A_LEVEL; game.run++)
                play_run(&game);
        picture_end(game.picture);
        guarded_release(mark);
    }
    printf("%s: %llu steps; %llu flat runs, %llu descents, %llu on clouds, %llu rides, %llu held "
           "up, %llu ledges, %llu nudges, %llu crushed\n",
           name, (unsigned long long)tally.steps, (unsigned long long)tally.flat_runs,
           (unsigned long long)tally.descents, (unsigned long long)tally.cloud_landings,
           (unsigned long long)tally.rides, (unsigned long long)tally.held_up,
           (unsigned long long)tally.ledges, (unsigned long long)tally.nudges,
           (unsigned long long)tally.crushed);
    return tally;
}

Test(soak, hills)
{
    soak_tally tally = soak("hills", level_of_hills, false);
    cr_expect(tally.descents > 100 && tally.flat_runs > 100);
}

Test(soak, everything)
{
    soak_tally tally = soak("everything", level_of_everything, false);
    cr_expect(tally.ledges > 5 && tally.nudges > 5);
    cr_expect(tally.rides > 100 && tally.cloud_landings > 100 && tally.crushed > 0 &&
              tally.crushed < tally.steps / 20);
}

Test(soak, hills_in_a_world)
{
    cr_expect_gt(soak("hills-in-a-world", level_of_hills, true).descents, 100);
}

Test(soak, everything_in_a_world)
{
    cr_expect_gt(soak("everything-in-a-world", level_of_everything, true).cloud_landings, 20);
}

Test(soak, platformer) { cr_expect_gt(soak("level-platformer.csv", NULL, false).flat_runs, 100); }
Test(soak, caves) { cr_expect_gt(soak("level-caves.csv", NULL, false).flat_runs, 100); }
