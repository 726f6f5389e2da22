/* The players of other boards, and telling those boards of ours. */
#include "sharing.h"

#include "zchess/base/memory.h"
#include "zchess/base/pattern.h"
#include "zchess/club/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool league_is_remote(struct club *club, int64_t player)
{
    char board[BOARD_ID_BYTES];

    return store_remote_board(club->store, player, board);
}

static enum club_result check_board(struct club *club, const char *name, const char *section)
{
    struct league league = league_load(club, section);
    const struct league_board *board = league_board(&league, name);
    enum club_result result = CLUB_OK;

    if (!board || !club_section_is_shared(club, section))
        result = club_refuse(club, CLUB_NO_PLAYER, "%s is not shared with a board named %s.",
                             section, name);
    else if (!league_has_playing_link(&league) && (!board->watches || board->watched))
        result = club_refuse(club, CLUB_REFUSED,
                             "This board only watches the other boards' games in %s.", section);
    else if (board->watches)
        result = club_refuse(club, CLUB_REFUSED, "The board %s only watches.", name);
    league_free(&league);
    return result;
}

enum club_result league_check_reach(struct club *club, int64_t player, const char *section)
{
    char board[BOARD_ID_BYTES];

    return store_remote_board(club->store, player, board) ? check_board(club, board, section)
                                                          : CLUB_OK;
}

enum club_result club_find_anyone(struct club *club, const char *name, struct player *out)
{
    enum club_result result = club_find_player(club, name, out);
    int64_t remote = result == CLUB_NO_PLAYER ? store_find_remote_player(club->store, name) : 0;

    return remote ? club_get_player(club, remote, out) : result;
}

struct naming {
    char board[BOARD_ID_BYTES + 1];
    char name[NAME_BYTES];
    int64_t player;
};

static enum club_result add_remote(struct club *club, void *context)
{
    struct naming *naming = context;

    naming->player = store_need_remote_player(club->store, naming->board, naming->name);
    return CLUB_OK;
}

enum club_result club_find_opponent(struct club *club, const struct section *section,
                                    const char *name, struct player *out)
{
    enum club_result result = club_find_anyone(club, name, out);
    const char *at = strrchr(name, '@');
    struct naming naming;
    struct buf typed = {0};

    if (result != CLUB_NO_PLAYER || !at)
        return result;
    text_copy(naming.board, sizeof naming.board, at + 1);
    for (char *letter = naming.board; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    if (!league_is_board_id(naming.board))
        return result;
    buf_add(&typed, name, (size_t)(at - name));
    result = names_spell(club, buf_text(&typed), naming.name);
    buf_free(&typed);
    if (result == CLUB_OK && strcmp(naming.board, club->home->config.bbs_id) == 0)
        return club_find_player(club, naming.name, out);
    if (result == CLUB_OK)
        result = check_board(club, naming.board, section->name);
    if (result == CLUB_OK)
        result = club_write(club, add_remote, &naming);
    return result == CLUB_OK ? club_get_player(club, naming.player, out) : result;
}

enum club_result club_search_opponents(struct club *club, const struct section *section,
                                       const char *pattern, struct player_names *out)
{
    enum club_result result = club_search_players(club, pattern, out);
    struct league league = league_load(club, section->name);
    struct player_names remote = store_remote_names(club->store, league.id);
    struct pattern *compiled = NULL;
    struct fault checked_before;

    if (result == CLUB_OK && league_has_playing_link(&league))
        pattern_compile(pattern, &compiled, &checked_before);
    for (size_t i = 0; compiled && i < remote.count; i++) {
        if (pattern_search(compiled, remote.rows[i].name) != PATTERN_YES)
            continue;
        out->rows = memory_resize(out->rows, out->count + 1, sizeof *out->rows);
        out->rows[out->count++] = remote.rows[i];
        remote.rows[i].name = NULL;
    }
    pattern_free(compiled);
    player_names_free(&remote);
    league_free(&league);
    return club_checked(club, result);
}

int64_t league_need_player(struct league *league, const char *board, const char *name)
{
    struct club *club = league->club;
    char spelled[NAME_BYTES];
    struct player player = {0};

    if (names_spell(club, name, spelled) != CLUB_OK)
        text_copy(spelled, sizeof spelled, "?");
    if (!league_is_own(league, board))
        return store_need_remote_player(club->store, board, spelled);
    /* One who came after the backup that this board was restored from. */
    if (club_find_player(club, spelled, &player) == CLUB_NO_PLAYER)
        roster_create(club, spelled, &player);
    return player.id;
}

void league_note_person(struct league *league, const struct league_event *event)
{
    store_put_person(league->club->store, league->id, event,
                     league_is_own(league, event->board)
                         ? 0
                         : league_need_player(league, event->board, event->name));
}

void league_announce_players(struct league *league, const struct section *section)
{
    struct club *club = league->club;
    struct people people = store_unannounced(
        club->store, league->id, league->boards.rows[0].name,
        store_find_list(club->store, club->home_id, section->rating_list), section->min_security);

    for (size_t i = 0; i < people.count; i++) {
        const struct person *person = &people.rows[i];
        struct league_event event = {.verb = VERB_PLAYER,
                                     .name = person->name,
                                     .rating = person->rating,
                                     .count = person->serial + 1};

        league_say(league, &event);
        league_note_person(league, &event);
    }
    free(people.rows);
}
