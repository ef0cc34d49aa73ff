# The built-in scene: 20,000 drifting circles, of which those that collide spell a word.

# Every awk has its own rand(), so this one keeps the scene the same everywhere.
function random() {
    seed = seed * 16807 % 2147483647
    return seed / 2147483647
}

function in_word(column, row,    x, y) {
    x = int(column / 6) - 1
    y = 10 - int(row / 7)
    return y >= 1 && y <= 7 && x >= 1 && substr(word[y], x, 1) == "#"
}

BEGIN {
    word[1] = " ###  ####   ###  ##### #####"
    word[2] = "#   # #   # #   #     # #    "
    word[3] = "#     #   # #   #    #  #    "
    word[4] = "# ### ####  #####   #   #### "
    word[5] = "#   # # #   #   #  #    #    "
    word[6] = "#   # #  #  #   # #     #    "
    word[7] = " ###  #   # #   # ##### #####"

    seed = 1
    print "x,y,r,dx,dy"
    for (row = 0; row < 100; row++) {
        for (column = 0; column < 200; column++) {
            x = 10 * column + 5 * (row % 2) + 3 * random()
            y = 8.66 * row + 3 * random()
            r = in_word(column + 1, row - 11) ? 5 + 2 * random() : 1.5 + 2.5 * random()
            dx = 4 * random() - 2
            dy = 4 * random() - 2
            printf "%.2f,%.2f,%.2f,%.2f,%.2f\n", x, y, r, dx, dy
        }
    }
}
