#include "tests/watched/watch.h"

#include <stdio.h>
#include <stdlib.h>

static const watched_call *volatile running;
static bool called[MOST_FUNCTIONS];

const watched_call *running_call(void) { return running; }

static void pass_control_in(const watched_call *call)
{
    running = call;
    enter_library(call);
}

static void pass_control_out(const watched_call *call)
{
    leave_library(call);
    running = NULL;
}

void begin_call(watched_call *call)
{
    call->from_library = running != NULL;
    if (call->from_library) return;
    called[call->function] = true;
    pass_control_in(call);
}

void end_call(const watched_call *call)
{
    if (!call->from_library) pass_control_out(call);
}

typedef struct listener {
    graze_event_callback *callback;
    void *context;
} listener;

static void relay_event(graze_world *world, const graze_event *event, void *context)
{
    const listener *own = context;
    const watched_call *call = running;
    pass_control_out(call);
    own->callback(world, event, own->context);
    pass_control_in(call);
}

/* Nothing says when a world has gone, so listeners are kept, each once. */
static listener *kept_listener(listener wanted)
{
    enum { MOST_LISTENERS = 256 };
    static listener kept[MOST_LISTENERS];
    for (listener *at = kept; at < kept + MOST_LISTENERS; at++) {
        if (!at->callback) *at = wanted;
        if (at->callback == wanted.callback && at->context == wanted.context) return at;
    }
    printf("FAILED: more than %d callbacks to watch\n", MOST_LISTENERS);
    exit(EXIT_FAILURE);
}

const graze_relationship_desc *with_watched_callback(const graze_relationship_desc *desc,
                                                     graze_relationship_desc *copy)
{
    if (!desc || !desc->callback) return desc;
    *copy = *desc;
    copy->callback = relay_event;
    copy->context = kept_listener((listener){desc->callback, desc->context});
    return copy;
}

uint32_t report_uncalled(void)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < function_count; k++) {
        if (called[k]) continue;
        printf("FAILED: nothing calls %s; add it to tests/watched/tour\n", function_names[k]);
        count++;
    }
    return count;
}
