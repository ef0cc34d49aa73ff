#include "level.h"

#include "../arcade.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void make_first_level(level_plan *level)
{
    static const char letters[TILE_IDS + 1] = " #~B<>=oF@LX_";
    static const char plan[] = "                                        "
                               "                                        "
                               "                                        "
                               "                                        "
                               "                                        "
                               "                                     F  "
                               "                                  ##### "
                               "                            oo     ###  "
                               "                            ====    #   "
                               "                                        "
                               "                                 oo     "
                               "     o                         ====     "
                               "            oo                          "
                               "   BBBBB   <##>                     X   "
                               "          <####>      o o o      o  X X "
                               " @ _     <#########L         ###########"
                               "###################~~~~~~~~~~###########"
                               "###################~~~~~~~~~~###########"
                               "#####################~~~~~~#############"
                               "########################################";
    level->columns = 40;
    level->rows = (int)strlen(plan) / level->columns;
    for (int i = 0; plan[i]; i++) level->cells[i] = (uint8_t)(strchr(letters, plan[i]) - letters);
}

/* Appends a line's ids and returns how many it had. A comma may end the line. */
static int read_row(const char *text, const char *path, int line, uint8_t *ids)
{
    int count = 0;
    while (*(text += strspn(text, " \t\r")) != '\n') {
        char *rest;
        long id = strtol(text, &rest, 10);
        const char *next = rest + strspn(rest, " \t\r");
        if (rest == text || id < 0 || id >= TILE_IDS || (*next != ',' && *next != '\n'))
            fail("%s:%d: cell %d is \"%.*s\", not a tile id from 0 to %d", path, line, count + 1,
                 (int)SDL_min(strcspn(text, ",\r\n"), 20), text, TILE_IDS - 1);
        if (count == MAX_LEVEL_SIDE) fail("%s:%d: over %d columns", path, line, MAX_LEVEL_SIDE);
        ids[count++] = (uint8_t)id;
        text = next + (*next == ',');
    }
    return count;
}

/* Leaves the line in `text`, ending in a newline. Returns false at the end of the file. */
static bool read_line(FILE *file, const char *path, int line, char *text, size_t size)
{
    size_t length = 0;
    int letter;
    while ((letter = getc(file)) != EOF && letter != '\n') {
        if (!letter) fail("%s:%d: this is not plain text", path, line);
        if (length + 2 == size) fail("%s:%d: the line is too long", path, line);
        text[length++] = (char)letter;
    }
    if (ferror(file)) fail("%s: %s", path, strerror(errno));
    memcpy(text + length, "\n", 2);
    return length || letter != EOF;
}

void read_level(const char *path, level_plan *level)
{
    FILE *file = fopen(path, "r");
    if (!file) fail("%s: %s", path, strerror(errno));
    char text[8 * MAX_LEVEL_SIDE];
    uint8_t ids[MAX_LEVEL_SIDE];
    level->rows = 0;
    for (int line = 1; read_line(file, path, line, text, sizeof text); line++) {
        bool byte_order_mark = line == 1 && !strncmp(text, "\xEF\xBB\xBF", 3);
        int count = read_row(text + (byte_order_mark ? 3 : 0), path, line, ids);
        if (!count) continue;
        if (!level->rows) level->columns = count;
        if (count != level->columns)
            fail("%s:%d: expected %d cells, as in the first row, but found %d", path, line,
                 level->columns, count);
        if (level->rows == MAX_LEVEL_SIDE) fail("%s:%d: over %d rows", path, line, MAX_LEVEL_SIDE);
        memcpy(&level->cells[level->rows++ * count], ids, count);
    }
    fclose(file);
    if (!level->rows) fail("%s: there are no tiles", path);
    if (find_start(level) < 0) fail("%s: there is nowhere to stand", path);
}

static bool is_solid(uint8_t id) { return id == EARTH || id == BRICK; }

/* Lists the unseen open cells that `first` leads to, marks them seen, and returns their count. */
static int explore(const level_plan *level, int first, bool *seen, int *room)
{
    int count = 0, columns = level->columns;
    seen[room[count++] = first] = true;
    for (int i = 0; i < count; i++) {
        int cell = room[i], column = cell % columns;
        int neighbours[] = {column > 0 ? cell - 1 : cell, column + 1 < columns ? cell + 1 : cell,
                            cell - columns, cell + columns};
        for (int side = 0; side < 4; side++) {
            int next = neighbours[side];
            if (next < 0 || next >= columns * level->rows) continue;
            if (!seen[next] && !is_solid(level->cells[next])) seen[room[count++] = next] = true;
        }
    }
    return count;
}

int find_start(const level_plan *level)
{
    static bool seen[MAX_LEVEL_SIDE * MAX_LEVEL_SIDE];
    static int room[MAX_LEVEL_SIDE * MAX_LEVEL_SIDE];
    int cells = level->columns * level->rows, best = -1, largest = 0;
    memset(seen, 0, cells * sizeof *seen);
    for (int i = 0; i < cells; i++) {
        if (level->cells[i] == START) return i;
        bool has_floor = i + level->columns >= cells || is_solid(level->cells[i + level->columns]);
        if (level->cells[i] != AIR || !has_floor || seen[i]) continue;
        int size = explore(level, i, seen, room);
        if (size > largest) {
            largest = size;
            best = i;
        }
    }
    return best;
}
