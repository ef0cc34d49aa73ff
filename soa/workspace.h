/* A workspace is a grid that borrows its columns. */
#ifndef GRAZE_SOA_WORKSPACE_H
#define GRAZE_SOA_WORKSPACE_H

#include "graze/workspace.h"
#include "soa/grid/grid.h"

struct graze_workspace {
    graze_grid grid;
};

#endif
