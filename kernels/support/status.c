#include "graze/base.h"

const char *graze_status_message(graze_status status)
{
    switch (status) {
    case GRAZE_OK: return "no error";
    case GRAZE_FULL: return "the output is too small, and holds only part of the results";
    case GRAZE_NULL_POINTER: return "an argument or a column that the call needs is NULL";
    case GRAZE_COUNT_MISMATCH: return "the sets differ in count, and neither is a single shape";
    case GRAZE_OUT_OF_RANGE: return "an index, id, cell or rectangle is out of range";
    case GRAZE_BAD_VALUE: return "a number or option is not allowed, or reserved space is not zero";
    case GRAZE_WRONG_KIND: return "the kind of shape is unknown, or not one that the call takes";
    case GRAZE_UNSUPPORTED: return "this build or this CPU lacks the backend or the shape family";
    case GRAZE_NO_MEMORY: return "there is too little memory";
    case GRAZE_NO_ROOM: return "the container is at its capacity";
    case GRAZE_TOO_LARGE: return "a size or count is past its limit";
    case GRAZE_STALE_HANDLE: return "the handle was removed, or never given out";
    case GRAZE_SELF_CROSSING: return "the outline crosses or doubles back on itself";
    case GRAZE_NO_AREA: return "the outline has no area";
    case GRAZE_FOREIGN_SNAPSHOT: return "the snapshot is from another version or description";
    case GRAZE_IN_CALLBACK: return "the call is not allowed from an event callback";
    }
    return "unknown status";
}
