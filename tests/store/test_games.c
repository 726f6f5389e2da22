#include "../support/play.h"
#include "fixture.h"
#include "zchess/store/games.h"

enum {
    HOME = 1
};

#define COUNT_TO(last) \
    "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c LIMIT " #last ") "
#define ADD_PLAYERS                                                        \
    "INSERT INTO homes(uid, path) VALUES('a', 'a'), ('b', 'b');" COUNT_TO( \
        1000) "INSERT INTO players(name, name_key, banned) SELECT 'P' || i, 'p' || i, 0 FROM c;"

static struct games find(struct store *store, struct game_filter filter)
{
    char names[][SECTION_BYTES] = {"OPEN", "OPEN12"};

    return store_games(store, HOME, &(struct section_names){names, COUNT_OF(names)}, &filter);
}

/* The ids are single digits. */
static void assert_finds(struct store *store, struct game_filter filter, const char *ids)
{
    struct games games = find(store, filter);
    char found[10] = {0};

    for (size_t i = 0; i < games.count; i++)
        found[i] = (char)('0' + games.rows[i].id);
    assert_string_equal(found, ids);
    free(games.rows);
}

TEST(filters_select_and_order)
{
    struct fixture *fixture = *state;
    struct store *store = fixture->store;

    assert_true(write_sql(
        store, ADD_PLAYERS
        "INSERT INTO games(home, section, white, black, creator, status, awaited, turn_at,"
        " ended_at, extra_seconds) VALUES"
        " (1, 'OPEN', 1, 2, 1, 2, 0, 10, 90, 0), (1, 'OPEN', 2, 3, 2, 1, 2, 20, 0, 99),"
        " (1, 'OPEN12', 3, NULL, 3, 0, 0, 30, 0, 0), (1, 'OPEN', 1, 3, 3, 0, 1, 40, 0, 0),"
        " (1, 'OPEN', 1, NULL, 1, 3, 0, 50, 60, 0), (1, 'OPEN1', 1, 2, 1, 1, 1, 60, 0, 0),"
        " (2, 'OPEN', 1, 2, 1, 1, 1, 70, 0, 0)"));
    assert_finds(store, (struct game_filter){0}, "12345");
    assert_finds(store, (struct game_filter){.section = "OPEN12"}, "3");
    assert_finds(store, (struct game_filter){.player = 2}, "12");
    assert_finds(store, (struct game_filter){.statuses = GAMES_UNFINISHED}, "234");
    assert_finds(store, (struct game_filter){.ended_since = 61}, "1234");
    assert_finds(store, (struct game_filter){.joinable_by = 1}, "34");
    assert_finds(store, (struct game_filter){.joinable_by = 2}, "3");
    assert_finds(store, (struct game_filter){.joinable_by = 3}, "");
    assert_finds(store, (struct game_filter){.after_id = 1, .offset = 1, .limit = 2}, "34");
    assert_finds(store, (struct game_filter){.order = ORDER_LONGEST_WAIT}, "13452");
    assert_finds(store, (struct game_filter){.order = ORDER_LATEST}, "43215");
    assert_sound(store);
}

struct cost {
    char *sql;
    int steps;
};

static int note_cost(unsigned event, void *context, void *statement, void *nanoseconds)
{
    struct cost *cost = context;

    (void)event;
    (void)nanoseconds;
    cost->sql = sqlite3_mprintf("EXPLAIN QUERY PLAN %s", sqlite3_sql(statement));
    cost->steps = sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 0);
    return 0;
}

static void assert_uses_index(struct store *store, struct game_filter filter, const char *index)
{
    struct cost cost = {0};
    struct buf plan = {0};
    sqlite3_stmt *statement;
    struct games games;

    sqlite3_trace_v2(store->db, SQLITE_TRACE_PROFILE, note_cost, &cost);
    games = find(store, filter);
    sqlite3_trace_v2(store->db, 0, NULL, NULL);
    assert_int_equal(sqlite3_prepare_v2(store->db, cost.sql, -1, &statement, NULL), SQLITE_OK);
    while (sqlite3_step(statement) == SQLITE_ROW)
        buf_printf(&plan, "%s\n", (const char *)sqlite3_column_text(statement, 3));
    assert_contains(buf_text(&plan), index);
    assert_lacks(buf_text(&plan), "SCAN");
    assert_in_range(games.count, 1, 30);
    assert_in_range(cost.steps, 1, 10000); /* a pass takes several steps for each game */
    sqlite3_finalize(statement);
    sqlite3_free(cost.sql);
    buf_free(&plan);
    free(games.rows);
}

TEST(everyday_lists_use_an_index_among_10000_games)
{
    struct fixture *fixture = *state;
    struct store *store = fixture->store;

    assert_true(write_sql(
        store, ADD_PLAYERS COUNT_TO(
                   10000) "INSERT INTO games(home, section, white, black, creator, status, "
                          "awaited, ended_at)"
                          " SELECT 1, 'OPEN', 1 + i % 1000, 1 + (i + 7) % 1000, 1 + i % 1000,"
                          " CASE WHEN i > 9990 THEN 0 WHEN i > 7000 THEN 1 ELSE 2 END, 0, i <= "
                          "7000 FROM c"));
    for (enum game_order order = ORDER_BY_ID; order <= ORDER_LATEST; order++) {
        const struct game_filter filters[] = {
            {.player = 5, .statuses = GAMES_UNFINISHED, .order = order},
            {.player = 5, .statuses = GAME_STATUS_BIT(GAME_FINISHED), .order = order},
            {.player = 5, .with_ratings = true, .order = order},
            {.player = 5, .section = "OPEN", .ended_since = 2, .after_id = 9, .order = order},
        };

        for (size_t i = 0; i < COUNT_OF(filters); i++)
            assert_uses_index(store, filters[i], "games_white");
        assert_uses_index(store, (struct game_filter){.joinable_by = 5, .order = order},
                          "games_status");
        assert_uses_index(
            store, (struct game_filter){.statuses = GAME_STATUS_BIT(GAME_OPEN), .order = order},
            "games_status");
    }
}

struct saving {
    struct store *store;
    struct game game;
    const char *moves;
};

static bool save_game(void *context)
{
    struct saving *saving = context;
    struct history whole = game_from(FEN_START, saving->moves);
    struct history so_far;

    saving->game.ply = whole.plies;
    fen_write(history_now(&whole), saving->game.fen);
    store_put_game(saving->store, HOME, &saving->game);
    history_init(&so_far, NULL);
    for (int i = 0; i < whole.plies; i++) {
        history_push(&so_far, history_move(&whole, i));
        store_add_move(saving->store, saving->game.id, &so_far, i);
    }
    history_free(&so_far);
    history_free(&whole);
    return true;
}

TEST(special_moves_replay)
{
    struct fixture *fixture = *state;
    struct saving saving = {fixture->store,
                            {.section = "OPEN"},
                            "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=N a3 Nf3 h6 Be2 h5 O-O"};
    struct history history;
    struct game game;

    assert_true(write_sql(fixture->store, ADD_PLAYERS));
    assert_true(store_write(fixture->store, save_game, &saving));
    assert_false(store_get_game(fixture->store, HOME + 1, saving.game.id, &game));
    assert_true(store_get_game(fixture->store, HOME, saving.game.id, &game));
    store_get_history(fixture->store, &game, &history);
    assert_sound(fixture->store);
    assert_string_equal(history_san(&history, 8), "cxb8=N");
    assert_string_equal(history_san(&history, 14), "O-O");
    history_free(&history);
}

TEST(damage_to_a_game_is_reported)
{
    static const char *const cases[][2] = {
        {"UPDATE moves SET uci = 'e7e4' WHERE ply = 2", "does not replay after ply 1"},
        {"UPDATE moves SET uci = x'FF001B' WHERE ply = 1", "does not replay after ply 0"},
        {"UPDATE moves SET uci = 'b1c3' WHERE ply = 3", "does not replay after ply 3"},
        {"DELETE FROM moves WHERE ply = 3", "does not replay after ply 2"},
        {"UPDATE games SET ply = -4", "does not replay"},
        {"UPDATE games SET start_fen = '8/8 w'", "damaged: the start of game"},
        {"UPDATE games SET status = 9", "damaged: a status of 9"},
        {"UPDATE games SET reason = -1", "damaged: a reason of -1"},
    };
    struct fixture *fixture = *state;

    assert_true(write_sql(fixture->store, ADD_PLAYERS));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct saving saving = {fixture->store, {.section = "OPEN"}, "e4 e5 Nf3"};
        struct history history;
        struct game game;

        assert_true(store_write(fixture->store, save_game, &saving));
        assert_true(write_sql(fixture->store, cases[i][0]));
        assert_true(store_get_game(fixture->store, HOME, saving.game.id, &game));
        store_get_history(fixture->store, &game, &history);
        assert_failed(fixture->store, cases[i][1]);
        history_free(&history);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(filters_select_and_order),
        store_test(everyday_lists_use_an_index_among_10000_games),
        store_test(special_moves_replay),
        store_test(damage_to_a_game_is_reported),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
