#include "tests/tool/run.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/graze-test-XXXXXX";
static char *last_out, *last_err;

void enter_scratch_folder(void)
{
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
    setenv("SCRATCH", folder, 1);
    setenv("PROGRAM", GRAZE_PROGRAM, 1);
}

void leave_scratch_folder(void)
{
    free(last_out);
    free(last_err);
    if (system("rm -r \"$SCRATCH\"") != 0) cr_log_warn("%s is left behind", folder);
}

static char *read_file(const char *name)
{
    FILE *file = fopen(name, "rb");
    cr_assert(file && fseek(file, 0, SEEK_END) == 0);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    cr_assert(text && fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

void write_file(const char *name, const char *text)
{
    FILE *file = fopen(name, "wb");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

outcome run(const char *command)
{
    setenv("COMMAND", command, 1);
    int status =
        system("graze() { \"$PROGRAM\" \"$@\"; }; eval \"$COMMAND\" </dev/null >.out 2>.err");
    cr_assert(WIFEXITED(status), "%s", command);
    free(last_out);
    free(last_err);
    last_out = read_file(".out");
    last_err = read_file(".err");
    return (outcome){WEXITSTATUS(status), last_out, last_err};
}

void expect_output(const char *command, const char *expected)
{
    outcome got = run(command);
    cr_expect(got.status == 0 && !*got.err, "%s: status %d, %s", command, got.status, got.err);
    cr_expect(strcmp(got.out, expected) == 0, "%s printed\n%.999s", command, got.out);
}

void expect_failure(const char *command, int status, const char *cause)
{
    outcome got = run(command);
    cr_expect(got.status == status, "%s: status %d", command, got.status);
    cr_expect(!*got.out, "%s printed\n%.999s", command, got.out);
    cr_expect(strstr(got.err, cause), "%s said: %s", command, got.err);
}

unsigned count_of(const char *text, const char *part)
{
    unsigned count = 0;
    for (size_t length = strlen(part); *text; text++) count += strncmp(text, part, length) == 0;
    return count;
}
