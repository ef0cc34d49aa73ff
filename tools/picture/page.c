#include "tools/picture/page.h"

#include <string.h>

enum { HEADING_HEIGHT = 72, PAGE_WIDTH = MAX_PANEL_SIDE + 2 * PAGE_MARGIN };

static const char style_sheet[] = "<style>\n"
                                  "text{fill:#334155;font-family:sans-serif;font-size:13px}\n"
                                  "path{stroke-linecap:round;stroke-linejoin:round}\n"
                                  ".heading{font-size:20px;font-weight:bold;fill:#0f172a}\n"
                                  ".tick{font-size:10px;fill:#64748b;text-anchor:middle}\n"
                                  ".name{font-size:12px;fill:#0f172a;text-anchor:middle}\n"
                                  ".frame{fill:#fff;stroke:#cbd5e1}\n"
                                  ".rule{stroke:#eef2f6}\n"
                                  ".a{fill:#94a3b8;fill-opacity:.2;stroke:#64748b}\n"
                                  ".b{fill:#7dd3fc;fill-opacity:.15;stroke:#7fb2d6}\n"
                                  ".a-hit{fill:#fbbf24;fill-opacity:.4;stroke:#b45309}\n"
                                  ".b-hit{fill:#3b82f6;fill-opacity:.35;stroke:#1d4ed8}\n"
                                  ".solid{fill:#64748b;fill-opacity:.5;stroke:#334155}\n"
                                  ".point{fill:#e11d48}\n"
                                  ".normal{fill:none;stroke:#e11d48}\n"
                                  ".motion{fill:none;stroke:#0d9488}\n"
                                  ".impact{fill:none;stroke:#7c3aed;stroke-dasharray:4 3}\n"
                                  ".ring{fill:none;stroke:#0f172a}\n"
                                  "</style>\n";

static int height_to_fit(area view)
{
    double width = view.x1 - view.x0, height = view.y1 - view.y0;
    if (height >= width) return height > 0 ? MAX_PANEL_SIDE : LEAST_PANEL_HEIGHT;
    return (int)fmax(LEAST_PANEL_HEIGHT, MAX_PANEL_SIDE * height / width);
}

panel page_main_panel(FILE *out, area view)
{
    return (panel){out, PAGE_MARGIN, HEADING_HEIGHT, MAX_PANEL_SIDE, .height = height_to_fit(view)};
}

void page_begin(FILE *out, int bottom)
{
    const int height = bottom + PAGE_MARGIN;
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'>\n",
            PAGE_WIDTH, height, PAGE_WIDTH, height);
    fprintf(out, "%s<rect width='100%%' height='100%%' fill='#f8fafc'/>\n", style_sheet);
}

void page_end(FILE *out) { fputs("</svg>\n", out); }

void page_legend(FILE *out, const page_key *keys, size_t count)
{
    static const char *const paths[] = {[KEY_SQUARE] = "M0-11h13v13h-13Z",
                                        [KEY_ARROW] = "M-2-5h16m-5-3l5 3l-5 3",
                                        [KEY_DOT] = "M3-5a3.5 3.5 0 0 1 7 0a3.5 3.5 0 0 1-7 0"};
    size_t left = PAGE_MARGIN;
    for (const page_key *key = keys; key < keys + count; key++) {
        if (!key->shown) continue;
        fprintf(
            out,
            "<g transform='translate(%u 58)'><path class='%s' d='%s'/><text x='20'>%s</text></g>\n",
            (unsigned)left, key->style, paths[key->mark], key->label);
        left += 44 + 7 * strlen(key->label);
    }
}

/* XML has no way to write a control character, U+FFFE or U+FFFF. */
void page_text(FILE *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        const bool is_no_character = at[0] == 0xEF && at[1] == 0xBF && at[2] >= 0xBE;
        if (*at < ' ' || is_no_character)
            fputs("&#xFFFD;", out);
        else
            fprintf(out, strchr("<>&", *at) ? "&#%d;" : "%c", *at);
        at += is_no_character ? 2 : 0;
    }
}
