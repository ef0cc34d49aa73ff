/* `graze level`. */
#ifndef TOOLS_LEVEL_LEVEL_H
#define TOOLS_LEVEL_LEVEL_H

#include "tools/request.h"

/* Gives the exit status. */
int level_run(const request *asked);

#endif
