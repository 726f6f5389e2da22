/* The stand-in's end of the line, and the starting of the program on the other. */
#ifndef ZCHESS_TESTS_STANDIN_LINK_H
#define ZCHESS_TESTS_STANDIN_LINK_H

#include "standin.h"

#include <sys/types.h>
#include <termios.h>

enum {
    STANDIN_SANITIZER_STATUS = 99,
};

/* Descriptors are -1 when closed, and none but the program's own is inherited. */
struct link {
    enum standin_link kind;
    int from_program, to_program; /* ours; they never block */
    int listener;                 /* until the program has connected */
    int program_in, program_out;  /* theirs, until it starts */
    int errors;                   /* a file that takes its stderr */
    int handle;
    char port[8];
    struct termios first_modes;
    char *program;
    char *folder; /* or NULL */
    char **env;   /* NULL-ended */
};

void link_open(struct link *link, const struct standin_options *options);
pid_t link_start(struct link *link, const char *const *args);
/* Takes the program's connection, if it has come. */
void link_accept(struct link *link);
void link_resize(const struct link *link, int columns, int rows);
bool link_modes_unchanged(const struct link *link);
void link_end_input(struct link *link);
void link_end_output(struct link *link);
void link_hang_up(struct link *link);
void link_free(struct link *link);

#endif
