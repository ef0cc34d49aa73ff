/* Files on a disk, by paths in UTF-8. Each call gives NULL, or why it failed. */
#ifndef GRAZE_TILED_DISK_H
#define GRAZE_TILED_DISK_H

#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define DISK_SEPARATORS "/\\"
#else
#define DISK_SEPARATORS "/"
#endif

/* It takes only a plain file, since a pipe or a device might never end. */
const char *gzt_measure_file(const char *path, uint64_t *size);

const char *gzt_read_file(const char *path, char *bytes, size_t size);

#endif
