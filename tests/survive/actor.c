#include "actor.h"

#include "../support/unit.h"
#include "zchess/base/checksum.h"
#include "zchess/base/clock.h"
#include "zchess/chess/legal.h"
#include "zchess/club/clocks.h"

#include <stdio.h>
#include <unistd.h>

void actor_complain(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    _exit(1);
}

bool actor_ok(struct actor *actor, enum club_result result)
{
    if (result == CLUB_FAULT && !mishap_struck())
        actor_complain("A fault with no cause: %s", club_explain(actor->club, result));
    return result == CLUB_OK;
}

int actor_draw(struct actor *actor, int count)
{
    return (int)(unit_random(&actor->seed) % (uint32_t)count);
}

int64_t actor_any_player(struct actor *actor)
{
    return 1 + actor_draw(actor, PLAYERS);
}

static const struct deed *draw_deed(struct actor *actor, const struct deed *deeds)
{
    const struct deed *drawn = deeds;
    int total = 0;

    for (; deeds->run; deeds++) {
        total += deeds->weight;
        drawn = actor_draw(actor, total) < deeds->weight ? deeds : drawn;
    }
    return drawn;
}

void actor_do_deeds(struct actor *actor, const struct deed *deeds, int count)
{
    struct fault fault;

    if (club_open(actor->home, clock_now, &actor->club, &fault) != STATUS_OK) {
        if (!mishap_struck())
            actor_complain("The club does not open: %s", fault.text);
        return;
    }
    while (count-- > 0 && !club_is_broken(actor->club)) {
        draw_deed(actor, deeds)->run(actor);
        if (actor->match.game.status == GAME_FINISHED && !club_is_broken(actor->club))
            witness_note(FACT_RESULT, &actor->match.game, 0);
    }
    club_close(actor->club);
}

bool actor_pick_game(struct actor *actor, struct game_filter filter)
{
    struct games games = {0};
    int64_t count = 0;
    bool picked;

    if (!actor_ok(actor, club_count_games(actor->club, &filter, &count)) || count == 0)
        return false;
    filter.offset = actor_draw(actor, (int)count);
    filter.limit = 1;
    picked = actor_ok(actor, club_games(actor->club, &filter, &games)) && games.count > 0 &&
             actor_ok(actor, club_open_match(actor->club, games.rows[0].id, &actor->match));
    free(games.rows);
    return picked;
}

bool actor_pick_move(struct actor *actor, const struct position *position, struct move *out)
{
    struct move_list legal;
    char fen[FEN_BYTES];
    size_t choice = unit_random(&actor->seed);

    legal_moves(position, &legal);
    fen_write(position, fen);
    if (actor_draw(actor, 4) > 0)
        choice = checksum_crc32(fen, strlen(fen));
    if (legal.count > 0)
        *out = legal.moves[choice % legal.count];
    return legal.count > 0;
}
