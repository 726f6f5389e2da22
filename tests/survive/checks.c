#include "checks.h"

#include "../support/wreck.h"
#include "witness.h"
#include "zchess/base/memory.h"
#include "zchess/chess/pgn_stream.h"
#include "zchess/files/game_pgn.h"
#include "zchess/files/games_file.h"
#include "zchess/store/audit.h"
#include "zchess/store/copies.h"
#include "zchess/store/nightly.h"

static bool was_ruled_on(int64_t game)
{
    int count;
    const struct fact *facts = witness_facts(&count);

    for (int i = 0; i < count; i++) {
        if (facts[i].kind == FACT_TRIED_RULING && facts[i].game == game)
            return true;
    }
    return false;
}

/* Only by a take-back that came after the move, reached back to it, and took effect. */
static bool was_taken_back(const struct fact *move, const struct game *game)
{
    int count;
    const struct fact *facts = witness_facts(&count);

    for (const struct fact *undo = facts; undo < facts + count; undo++) {
        if (undo->kind == FACT_TRIED_TAKEBACK && undo->game == game->id && undo->ply < move->ply &&
            undo->takebacks >= move->takebacks && undo->takebacks < game->takebacks)
            return true;
    }
    return false;
}

static bool was_made_again(const struct fact *move)
{
    int count;
    const struct fact *facts = witness_facts(&count);

    for (const struct fact *later = move + 1; later < facts + count; later++) {
        if (later->kind == FACT_MOVE && later->game == move->game && later->ply == move->ply &&
            later->takebacks == move->takebacks)
            return true;
    }
    return false;
}

static bool same_move(struct move one, struct move other)
{
    return memcmp(&one, &other, sizeof one) == 0;
}

static void check_fact(const struct fact *fact, const struct match *match)
{
    const struct game *game = &match->game;
    long long id = game->id;

    if (fact->kind == FACT_MOVE && was_made_again(fact))
        fail_msg("Game %lld lost half-move %d, which was then made again.", id, fact->ply);
    if ((fact->kind == FACT_MOVE || fact->kind == FACT_SHOWN) &&
        (game->ply < fact->ply ||
         !same_move(history_move(&match->history, fact->ply - 1), fact->move)) &&
        !was_taken_back(fact, game))
        fail_msg("Game %lld has lost half-move %d, which was %s.", id, fact->ply,
                 fact->kind == FACT_MOVE ? "accepted" : "shown");
    if (fact->kind == FACT_TAKEBACK && game->takebacks <= fact->takebacks)
        fail_msg("Game %lld has lost take-back %d.", id, fact->takebacks + 1);
    if (fact->kind == FACT_RESULT &&
        (!game_has_ended(game) || (game->ending.result != fact->result && !was_ruled_on(id))))
        fail_msg("Game %lld has lost its result, %s.", id, game_result_name(fact->result));
}

void check_acknowledged(struct club_fixture *fixture)
{
    int count;
    const struct fact *facts = witness_facts(&count);
    int64_t last = 0;

    for (int i = 0; i < count; i++)
        last = facts[i].game > last ? facts[i].game : last;
    for (int64_t id = 1; id <= last; id++) {
        fixture_load(fixture, id);
        for (int i = 0; i < count; i++) {
            if (facts[i].game == id)
                check_fact(&facts[i], &fixture->match);
        }
    }
}

int64_t check_audit(struct club_fixture *fixture)
{
    struct store *store = club_store(fixture->club);
    struct audit audit = {0};
    struct fault fault;

    store_check_pages(store);
    store_audit_references(store, &audit);
    store_audit_games(store, &audit);
    store_audit_ledger(store, &audit);
    if (store_check(store, &fault) != STATUS_OK || audit.problems > 0)
        fail_msg("%s", audit.problems > 0 ? audit.listed.data : fault.text);
    return audit.games;
}

/* Loads the game that the entry is, and returns its number. */
static int64_t check_entry(struct club_fixture *fixture, const struct pgn_entry *entry)
{
    const struct match *match = &fixture->match;
    const char *tag = entry->fault ? NULL : pgn_tag(&entry->game, GAME_PGN_ID_TAG);
    const char *number = tag ? strchr(tag, '-') : NULL;
    char fen[FEN_BYTES];

    if (!number)
        fail_msg("GAMES.PGN, line %zu: %s", entry->line, entry->fault ? entry->fault : "no id");
    fixture_load(fixture, strtoll(number + 1, NULL, 10));
    assert_int_equal(entry->plies, match->game.ply);
    assert_string_equal(fen_write(&entry->last, fen), match->game.fen);
    assert_true(entry->game.result != PGN_UNFINISHED);
    if (!was_ruled_on(match->game.id))
        assert_string_equal(pgn_result_text(entry->game.result),
                            game_result_name(match->game.ending.result));
    return match->game.id;
}

static void count_entries(struct club_fixture *fixture, const char *section, int *times)
{
    char name[64];
    const char *text = scratch_read(
        fixture->scratch, text_format(name, sizeof name, "home/sections/%s/" GAMES_FILE, section));
    struct pgn_batch batch = {text, strlen(text), .line = 1};
    int games = 0;

    for (struct pgn_entry entry; pgn_batch_read(&batch, PGN_KEEP_GAME, &entry);
         pgn_entry_free(&entry)) {
        times[check_entry(fixture, &entry)]++;
        assert_string_equal(fixture->match.game.section, section);
        games++;
    }
    /* The tags of a torn game would be read as the next one's. */
    assert_int_equal(unit_count(text, "[Event"), games);
}

void check_saved(struct club_fixture *fixture)
{
    struct section_names sections = section_list(&fixture->home);
    struct games games;
    int *times;

    assert_ok(fixture, club_games(fixture->club, &(struct game_filter){0}, &games));
    times = memory_new(games.count + 1, sizeof *times);
    assert_int_equal(games.rows[games.count - 1].id, games.count);
    for (size_t i = 0; i < sections.count; i++)
        count_entries(fixture, sections.name[i], times);
    for (const struct game *game = games.rows; game < games.rows + games.count; game++) {
        /* One that was cancelled after it had finished stays in the file. */
        int least = game->status == GAME_FINISHED;
        int most = least || was_ruled_on(game->id);

        if (times[game->id] < least || times[game->id] > most)
            fail_msg("Game %lld, %s, is in GAMES.PGN %d times.", (long long)game->id,
                     game_status_name(game->status), times[game->id]);
        assert_false(store_has_chore(club_store(fixture->club), CHORE_RATE, game->id));
    }
    free(times);
    free(games.rows);
    free(sections.name);
}

const char *check_contents(struct club_fixture *fixture)
{
    const char *queries = wreck_sql(
        fixture->scratch, WRECK_DATABASE,
        "SELECT format('SELECT %Q, %s FROM [%s];', t.name, group_concat('[' || c.name || ']'),"
        " t.name) FROM sqlite_schema t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT IN ('journal', 'sqlite_sequence')"
        " AND (t.name, c.name) NOT IN (VALUES('games', 'turn_at'), ('games', 'since_boot'))"
        " GROUP BY t.name");

    return wreck_sql(fixture->scratch, WRECK_DATABASE, queries);
}

void check_same(const char *before, const char *after)
{
    for (int len; *before || *after; before += len + 1, after += len + 1) {
        len = (int)strcspn(before, "\n");
        if (strncmp(before, after, (size_t)len + 1) != 0)
            fail_msg("The rebuilt database differs.\nWas: %.*s\nIs:  %.*s", len, before,
                     (int)strcspn(after, "\n"), after);
    }
}
