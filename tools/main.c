/* The graze program: runs the library on a frame dumped from a game. */
#include "tools/complain.h"
#include "tools/level/level.h"
#include "tools/output.h"
#include "tools/picture/picture.h"
#include "tools/table.h"

#include <string.h>

static bool read_scene(const char *path, scene_file *scene)
{
    scene_error error;
    if (scene_file_read(path, scene, &error)) return true;
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    return complain_about(name, error.line, error.cause);
}

static bool check(graze_status status)
{
    if (status == GRAZE_OK) return true;
    return complain("%s",
                    status == GRAZE_NO_MEMORY ? "out of memory" : graze_status_message(status));
}

static bool write_picture(const char *path, const job *work, const scene_file *a,
                          const scene_file *b)
{
    FILE *out = output_open(path);
    if (!out) return false;
    bool drawn = check(picture_write(out, work, a, b));
    return output_close(out, path) && drawn;
}

static bool report_time(job *work, uint32_t repeat)
{
    double median_ms;
    if (!check(job_time(work, repeat, &median_ms))) return false;
    fprintf(stderr, "median_ms=%.6f\n", median_ms);
    return true;
}

static int collide(const request *asked, const scene_file *a, const scene_file *b)
{
    job work = {.action = asked->action,
                .a = &a->shapes,
                .b = &b->shapes,
                .options = asked->options,
                .threads = asked->threads,
                .near = asked->near};
    graze_status status = job_start(&work);
    int outcome = EXIT_FAILED;
    if (status == GRAZE_FULL) {
        complain(asked->action == VERB_NEAREST
                     ? "%s: --k asks for %.0f pairs, which is past the limit of %d"
                     : "%s: about %.0f pairs hit, which is past the limit of %d",
                 asked->paths[0], (double)work.hits.total, JOB_MAX_PAIRS);
        outcome = EXIT_BAD_INPUT;
    } else if (check(status) && (!asked->repeat || report_time(&work, asked->repeat)) &&
               (!asked->svg_path || write_picture(asked->svg_path, &work, a, b)) &&
               check(table_print(stdout, &work))) {
        outcome = EXIT_DONE;
    }
    job_free(&work);
    return outcome;
}

static int collide_files(const request *asked)
{
    scene_file a = {0}, b = {0};
    int outcome = EXIT_BAD_INPUT;
    if (read_scene(asked->paths[0], &a) && (!asked->paths[1] || read_scene(asked->paths[1], &b)))
        outcome = collide(asked, &a, asked->paths[1] ? &b : &a);
    scene_file_free(&a);
    scene_file_free(&b);
    return outcome;
}

static int read_level(const request *asked)
{
#ifdef TOOL_READS_LEVELS
    return level_run(asked);
#else
    complain("cannot read %s: this build has no Tiled loader", asked->paths[0]);
    return EXIT_BAD_INPUT;
#endif
}

static void print_backends(void)
{
    for (uint32_t rank = 0; graze_backend_at(rank) != GRAZE_BACKEND_BEST; rank++)
        puts(graze_backend_name(graze_backend_at(rank)));
}

int main(int argc, char **argv)
{
    request asked;
    if (!request_parse(argc, argv, &asked)) return EXIT_BAD_INPUT;

    int outcome = EXIT_DONE;
    switch (asked.action) {
    case VERB_HELP: request_print_help(stdout); break;
    case VERB_VERSION: puts("graze " TOOL_VERSION); break;
    case VERB_BACKENDS: print_backends(); break;
    case VERB_LEVEL: outcome = read_level(&asked); break;
    default: outcome = collide_files(&asked);
    }
    return output_close(stdout, "standard output") ? outcome : EXIT_FAILED;
}
