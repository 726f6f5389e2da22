#include "zchess/store/audit.h"

#include "sql.h"
#include "zchess/base/memory.h"
#include "zchess/rules/rating.h"
#include "zchess/store/games.h"
#include "zchess/store/nightly.h"
#include "zchess/store/ratings.h"

#include <stdlib.h>
#include <string.h>

enum {
    GAMES_A_BATCH = 500 /* in one reading, since a long one makes the write-ahead log grow */
};

__attribute__((format(printf, 2, 3))) static void note(struct audit *audit, const char *format, ...)
{
    va_list args;

    if (++audit->problems > AUDIT_MOST_LISTED)
        return;
    va_start(args, format);
    buf_vprintf(&audit->listed, format, args);
    va_end(args);
    buf_add_char(&audit->listed, '\n');
}

void store_audit_references(struct store *store, struct audit *audit)
{
    struct rows rows = sql_query(
        store, "SELECT [table], parent, count(*) FROM pragma_foreign_key_check GROUP BY 1, 2",
        NULL);

    while (rows_next(&rows)) {
        const char *table = rows_text(&rows);
        const char *parent = rows_text(&rows);

        note(audit, "Rows of the table %s name %s that are not there: %lld.", table, parent,
             (long long)rows_number(&rows));
    }
}

/* Reads only what the replay needs: names and ratings would be looked up all over the file. */
static int64_t replay_game(struct rows *rows, struct audit *audit)
{
    struct store *store = rows->store;
    struct game game = {.id = rows_number(rows)};
    struct history history;
    struct fault fault;

    text_copy(game.start_fen, sizeof game.start_fen, rows_text(rows));
    text_copy(game.fen, sizeof game.fen, rows_text(rows));
    game.ply = rows_int(rows);
    game.chess960 = rows_int(rows);
    store_get_history(store, &game, &history);
    history_free(&history);
    audit->games++;
    /* What SQLite itself fails at is not this game's fault, and ends the audit. */
    if (store->failed && !store->code && store_check(store, &fault) != STATUS_OK) {
        const char *cause = strstr(fault.text, "damaged: ");

        note(audit, "Game %lld is %s.", (long long)game.id, cause ? cause : fault.text);
    }
    return game.id;
}

void store_audit_games(struct store *store, struct audit *audit)
{
    int64_t last = 0;

    for (int64_t after = -1; last > after;) {
        struct rows rows;

        after = last;
        rows = sql_query(store,
                         "SELECT id, start_fen, fen, ply, chess960 FROM games"
                         " WHERE id > ?1 ORDER BY id LIMIT ?2",
                         VALUES(NUMBER(after), NUMBER(GAMES_A_BATCH)));
        while (rows_next(&rows))
            last = replay_game(&rows, audit);
        if (audit->progress)
            audit->progress(audit);
    }
}

struct tally {
    int64_t list;
    int64_t player;
    int rating;
    struct score score;
};

static int by_list_and_player(const void *one, const void *other)
{
    const struct tally *a = one;
    const struct tally *b = other;

    if (a->list != b->list)
        return a->list < b->list ? -1 : 1;
    return (a->player > b->player) - (a->player < b->player);
}

static void add_score(struct rows *rows, struct score *score)
{
    score->wins += rows_int(rows);
    score->losses += rows_int(rows);
    score->draws += rows_int(rows);
}

static bool same_score(struct score a, struct score b)
{
    return a.wins == b.wins && a.losses == b.losses && a.draws == b.draws;
}

static void add_up_entries(struct store *store, struct tally *tallies, size_t count,
                           struct audit *audit)
{
    struct rows rows = sql_query(store,
                                 "SELECT id, list, player, rating_before, rating_after, wins,"
                                 " losses, draws FROM ledger ORDER BY id",
                                 NULL);

    for (; rows_next(&rows); audit->entries++) {
        long long id = rows_number(&rows);
        struct tally key = {.list = rows_number(&rows)};
        struct tally *tally;
        int before;

        key.player = rows_number(&rows);
        tally = count ? bsearch(&key, tallies, count, sizeof key, by_list_and_player) : NULL;
        before = rows_int(&rows);
        if (!tally) {
            note(audit, "Ledger entry %lld is for player %lld, who is not on its list.", id,
                 (long long)key.player);
            continue;
        }
        if (before != tally->rating)
            note(audit, "Ledger entry %lld starts from %d, but player %lld had %d.", id, before,
                 (long long)key.player, tally->rating);
        tally->rating = rows_int(&rows);
        add_score(&rows, &tally->score);
    }
}

static void compare_standings(struct store *store, const struct tally *tallies, size_t count,
                              struct audit *audit)
{
    struct rows rows = sql_query(store,
                                 "SELECT (SELECT name FROM players WHERE id = player),"
                                 " (SELECT name FROM rating_lists WHERE id = list), rating, wins,"
                                 " losses, draws FROM standings ORDER BY list, player",
                                 NULL);

    for (size_t i = 0; i < count && rows_next(&rows); i++, audit->standings++) {
        const struct tally *due = &tallies[i];
        const char *name = rows_text(&rows);
        const char *list = rows_text(&rows);
        int rating = rows_int(&rows);
        struct score score = {0};

        add_score(&rows, &score);
        if (rating != due->rating || !same_score(score, due->score))
            note(audit,
                 "%s has %d (+%d -%d =%d) on the %s list, but the ledger gives %d (+%d -%d =%d).",
                 name, rating, score.wins, score.losses, score.draws, list, due->rating,
                 due->score.wins, due->score.losses, due->score.draws);
    }
    rows_end(&rows);
}

static void audit_standings(struct store *store, struct audit *audit)
{
    struct rows rows =
        sql_query(store, "SELECT list, player FROM standings ORDER BY list, player", NULL);
    struct tally *tallies = NULL;
    size_t count = 0;

    for (; rows_next(&rows); count++) {
        tallies = memory_grow(tallies, count, sizeof *tallies);
        tallies[count].list = rows_number(&rows);
        tallies[count].player = rows_number(&rows);
    }
    add_up_entries(store, tallies, count, audit);
    compare_standings(store, tallies, count, audit);
    free(tallies);
}

struct rated_game {
    int64_t id;
    int64_t player[SIDE_COUNT];
    int before[SIDE_COUNT];  /* 0 for a side that has no entry */
    enum game_result result; /* that the ledger should show */
};

static struct score score_of(enum game_result result, enum side side)
{
    return (struct score){result == game_win_for(side), result == game_win_for(side_other(side)),
                          result == RESULT_DRAW};
}

static enum game_result result_of(struct score score, enum side side)
{
    return score.draws    ? RESULT_DRAW
           : score.wins   ? game_win_for(side)
           : score.losses ? game_win_for(side_other(side))
                          : RESULT_NONE;
}

/* The first entry rates the game. Each later one adds the difference that a new result makes. */
static void audit_seat(struct store *store, const struct rated_game *game, enum side side,
                       struct audit *audit)
{
    struct rows rows =
        sql_query(store,
                  "SELECT rating_before, rating_after, wins, losses, draws FROM ledger"
                  " WHERE game = ?1 AND player = ?2 ORDER BY id",
                  VALUES(NUMBER(game->id), NUMBER(game->player[side])));
    struct score score = {0};
    int64_t given = 0;
    bool right = true;

    while (rows_next(&rows)) {
        int before = rows_int(&rows);
        int after = rows_int(&rows);
        int due[SIDE_COUNT] = {game->before[WHITE], game->before[BLACK]};

        add_score(&rows, &score);
        if (result_of(score, side) != RESULT_NONE)
            rating_after(game->before, result_of(score, side), due);
        right &= after == rating_bounded((int)(before + (due[side] - given) - game->before[side]));
        given += (int64_t)after - before;
    }
    if (!same_score(score, score_of(game->result, side)))
        note(audit, "Game %lld counts as +%d -%d =%d for %s, which is not its result.",
             (long long)game->id, score.wins, score.losses, score.draws, side_name(side));
    else if (!right)
        note(audit, "Game %lld moved %s's rating by %+lld, which is not what the formula gives.",
             (long long)game->id, side_name(side), (long long)given);
}

/* A game between boards is rated from the ratings that they agreed on. */
#define FIRST_ENTRY(side)                                                 \
    "coalesce((SELECT " side "_rating FROM net_games WHERE game = g.id)," \
    " (SELECT rating_before FROM ledger WHERE game = g.id AND player = " side " ORDER BY id))"

static void audit_results(struct store *store, struct audit *audit)
{
    struct rows rows = sql_query(
        store,
        "SELECT id, white, " FIRST_ENTRY("white") ", black, " FIRST_ENTRY(
            "black") ","
                     " CASE WHEN status = ?1 AND NOT unrated AND NOT EXISTS(SELECT 1 FROM chores"
                     " WHERE kind = ?2 AND game = g.id) THEN result END AS result FROM games g",
        VALUES(NUMBER(GAME_FINISHED), NUMBER(CHORE_RATE)));

    while (rows_next(&rows)) {
        struct rated_game game = {.id = rows_number(&rows)};

        for (enum side side = WHITE; side <= BLACK; side++) {
            game.player[side] = rows_number(&rows);
            game.before[side] = rows_int(&rows);
        }
        game.result = (enum game_result)rows_int(&rows);
        for (enum side side = WHITE; side <= BLACK; side++) {
            if (game.before[side] || game.result != RESULT_NONE)
                audit_seat(store, &game, side, audit);
        }
    }
}

void store_audit_ledger(struct store *store, struct audit *audit)
{
    store_read_begin(store);
    audit_standings(store, audit);
    store_read_end(store);
    audit_results(store, audit);
}
