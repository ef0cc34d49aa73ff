#include "tools/request.h"

#include "tools/complain.h"
#include "tools/threads.h"

#include <getopt.h>
#include <graze/nearest.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { MAX_REPEAT = 1000000 };

static const char *const verb_names[] = {"pairs", "contacts", "sweep", "nearest",
                                         "level", "backends", "help"};

void request_print_help(FILE *out)
{
    fputs("Usage: graze pairs    A.csv [B.csv]   the shapes that overlap: a,b\n"
          "       graze contacts A.csv [B.csv]   how to part them: a,b,nx,ny,depth,x,y\n"
          "       graze sweep    A.csv [B.csv]   when moving shapes meet: a,b,t,nx,ny,x,y\n"
          "       graze nearest  A.csv [B.csv]   each one's nearest: a,b,distance,ax,ay,bx,by\n"
          "       graze level    MAP             the solid shapes of a Tiled map, as a scene\n"
          "       graze backends                 the backends that run here, best first\n"
          "\n"
          "One file is paired with itself; of two, A with B. '-' is standard input.\n"
          "Output is CSV sorted by (a, b), with shapes numbered from 0 in file order.\n"
          "That of nearest is sorted by a, distance and b.\n"
          "\n"
          "Options:\n"
          "  --touching       shapes that only touch hit too\n"
          "  --k N            nearest: how many for each shape, up to 64; 1 by default\n"
          "  --within D       nearest: only those at a distance of D or less\n"
          "  --backend NAME   scalar, sse2, avx2, avx512, neon or wasm; the best by default\n"
          "  --svg FILE       also draw the scene, with the hits marked\n"
          "  --repeat N       do the job N times; print median_ms=... on standard error\n"
          "  --threads N      search on N threads; the output is the same\n"
          "  --help, --version\n"
          "\n"
          "level reads .tmx, .tmj and .json, in pixels with y down. It takes --svg, and:\n"
          "  --solid LAYER    just such layers are solid, and a tile without shapes is full;\n"
          "                   by default a tile is solid where it has collision shapes\n"
          "  --one-way LAYER  this layer is solid from above, and can be dropped through\n"
          "  --trigger LAYER  this layer is not solid, and has the next flag: 1, 2, 4...\n"
          "  --c FILE         also write the level as const C tables\n"
          "\n"
          "A scene is CSV whose header names its columns, in any order:\n"
          "  shape     box, circle, point, segment, capsule or polygon;\n"
          "            boxes and circles can do without it\n"
          "  x0,y0     or x,y: a box's min corner, a centre, or one end\n"
          "  x1,y1     a box's max corner (or give its size, w,h), or the other end\n"
          "  r         the radius of a circle or capsule\n"
          "  points    a polygon's corners: x y x y ...\n"
          "  dx,dy     the motion over the frame\n"
          "  layer     bits, such as 5 or 0x10; all of them if absent\n"
          "  mask      the same: two shapes meet if each has a layer in the other's mask\n"
          "\n"
          "Example:\n"
          "  printf 'x,y,r\\n0,0,2\\n3,0,2\\n' | graze contacts -\n"
          "\n"
          "Exit status: 0 on success, 2 for bad arguments or input, 1 for any other failure.\n",
          out);
}

static bool set_backend(request *out, const char *name)
{
    graze_backend backend;
    for (uint32_t rank = 0; (backend = graze_backend_at(rank)) != GRAZE_BACKEND_BEST; rank++) {
        if (strcmp(name, graze_backend_name(backend)) != 0) continue;
        out->options.backend = (uint8_t)backend;
        return true;
    }
    return complain("no backend '%s' runs here; 'graze backends' lists those that do", name);
}

static bool read_count(const char *option, const char *text, int most, uint32_t *out)
{
    char *end;
    long count = strtol(text, &end, 10);
    if (*end || count < 1 || count > most)
        return complain("%s takes a count from 1 to %d, not '%s'", option, most, text);
    *out = (uint32_t)count;
    return true;
}

static bool set_threads(request *out, const char *text)
{
    if (!read_count("--threads", text, MOST_THREADS, &out->threads)) return false;
    return out->threads == 1 || threads_are_built_in() ||
           complain("--threads needs a build with OpenMP and a large stack");
}

static bool set_k(request *out, const char *text)
{
    out->near_option = "--k";
    return read_count("--k", text, GRAZE_MAX_NEAREST, &out->near.k);
}

static bool set_within(request *out, const char *text)
{
    char *end;
    const double distance = strtod(text, &end);
    if (end == text || *end || !(distance >= 0))
        return complain("--within takes a distance of 0 or more, such as 2.5, not '%s'", text);
    out->near_option = "--within";
    out->near.within = distance < to_double(GRAZE_REAL_MAX) ? GRAZE_REAL(distance) : GRAZE_REAL_MAX;
    return true;
}

/* If the name of an output was left out, an input has taken its place, and would be written over.
 */
static bool is_name_of_output(const char *path)
{
    static const char *const inputs[] = {".csv", ".tmx", ".tmj", ".json",
                                         ".tsx", ".tsj", ".tx",  ".tj"};
    const char *extension = strrchr(path, '.');
    for (size_t k = 0; extension && k < sizeof inputs / sizeof *inputs; k++)
        if (strcasecmp(extension, inputs[k]) == 0) return false;
    return path[0] != '-' && path[0] != 0;
}

static bool set_svg(request *out, const char *path)
{
    out->svg_path = path;
    return is_name_of_output(path) ||
           complain("--svg takes the name of a picture to write, not '%s'", path);
}

static bool set_c(request *out, const char *path)
{
    out->c_path = path;
    return is_name_of_output(path) ||
           complain("--c takes the name of a C file to write, not '%s'", path);
}

static bool add_layer(request *out, const char *name, layer_role role)
{
    uint32_t triggers = role == LAYER_TRIGGER;
    for (uint32_t k = 0; k < out->layer_count; k++) {
        if (out->layers[k].role != role && strcmp(out->layers[k].name, name) == 0)
            return complain("the layer '%s' is given two roles", name);
        triggers += out->layers[k].role == LAYER_TRIGGER;
    }
    if (out->layer_count == MOST_LAYER_CHOICES || triggers > 32)
        return complain("at most %d layers can be named, and 32 as triggers", MOST_LAYER_CHOICES);
    out->layers[out->layer_count++] = (layer_choice){name, role};
    return true;
}

static bool set_verb(request *out, const char *name)
{
    for (verb action = VERB_PAIRS; action <= VERB_HELP; action++) {
        out->action = action;
        if (strcmp(name, verb_names[action]) == 0) return true;
    }
    return complain("unknown command '%s'; use pairs, contacts, sweep, nearest, level or backends",
                    name);
}

static bool take_operand(request *out, int position, const char *word)
{
    if (position == 0) return set_verb(out, word);
    if (out->action == VERB_BACKENDS) return complain("backends takes no file, yet got '%s'", word);
    if (out->action == VERB_LEVEL && position > 1)
        return complain("level takes one map, yet got '%s' too", word);
    if (position > 2) return complain("'%s' is a third file; give one or two", word);
    out->paths[position - 1] = word;
    return true;
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    if (!a || !b || stat(a, &first) != 0 || stat(b, &second) != 0) return false;
    if (first.st_ino == 0) return strcmp(a, b) == 0; /* Windows numbers no files */
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool check_files(const request *asked)
{
    const char *a = asked->paths[0], *b = asked->paths[1];
    if (!a)
        return complain("%s needs a scene file, or '-' for standard input",
                        verb_names[asked->action]);
    if (b && strcmp(a, "-") == 0 && strcmp(b, "-") == 0)
        return complain("standard input can be read only once; give '-' for one file at most");
    if (is_same_file(asked->svg_path, a) || is_same_file(asked->svg_path, b))
        return complain("--svg would write over the scene '%s'", asked->svg_path);
    return true;
}

static bool check_level(const request *asked)
{
    const char *map = asked->paths[0], *svg = asked->svg_path, *c = asked->c_path;
    if (asked->search_option) return complain("level takes no %s", asked->search_option);
    if (!map || strcmp(map, "-") == 0)
        return complain("level needs the path of a map, as its tilesets are found from there");
    if (is_same_file(svg, map) || is_same_file(c, map))
        return complain("that would write over the map '%s'", map);
    return !(svg && c && (strcmp(svg, c) == 0 || is_same_file(svg, c))) ||
           complain("--svg and --c name the same file");
}

static bool check_options(const request *asked)
{
    if (asked->level_option) return complain("%s is an option of level alone", asked->level_option);
    if (asked->action == VERB_NEAREST)
        return !asked->options.touching ||
               complain("nearest takes no --touching: shapes that touch are at a distance of 0");
    return !asked->near_option || complain("%s is an option of nearest alone", asked->near_option);
}

enum { OPERAND = 1, UNKNOWN = '?', NO_VALUE = ':', HELP = 'h' };

/* Those before SVG are for searches, and those after it for level. */
enum {
    VERSION = 256,
    TOUCHING,
    BACKEND,
    REPEAT,
    THREADS,
    K,
    WITHIN,
    SVG,
    SOLID,
    ONE_WAY,
    TRIGGER,
    C
};

/* Operands come in their place among the options, and getopt_long prints nothing. It would take any
 * prefix that is unique today, so prefixes are refused: a new option must break no script. */
static int next_option(int argc, char **argv)
{
    static const struct option options[] = {{"help", no_argument, NULL, HELP},
                                            {"version", no_argument, NULL, VERSION},
                                            {"touching", no_argument, NULL, TOUCHING},
                                            {"backend", required_argument, NULL, BACKEND},
                                            {"repeat", required_argument, NULL, REPEAT},
                                            {"threads", required_argument, NULL, THREADS},
                                            {"svg", required_argument, NULL, SVG},
                                            {"k", required_argument, NULL, K},
                                            {"within", required_argument, NULL, WITHIN},
                                            {"solid", required_argument, NULL, SOLID},
                                            {"one-way", required_argument, NULL, ONE_WAY},
                                            {"trigger", required_argument, NULL, TRIGGER},
                                            {"c", required_argument, NULL, C},
                                            {NULL, 0, NULL, 0}};
    const char *word = argv[optind];
    int index = -1, code = getopt_long(argc, argv, "-:h", options, &index);
    bool is_prefix = index >= 0 && strcspn(word + 2, "=") < strlen(options[index].name);
    return is_prefix ? UNKNOWN : code;
}

static bool take_option(request *out, int code, const char *word)
{
    if (code > SVG) out->level_option = word;
    if (code >= TOUCHING && code < SVG) out->search_option = word;
    switch (code) {
    case TOUCHING: out->options.touching = 1; return true;
    case BACKEND: return set_backend(out, optarg);
    case REPEAT: return read_count("--repeat", optarg, MAX_REPEAT, &out->repeat);
    case THREADS: return set_threads(out, optarg);
    case SVG: return set_svg(out, optarg);
    case K: return set_k(out, optarg);
    case WITHIN: return set_within(out, optarg);
    case SOLID: return add_layer(out, optarg, LAYER_SOLID);
    case ONE_WAY: return add_layer(out, optarg, LAYER_ONE_WAY);
    case TRIGGER: return add_layer(out, optarg, LAYER_TRIGGER);
    case C: return set_c(out, optarg);
    case NO_VALUE: return complain("%s needs a value", word);
    default: return complain("unknown option '%s'; see 'graze --help'", word);
    }
}

bool request_parse(int argc, char **argv, request *out)
{
    *out = (request){.threads = 1, .near = {1, GRAZE_REAL_MAX}};
    int operands = 0;
    for (int at = optind, code; (code = next_option(argc, argv)) != -1; at = optind) {
        if (code == HELP || code == VERSION) {
            out->action = code == HELP ? VERB_HELP : VERB_VERSION;
            return true;
        }
        if (code == OPERAND ? !take_operand(out, operands++, optarg)
                            : !take_option(out, code, argv[at]))
            return false;
    }
    for (int after_dashes = optind; after_dashes < argc; after_dashes++)
        if (!take_operand(out, operands++, argv[after_dashes])) return false;
    if (operands == 0) {
        request_print_help(stderr);
        return false;
    }
    if (out->action == VERB_LEVEL) return check_level(out);
    return check_options(out) && (out->action > VERB_NEAREST || check_files(out));
}
