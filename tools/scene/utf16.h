/* UTF-16, through the system's own converter. */
#ifndef TOOLS_SCENE_UTF16_H
#define TOOLS_SCENE_UTF16_H

#include "tools/scene/text.h"

/* Writes `text`, of an even size, as UTF-8, and returns the end; or NULL, with errno set. `out` has
 * room for three bytes a unit. Half a surrogate pair, as in a name that was cut short, is replaced.
 */
char *utf16_to_utf8(span text, bool big_endian, char *out);

#endif
