/* Files that the program writes. A call that fails says why. */
#ifndef TOOLS_OUTPUT_H
#define TOOLS_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

FILE *output_open(const char *path);

/* A full disk may show only when the last buffer is written. */
bool output_close(FILE *out, const char *name);

#endif
