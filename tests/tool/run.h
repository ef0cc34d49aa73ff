/* Runs the graze program as a user would: from a shell, in an empty folder. */
#ifndef TESTS_TOOL_RUN_H
#define TESTS_TOOL_RUN_H

#include <stdio.h>

/* A suite's .init and .fini. */
void enter_scratch_folder(void);
void leave_scratch_folder(void);

/* The texts last until the next run. */
typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

/* In `command`, "graze" is the program under test. */
outcome run(const char *command);

void write_file(const char *name, const char *text);

/* The command succeeds, prints exactly `expected`, and says nothing on standard error. */
void expect_output(const char *command, const char *expected);

/* The command exits with `status`, prints nothing, and has `cause` in its message. */
void expect_failure(const char *command, int status, const char *cause);

unsigned count_of(const char *text, const char *part);

#endif
