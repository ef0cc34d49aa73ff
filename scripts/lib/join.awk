# Prints the C files named, with each #include "..." replaced by the file, for scripts/drop-in.
#
#   -v left_out=REGEX  headers whose #include is only dropped
#   -v lines=1         adds #line, so that a compiler's messages name the original files
#
# A header is printed again only where the copy before it may have been compiled out.

BEGIN {
    for (argument = 1; argument < ARGC; argument++) {
        if (ARGV[argument] ~ /^#/) {
            follow_conditions(ARGV[argument])
            print ARGV[argument]
        } else {
            print_file(ARGV[argument])
        }
    }
}

# Keeps condition[1..depth]: the text of each open #if, with any #elif and #else after it.
function follow_conditions(line) {
    if (line ~ /^#if/) condition[++depth] = line
    else if (line ~ /^#el/) condition[depth] = condition[depth] " " line
    else if (line ~ /^#endif/) depth--
}

function is_include_guard(text) { return text ~ /^#ifndef GRAZE_([A-Z0-9_]*_)?H$/ }

function open_conditions(    level, all) {
    all = "\n"
    for (level = 1; level <= depth; level++)
        if (!is_include_guard(condition[level])) all = all condition[level] "\n"
    return all
}

# Whether the last copy of the header lies under no condition but those that are open here.
function is_in_effect(path,    needed, count) {
    if (!(path in printed_under)) return 0
    for (count = split(printed_under[path], needed, "\n"); count > 0; count--)
        if (needed[count] != "" && !index(open_conditions(), "\n" needed[count] "\n")) return 0
    return 1
}

function resolve(name) {
    if (name ~ /^graze\//) return "include/" name
    return name ~ /\// ? name : "include/graze/" name
}

function mark(path, number) { if (lines) printf "#line %d \"%s\"\n", number, path }

function print_file(path,    line, number, status, words, header, undefine) {
    if (path in reading) return
    reading[path] = 1
    printed_under[path] = open_conditions()
    printf "\n/* ---- %s ---- */\n", path
    mark(path, 1)
    while ((status = (getline line < path)) > 0) {
        number++
        if (line ~ /^#include "/) {
            split(line, words, "\"")
            header = resolve(words[2])
            if (header !~ left_out && !is_in_effect(header)) print_file(header)
            mark(path, number + 1)
            continue
        }
        follow_conditions(line)
        print line
        if (path ~ /\.c$/ && line ~ /^#define /) {
            split(line, words, /[ (]/)
            undefine = undefine "#undef " words[2] "\n"
        }
    }
    if (status < 0) {
        print "cannot read " path > "/dev/stderr"
        exit 1
    }
    printf "%s", undefine
    close(path)
    delete reading[path]
}
