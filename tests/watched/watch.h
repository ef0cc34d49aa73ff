/* Watching each call into the library, through wrappers.c. */
#ifndef TESTS_WATCHED_WATCH_H
#define TESTS_WATCHED_WATCH_H

#include <graze/graze.h>

#include <stdbool.h>

/* The exported functions are numbered from 0. */
enum { MOST_FUNCTIONS = 512 };
extern const char *const function_names[MOST_FUNCTIONS];
extern const uint32_t function_count;

/* It lies in the wrapper's frame, just above the library's own. */
typedef struct watched_call {
    uint32_t function;
    bool from_library; /* a static library's calls to itself are wrapped too */
} watched_call;

/* Each program defines these. They run whenever control passes into the library or out of it: round
 * a call, and the other way round a callback. */
void enter_library(const watched_call *call);
void leave_library(const watched_call *call);

/* The call that has control, or NULL. */
const watched_call *running_call(void);

/* Prints the functions that nothing has called, and returns how many. */
uint32_t report_uncalled(void);

/* For the wrappers. */
void begin_call(watched_call *call);
void end_call(const watched_call *call);
const graze_relationship_desc *with_watched_callback(const graze_relationship_desc *desc,
                                                     graze_relationship_desc *copy);

#endif
