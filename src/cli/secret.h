/* Reading a password: unseen from a terminal, else as the first line of standard input. */
#ifndef ZCHESS_CLI_SECRET_H
#define ZCHESS_CLI_SECRET_H

#include "zchess/club/accounts.h"

enum {
    /* A line that fills this is too long in any script, so the club will refuse what was kept. */
    SECRET_BYTES = (PASSWORD_MOST_CHARS + 2) * 4 + 1,
};

enum status secret_read(char password[SECRET_BYTES], struct fault *fault);
/* A terminal is asked twice. */
enum status secret_read_new(char password[SECRET_BYTES], struct fault *fault);

#endif
