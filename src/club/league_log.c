/* A shared section's boards, and adding to its log. */
#include "sharing.h"

#include "waking.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/store/talk.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

struct league league_load(struct club *club, const char *section)
{
    struct league league = {.club = club,
                            .boards = store_league_boards(club->store, club->home_id, section)};

    text_copy(league.section, sizeof league.section, section);
    league.id = league.boards.count > 0 && sodium_init() >= 0 ? league.boards.rows[0].id : 0;
    return league;
}

void league_free(struct league *league)
{
    free(league->boards.rows);
    league->boards = (struct league_boards){0};
}

struct league_board *league_board(const struct league *league, const char *name)
{
    for (size_t i = 0; i < league->boards.count; i++) {
        if (strcmp(league->boards.rows[i].name, name) == 0)
            return &league->boards.rows[i];
    }
    return NULL;
}

void league_put_board(struct league *league, struct league_board *board)
{
    struct league_boards *boards = &league->boards;
    bool is_new = !board->id;

    store_put_league_board(league->club->store, league->club->home_id, league->section, board);
    if (!is_new)
        return;
    boards->rows = memory_grow(boards->rows, boards->count, sizeof *board);
    boards->rows[boards->count++] = *board;
    league->id = boards->rows[0].id;
}

bool league_is_own(const struct league *league, const char *board)
{
    return league->id && strcmp(league->boards.rows[0].name, board) == 0;
}

bool league_has_playing_link(const struct league *league)
{
    for (size_t i = 0; i < league->boards.count; i++) {
        const struct league_board *board = &league->boards.rows[i];

        if (board->kind == BOARD_LINKED && !board->watches && !board->watched)
            return true;
    }
    return false;
}

bool club_section_is_shared(struct club *club, const char *section)
{
    struct league league = league_load(club, section);
    bool shared = false;

    for (size_t i = 0; i < league.boards.count; i++)
        shared |= league.boards.rows[i].kind == BOARD_LINKED;
    league_free(&league);
    return shared;
}

bool club_game_is_shared(struct club *club, int64_t game)
{
    struct league_tie tie;

    return store_get_tie(club->store, game, &tie);
}

enum club_result league_write(struct club *club, enum club_result (*body)(struct club *, void *),
                              void *context)
{
    return club_write(club, body, context);
}

void league_digest(const char *text, size_t len, char out[LEAGUE_ID_BYTES])
{
    unsigned char hash[LEAGUE_ID_CHARS / 2];

    crypto_generichash(hash, sizeof hash, (const unsigned char *)text, len, NULL, 0);
    sodium_bin2hex(out, LEAGUE_ID_BYTES, hash, sizeof hash);
}

bool league_log(struct league *league, struct league_event *event, const char *text,
                const char *signature)
{
    struct store *store = league->club->store;
    struct log_entry entry = {.signature = signature, .text = text};
    char chain[LEAGUE_MARK_BYTES + LEAGUE_ID_BYTES];
    char hash[LEAGUE_ID_BYTES];

    league_digest(text, strlen(text), event->id);
    if (store_event_topic(store, league->id, event->id, hash))
        return false;
    /* A mark names all that came before, so a log that is rewritten after a restore has others. */
    entry.number = store_log_length(store, league->id) + 1;
    store_log_mark(store, league->id, entry.number - 1, entry.mark);
    text_format(chain, sizeof chain, "%s%s", entry.mark, event->id);
    league_digest(chain, strlen(chain), hash);
    text_format(entry.mark, sizeof entry.mark, "%lld-%s", (long long)entry.number, hash);
    store_log_add(store, league->id, &entry, event->id,
                  event->verb == VERB_OFFER ? event->id : event->topic);
    return true;
}

void league_say(struct league *league, struct league_event *event)
{
    unsigned char random[6];
    char nonce[2 * sizeof random + 1];
    int64_t now = league->club->now();
    struct buf text = {0};

    randombytes_buf(random, sizeof random);
    event->board = league->boards.rows[0].name;
    event->when = now > 0 ? now : 0;
    event->nonce = sodium_bin2hex(nonce, sizeof nonce, random, sizeof random);
    league_event_write(event, &text);
    event->nonce = "";
    league_log(league, event, text.data, "");
    buf_free(&text);
}

void league_tell_sysop(struct club *club, const char *text)
{
    struct player sysop;

    log_write(club->home->path, "NET", "%s", text);
    if (!store_find_player(club->store, club->home->config.sysop, &sysop))
        return;
    store_add_telegram(club->store, club->home_id, sysop.id, 0, text, club->now());
    club_wake_player(club, sysop.id);
}
