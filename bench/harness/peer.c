#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "peer.h"
#include "suites.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration)

static const char case_variable[] = "GRAZE_BENCH_PEER";

/* A request, and with its results filled in, the answer. */
typedef struct message {
    int core; /* the sender's */
    graze_backend backend;
    bool ran;
    turn turn;
} message;

#ifdef __linux__
static int current_core(void) { return sched_getcpu(); }

/* Cores differ in speed, so each process takes over the one that the other has just left. It is
 * not held there, as a case may start threads. */
static void move_to_core(int core)
{
    cpu_set_t allowed, one;
    CPU_ZERO(&one);
    CPU_SET(core, &one);
    sched_getaffinity(0, sizeof allowed, &allowed);
    sched_setaffinity(0, sizeof one, &one);
    sched_setaffinity(0, sizeof allowed, &allowed);
}
#else
static int current_core(void) { return 0; }
static void move_to_core(int core) { (void)core; }
#endif

static bool send_message(int socket, message *m)
{
    m->core = current_core();
    return send(socket, m, sizeof *m, MSG_NOSIGNAL) == (ssize_t)sizeof *m;
}

static bool receive_message(int socket, message *m)
{
    if (recv(socket, m, sizeof *m, MSG_WAITALL) != (ssize_t)sizeof *m) return false;
    move_to_core(m->core);
    return true;
}

/* The peer gets the same command line, and its end of the socket as standard input. */
static peer spawn(const settings *s, const char *case_name)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) bench_fail("cannot make a socket");
    peer p = {.case_name = case_name, .socket = ends[0]};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    setenv(case_variable, case_name, true);
    if (posix_spawn(&p.process, "/proc/self/exe", &actions, NULL, s->argv, environ) != 0)
        bench_fail("cannot start a process for the other library");
    unsetenv(case_variable);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    return p;
}

/* Whether it ended well. */
static bool finish(peer *p)
{
    int status = -1;
    close(p->socket);
    waitpid(p->process, &status, 0);
    p->process = 0;
    return status == 0;
}

static void *loaded(const char *library) { return dlopen(library, RTLD_LAZY | RTLD_NOLOAD); }

/* A preloaded library stands in for a needed one of the same soname. It is named by a descriptor,
 * as LD_PRELOAD cannot hold a path with a space. */
void peer_choose_library(const settings *s)
{
    if (!loaded(BENCH_SONAME)) refuse("a static build cannot take", "--against");
    int file = open(s->against, O_RDONLY);
    if (file < 0) refuse("cannot read the library", s->against);
    char name[32];
    snprintf(name, sizeof name, "/dev/fd/%d", file);
    setenv("LD_PRELOAD", name, true);
    peer idle = spawn(s, "");
    if (!finish(&idle)) refuse("cannot run on the library", s->against);
}

void peer_check_library(void)
{
    if (loaded(getenv("LD_PRELOAD")) != loaded(BENCH_SONAME))
        bench_fail("the other library is not a %s", BENCH_SONAME);
}

bool peer_run_turn(peer *p, graze_backend backend, turn *t)
{
    if (!p->process) return false;
    message m = {.backend = backend, .turn = *t};
    if (!send_message(p->socket, &m) || !receive_message(p->socket, &m)) {
        finish(p);
        progress_clear();
        fprintf(stderr, "%s has no ratio: the other library could not run it\n", p->case_name);
        return false;
    }
    *t = m.turn;
    return m.ran;
}

peer peer_start(const bench *b)
{
    peer p = spawn(b->settings, b->info.name);
    peer_run_turn(&p, GRAZE_BACKEND_SCALAR, &(turn){0});
    return p;
}

void peer_stop(peer *p)
{
    if (p->process) finish(p);
}

const char *peer_case_name(void) { return getenv(case_variable); }

void peer_serve(const bench *b)
{
    message m;
    do {
        if (!receive_message(STDIN_FILENO, &m)) return;
        for (const entrant *e = b->entrants; e < b->entrants + b->entrant_count; e++) {
            if (e->backend != m.backend) continue;
            run_turn(e, &m.turn);
            m.ran = true;
        }
    } while (send_message(STDIN_FILENO, &m));
}

bool bench_lacks(const bench *b, const char *call)
{
    if (!b->settings->against || dlsym(RTLD_DEFAULT, call)) return false;
    if (!peer_case_name()) bench_fail("%s asks about %s, which is no call", b->info.name, call);
    return true;
}
