#include "../support/cli.h"
#include "zchess/base/buf.h"
#include "zchess/base/memory.h"

#include <unistd.h>

/* After 1. d4 Nf6 2. c4 e6, which the first two games reach in different orders. */
#define INDIAN "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3"

static const char games[] =
    "[White \"Réti\"]\n[Black \"Ada\"]\n[Date \"1924.03.23\"]\n\n"
    "{Start} 1. d4 $1 {[%clk 0:03:00] Solid} (1. e4 {sharp} c5) 1... Nf6 2. c4 e6 3. Nc3 1-0\n\n"
    "[White \"Menchik\"]\n[Black \"Euwe\"]\n\n1. c4 e6 2. d4 Nf6 3. g3 1/2-1/2\n\n"
    "[White \"Menchik\"]\n\n1. e4 c5 *\n";

static void import(struct cli *cli, const char *text)
{
    scratch_write(cli->scratch, "in.pgn", text);
    cli_json(cli, "pgn", "import", "in.pgn");
}

/* The ids that `game find` gives, with a blank after each. */
static const char *found(struct cli *cli, const char *option, const char *value)
{
    json_t *list = cli_json(cli, "game", "find", option, value);
    struct buf ids = {0};

    for (size_t i = 0; i < json_array_size(list); i++)
        buf_printf(&ids, "%lld ",
                   json_integer_value(json_object_get(json_array_get(list, i), "id")));
    return scratch_keep(cli->scratch, buf_take(&ids));
}

TEST(games_are_imported_once_unrated_and_make_no_players)
{
    struct cli *cli = *state;

    import(cli, games);
    assert_fields(cli->json, "{'imported': 3, 'known': 0}");
    import(cli, games);
    assert_fields(cli->json, "{'imported': 0, 'known': 3}");
    assert_fields(cli_json(cli, "game", "show", "2"),
                  "{'white': 'Réti', 'status': 'finished', 'result': '1-0', 'reason': null}");
    assert_contains(cli_ok(cli, "game", "show", "2"), "after 1. d4: Solid\n");
    assert_contains(cli_ok(cli, "game", "show", "4"), "No result was recorded.");
    assert_lacks(cli_ok(cli, "game", "list"), "null");
    assert_int_equal(json_array_size(cli_json(cli, "player", "find", ".")), 3);
    assert_fields(cli_json(cli, "player", "show", "Ada"), "{'losses': 0, 'opponents': []}");
    assert_contains(cli_ok(cli, "pgn", "export", "--player", "Réti"), "[White \"Réti\"]");
    assert_int_equal(json_array_size(cli_json(cli, "game", "list", "--player", "Ada")), 1);
    assert_contains(cli_refused(cli, "pgn", "export", "--player", "Tal"), "no player named Tal");
    assert_lacks(cli_ok(cli, "maint"), "Warning");
    cli_ok(cli, "check");
    assert_string_equal(scratch_read(cli->scratch, "home/sections/OPEN/GAMES.PGN"), "");
}

TEST(a_bad_game_is_named_and_the_rest_are_imported)
{
    struct cli *cli = *state;
    const char *out;

    scratch_write(cli->scratch, "in.pgn",
                  "[White \"A\"]\n\n1. e5 *\n\n[White \"B\"]\n\n1. e4 -- 2. d4 *\n");
    assert_int_equal(cli_shell(cli, "zchess pgn import in.pgn 2>&1", &out), 1);
    assert_contains(out, "line 3");
    assert_contains(out, "only up to its null move");
    assert_contains(out, "Imported 1 game");
    assert_contains(cli_ok(cli, "pgn", "export", "--game", "2"), "1. e4 -- 2. d4 *");
}

TEST(an_export_keeps_the_variations_and_adds_the_notes_made_here)
{
    struct cli *cli = *state;

    import(cli, games);
    cli_ok(cli, "game", "note", "2", "Nimzo } next", "--as", "Cy");
    assert_contains(
        cli_ok(cli, "pgn", "export", "--game", "2"),
        "{Start} 1. d4 $1 {[%clk 0:03:00] Solid} (1. e4 {sharp} 1... c5) 1... Nf6 2. c4\n"
        "e6 3. Nc3 {Cy: Nimzo ) next} 1-0\n");
}

TEST(notes_travel_to_another_door_and_a_door_knows_its_own_games)
{
    struct cli *cli = *state;
    const char *plain;
    const char *noted;

    cli_play(cli, "1", "f3 e5 g4 Qh4");
    plain = cli_ok(cli, "pgn", "export");
    cli_ok(cli, "game", "note", "1", "Ouch", "--as", "Cy");
    noted = cli_ok(cli, "pgn", "export");
    import(cli, noted);
    assert_fields(cli->json, "{'imported': 0, 'known': 1}");

    cli->home = scratch_path(cli->scratch, "other");
    cli_ok(cli, "setup", "--defaults");
    import(cli, plain);
    import(cli, noted);
    assert_fields(cli->json, "{'imported': 0, 'annotated': 1}");
    import(cli, plain);
    assert_string_equal(cli_ok(cli, "pgn", "export"), noted);
    assert_fields(cli_json(cli, "game", "show", "1"), "{'reason': 'checkmate'}");
}

TEST(patterns_find_players_openings_and_moves)
{
    struct cli *cli = *state;

    scratch_write(
        cli->scratch, "home/eco.pgn",
        "[ECO \"E00\"]\n[Opening \"Indian\"]\n[Variation \"East\"]\n1. d4 Nf6 2. c4 e6 *\n"
        "[ECO \"B20\"]\n[Opening \"Sicilian\"]\n1. e4 c5 *\n");
    cli_ok(cli, "config", "set", "openings_file", "eco.pgn");
    import(cli, games);
    cli_play(cli, "1", "c4 Nf6 d4 e6");
    assert_string_equal(found(cli, "--player", "^ADA$|euw"), "1 2 3 ");
    assert_string_equal(found(cli, "--opening", "^e00 indian, east$"), "1 2 3 ");
    assert_string_equal(found(cli, "--opening", "sicil"), "4 ");
    assert_string_equal(found(cli, "--moves", "^c4 \\w+ d4"), "1 3 ");
    assert_string_equal(found(cli, "--moves", "3\\. Nc3$"), "2 ");
    assert_string_equal(found(cli, "--section", "real1"), "");
    assert_int_equal(
        json_array_size(cli_json(cli, "game", "find", "--player", "men", "--fen", INDIAN)), 1);
    assert_contains(cli_refused(cli, "game", "find", "--moves", "("), "For the moves");
    assert_contains(cli_ok(cli, "pgn", "export", "--game", "1"),
                    "[ECO \"E00\"]\n[Opening \"Indian\"]\n[Variation \"East\"]\n");
    cli_ok(cli, "config", "set", "openings_file", "missing.pgn");
    assert_lacks(cli_ok(cli, "pgn", "export", "--game", "1"), "ECO");
}

TEST(a_position_is_found_whatever_has_become_of_the_index)
{
    struct cli *cli = *state;

    import(cli, games);
    cli_play(cli, "1", "c4 Nf6 d4 e6");
    assert_string_equal(found(cli, "--fen", INDIAN), "1 2 3 ");
    cli_ok(cli, "game", "resign", "1", "--as", "Ada");
    assert_string_equal(found(cli, "--fen", INDIAN), "1 2 3 ");
    assert_fields(json_object_get(cli_json(cli, "maint"), "counts"), "{'games_indexed': 1}");
    assert_string_equal(found(cli, "--fen", INDIAN), "1 2 3 ");
    scratch_write(cli->scratch, "home/positions.db",
                  "Not a database, but long enough to be taken for one");
    assert_string_equal(found(cli, "--fen", INDIAN), "1 2 3 ");
    assert_fields(json_object_get(cli_json(cli, "maint"), "counts"), "{'games_indexed': 4}");
    assert_int_equal(unlink(scratch_path(cli->scratch, "home/positions.db")), 0);
    assert_string_equal(found(cli, "--fen", INDIAN), "1 2 3 ");
}

TEST(the_index_does_not_outlive_a_restore)
{
    struct cli *cli = *state;

    cli_ok(cli, "backup", "early.db");
    import(cli, games);
    cli_ok(cli, "restore", "early.db");
    assert_string_equal(found(cli, "--fen", INDIAN), "");
    import(cli, "1. a3 *\n\n1. b3 *\n\n1. d4 e6 2. c4 Nf6 *\n");
    assert_int_equal(strlen(found(cli, "--fen", INDIAN)), 2);
    assert_fields(json_array_get(cli->json, 0), "{'moves': ['d4', 'e6', 'c4', 'Nf6']}");
}

TEST(the_explorer_counts_each_move_and_its_results)
{
    struct cli *cli = *state;

    import(cli, games);
    import(cli, "1. d4 Nf6 2. c4 e6 3. Nc3 Ng8 4. Nb1 Nf6 5. g3 0-1\n");
    assert_contains(cli_ok(cli, "game", "explore", "c4", "Nf6", "d4", "e6"),
                    "3 games: White won 1, 1 drawn, Black won 1.\n\n"
                    "Move     Games    1-0  Drawn    0-1  White\n"
                    "Nc3          2      1      0      1    50%\n"
                    "g3           1      0      1      0    50%\n");
    assert_fields(cli_json(cli, "game", "explore", "h4"), "{'games': 0, 'moves': []}");
    cli_ok(cli, "game", "adjudicate", "1", "0-1");
    assert_fields(cli_json(cli, "game", "explore"), "{'games': 4}");
}

TEST(a_profile_has_the_ratings_and_each_opponent)
{
    struct cli *cli = *state;

    cli_ok(cli, "game", "adjudicate", "1", "1-0");
    cli_ok(cli, "game", "new", "--white", "Bo", "--black", "Ada");
    cli_ok(cli, "game", "adjudicate", "2", "1/2-1/2");
    cli_ok(cli, "game", "new", "--white", "Cy", "--black", "Ada");
    cli_ok(cli, "game", "adjudicate", "3", "1-0");
    assert_fields(
        cli_json(cli, "player", "show", "ada"),
        "{'rating': 1399, 'opponents': [{'name': 'Bo', 'wins': 1, 'losses': 0, 'draws': 1},"
        " {'name': 'Cy', 'wins': 0, 'losses': 1, 'draws': 0}]}");
    assert_contains(cli_ok(cli, "player", "show", "ada"),
                    "1417 |     ....        \n1415 |     ########    \n");
    assert_contains(cli_ok(cli, "player", "show", "ada"), "1399 | ################\n");
}

static const char *offered_start(struct cli *cli)
{
    json_t *game = cli_json(cli, "game", "offer", "--as", "Ada");

    return scratch_keep(cli->scratch,
                        memory_copy_text(json_string_value(json_object_get(game, "fen"))));
}

TEST(a_section_can_fix_the_start_or_draw_one)
{
    struct cli *cli = *state;
    const char *first;

    assert_contains(cli_refused(cli, "config", "set", "start_fen", "8/8 w", "--section", "OPEN"),
                    "start_fen");
    cli_ok(cli, "config", "set", "start_fen", INDIAN, "--section", "OPEN");
    assert_fields(cli_json(cli, "game", "offer", "--as", "Ada"), "{'fen': '" INDIAN "'}");
    cli_ok(cli, "game", "join", "2", "--as", "Bo");
    assert_contains(cli_ok(cli, "pgn", "export", "--game", "2"), "[FEN \"" INDIAN "\"]");

    cli_ok(cli, "config", "set", "start_fen", "", "--section", "OPEN");
    cli_ok(cli, "config", "set", "variant", "chess960", "--section", "OPEN");
    first = offered_start(cli);
    assert_contains(cli_ok(cli, "pgn", "export", "--game", "3"), "[Variant \"Chess960\"]");
    for (int tries = 0; strcmp(first, offered_start(cli)) == 0; tries++)
        assert_true(tries < 5);
}

TEST(help_says_what_an_option_means_in_that_command)
{
    struct cli *cli = *state;

    assert_contains(cli_ok(cli, "game", "find", "--help"), "[--player REGEX]");
    assert_contains(cli_ok(cli, "game", "list", "--help"), "[--player NAME]");
    assert_contains(cli_ok(cli, "pgn", "export", "--help"), "Only this game\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(games_are_imported_once_unrated_and_make_no_players, game),
        cli_test(a_bad_game_is_named_and_the_rest_are_imported, game),
        cli_test(an_export_keeps_the_variations_and_adds_the_notes_made_here, game),
        cli_test(notes_travel_to_another_door_and_a_door_knows_its_own_games, game),
        cli_test(patterns_find_players_openings_and_moves, game),
        cli_test(a_position_is_found_whatever_has_become_of_the_index, game),
        cli_test(the_index_does_not_outlive_a_restore, game),
        cli_test(the_explorer_counts_each_move_and_its_results, game),
        cli_test(a_profile_has_the_ratings_and_each_opponent, game),
        cli_test(a_section_can_fix_the_start_or_draw_one, game),
        cli_test(help_says_what_an_option_means_in_that_command, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
