/* The swarm's callers on zchessd's telnet port. */
#include "swarm_doors.h"

#include "served.h"
#include "zchess/club/presence.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* A CP437 terminal's answer to the door's first question. */
#define CURSOR_REPORT "\x1B[1;4R"

static bool copy_hash(void *context)
{
    struct swarm *swarm = context;
    struct store *store = club_store(swarm->club->club);
    struct player first;
    struct player other;

    assert_true(store_get_player(store, 1, &first));
    for (int id = 2; id <= swarm->count; id++) {
        assert_true(store_get_player(store, id, &other));
        memcpy(other.password_hash, first.password_hash, sizeof other.password_hash);
        store_put_player(store, &other);
    }
    return true;
}

/* One hash serves them all. Each login still pays for its own check. */
static void open_accounts(struct swarm *swarm)
{
    struct club_fixture *club = swarm->club;
    struct fault fault;

    assert_ok(club, club_set_password(club->club, 1, SERVED_PASSWORD));
    assert_true(store_write(club_store(club->club), copy_hash, swarm));
    club->home.config.max_callers = club->home.config.callers_per_address = swarm->count;
    assert_int_equal(
        config_save(&club->home.config, scratch_path(swarm->scratch, "home/" CONFIG_FILE), &fault),
        STATUS_OK);
}

static void start_server(struct swarm *swarm)
{
    const char *program = served_program(swarm->scratch);
    char line[256] = "";
    int ends[2];

    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    swarm->server = fork();
    assert_true(swarm->server >= 0);
    if (swarm->server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execl(program, program, "--home", swarm->club->home.path, "--telnet", "127.0.0.1:0", NULL);
        _exit(127);
    }
    close(ends[1]);
    assert_true(read(ends[0], line, sizeof line - 1) > 0 && strchr(line, ':'));
    swarm->port = (int)strtol(strchr(line, ':') + 1, NULL, 10);
    close(ends[0]);
}

/* The door then takes the caller to their running game. */
static void log_in(struct swarm *swarm, int caller)
{
    struct swarm_caller *node = &swarm->callers[caller];
    char keys[64];

    node->line = served_dial(swarm->port, "127.0.0.1");
    setsockopt(node->line, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    swarm_watch(swarm, caller);
    swarm_type(swarm, caller,
               text_format(keys, sizeof keys, CURSOR_REPORT "Player %d\r" SERVED_PASSWORD "\r",
                           caller + 1));
}

static void find_processes(struct swarm *swarm)
{
    struct presences here = club_callers(swarm->club->club);

    assert_int_equal(here.count, swarm->count);
    for (size_t i = 0; i < here.count; i++) {
        struct swarm_caller *node = &swarm->callers[here.rows[i].player - 1];

        node->pid = here.rows[i].pid;
        node->relay = (pid_t)swarm_proc_number(node->pid, "status", "\nPPid:");
    }
    free(here.rows);
}

struct swarm *swarm_new_served(int callers, int games)
{
    struct swarm *swarm = swarm_prepare(callers, games, NULL);

    open_accounts(swarm);
    start_server(swarm);
    swarm_move_all(swarm, log_in, "REAL6");
    find_processes(swarm);
    return swarm;
}

int swarm_stop_server(struct swarm *swarm)
{
    int told = 0;
    int status;

    kill(swarm->server, SIGTERM);
    for (int i = 0; i < swarm->count; i++) {
        struct buf rest = {0};
        char bytes[4096];

        for (ssize_t got; (got = read(swarm->callers[i].line, bytes, sizeof bytes)) > 0;)
            buf_add(&rest, bytes, (size_t)got);
        told += strstr(buf_text(&rest), "The server is shutting down") != NULL;
        close(swarm->callers[i].line);
        buf_free(&rest);
    }
    assert_int_equal(waitpid(swarm->server, &status, 0), swarm->server);
    assert_int_equal(status, 0);
    return told;
}
