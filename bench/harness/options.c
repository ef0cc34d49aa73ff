/* The command line. */
#include "harness.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: graze-bench [OPTION]... [PREFIX]...\n"
    "Times the cases whose names start with a PREFIX, or all of them. End a PREFIX\n"
    "with $ to match a whole name. Results are compared before any time is shown.\n"
    "\n"
    "  --against FILE  take turns with this libgraze.so, and show the speed over it\n"
    "  --json          one JSON object a line, in place of tables\n"
    "  --only NAMES    just these backends and baselines, such as best,scalar,yardstick\n"
    "  --quick         compare results on two frames a case; the times mean little\n"
    "  --list          name the cases, and run none\n"
    "  --help          show this\n"
    "\n"
    "In a table, \"over fastest\" is a ratio of times and \"vs NAME\" a ratio of speeds.\n"
    "Cases on real data read it from the folder that GRAZE_DATA names.\n"
    "Exit status: 1 if results differ or a call fails, 2 for a bad command line.\n";

enum { PREFIX = 1, MISSING_VALUE = ':', HELP = 'h', AGAINST = 256, JSON, LIST, ONLY, QUICK };

static const struct option options[] = {
    {"against", required_argument, NULL, AGAINST},
    {"help", no_argument, NULL, HELP},
    {"json", no_argument, NULL, JSON},
    {"list", no_argument, NULL, LIST},
    {"only", required_argument, NULL, ONLY},
    {"quick", no_argument, NULL, QUICK},
    {0},
};

void refuse(const char *problem, const char *subject)
{
    fprintf(stderr, "graze-bench: %s '%s'; try --help or --list\n", problem, subject);
    exit(2);
}

static void take_option(settings *s, int option, const char *word)
{
    switch (option) {
    case PREFIX: s->prefixes[s->prefix_count++] = optarg; break;
    case AGAINST: s->against = optarg; break;
    case JSON: s->json = true; break;
    case LIST: s->list = true; break;
    case ONLY: s->only = optarg; break;
    case QUICK: s->quick = true; break;
    case HELP: fputs(usage, stdout); exit(0);
    case MISSING_VALUE: refuse("a value must follow", word);
    default: refuse("unknown option", word);
    }
}

settings read_command_line(int argc, char **argv)
{
    settings s = {.argv = argv, .prefixes = must_allocate((size_t)argc, sizeof *s.prefixes)};
    /* The leading dash lets prefixes stand between options, even with POSIXLY_CORRECT set. */
    for (int at = 1, option; (option = getopt_long(argc, argv, "-:h", options, NULL)) != -1;
         at = optind)
        take_option(&s, option, argv[at]);
    while (optind < argc) s.prefixes[s.prefix_count++] = argv[optind++];
    return s;
}
