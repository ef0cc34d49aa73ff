#include "tiled/cells.h"

#include "tiled/fields.h"

#include <nettle/base64.h>
#include <string.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

/* ---- As text ---- */

typedef struct cursor {
    const char *at, *end;
} cursor;

static void skip_any_of(cursor *text, const char *letters)
{
    while (text->at < text->end && *text->at && strchr(letters, *text->at)) text->at++;
}

static bool skip_letter(cursor *text, char letter)
{
    const bool is_there = text->at < text->end && *text->at == letter;
    text->at += is_there;
    return is_there;
}

/* Reads one of 32 bits, signed or not, with the `blanks` round it and any comma after. If there is
 * none, or more follows on its line, it stays at the start and gives false. */
static bool take_cell(cursor *text, const char *blanks, uint32_t *value)
{
    skip_any_of(text, blanks);
    cursor rest = *text;
    const bool is_negative = skip_letter(&rest, '-');
    if (!is_negative) skip_letter(&rest, '+');
    const char *digits = rest.at;
    uint64_t number = 0;
    for (; rest.at < rest.end && *rest.at >= '0' && *rest.at <= '9' && number <= UINT32_MAX;
         rest.at++)
        number = 10 * number + (uint64_t)(*rest.at - '0');
    if (rest.at == digits || number > UINT32_MAX) return false;
    skip_any_of(&rest, blanks);
    if (!skip_letter(&rest, ',') && rest.at < rest.end && *rest.at != '\n') return false;
    *value = (uint32_t)(is_negative ? 0 - number : number);
    *text = rest;
    return true;
}

static snippet bad_cell(cursor text)
{
    const char *end = text.at;
    while (end < text.end && *end != ',' && *end != '\r' && *end != '\n') end++;
    return gzt_snippet(text.at, (size_t)(end - text.at));
}

static cursor text_of(const json_t *string)
{
    const char *text = json_string_value(string);
    return (cursor){text, text + json_string_length(string)};
}

static const char white_space[] = " \t\r\n";

static _Noreturn void refuse_cell(loader *load, const node *at, const chunk *part, size_t cell,
                                  const char *text)
{
    gzt_refuse(load, at, GRAZE_BAD_VALUE, "cell %lld,%lld is \"%s\", not a tile's id",
               column_of(part, (int64_t)cell), row_of(part, (int64_t)cell), text);
}

/* These three give how many cells there were, or any greater number if there were too many. */

static size_t read_csv(loader *load, const node *at, cursor text, const chunk *part, size_t count)
{
    size_t cell = 0;
    for (skip_any_of(&text, white_space); text.at < text.end; skip_any_of(&text, white_space)) {
        if (cell == count) return count + 1;
        if (!take_cell(&text, white_space, &part->cells[cell]))
            refuse_cell(load, at, part, cell, bad_cell(text).text);
        cell++;
    }
    return cell;
}

static size_t read_list(loader *load, const node *at, const json_t *values, const chunk *part,
                        size_t count)
{
    for (size_t cell = 0; cell < count && cell < json_array_size(values); cell++) {
        const json_t *value = json_array_get(values, cell);
        const double number = json_number_value(value);
        if (json_is_string(value)) {
            cursor text = text_of(value);
            if (!take_cell(&text, white_space, &part->cells[cell]) || text.at < text.end)
                refuse_cell(load, at, part, cell, bad_cell(text_of(value)).text);
        } else if (json_is_number(value) && number >= 0 && number <= UINT32_MAX &&
                   number == (uint32_t)number) {
            part->cells[cell] = (uint32_t)number;
        } else {
            char written[32] = "";
            json_dumpb(value, written, sizeof written - 1, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
            refuse_cell(load, at, part, cell, written);
        }
    }
    return json_array_size(values);
}

/* ---- As bytes. An unpacker gives their count, or DAMAGED, and stops when `room` is full. ---- */

#define DAMAGED SIZE_MAX

static size_t inflate_bytes(const uint8_t *packed, size_t size, uint8_t *bytes, size_t room)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = bytes;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) return DAMAGED;
    const bool has_ended = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    return has_ended || stream.avail_out == 0 ? room - stream.avail_out : DAMAGED;
}

static size_t unpack_zstd(const uint8_t *packed, size_t size, uint8_t *bytes, size_t room)
{
    const size_t length = ZSTD_decompress(bytes, room, packed, size);
    return ZSTD_isError(length) ? DAMAGED : length;
}

static size_t read_base64(loader *load, const node *layer, const node *at, cursor text,
                          const chunk *part, size_t count)
{
    enum { PLAIN, ZLIB, GZIP, ZSTD };
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd", NULL};
    const uint32_t compression = gzt_choice(load, layer, "compression", compressions);
    size_t letters = (size_t)(text.end - text.at), size = 0;
    uint8_t *bytes = gzt_take(load, &load->passing, BASE64_DECODE_LENGTH(letters), 1);
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    if (!base64_decode_update(&decoder, &size, bytes, letters, text.at) ||
        !base64_decode_final(&decoder))
        gzt_refuse(load, at, GRAZE_BAD_VALUE, "its data is not base64");
    if (compression != PLAIN) {
        const uint8_t *packed = bytes;
        bytes = (uint8_t *)part->cells;
        size = (compression == ZSTD ? unpack_zstd : inflate_bytes)(packed, size, bytes,
                                                                   4 * (count + 1));
        if (size == DAMAGED)
            gzt_refuse(load, at, GRAZE_BAD_VALUE, "its data does not unpack by %s to its %lu cells",
                       compressions[compression], (unsigned long)count);
    }
    if (size > 4 * count) return count + 1;
    for (size_t cell = 0; cell < size / 4; cell++, bytes += 4)
        part->cells[cell] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                            (uint32_t)bytes[3] << 24;
    return size / 4;
}

chunk gzt_read_chunk(loader *load, const node *layer, const node *at)
{
    static const char *const encodings[] = {"csv", "base64", NULL};
    chunk part = {.cells = NULL};
    part.column = gzt_whole(load, at, "x", INT32_MIN, INT32_MAX, 0);
    part.row = gzt_whole(load, at, "y", INT32_MIN, INT32_MAX, 0);
    part.columns = gzt_whole(load, at, "width", 0, INT32_MAX, NEEDED);
    part.rows = gzt_whole(load, at, "height", 0, INT32_MAX, NEEDED);
    gzt_spend(load, at, CELLS, (uint64_t)(part.columns * part.rows));
    const size_t count = (size_t)(part.columns * part.rows);
    part.cells = gzt_take(load, &load->passing, count + 1, sizeof *part.cells);

    const json_t *data = field_of(at, "data");
    size_t found;
    if (!json_is_string(data))
        found = read_list(load, at, gzt_list(load, at, "data"), &part, count);
    else if (gzt_choice(load, layer, "encoding", encodings) == 0)
        found = read_csv(load, at, text_of(data), &part, count);
    else
        found = read_base64(load, layer, at, text_of(data), &part, count);
    if (found != count)
        gzt_refuse(load, at, GRAZE_BAD_VALUE, "it is %lld x %lld, but its data has %s%lu cells",
                   (long long)part.columns, (long long)part.rows, found > count ? "over " : "",
                   (unsigned long)(found > count ? count : found));
    return part;
}

/* ---- A file of its own, whose lines are its rows ---- */

static bool read_csv_row(cursor *text, json_t *cells, syntax_error *error)
{
    static const char blanks[] = " \t\r\v\f";
    const size_t first = json_array_size(cells);
    for (skip_any_of(text, blanks); text->at < text->end && !skip_letter(text, '\n');
         skip_any_of(text, blanks)) {
        uint32_t id;
        if (!take_cell(text, blanks, &id)) {
            error->status = GRAZE_BAD_VALUE;
            snprintf(error->cause, sizeof error->cause, "cell %lu is \"%s\", not a tile's id",
                     (unsigned long)(json_array_size(cells) - first + 1), bad_cell(*text).text);
            return false;
        }
        /* Its ids count from 0, and -1 is no tile. */
        if (json_array_append_new(cells, json_integer((uint32_t)(id + 1))) != 0) return false;
    }
    return true;
}

json_t *gzt_parse_csv(const char *bytes, size_t size, syntax_error *error)
{
    cursor text = {bytes, bytes + size};
    json_t *cells = json_array();
    json_int_t columns = 0, rows = 0;
    for (error->line = 1; text.at < text.end; error->line++) {
        const bool is_read = read_csv_row(&text, cells, error);
        const json_int_t found = (json_int_t)json_array_size(cells) - columns * rows;
        if (rows == 0) columns = found;
        rows += found > 0;
        if (is_read && (found == 0 || found == columns)) continue;
        if (is_read) {
            error->status = GRAZE_BAD_VALUE;
            snprintf(error->cause, sizeof error->cause,
                     "expected %lld cells, as in the first row, but found %lld", (long long)columns,
                     (long long)found);
        }
        json_decref(cells);
        return NULL;
    }
    return json_pack("{sb sI sI s[{ss sI sI so}]}", "@csv", true, "width", columns, "height", rows,
                     "layers", "type", "tilelayer", "width", columns, "height", rows, "data",
                     cells);
}
