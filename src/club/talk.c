#include "zchess/club/talk.h"
#include "sharing.h"

#include "manners.h"
#include "zchess/store/teams.h"

#include <stdlib.h>

enum {
    AFTER_GAME_SECONDS = 120
};

struct saying {
    enum remark_kind kind;
    int ply;
    struct buf text;
};

static enum club_result add_remark(struct act *act)
{
    const struct saying *saying = act->argument;
    struct store *store = act->club->store;
    const struct game *game = &act->game;
    bool message = saying->kind == REMARK_MESSAGE;
    enum club_result result =
        manners_check_length(act->club, buf_text(&saying->text), REMARK_CHARS);

    if (result != CLUB_OK)
        return result;
    if (message && !game_has_player(game, act->player))
        return game_has_member(game, act->player) ? CLUB_TEAM_GAME : CLUB_NOT_YOUR_GAME;
    if (message && !game_opponent(game, act->player)->player)
        return game_has_ended(game) ? CLUB_ENDED : CLUB_NOT_STARTED;
    if (message)
        result =
            manners_check_welcome(act->club, act->player, game_opponent(game, act->player)->player);
    if (result == CLUB_OK && message && game_is_timed(game))
        result = manners_check_pace(act->club, act->player, game->id);
    if (result != CLUB_OK)
        return result;
    if (store_count_remarks(store, saying->kind, game->id, act->player) >= REMARKS_A_GAME)
        return club_refuse(act->club, CLUB_TOO_MANY_REMARKS, "The limit is %d %s a game.",
                           REMARKS_A_GAME, message ? "messages" : "notes");
    /* Nothing else would bring the opponent back to a game that has ended, unless it just has. */
    if (message && game_has_ended(game) &&
        !(game_is_timed(game) && act->now < game->ended_at + AFTER_GAME_SECONDS) &&
        !store_has_unread(store, game->id, game_opponent(game, act->player)->player))
        act_telegram(act, game_opponent(game, act->player)->player, "%s has written to you there.",
                     act_player_name(act));
    /* A take-back may have shortened the game while the note was being typed. */
    store_add_remark(store, saying->kind, game->id,
                     message || saying->ply > game->ply ? game->ply : saying->ply, act->player,
                     saying->text.data, act->now);
    return CLUB_OK;
}

enum club_result act_add_message(struct act *act, const char *text)
{
    struct saying saying = {.kind = REMARK_MESSAGE};
    enum club_result result;

    text_add_clean(&saying.text, text);
    act->argument = &saying;
    result = add_remark(act);
    act->argument = NULL;
    buf_free(&saying.text);
    return result;
}

static enum club_result add_and_share(struct act *act)
{
    const struct saying *saying = act->argument;
    enum club_result result = add_remark(act);

    return result == CLUB_OK && saying->kind == REMARK_MESSAGE
               ? league_share_message(act, saying->text.data)
               : result;
}

static enum club_result say(struct club *club, struct match *match, int64_t player,
                            struct saying saying, const char *text)
{
    enum club_result result;

    text_add_clean(&saying.text, text);
    result = act_run(club, match, player, add_and_share, &saying);
    buf_free(&saying.text);
    return result;
}

enum club_result club_send_message(struct club *club, struct match *match, int64_t player,
                                   const char *text)
{
    return say(club, match, player, (struct saying){.kind = REMARK_MESSAGE}, text);
}

enum club_result club_add_note(struct club *club, struct match *match, int64_t player, int ply,
                               const char *text)
{
    return say(club, match, player, (struct saying){.kind = REMARK_NOTE, .ply = ply > 0 ? ply : 0},
               text);
}

enum club_result club_messages(struct club *club, const struct game *game, int64_t player,
                               struct remarks *out)
{
    *out = (struct remarks){0};
    if (!game_has_player(game, player))
        return CLUB_NOT_YOUR_GAME;
    *out = store_remarks(club->store, REMARK_MESSAGE, game->id);
    return club_checked(club, CLUB_OK);
}

enum club_result club_notes(struct club *club, int64_t game, struct remarks *out)
{
    *out = store_remarks(club->store, REMARK_NOTE, game);
    return club_checked(club, CLUB_OK);
}

enum club_result club_notes_for(struct club *club, const struct game *game, int64_t player,
                                struct remarks *out)
{
    enum club_result result = club_notes(club, game->id, out);
    size_t kept = 0;

    if (!game_is_timed(game) || game_has_ended(game) || !game_has_player(game, player))
        return result;
    for (size_t i = 0; i < out->count; i++) {
        if (out->rows[i].author == player) {
            out->rows[kept++] = out->rows[i];
        } else {
            free(out->rows[i].author_name);
            free(out->rows[i].text);
        }
    }
    out->count = kept;
    return result;
}

enum club_result club_has_unread(struct club *club, int64_t game, int64_t player, bool *unread)
{
    *unread = store_has_unread(club->store, game, player) ||
              store_team_has_unread(club->store, game, player);
    return club_checked(club, CLUB_OK);
}

enum club_result club_telegrams(struct club *club, int64_t player, bool old_too,
                                struct remarks *out)
{
    *out =
        store_telegrams(club->store, club->home_id, player, old_too ? TELEGRAMS_KEPT_IN_VIEW : 0);
    return club_checked(club, CLUB_OK);
}

struct reading {
    int64_t game; /* 0 for telegrams */
    int64_t player;
    int64_t last_id;
};

static enum club_result mark_seen(struct club *club, void *context)
{
    const struct reading *reading = context;

    if (reading->game)
        store_mark_messages(club->store, reading->game, reading->player, reading->last_id);
    else
        store_mark_telegrams(club->store, club->home_id, reading->player, reading->last_id);
    return CLUB_OK;
}

enum club_result club_mark_messages(struct club *club, int64_t game, int64_t player,
                                    int64_t last_id)
{
    return club_write(club, mark_seen, &(struct reading){game, player, last_id});
}

enum club_result club_mark_telegrams(struct club *club, int64_t player, int64_t last_id)
{
    return club_write(club, mark_seen, &(struct reading){0, player, last_id});
}
