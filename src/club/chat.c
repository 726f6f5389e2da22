#include "zchess/club/chat.h"

#include "manners.h"
#include "waking.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

struct utterance {
    struct chat_room room;
    int64_t player;
    struct buf text;
};

static bool is_shut_out(const struct game *game, int64_t player)
{
    return (game_has_player(game, player) || game_has_member(game, player)) &&
           !game_has_ended(game);
}

static enum club_result admit_watcher(struct club *club, int64_t id, int64_t player)
{
    struct game game;

    if (!store_get_game(club->store, club->home_id, id, &game))
        return club_refuse(club, CLUB_NO_GAME, "There is no game %lld.", (long long)id);
    if (is_shut_out(&game, player))
        return club_refuse(club, CLUB_REFUSED, "Players join the watchers' talk after the game.");
    if (game_has_ended(&game))
        act_wake(&(struct act){.club = club, .game = game, .player = player});
    return CLUB_OK;
}

static enum club_result check_speaker(struct club *club, int64_t id, struct chat_room room)
{
    struct player player;
    enum club_result result = roster_get_active(club, id, &player);

    if (result == CLUB_OK && room.kind == CHAT_PRIVATE)
        result = manners_check_welcome(club, id, room.number);
    if (result == CLUB_OK && room.kind == CHAT_WATCHERS)
        result = admit_watcher(club, room.number, id);
    return result == CLUB_OK ? manners_check_pace(club, id, 0) : result;
}

static enum club_result add_line(struct club *club, void *context)
{
    const struct utterance *said = context;
    const char *text = buf_text(&said->text);
    int64_t author = said->player == PLAYER_CONSOLE ? 0 : said->player;
    enum club_result result = CLUB_OK;

    if (*text || said->room.kind != CHAT_DISMISSAL)
        result = manners_check_length(club, text, CHAT_CHARS);
    if (result == CLUB_OK && author)
        result = check_speaker(club, author, said->room);
    if (result == CLUB_OK)
        store_add_chat(club->store, club->home_id, said->room, author, text, club->now(),
                       CHAT_KEPT);
    return result;
}

static enum club_result say(struct club *club, struct chat_room room, int64_t player,
                            const char *text, struct wake_call listeners)
{
    struct utterance said = {.room = room, .player = player};
    enum club_result result;

    text_add_clean(&said.text, text);
    result = club_write(club, add_line, &said);
    if (result == CLUB_OK)
        club_wake_now(club, listeners);
    buf_free(&said.text);
    return result;
}

enum club_result club_say_in_lobby(struct club *club, int64_t player, const char *text)
{
    return say(club, (struct chat_room){CHAT_LOBBY, 0}, player, text,
               (struct wake_call){.topic = WAKE_LOBBY});
}

enum club_result club_tell(struct club *club, int64_t player, int64_t to, const char *text)
{
    struct presences callers = club_callers(club);
    bool here = callers_include(&callers, to);
    struct player other;
    enum club_result result = club_get_player(club, to, &other);

    free(callers.rows);
    if (result != CLUB_OK)
        return result;
    if (!here)
        return club_refuse(club, CLUB_REFUSED, "%s is not here now.", other.name);
    return say(club, (struct chat_room){CHAT_PRIVATE, to}, player, text,
               (struct wake_call){WAKE_MAIL, .player = to});
}

enum club_result club_say_to_watchers(struct club *club, int64_t game, int64_t player,
                                      const char *text)
{
    return say(club, (struct chat_room){CHAT_WATCHERS, game}, player, text,
               (struct wake_call){WAKE_GAME, .game = game});
}

enum club_result club_broadcast(struct club *club, const char *text)
{
    return say(club, (struct chat_room){CHAT_BROADCAST, 0}, PLAYER_CONSOLE, text,
               (struct wake_call){.topic = WAKE_MAIL});
}

static struct chat_room room_of_visit(const struct presence *caller)
{
    return (struct chat_room){CHAT_DISMISSAL, presence_visit(caller)};
}

enum club_result club_dismiss(struct club *club, const struct presence *caller, const char *words)
{
    struct player player;
    enum club_result result = club_get_player(club, caller->player, &player);

    if (result == CLUB_OK)
        result = say(club, room_of_visit(caller), PLAYER_CONSOLE, words,
                     (struct wake_call){WAKE_MAIL, .player = caller->player});
    if (result == CLUB_OK)
        log_write(club->home->path, player.name, "the sysop ordered a disconnection");
    return result;
}

enum club_result club_lobby_chat(struct club *club, int64_t player, int most, struct chat *out)
{
    const struct chat_room rooms[] = {{CHAT_LOBBY, 0}, {CHAT_BROADCAST, 0}, {CHAT_PRIVATE, player}};

    *out = store_chat(club->store, club->home_id, rooms, COUNT_OF(rooms), player, 0, most);
    return club_checked(club, CLUB_OK);
}

enum club_result club_watchers_chat(struct club *club, const struct game *game, int64_t player,
                                    struct chat *out)
{
    *out = (struct chat){0};
    if (!is_shut_out(game, player))
        *out = store_chat(club->store, club->home_id, &(struct chat_room){CHAT_WATCHERS, game->id},
                          1, player, 0, CHAT_KEPT);
    return club_checked(club, CLUB_OK);
}

enum club_result club_last_chat(struct club *club, int64_t *id)
{
    *id = store_last_chat(club->store);
    return club_checked(club, CLUB_OK);
}

enum club_result club_inbox(struct club *club, const struct presence *caller, int64_t *after,
                            struct chat *out)
{
    const struct chat_room rooms[] = {
        {CHAT_PRIVATE, caller->player}, {CHAT_BROADCAST, 0}, room_of_visit(caller)};
    int64_t last;

    *out = (struct chat){0};
    store_read_begin(club->store);
    last = store_last_chat(club->store);
    if (last > *after) {
        *out = store_chat(club->store, club->home_id, rooms, COUNT_OF(rooms), caller->player,
                          *after, CHAT_KEPT);
        *after = last;
    }
    store_read_end(club->store);
    return club_checked(club, CLUB_OK);
}

struct ignoring {
    int64_t player;
    int64_t other;
    bool ignored;
};

static enum club_result set_ignored(struct club *club, void *context)
{
    const struct ignoring *ignoring = context;

    store_set_ignored(club->store, ignoring->player, ignoring->other, ignoring->ignored);
    club_wake_player(club, ignoring->player);
    return CLUB_OK;
}

enum club_result club_set_ignored(struct club *club, int64_t player, int64_t other, bool ignored)
{
    if (player == other)
        return club_refuse(club, CLUB_REFUSED, "You cannot ignore yourself.");
    return club_write(club, set_ignored, &(struct ignoring){player, other, ignored});
}

enum club_result club_ignores(struct club *club, int64_t player, int64_t other, bool *ignores)
{
    *ignores = store_ignores(club->store, player, other);
    return club_checked(club, CLUB_OK);
}

enum club_result club_ignored(struct club *club, int64_t player, struct player_names *out)
{
    *out = store_ignored(club->store, player);
    return club_checked(club, CLUB_OK);
}
