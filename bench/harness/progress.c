/* The clock, and the line that shows a long run is alive. */
#include "harness.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

static double shown_at_ns;
static bool on_screen;

double clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void progress_clear(void)
{
    if (on_screen) fputs("\r\033[K", stderr);
    on_screen = false;
}

void progress_show(const char *name, const char *doing, int percent)
{
    double now = clock_ns();
    bool terminal = isatty(STDERR_FILENO);
    if (shown_at_ns == 0) shown_at_ns = now;
    if (now - shown_at_ns < (terminal ? 0.2e9 : 5e9)) return;
    shown_at_ns = now;
    progress_clear();
    fprintf(stderr, "%s: %d%%, %s%s", name, percent, doing, terminal ? "" : "\n");
    on_screen = terminal;
}
