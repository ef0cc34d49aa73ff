#include "tiled/files.h"

#include "tiled/cells.h"
#include "tiled/disk.h"
#include "tiled/fields.h"
#include "tiled/xml.h"

#include <errno.h>
#include <string.h>

const char *gzt_path_from(loader *load, const node *referrer, const char *name)
{
    enum { LONGEST_PATH = 4096 };
    const size_t length = strlen(name);
    const bool is_absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    size_t folder = is_absolute ? 0 : strlen(referrer->file);
    while (folder > 0 && !strchr(DISK_SEPARATORS, referrer->file[folder - 1])) folder--;
    if (folder + length > LONGEST_PATH)
        gzt_refuse(load, referrer, GRAZE_TOO_LARGE, "a path is over %d bytes long", LONGEST_PATH);
    char *path = gzt_take(load, &load->passing, folder + length + 1, 1);
    memcpy(path, referrer->file, folder);
    for (size_t k = 0; k < length; k++) path[folder + k] = (char)(name[k] == '\\' ? '/' : name[k]);
    return path;
}

static _Noreturn void refuse_unread(loader *load, const node *referrer, const char *path,
                                    const char *why)
{
    if (referrer->file == path)
        gzt_refuse(load, referrer, GRAZE_OUT_OF_RANGE, "cannot read it: %s", why);
    gzt_refuse(load, referrer, GRAZE_OUT_OF_RANGE, "cannot read \"%s\": %s", path, why);
}

static const char *read_bytes(loader *load, const node *referrer, const char *path, size_t *size)
{
    const node file = {.file = path};
    gzt_spend(load, referrer, FILES, 1);
    if (load->options.read) {
        const char *bytes = load->options.read(path, size, load->options.context);
        if (!bytes) refuse_unread(load, referrer, path, strerror(ENOENT));
        gzt_spend(load, &file, BYTES, *size);
        return bytes;
    }
    uint64_t length = 0;
    const char *why = gzt_measure_file(path, &length);
    if (why) refuse_unread(load, referrer, path, why);
    gzt_spend(load, &file, BYTES, length);
    char *bytes = gzt_take(load, &load->passing, *size = (size_t)length, 1);
    why = gzt_read_file(path, bytes, *size);
    if (why) refuse_unread(load, referrer, path, why);
    return bytes;
}

static json_t *parse_json(const char *text, size_t size, syntax_error *error)
{
    json_error_t said;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &said);
    if (root) return root;
    const enum json_error_code code = json_error_code(&said);
    error->status = code == json_error_stack_overflow ? GRAZE_TOO_LARGE : GRAZE_BAD_VALUE;
    error->line = said.line > 0 ? (uint32_t)said.line : 0;
    snprintf(error->cause, sizeof error->cause, "bad JSON: %s", said.text);
    return NULL;
}

node gzt_read_document(loader *load, const node *referrer, const char *path, const char *type)
{
    size_t size = 0, first = 0;
    const char *text = read_bytes(load, referrer, path, &size);
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3, size -= 3;
    while (first < size && text[first] && strchr(" \t\r\n", text[first])) first++;
    if (first == size) gzt_refuse(load, &(node){.file = path}, GRAZE_BAD_VALUE, "it is empty");

    syntax_error error = {.status = GRAZE_NO_MEMORY, .cause = "out of memory"};
    node root = {.file = path};
    const bool is_markup = text[first] == '{' || text[first] == '<' || (text[first] & 0xFE) == 0xFE;
    if (!is_markup && load->options.csv_tileset && strcmp(type, "map") == 0)
        root.json = gzt_parse_csv(text, size, &error);
    else
        root.json = (text[first] == '{' ? parse_json : gzt_parse_xml)(text, size, &error);
    if (!root.json) {
        root.json =
            gzt_hold(load, load->working_json, json_pack("{sI}", "@line", (json_int_t)error.line));
        gzt_refuse(load, &root, error.status, "%s", error.cause);
    }
    gzt_hold(load, load->working_json, root.json);
    const char *found = gzt_text(load, &root, "type", type);
    if (strcmp(found, type) != 0)
        gzt_refuse(load, &root, GRAZE_BAD_VALUE, "it is a \"%s\", where a %s is wanted",
                   gzt_snippet(found, strlen(found)).text, type);
    return root;
}

typedef struct shared_file {
    shared_reader *read;
    const void *made; /* NULL while it is being read */
} shared_file;

const void *gzt_shared_file(loader *load, const node *referrer, const char *path, const char *type,
                            shared_reader *read)
{
    const json_t *known = json_object_get(load->shared_files, path);
    const uint32_t index = known ? (uint32_t)json_integer_value(known) : load->shared.count;
    if (!known) {
        APPEND(load, &load->working, &load->shared, shared_file) = (shared_file){read, NULL};
        gzt_insist(load,
                   !json_object_set_new_nocheck(load->shared_files, path, json_integer(index)));
        if (++load->open_files > GRAZE_TILED_MAX_DEPTH)
            gzt_refuse(load, referrer, GRAZE_TOO_LARGE, "files name each other over %u deep",
                       GRAZE_TILED_MAX_DEPTH);
        const size_t size = strlen(path) + 1;
        node *root = gzt_take(load, &load->working, 1, sizeof *root);
        *root = gzt_read_document(
            load, referrer, memcpy(gzt_take(load, &load->working, size, 1), path, size), type);
        const void *made = read(load, root);
        ((shared_file *)load->shared.items)[index].made = made;
        load->open_files--;
    }
    const shared_file *file = (shared_file *)load->shared.items + index;
    if (!file->made || file->read != read)
        gzt_refuse(load, referrer, GRAZE_BAD_VALUE, "\"%s\" %s", path,
                   file->made ? "is both a tileset and a template" : "leads back to itself");
    return file->made;
}
