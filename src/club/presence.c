#include "zchess/club/presence.h"
#include "zchess/base/memory.h"

#include "waking.h"
#include "zchess/club/pairing.h"
#include "zchess/store/shrink.h"

#include <stdlib.h>

enum {
    ARRIVAL_SWEEP_MS = 500
};

uint16_t doing_topics(enum doing doing)
{
    static const uint16_t topics[DOINGS] = {
        [DOING_MENUS] = WAKE_LISTS,
        [DOING_LOBBY] = WAKE_LISTS | WAKE_LOBBY,
        [DOING_WATCHING] = WAKE_GAME,
        [DOING_CONSOLE] = WAKE_GAME | WAKE_LISTS | WAKE_LOBBY,
    };

    return topics[doing] | WAKE_MAIL;
}

void doing_add_words(struct buf *out, const struct presence *caller)
{
    static const char *const words[DOINGS] = {
        [DOING_MENUS] = "in the menus", [DOING_LOBBY] = "in the lobby", [DOING_PLAYING] = "playing",
        [DOING_WATCHING] = "watching",  [DOING_STUDYING] = "studying",
    };

    buf_add_text(out, words[caller->doing]);
    if (caller->game)
        buf_printf(out, " %lld", (long long)caller->game);
}

int64_t presence_visit(const struct presence *caller)
{
    return (int64_t)caller->pid * (WAKE_MOST_CALLERS + 1) + caller->number;
}

struct presences club_callers(const struct club *club)
{
    char *folder = club_wake_folder(club);
    struct presences all = wake_callers(folder);
    size_t kept = 0;

    for (size_t i = 0; i < all.count; i++) {
        if (all.rows[i].player > 0 && all.rows[i].doing < DOING_CONSOLE)
            all.rows[kept++] = all.rows[i];
    }
    all.count = kept;
    free(folder);
    return all;
}

bool callers_include(const struct presences *callers, int64_t player)
{
    for (size_t i = 0; i < callers->count; i++) {
        if (callers->rows[i].player == player)
            return true;
    }
    return false;
}

static void tell_lobby(const struct club *club)
{
    club_wake_now(club, (struct wake_call){.topic = WAKE_LOBBY});
}

enum club_result club_withdraw_timed(struct club *club, int64_t player, size_t *count)
{
    const struct game_filter filter = {
        .player = player, .statuses = GAME_STATUS_BIT(GAME_OPEN), .timed = true};
    struct match match = {0};
    struct games offers;
    enum club_result result = club_games(club, &filter, &offers);

    *count = 0;
    for (size_t i = 0; result != CLUB_FAULT && i < offers.count; i++) {
        if (offers.rows[i].creator != player)
            continue;
        result = club_load_match(club, offers.rows[i].id, &match);
        if (result == CLUB_OK)
            result = club_withdraw(club, &match, player);
        *count += result == CLUB_OK;
    }
    match_free(&match);
    free(offers.rows);
    return result;
}

static void see_off(struct club *club, const struct presence *gone, size_t count)
{
    struct presences callers = club_callers(club);
    size_t withdrawn;

    for (size_t i = 0; i < count; i++) {
        if (gone[i].player > 0 && !callers_include(&callers, gone[i].player))
            club_withdraw_timed(club, gone[i].player, &withdrawn);
    }
    free(callers.rows);
    tell_lobby(club);
}

void club_sweep(struct club *club, int64_t unless_within_ms)
{
    char *folder = club_wake_folder(club);
    struct presences dead = wake_sweep(folder, unless_within_ms);

    if (dead.count > 0)
        see_off(club, dead.rows, dead.count);
    free(dead.rows);
    free(folder);
}

enum club_result club_arrive(struct club *club, int64_t player, int node, struct wake **out)
{
    const struct presence presence = {
        .player = player, .since = club->now(), .node = node, .topics = doing_topics(DOING_MENUS)};
    char *folder = club_wake_folder(club);
    struct fault fault;
    enum status status;

    club_sweep(club, ARRIVAL_SWEEP_MS);
    status = wake_open(folder, &presence, out, &fault);
    free(folder);
    tell_lobby(club);
    return club_pass_on(club, status, CLUB_FAULT, &fault);
}

void club_leave(struct club *club, struct wake *wake)
{
    struct presence presence;

    if (!wake)
        return;
    presence = *wake_presence(wake);
    wake_close(wake);
    see_off(club, &presence, 1);
}

void club_shrink(struct club *club)
{
    store_shrink(club->store);
    memory_give_back();
}

void club_go(struct club *club, struct wake *wake, enum doing doing, int64_t game)
{
    wake_update(wake, &(struct presence){
                          .game = game, .topics = doing_topics(doing), .doing = (uint16_t)doing});
    tell_lobby(club);
}
