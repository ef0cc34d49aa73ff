#include "graze/base.h"

uint32_t graze_version(void) { return GRAZE_VERSION; }
