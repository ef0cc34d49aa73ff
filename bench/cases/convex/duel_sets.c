#include "duels.h"

struct duel_columns {
    float x0[DUELS], y0[DUELS], x1[DUELS], y1[DUELS], radius[DUELS];
    float cosine[DUELS], sine[DUELS], dx[DUELS], dy[DUELS];
    uint32_t asset[DUELS];
};

static graze_shapes view(const duel_columns *c, graze_kind kind, const graze_assets *assets)
{
    graze_shapes shapes = graze_capsules(c->x0, c->y0, c->x1, c->y1, c->radius, DUELS);
    shapes.kind = kind;
    shapes.cosine = c->cosine, shapes.sine = c->sine;
    shapes.dx = c->dx, shapes.dy = c->dy;
    shapes.asset = c->asset, shapes.assets = assets;
    return shapes;
}

static void fill(duel_columns *c, const graze_shape *rows)
{
    for (uint32_t i = 0; i < DUELS; i++) {
        const graze_shape *row = &rows[i];
        c->x0[i] = row->x0, c->y0[i] = row->y0, c->x1[i] = row->x1, c->y1[i] = row->y1;
        c->radius[i] = row->radius, c->cosine[i] = row->cosine, c->sine[i] = row->sine;
        c->dx[i] = row->dx, c->dy[i] = row->dy, c->asset[i] = row->asset;
    }
}

duel_sets duel_sets_make(bench *b, duel_choice choice)
{
    duel_sets sets = {duels_make(b, choice), .columns = bench_alloc(b, 2, sizeof(duel_columns))};
    sets.a = view(&sets.columns[0], choice.a, &sets.pairs->assets);
    sets.b = view(&sets.columns[1], choice.b, &sets.pairs->assets);
    if (choice.upright) sets.a.cosine = sets.a.sine = sets.b.cosine = sets.b.sine = NULL;
    return sets;
}

void duel_sets_deal(void *state, uint32_t frame)
{
    duel_sets *sets = state;
    duels_deal(sets->pairs, frame);
    fill(&sets->columns[0], sets->pairs->a);
    fill(&sets->columns[1], sets->pairs->b);
}
