/* The graze program: runs the library on a frame dumped from a game. */
#include "tools/complain.h"
#include "tools/picture/picture.h"
#include "tools/table.h"

#include <errno.h>
#include <string.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

static bool read_scene(const char *path, scene_file *scene)
{
    scene_error error;
    if (scene_file_read(path, scene, &error)) return true;
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    if (error.line == 0) return complain("%s: %s", name, error.cause);
    return complain("%s:%u: %s", name, (unsigned)error.line, error.cause);
}

static bool check(graze_status status)
{
    if (status == GRAZE_OK) return true;
    return complain("%s",
                    status == GRAZE_NO_MEMORY ? "out of memory" : graze_status_message(status));
}

/* A full disk may show only when the last buffer is written. */
static bool close_output(FILE *out, const char *name)
{
    bool failed = ferror(out);
    return (fclose(out) == 0 && !failed) || complain("cannot write %s: %s", name, strerror(errno));
}

static bool write_picture(const char *path, const job *work, const scene_file *a,
                          const scene_file *b)
{
    FILE *out = fopen(path, "w");
    if (!out) return complain("cannot write %s: %s", path, strerror(errno));
    bool drawn = check(picture_write(out, work, a, b));
    return close_output(out, path) && drawn;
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
    default: outcome = collide_files(&asked);
    }
    return close_output(stdout, "standard output") ? outcome : EXIT_FAILED;
}
