/* Files, as documents in the shape of Tiled's JSON whatever they were written in. */
#ifndef GRAZE_TILED_FILES_H
#define GRAZE_TILED_FILES_H

#include "tiled/loader.h"

/* The path of a file that another names. */
const char *gzt_path_from(loader *load, const node *referrer, const char *name);

/* `type` is "map", "tileset" or "template". `referrer` takes the blame for a missing file. */
node gzt_read_document(loader *load, const node *referrer, const char *path, const char *type);

/* What `read` made of a file when it was first named. */
typedef const void *shared_reader(loader *load, const node *root);
const void *gzt_shared_file(loader *load, const node *referrer, const char *path, const char *type,
                            shared_reader *read);

#endif
