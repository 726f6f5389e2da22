#include "../support/website.h"

#define ODD_NAME "<i>O'Hara\"&a=b//../%s+"
#define ODD_NAME_SHOWN "&lt;i&gt;O&#39;Hara&quot;&amp;a=b//../%s+"
#define ODD_NAME_LINKED "%3Ci%3EO%27Hara%22%26a%3Db%2F%2F%2E%2E%2F%25s%2B"

static const char *page(struct website *site, const char *path)
{
    return website_body(website_get(site, path, 200));
}

TEST(a_game_is_drawn_at_any_move_from_either_side)
{
    struct website *site = *state;
    const char *html;

    cli_play(site->cli, "1", "f3 e5 g4 Qh4#");
    website_start(site);
    html = page(site, "/games/1");
    assert_contains(html, "<b>0-1</b> Bo won by checkmate.");
    assert_contains(html, "<use href='#q' x='700' y='400'/>");
    assert_contains(html, "class='check' x='2' y='2' width='96' height='96' "
                          "transform='translate(400 700)'");
    assert_contains(html, "1400 → 1384");
    assert_lacks(html, "data-live");
    assert_contains(page(site, "/games/1?ply=3"), "<use href='#q' x='300' y='0'/>");
    assert_contains(page(site, "/games/1?ply=3&flip=1"), "<use href='#q' x='400' y='700'/>");
    assert_contains(page(site, "/games/1?ply=99999999999999999999"), "href='#q' x='700' y='400'");
}

TEST(a_game_that_black_starts_is_numbered_from_its_position)
{
    struct website *site = *state;

    cli_ok(site->cli, "game", "new", "--white", "Ada", "--black", "Bo", "--fen",
           "4k2r/8/8/8/8/8/8/R3K3 b k - 0 30");
    cli_ok(site->cli, "game", "move", "2", "O-O", "--as", "Bo");
    website_start(site);
    assert_contains(page(site, "/games/2"), "<span>30.</span><span>…</span>");
    assert_contains(page(site, "/games/2"), "data-to='translate(600 0)'");
}

TEST(json_and_pgn_agree_with_the_command_line)
{
    struct website *site = *state;
    const char *response;
    json_t *game;

    cli_play(site->cli, "1", "e4 c5");
    website_start(site);
    game = cli_parse(site->cli, page(site, "/api/games/1"));
    assert_fields(game, "{'id': 1, 'section': 'OPEN', 'white': 'Ada', 'black': 'Bo', 'fen': "
                        "'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2', 'moves': "
                        "['e4', 'c5'], 'status': 'active', 'result': '*', 'reason': null, "
                        "'white_ms': null, 'black_ms': null, 'clocks': null, 'group': null, "
                        "'round': null, 'chess960': false}");
    assert_int_equal(json_object_size(game), 16);
    game = json_incref(cli_parse(site->cli, page(site, "/api/ratings")));
    assert_true(json_equal(game, cli_json(site->cli, "player", "list")));
    json_decref(game);
    response = website_get(site, "/games/1.pgn", 200);
    assert_contains(response, "attachment; filename=\"game-1.pgn\"");
    assert_string_equal(website_body(response), cli_ok(site->cli, "pgn", "export", "--game", "1"));
    assert_contains(website_body(website_get(site, "/api/games/2", 404)), "{\"error\": ");
}

TEST(nothing_that_players_write_is_shown)
{
    static const char *const paths[] = {"/games",       "/games/1",     "/games/1.pgn",
                                        "/api/games/1", "/games/2",     "/games/2.pgn",
                                        "/api/games/2", "/api/ratings", "/ratings"};
    struct website *site = *state;
    struct cli *cli = site->cli;

    cli_play(cli, "1", "e4");
    cli_ok(cli, "game", "message", "1", "hush one", "--as", "Ada");
    cli_ok(cli, "game", "note", "1", "hush two", "--as", "Cy");
    cli_ok(cli, "pgn", "import",
           scratch_write(cli->scratch, "old.pgn",
                         "[Event \"Fair\"]\n[White \"Di\"]\n[Black \"Ed\"]\n[Result \"1-0\"]\n\n"
                         "1. d4 {hush three} (1. a3 {hush four}) d5 1-0\n"));
    website_start(site);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_lacks(page(site, paths[i]), "hush");
    assert_contains(page(site, "/games/2.pgn"), "[Event \"Fair\"]");
    assert_contains(page(site, "/games/2.pgn"), "\n\n1. d4 d5 1-0\n");
}

TEST(plans_and_votes_stay_secret)
{
    static const char *const paths[] = {"/games",   "/games/1",     "/games/1.pgn", "/api/games/1",
                                        "/games/2", "/games/2.pgn", "/api/games/2"};
    struct website *site = *state;
    struct cli *cli = site->cli;
    const char *before[COUNT_OF(paths)];

    cli_play(cli, "1", "e4");
    cli_ok(cli, "team", "new", "Knights", "Rooks", "--as", "Ada", "--colour", "white");
    cli_ok(cli, "team", "join", "2", "white", "--as", "Cy");
    cli_ok(cli, "team", "join", "2", "black", "--as", "Bo");
    cli_ok(cli, "team", "start", "2", "--as", "Ada");
    website_start(site);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        before[i] = page(site, paths[i]);
    cli_ok(cli, "game", "if", "1", "c5", "Nf3", "--as", "Ada");
    cli_ok(cli, "team", "vote", "2", "d4", "--as", "Cy");
    cli_ok(cli, "team", "say", "2", "The queen's pawn?", "--as", "Cy");
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_string_equal(page(site, paths[i]), before[i]);
    assert_contains(page(site, "/games/2"), "<bdi>Knights");
    assert_contains(page(site, "/games/1"), "href='/games?player=Ada'");
}

TEST(a_section_with_a_security_level_does_not_exist)
{
    static const char *const paths[] = {"/games/2", "/games/2.pgn", "/games?section=REAL1",
                                        "/ratings?section=real1", "/tournaments/TOURN1"};
    struct website *site = *state;
    struct cli *cli = site->cli;

    cli_ok(cli, "section", "add", "TOURN1");
    cli_ok(cli, "game", "new", "--white", "Cy", "--black", "Bo", "--section", "REAL1");
    website_start(site);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        website_get(site, paths[i], 200);
    cli_ok(cli, "config", "set", "min_security", "10", "--section", "REAL1");
    cli_ok(cli, "config", "set", "min_security", "10", "--section", "TOURN1");
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_string_equal(website_get(site, paths[i], 404), website_get(site, "/games/9", 404));
    website_get(site, "/api/games/2", 404);
    website_get(site, "/api/ratings?section=REAL1", 404);
    assert_lacks(page(site, "/games"), "REAL1");
    assert_lacks(page(site, "/games?player=Cy"), "/games/2");
    assert_lacks(page(site, "/ratings"), "REAL1");
    assert_contains(page(site, "/tournaments"), "There is no tournament");
}

TEST(a_tournament_shows_entries_and_then_its_table_and_names_stay_text)
{
    static const char *const paths[] = {"/games", "/games/2", "/ratings", "/tournaments/tourn1",
                                        ("/games?player=" ODD_NAME_LINKED)};
    struct website *site = *state;
    struct cli *cli = site->cli;

    door_set(site->door, "bbs_name", "<i>Club");
    cli_ok(cli, "section", "add", "TOURN1");
    cli_ok(cli, "player", "add", ODD_NAME);
    cli_ok(cli, "tourney", "join", "TOURN1", ODD_NAME);
    cli_ok(cli, "tourney", "join", "TOURN1", "Ada");
    website_start(site);
    assert_contains(page(site, "/tournaments"), "player=" ODD_NAME_LINKED "'>" ODD_NAME_SHOWN);
    cli_ok(cli, "tourney", "start", "TOURN1");
    cli_ok(cli, "game", "adjudicate", "2", "1/2-1/2");
    assert_int_equal(unit_count(page(site, "/tournaments"), "<td class='points'>0.5</td>"), 2);
    assert_contains(page(site, "/tournaments?"), "<a class='pairing' href='/games/2'>");
    website_get(site, "/tournaments/TOURN1?stage=2", 404);
    website_get(site, "/tournaments/OPEN", 404);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_contains(page(site, paths[i]), ODD_NAME_SHOWN);
        assert_lacks(page(site, paths[i]), "<i>");
    }
}

TEST(games_come_a_page_at_a_time)
{
    struct website *site = *state;
    const char *html;

    for (int i = 0; i < 24; i++)
        cli_ok(site->cli, "game", "new", "--white", "Cy", "--black", "Bo");
    website_start(site);
    html = page(site, "/games?player=bo");
    assert_int_equal(unit_count(html, "class='card'"), 24);
    assert_contains(html, "href='/games?page=2&amp;player=Bo' class='button' rel='next'");
    html = page(site, "/games?page=2&player=Bo");
    assert_int_equal(unit_count(html, "class='card'"), 1);
    assert_lacks(html, "rel='next'");
    assert_lacks(page(site, "/games?player=Cy"), "rel='next'");
    website_get(site, "/games?page=0", 404);
    website_get(site, "/games?page=--help", 404);
    website_get(site, "/games?player=--home", 404);
}

TEST(with_pages_off_only_the_door_is_left)
{
    struct website *site = *state;

    door_set(site->door, "web_pages", "0");
    website_start(site);
    assert_lacks(page(site, "/"), "/games");
    website_get(site, "/assets/play.js", 200);
    website_get(site, "/games/1", 404);
    website_get(site, "/games/1.pgn", 404);
    website_get(site, "/api/ratings", 404);
}

TEST(without_the_scripts_the_page_says_what_to_run)
{
    struct website *site = *state;

    door_set(site->door, "web_assets", "nowhere");
    website_start(site);
    assert_contains(page(site, "/"), "run <code>make web</code>");
    assert_lacks(page(site, "/games/1"), "<script");
    assert_contains(page(site, "/assets/site.css"), ".board");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        website_test(a_game_is_drawn_at_any_move_from_either_side),
        website_test(a_game_that_black_starts_is_numbered_from_its_position),
        website_test(json_and_pgn_agree_with_the_command_line),
        website_test(nothing_that_players_write_is_shown),
        website_test(plans_and_votes_stay_secret),
        website_test(a_section_with_a_security_level_does_not_exist),
        website_test(a_tournament_shows_entries_and_then_its_table_and_names_stay_text),
        website_test(games_come_a_page_at_a_time),
        website_test(with_pages_off_only_the_door_is_left),
        website_test(without_the_scripts_the_page_says_what_to_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
