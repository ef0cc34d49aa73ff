#ifndef TOOLS_COMPLAIN_H
#define TOOLS_COMPLAIN_H

#include <stdbool.h>

/* Prints a line on standard error, and returns false. */
#ifdef __GNUC__
__attribute__((format(__printf__, 1, 2)))
#endif
bool complain(const char *format, ...);

#endif
