#include "tools/complain.h"

#include <stdarg.h>
#include <stdio.h>

bool complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("graze: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

bool complain_about(const char *file, unsigned long line, const char *cause)
{
    return line ? complain("%s:%lu: %s", file, line, cause) : complain("%s: %s", file, cause);
}
