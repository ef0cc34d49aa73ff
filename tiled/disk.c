#include "tiled/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>

typedef struct _stat64 file_facts;

typedef struct wide_path {
    wchar_t text[4097];
} wide_path;

static wide_path widened(const char *path)
{
    wide_path wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, sizeof wide.text / sizeof(wchar_t) - 1);
    return wide;
}

static int find_file(const char *path, file_facts *facts)
{
    return _wstat64(widened(path).text, facts);
}
static FILE *open_file(const char *path) { return _wfopen(widened(path).text, L"rb"); }
#else
typedef struct stat file_facts;

static int find_file(const char *path, file_facts *facts) { return stat(path, facts); }
static FILE *open_file(const char *path) { return fopen(path, "rb"); }
#endif

const char *gzt_measure_file(const char *path, uint64_t *size)
{
    file_facts facts;
    if (find_file(path, &facts) != 0) return strerror(errno);
    *size = (uint64_t)facts.st_size;
    return (facts.st_mode & S_IFMT) == S_IFREG ? NULL : "it is not a plain file";
}

const char *gzt_read_file(const char *path, char *bytes, size_t size)
{
    FILE *file = open_file(path);
    if (!file) return strerror(errno);
    const char *why = fread(bytes, 1, size, file) == size ? NULL : "it ended early";
    if (ferror(file)) why = strerror(errno);
    fclose(file);
    return why;
}
