/* Brings a file or a stream into memory. */
#include "tools/scene/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

/* Stops one byte past the limit, which is enough for an endless stream to be refused. */
static bool read_all(FILE *stream, char **text, size_t *size, scene_error *error)
{
    const size_t most = (size_t)SCENE_MAX_FILE_BYTES + 1;
    for (size_t capacity = 0; *size == capacity && capacity < most;) {
        capacity = 2 * capacity + 65536 < most ? 2 * capacity + 65536 : most;
        char *larger = realloc(*text, capacity);
        if (!larger) return scene_refuse(error, 0, "out of memory");
        *text = larger;
        *size += fread(*text + *size, 1, capacity - *size, stream);
    }
    return !ferror(stream) || scene_refuse(error, 0, "cannot read it: %s", strerror(errno));
}

static FILE *open_input(const char *path)
{
    if (strcmp(path, "-") != 0) return fopen(path, "rb");
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    return stdin;
}

bool scene_file_read(const char *path, scene_file *scene, scene_error *error)
{
    *scene = (scene_file){0};
    FILE *stream = open_input(path);
    if (!stream) return scene_refuse(error, 0, "cannot open it: %s", strerror(errno));
    char *text = NULL;
    size_t size = 0;
    bool ok = read_all(stream, &text, &size, error) && scene_file_parse(text, size, scene, error);
    free(text);
    if (stream != stdin) fclose(stream);
    return ok;
}
