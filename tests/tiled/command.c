/* `graze level`. */
#include "tests/tiled/levels.h"
#include "tests/tool/run.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

static void enter_with_samples(void)
{
    enter_scratch_folder();
    setenv("SAMPLES", SAMPLES, 1);
    expect_output("cp \"$SAMPLES\"/* .", "");
}

TestSuite(command, .init = enter_with_samples, .fini = leave_scratch_folder);

Test(command, its_output_is_a_scene)
{
    expect_output("graze level keep.tmx --solid Cast --trigger Ground",
                  "shape,x0,y0,x1,y1,r,points\npoint,8,48,,,,\nbox,94,0,130,4,,\n");
    write_file("probe.csv", "x,y,r\n44,44,1\n34,34,1\n");
    expect_output("graze level keep.tmj --solid=Ground --one-way Things | graze pairs probe.csv -",
                  "a,b\n0,2\n");
}

Test(command, a_map_from_windows_with_accents_reads_like_a_clean_one)
{
    expect_output(
        "graze level keep.tmx --solid Ground --solid Cast >clean && mkdir -p 'd\xC3\xA9 "
        "cor/\xE7\x9F\xB3' &&"
        "save() { { printf '\\357\\273\\277'; sed -e 's/$/\\r/' -e 's/Ground/For\xC3\xAAt/' -e "
        "\"$3\" $1; } >\"d\xC3\xA9 cor/$2\"; } &&"
        "save stone.tsx \xE7\x9F\xB3/stone.tsx '' && save crate.tx \xE7\x9F\xB3/crate.tx '' &&"
        "for m in tmx tmj; do save keep.$m \xC3\xAEle.$m "
        "'s|\"\\(stone.tsx\\)|\"\xE7\x9F\xB3\\\\\\1|; s|crate.tx|\xE7\x9F\xB3/&|' &&"
        "graze level \"d\xC3\xA9 cor/\xC3\xAEle.$m\" --solid For\xC3\xAAt --solid Cast | cmp - "
        "clean || exit; done &&"
        "sed s/UTF-8/UTF-16/ keep.tmx | iconv -t UTF-16 >wide.tmx && graze level wide.tmx --solid "
        "Ground --solid Cast | cmp - clean",
        "");
}

Test(command, it_follows_no_external_entity)
{
    write_file("outside.xml", "<objectgroup name='Leak'><object/></objectgroup>");
    write_file("entity.tmx",
               "<!DOCTYPE map [<!ENTITY outside SYSTEM 'outside.xml'>]>\n" MAP("&outside;"));
    expect_failure("graze level entity.tmx --solid Leak", 2, "entity.tmx:1: it has an XML entity");
}

Test(command, refusals)
{
    expect_failure("graze level", 2, "needs the path of a map");
    expect_failure("graze level gone.tmx", 2, "gone.tmx: cannot read it: No such file");
    expect_failure("mkfifo pipe.tmx && graze level pipe.tmx", 2, "not a plain file");
    expect_failure("truncate -s 300M huge.tmx && graze level huge.tmx", 2,
                   "limit of 268435456 bytes");
    expect_failure("graze level stone.tsx", 2, "stone.tsx:2: it is a \"tileset\"");
    expect_failure("graze level keep.tmx --solid ground", 2,
                   "no layer 'ground'\ngraze: its layers are 'Ground', 'Things'");
    expect_failure("graze level keep.tmx --solid Cast --trigger Cast", 2, "two roles");
    expect_failure("graze level keep.tmx keep.tmj", 2, "one map");
    expect_failure("graze level keep.tmx --touching", 2, "level takes no --touching");
    expect_failure("graze pairs a.csv --solid Ground", 2, "--solid is an option of level alone");
    expect_failure("graze level --c keep.tmj keep.tmx", 2, "--c takes the name");
    expect_failure("ln -s keep.tmx link.svg && graze level keep.tmx --svg link.svg", 2,
                   "write over");
    expect_failure("graze level keep.tmx --c gone/keep.c", 1, "cannot write gone/keep.c");
    write_file("bare.tmx", OBJECTS("<object/>"));
    cr_expect(strstr(run("graze level bare.tmx").err, "name layers with --solid"));
}

#define ODD_NAME "</text><script>&\"'*/ ?\?/ %s@\\n \xC3\xA9"

static void write_odd_map(void)
{
    expect_output("sed 's|\"hero\"|\"</text><script>\\&\\\\\"'\\''*/ ?\?/ %s@\\\\\\\\n "
                  "\xC3\xA9\\\\n\\\\u0001\\\\uffff\"|' keep.tmj >odd.tmj",
                  "");
}

static void gather_text(void *all, const char *text, int length)
{
    strncat(all, text, (size_t)length);
}

Test(command, a_name_stays_text_in_the_picture)
{
    static char text[1 << 14];
    write_odd_map();
    const char *picture = run("graze level odd.tmj --solid Cast --solid Walls --svg odd.svg "
                              ">/dev/null && cat odd.svg")
                              .out;
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, text);
    XML_SetCharacterDataHandler(parser, gather_text);
    cr_expect_eq(XML_Parse(parser, picture, (int)strlen(picture), XML_TRUE), XML_STATUS_OK);
    XML_ParserFree(parser);
    cr_expect_eq(count_of(text, ODD_NAME), 2, "its tooltip and its label");
    cr_expect(strstr(text, "7 solid shapes") && !strstr(picture, "<script"));
}

/* The program drops a box from many places through the tables and through the loader's level. */
Test(command, the_tables_are_the_level)
{
    write_odd_map();
    write_file("main.c",
               "#include \"2 odd.c\"\n#include <graze/tiled.h>\n#include <stdio.h>\n"
               "int main(void) { static level_2_odd_state state; const graze_tiled_level *level; "
               "int hits = 0;\n"
               "graze_tiled_rule rules[] = {{.layer = \"Ground\", .solid = 1}, {.layer = "
               "\"Things\", .one_way = GRAZE_MINUS_Y},"
               "{.layer = \"Cast\", .trigger = 1}};\n"
               "if (level_2_odd_init(&state) || graze_tiled_load(\"odd.tmj\", "
               "&(graze_tiled_options){.rules = rules, .rule_count = 3}, &level, 0)) return 1;\n"
               "for (int x = -9; x < 150; x++) { graze_move_result a, b;\n"
               "graze_character box = {.shape = graze_box(0, 0, GRAZE_REAL(2), GRAZE_REAL(2)), .x "
               "= graze_real_from_int(x), .y = GRAZE_REAL(-70), .dy = GRAZE_REAL(200)};\n"
               "if (graze_move(state.scenery, &box, 0, &a) || graze_move(level->scenery, &box, 0, "
               "&b) || a.x != b.x || a.y != b.y) return 2;\n"
               "hits += a.hit_count > 0; }\n"
               "printf(\"%d %d %s\", hits, (int)state.triggers.count, "
               "level_2_odd_objects[0].name); graze_tiled_destroy(level); }\n");
    expect_output("graze level odd.tmj --solid Ground --one-way Things --trigger Cast --c '2 "
                  "odd.c' >/dev/null && " COMPILE
                  " -std=c11 -Wall -Wextra -pedantic -Werror main.c " LINK " && ./a.out",
                  "142 2 " ODD_NAME "\n\x01\xEF\xBF\xBF");
}
