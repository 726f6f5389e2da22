/* The swarm's home and processes. */
#include "swarm_doors.h"

#include "crowd.h"
#include "play.h"
#include "standin_dropfile.h"
#include "zchess/base/clock.h"
#include "zchess/rules/arbiter.h"

#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    QUIET_PLIES = 30, /* before a capture or a pawn's move is wanted */
    STARTING_AT_ONCE = 8,
    FULL_WAL_BYTES = 1000 * 4096,
};

static bool push_if_fit(struct history *line, struct move move, bool must_be_quiet)
{
    int plies = line->plies;

    history_push(line, move);
    /* A move is recognised on the screen by its text, which must differ from the last one's. */
    if (arbiter_ending(line, false).result != RESULT_NONE ||
        (must_be_quiet && history_now(line)->halfmove == 0) ||
        (plies > 0 && strstr(history_san(line, plies - 1), history_san(line, plies))))
        history_pop(line);
    return line->plies > plies;
}

/* A long game: random moves, which spare the pieces and the pawns' moves. */
static void make_line(struct history *line, uint64_t *seed)
{
    history_init(line, NULL);
    while (line->plies < SWARM_PLIES) {
        bool quiet = line->plies > 10 && history_now(line)->halfmove < QUIET_PLIES;
        struct move_list legal;
        int tries = 0;

        legal_moves(history_now(line), &legal);
        while (tries < 100 && !push_if_fit(line, legal.moves[unit_random(seed) % legal.count],
                                           quiet && tries < 50))
            tries++;
        if (tries == 100)
            history_pop(line);
    }
}

/* The first moves are made here, so that the clocks run from the start. */
static void pair(struct swarm *swarm, const struct section *section, int index)
{
    struct swarm_game *game = &swarm->games[index];
    struct club_fixture *club = swarm->club;

    game->line = &swarm->lines[index % SWARM_LINES];
    assert_ok(club, club_pair(club->club, section, 2 * index + 1, 2 * index + 2, NULL, &game->id));
    fixture_load(club, game->id);
    for (; game->typed < SIDE_COUNT; game->typed++)
        fixture_play(club, history_san(game->line, game->typed));
    game->shown = game->typed;
    game->mover_saw = true;
}

int64_t swarm_wal_bytes(const struct swarm *swarm)
{
    struct stat wal;

    return stat(swarm->wal, &wal) == 0 ? wal.st_size : 0;
}

/* A log that still grows is slower to flush, and the bare commit is measured on one that does not.
 */
static void fill_wal(struct swarm *swarm)
{
    struct club_fixture *club = swarm->club;

    swarm->wal = scratch_path(swarm->scratch, "home/players/" STORE_FILE "-wal");
    while (swarm_wal_bytes(swarm) < FULL_WAL_BYTES) {
        fixture_pair(club, 1, 2, NULL);
        assert_ok(club, club_adjudicate(club->club, &club->match, RESULT_NONE));
    }
}

pid_t swarm_spawn(const struct swarm *swarm, int line, const char *first, const char *second,
                  const char *third)
{
    const char *program = getenv("ZCHESS_PROGRAM");
    pid_t pid = fork();

    assert_true(program && pid >= 0);
    if (pid > 0)
        return pid;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(line, STDIN_FILENO);
    dup2(line, STDOUT_FILENO);
    if (swarm->preload)
        setenv("LD_PRELOAD", swarm->preload, 1);
    execl(program, program, "--home", swarm->club->home.path, first, second, third, NULL);
    _exit(127);
}

void swarm_watch(struct swarm *swarm, int caller)
{
    struct swarm_caller *node = &swarm->callers[caller];
    struct epoll_event watch = {.events = EPOLLIN, .data.u32 = (uint32_t)caller};

    node->tail[0] = '\0';
    assert_int_equal(epoll_ctl(swarm->poller, EPOLL_CTL_ADD, node->line, &watch), 0);
}

void swarm_call(struct swarm *swarm, int caller)
{
    struct swarm_caller *node = &swarm->callers[caller];
    char game[24];
    int line;

    assert_int_equal(
        openpty(&node->line, &line, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80}), 0);
    fcntl(node->line, F_SETFD, FD_CLOEXEC);
    fcntl(line, F_SETFD, FD_CLOEXEC);
    text_format(game, sizeof game, "%lld", (long long)swarm->games[caller / 2].id);
    node->pid = swarm_spawn(swarm, line, node->dropfile, "--game", game);
    close(line);
    swarm_watch(swarm, caller);
}

void swarm_kill(struct swarm *swarm, int caller)
{
    struct swarm_caller *node = &swarm->callers[caller];

    kill(node->pid, SIGKILL);
    waitpid(node->pid, NULL, 0);
    epoll_ctl(swarm->poller, EPOLL_CTL_DEL, node->line, NULL);
    close(node->line);
}

void swarm_type(const struct swarm *swarm, int caller, const char *keys)
{
    assert_int_equal(write(swarm->callers[caller].line, keys, strlen(keys)), strlen(keys));
}

void swarm_listen(struct swarm *swarm, double wait_ms,
                  void (*hear)(void *context, int caller, const char *text), void *context)
{
    struct epoll_event ready[64];
    int count =
        epoll_wait(swarm->poller, ready, COUNT_OF(ready), wait_ms > 0 ? (int)wait_ms + 1 : 0);

    for (int i = 0; i < count; i++) {
        struct swarm_caller *node = &swarm->callers[ready[i].data.u32];
        char text[8192];
        size_t len = strlen(node->tail);
        ssize_t got = read(node->line, text + len, sizeof text - len - 1);

        if (got <= 0)
            fail_msg("a door has ended, after: %s", node->tail);
        memcpy(text, node->tail, len);
        len += (size_t)got;
        text[len] = '\0';
        for (char *nul; (nul = memchr(text, '\0', len));) /* in telnet's negotiation */
            *nul = ' ';
        len = len > SWARM_TAIL_BYTES ? len - SWARM_TAIL_BYTES : 0;
        memcpy(node->tail, text + len, strlen(text + len) + 1);
        if (hear)
            hear(context, (int)ready[i].data.u32, text);
    }
}

struct roll_call {
    const char *text;
    bool *seen;
    int count;
};

static void note_arrival(void *context, int caller, const char *text)
{
    struct roll_call *roll = context;

    if (!roll->seen[caller] && strstr(text, roll->text)) {
        roll->seen[caller] = true;
        roll->count++;
    }
}

void swarm_move_all(struct swarm *swarm, void (*go)(struct swarm *, int), const char *text)
{
    struct roll_call roll = {text, memory_new((size_t)swarm->count, sizeof *roll.seen), 0};
    double give_up_ms = samples_now_ms() + SWARM_PATIENCE_MS;

    for (int gone = 0; roll.count < swarm->count;) {
        while (gone < swarm->count && gone < roll.count + STARTING_AT_ONCE) {
            go(swarm, gone++);
            give_up_ms = samples_now_ms() + SWARM_PATIENCE_MS;
        }
        swarm_listen(swarm, 100, note_arrival, &roll);
        assert_true(samples_now_ms() < give_up_ms);
    }
    free(roll.seen);
}

static void allow_many_files(void)
{
    struct rlimit files;

    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

struct swarm *swarm_prepare(int callers, int games, const char *preload)
{
    struct swarm *swarm = memory_new(1, sizeof *swarm);
    struct section section;

    *swarm = (struct swarm){.scratch = scratch_new(),
                            .preload = preload,
                            .count = callers,
                            .seed = 1,
                            .games = memory_new((size_t)callers / 2, sizeof *swarm->games),
                            .callers = memory_new((size_t)callers, sizeof *swarm->callers),
                            .poller = epoll_create1(EPOLL_CLOEXEC)};
    allow_many_files();
    crowd_make(scratch_path(swarm->scratch, "home"),
               &(struct crowd){callers, games, games / 5, 20, 0});
    club_fixture_now = clock_now();
    swarm->club = fixture_open(swarm->scratch, "home");
    assert_ok(swarm->club, club_section(swarm->club->club, "REAL6", &section));
    for (int i = 0; i < SWARM_LINES; i++)
        make_line(&swarm->lines[i], &swarm->seed);
    for (int i = 0; i < callers; i++) {
        char name[32];
        char path[32];
        struct standin_caller caller =
            standin_caller(text_format(name, sizeof name, "Player %d", i + 1), i + 1);

        caller.node = i + 1;
        caller.minutes = 500;
        swarm->callers[i].dropfile = standin_dropfile(
            swarm->scratch, text_format(path, sizeof path, "%d/DOOR.SYS", i + 1), caller);
        if (i % 2 == 0)
            pair(swarm, &section, i / 2);
    }
    fill_wal(swarm);
    return swarm;
}

struct swarm *swarm_new(int callers, int games, const char *preload)
{
    struct swarm *swarm = swarm_prepare(callers, games, preload);

    swarm_move_all(swarm, swarm_call, "REAL6");
    return swarm;
}

static void leave_board(struct swarm *swarm, int caller)
{
    struct club_fixture *club = swarm->club;

    if (caller % 2 == 0) {
        fixture_load(club, swarm->games[caller / 2].id);
        assert_ok(club, club_adjudicate(club->club, &club->match, RESULT_NONE));
    }
    swarm_type(swarm, caller, "x");
}

void swarm_retire(struct swarm *swarm)
{
    swarm_move_all(swarm, leave_board, "Ratings");
}

int swarm_moves_lost(struct swarm *swarm)
{
    const struct history *stored = &swarm->club->match.history;
    int lost = 0;

    for (const struct swarm_game *game = swarm->games; game < swarm->games + swarm->count / 2;
         game++) {
        fixture_load(swarm->club, game->id);
        for (int ply = 0; ply < game->typed; ply++)
            lost += ply >= stored->plies ||
                    strcmp(history_san(stored, ply), history_san(game->line, ply)) != 0;
    }
    return lost;
}

static void end_doors(struct swarm *swarm)
{
    for (int i = 0; i < swarm->count; i++)
        kill(swarm->callers[i].pid, SIGKILL);
    for (int i = 0; i < swarm->count; i++)
        swarm_kill(swarm, i);
}

void swarm_free(struct swarm *swarm)
{
    if (!swarm->port)
        end_doors(swarm);
    for (int i = 0; i < SWARM_LINES; i++)
        history_free(&swarm->lines[i]);
    close(swarm->poller);
    fixture_close(swarm->club);
    scratch_free(swarm->scratch);
    free(swarm->callers);
    free(swarm->games);
    free(swarm);
}

double swarm_proc_number(pid_t pid, const char *file, const char *label)
{
    char text[4096] = "";
    char path[64];
    int fd = open(text_format(path, sizeof path, "/proc/%d/%s", pid, file), O_RDONLY);

    assert_true(fd >= 0 && read(fd, text, sizeof text - 1) > 0 && strstr(text, label));
    close(fd);
    return strtod(strstr(text, label) + strlen(label), NULL);
}

/* Over all the swarm's processes, for each caller. */
static double mean_of(const struct swarm *swarm, const char *file, const char *label)
{
    double sum = swarm->server ? swarm_proc_number(swarm->server, file, label) : 0;

    for (const struct swarm_caller *node = swarm->callers; node < swarm->callers + swarm->count;
         node++)
        sum += swarm_proc_number(node->pid, file, label) +
               (node->relay ? swarm_proc_number(node->relay, file, label) : 0);
    return sum / swarm->count;
}

double swarm_pss_bytes(const struct swarm *swarm)
{
    return mean_of(swarm, "smaps_rollup", "\nPss:") * 1024;
}

static void listen_for(struct swarm *swarm, double for_ms)
{
    for (double end_ms = samples_now_ms() + for_ms; samples_now_ms() < end_ms;)
        swarm_listen(swarm, end_ms - samples_now_ms(), NULL, NULL);
}

double swarm_idle_share(struct swarm *swarm, double for_ms)
{
    double before_ns;

    listen_for(swarm, for_ms); /* until what came before has died down */
    before_ns = mean_of(swarm, "schedstat", "");
    listen_for(swarm, for_ms);
    return (mean_of(swarm, "schedstat", "") - before_ns) / 1e6 / for_ms;
}
