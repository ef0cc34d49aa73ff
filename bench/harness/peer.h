/* The peer, for --against: this same program in a second process, where the other library is loaded
 * in place of ours. It sets up one case for itself, and runs a turn when asked. So both libraries
 * are called by the same machine code, and neither ever sees a container of the other's. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include "turn.h"

#include <sys/types.h>

typedef struct peer {
    const char *case_name;
    pid_t process; /* 0 if there is none, or it has ended */
    int socket;
} peer;

/* Readies peers to be started, or ends the program if they cannot run on the other library. */
void peer_choose_library(const settings *s);

/* Returns when the peer has set the case up, or has failed to. */
peer peer_start(const bench *b);

/* False if the peer has ended or lacks the backend. */
bool peer_run_turn(peer *p, graze_backend backend, turn *t);

void peer_stop(peer *p);

/* The name of the case that this process is to serve, or NULL if it is no peer. */
const char *peer_case_name(void);

/* In a peer: ends it unless the other library has taken the place of ours. */
void peer_check_library(void);

/* In a peer: runs turns until it is stopped. */
void peer_serve(const bench *b);

#endif
