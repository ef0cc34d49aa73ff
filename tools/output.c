#include "tools/output.h"

#include "tools/complain.h"

#include <errno.h>
#include <string.h>

FILE *output_open(const char *path)
{
    FILE *out = fopen(path, "w");
    if (!out) complain("cannot write %s: %s", path, strerror(errno));
    return out;
}

bool output_close(FILE *out, const char *name)
{
    bool failed = ferror(out);
    return (fclose(out) == 0 && !failed) || complain("cannot write %s: %s", name, strerror(errno));
}
