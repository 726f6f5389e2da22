/* zchessd on loopback, serving a scratch home, and ways to call it. Anything unexpected fails the
 * running test. A returned string lasts until the test ends. */
#ifndef ZCHESS_TESTS_SERVED_H
#define ZCHESS_TESTS_SERVED_H

#include "door.h"

#define SERVED_PASSWORD "open sesame"

struct served {
    struct door *door;
    struct standin *server; /* NULL until it is started */
    const char *announced;  /* what it printed */
    int sockets[128];
    size_t socket_count;
};

/* A fixture whose `*state` is a struct served, with door_setup_game's home. Teardown stops the
 * server, and fails unless that ends well and no relay or door has written to stderr. */
int served_setup(void **state);
int served_teardown(void **state);
#define served_test(name) cmocka_unit_test_setup_teardown(name, served_setup, served_teardown)

/* The zchessd beside $ZCHESS_PROGRAM. */
const char *served_program(struct scratch *scratch);
/* Serves these protocols, such as ARGS("ssh", "web"), each on a free port, or after a restart on
 * the one that it had. */
void served_start(struct served *served, const char *const *protocols);
/* By SIGTERM. It may then be started again. */
void served_stop(struct served *served);
/* In decimal. */
const char *served_port(struct served *served, const char *protocol);

/* Gives the player SERVED_PASSWORD. */
void served_set_password(struct served *served, const char *name);
void served_wait_log(struct served *served, const char *text);

/* Real clients, which the fixture frees. Neither waits for anything. */
struct standin *served_telnet(struct served *served, struct standin_options options);
/* `more` are options and then the command, and may be NULL. */
struct standin *served_ssh(struct served *served, const char *user, const char *const *more);
/* From the name prompt to the main menu. */
void served_log_in(struct standin *caller, const char *name);

/* A bare socket to a port on loopback. `from` is an address in 127.0.0.0/8. */
int served_dial(int port, const char *from);
/* The same, closed by the fixture. */
int served_connect(struct served *served, const char *protocol, const char *from);
/* Sends a string literal, which may hold NULs. */
#define served_send(socket, literal) served_send_bytes(socket, literal, sizeof(literal) - 1)
void served_send_bytes(int socket, const void *bytes, size_t len);
void served_hang_up(struct served *served, int socket);
/* Reads until `text` has come, or with NULL until the end, and returns it all. NUL is given as '@'.
 */
const char *served_read(struct served *served, int socket, const char *text);

#endif
