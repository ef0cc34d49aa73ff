/* A wrapper for each exported function, which the linker's --wrap puts in its place. */
#include "tests/watched/watch.h"

#define FUNCTION(name, ...) INDEX_OF_##name,
#define PROCEDURE(name, ...) INDEX_OF_##name,
enum {
#include "tests/watched/functions.h"
    FUNCTION_COUNT
};
#undef FUNCTION
#undef PROCEDURE

#define FUNCTION(name, ...) #name,
#define PROCEDURE(name, ...) #name,
const char *const function_names[] = {
#include "tests/watched/functions.h"
};
const uint32_t function_count = FUNCTION_COUNT;
#undef FUNCTION
#undef PROCEDURE

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-reserved-identifier) */
#define WATCH_CALLBACK_OF(desc) desc = with_watched_callback(desc, &(graze_relationship_desc){0})

/* By here, `symbol` has become its name in fixed point, if that is the build. */
#define WRAPPER(index, symbol, result, parameters, arguments, prepare, keep, returned)             \
    result __real_##symbol parameters;                                                             \
    result __wrap_##symbol parameters;                                                             \
    result __wrap_##symbol parameters                                                              \
    {                                                                                              \
        watched_call call = {.function = index};                                                   \
        prepare begin_call(&call);                                                                 \
        keep __real_##symbol arguments;                                                            \
        end_call(&call);                                                                           \
        return returned;                                                                           \
    }

#define FUNCTION(name, result, ...)                                                                \
    WRAPPER(INDEX_OF_##name, name, result, __VA_ARGS__, result returned =, returned)
#define PROCEDURE(name, ...) WRAPPER(INDEX_OF_##name, name, __VA_ARGS__, , )
#include "tests/watched/functions.h" // NOLINT(readability-duplicate-include)
/* NOLINTEND(bugprone-macro-parentheses, bugprone-reserved-identifier) */
