/* Precompiled for the widest backends, whose intrinsics take half a second a file to parse. */
#ifndef GRAZE_PCH_INTRINSICS_H
#define GRAZE_PCH_INTRINSICS_H

#include "kernels/lanes/lanes.h"

#endif
