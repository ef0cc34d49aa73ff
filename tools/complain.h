#ifndef TOOLS_COMPLAIN_H
#define TOOLS_COMPLAIN_H

#include <stdbool.h>

/* Prints a line on standard error, and returns false. */
#ifdef __GNUC__
__attribute__((format(__printf__, 1, 2)))
#endif
bool complain(const char *format, ...);

/* The same about a file, and a line of it unless that is 0. */
bool complain_about(const char *file, unsigned long line, const char *cause);

#endif
