#include "tools/scene/utf16.h"

#ifdef _WIN32

#include <stdlib.h>
#include <string.h>
#include <windows.h>

char *utf16_to_utf8(span text, bool big_endian, char *out)
{
    int units = (int)(span_size(text) / 2);
    wchar_t *wide = malloc(span_size(text) + 1);
    if (!wide) return NULL;
    memcpy(wide, text.at, span_size(text));
    for (int i = 0; big_endian && i < units; i++) wide[i] = _byteswap_ushort(wide[i]);
    out += WideCharToMultiByte(CP_UTF8, 0, wide, units, out, 3 * units, NULL, NULL);
    free(wide);
    return out;
}

#else

#include <iconv.h>

char *utf16_to_utf8(span text, bool big_endian, char *out)
{
    iconv_t converter = iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1) return NULL;
    char *in = (char *)text.at;
    size_t left = span_size(text), room = left / 2 * 3;
    while (iconv(converter, &in, &left, &out, &room) == (size_t)-1) {
        *out++ = '?', room--;
        in += 2, left -= 2;
    }
    iconv_close(converter);
    return out;
}

#endif
