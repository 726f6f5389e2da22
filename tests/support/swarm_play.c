/* The swarm at play. */
#include "swarm_doors.h"

#include "zchess/base/memory.h"

#include <fcntl.h>
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LOOK_AROUND_MS = 50
};

/* The list of moves shows the last one on grey, and that code comes just before it. */
#define LAST_MOVE "47m"
#define ACCEPTED "Waiting"

struct playing {
    struct swarm *swarm;
    struct swarm_spell spell;
    struct swarm_result result;
    pid_t maint;
    bool over;
    int unseen;     /* games whose last move has not reached the opponent */
    double next_ms; /* no move is due sooner */
};

static double chance(struct swarm *swarm)
{
    return (unit_random(&swarm->seed) % 10000) / 10000.0;
}

static void hear(void *context, int caller, const char *text)
{
    struct playing *playing = context;
    struct swarm_game *game = &playing->swarm->games[caller / 2];
    double now_ms = samples_now_ms();
    char mark[sizeof LAST_MOVE + SAN_BYTES];

    if (game->mover_saw)
        return;
    if (caller % 2 != game->typed % 2) {
        if (game->typed_ms > 0 && strstr(text, ACCEPTED))
            game->shown = game->typed;
        return;
    }
    if (!strstr(text, text_format(mark, sizeof mark, LAST_MOVE "%s",
                                  history_san(game->line, game->typed - 1))))
        return;
    if (game->typed_ms > 0)
        samples_add(&playing->result.latency_ms, now_ms - game->typed_ms);
    game->shown = game->typed;
    game->mover_saw = true;
    game->due_ms = now_ms + playing->spell.pace_ms * (0.5 + chance(playing->swarm));
    playing->next_ms = fmin(playing->next_ms, game->due_ms);
    playing->unseen--;
}

/* A move that was not stored is typed again, once the new door shows the one before it. */
static void kill_mover(struct playing *playing, struct swarm_game *game, int mover)
{
    struct swarm *swarm = playing->swarm;
    struct swarm_result *result = &playing->result;
    double at_ms = game->typed_ms + playing->spell.kill_within_ms * chance(swarm);
    int stored;

    samples_rest_ms(fmax(0, at_ms - samples_now_ms()));
    swarm_listen(swarm, 0, hear, playing);
    swarm_kill(swarm, mover);
    fixture_load(swarm->club, game->id);
    stored = swarm->club->match.game.ply;
    result->lost += stored < game->shown;
    result->kills_after_commit += stored == game->typed;
    playing->over |= ++result->kills == playing->spell.kills;
    game->typed = stored;
    game->typed_ms = 0;
    swarm_call(swarm, mover);
}

static void type_move(struct playing *playing, int index)
{
    struct swarm_game *game = &playing->swarm->games[index];
    int mover = 2 * index + game->typed % 2;
    char uci[UCI_BYTES];
    char keys[UCI_BYTES + 1];

    uci_write(history_position(game->line, game->typed), history_move(game->line, game->typed),
              uci);
    text_format(keys, sizeof keys, "%s\r", uci);
    playing->swarm->callers[mover].tail[0] = '\0';
    playing->swarm->callers[mover ^ 1].tail[0] = '\0';
    playing->over |= ++game->typed == game->line->plies;
    playing->unseen++;
    game->mover_saw = false;
    game->typed_ms = samples_now_ms();
    swarm_type(playing->swarm, mover, keys);
    if (playing->spell.kills > 0 && chance(playing->swarm) < 0.5)
        kill_mover(playing, game, mover);
}

static void type_due_moves(struct playing *playing)
{
    double now_ms = samples_now_ms();

    if (now_ms < playing->next_ms)
        return;
    playing->next_ms = INFINITY;
    for (int i = 0; i < playing->swarm->count / 2 && !playing->over; i++) {
        const struct swarm_game *game = &playing->swarm->games[i];

        if (game->mover_saw && game->due_ms <= now_ms)
            type_move(playing, i);
        else if (game->mover_saw)
            playing->next_ms = fmin(playing->next_ms, game->due_ms);
    }
}

static void start_maint(struct playing *playing)
{
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);

    playing->maint = swarm_spawn(playing->swarm, nowhere, "maint", "--force", NULL);
    close(nowhere);
}

static void reap_maint(struct playing *playing, int flags)
{
    int status;

    if (!playing->maint || waitpid(playing->maint, &status, flags) == 0)
        return;
    assert_int_equal(status, 0);
    playing->maint = 0;
    playing->over = true;
}

static void look_around(struct playing *playing)
{
    int64_t wal_bytes = swarm_wal_bytes(playing->swarm);

    if (wal_bytes > playing->result.wal_bytes)
        playing->result.wal_bytes = wal_bytes;
    reap_maint(playing, WNOHANG);
}

struct swarm_result swarm_play(struct swarm *swarm, struct swarm_spell spell)
{
    struct playing playing = {.swarm = swarm, .spell = spell};
    const double start_ms = samples_now_ms();
    double look_ms = start_ms;

    for (int i = 0; i < swarm->count / 2; i++) {
        swarm->games[i].due_ms = start_ms + spell.pace_ms * chance(swarm);
        assert_true(swarm->games[i].typed < SWARM_PLIES);
    }
    if (spell.beside_maint)
        start_maint(&playing);
    while (!playing.over || playing.unseen > 0) {
        double now_ms = samples_now_ms();

        assert_true(now_ms < start_ms + spell.most_ms + SWARM_PATIENCE_MS);
        playing.over |= now_ms >= start_ms + spell.most_ms;
        if (now_ms >= look_ms) {
            look_around(&playing);
            look_ms = now_ms + LOOK_AROUND_MS;
        }
        type_due_moves(&playing);
        swarm_listen(swarm, fmin(playing.next_ms, look_ms) - samples_now_ms(), hear, &playing);
    }
    playing.result.spent_ms = samples_now_ms() - start_ms;
    reap_maint(&playing, 0);
    look_around(&playing);
    return playing.result;
}
