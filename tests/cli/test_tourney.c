/* `zchess tourney`, on a section. */
#include "../support/cli.h"

#include "zchess/base/text.h"

#define T "TOURN1"

static void enter(struct cli *cli, const char *const *names)
{
    char rating[8];

    cli_ok(cli, "section", "add", T);
    for (int i = 0; names[i]; i++) {
        cli_ok(cli, "player", "add", "--rating",
               text_format(rating, sizeof rating, "%d", 2000 - 100 * i), "--", names[i]);
        cli_ok(cli, "tourney", "join", T, "--", names[i]);
    }
}

static void give_result(struct cli *cli, int first, int last, const char *result)
{
    char id[8];

    for (int game = first; game <= last; game++)
        cli_ok(cli, "tourney", "result", T, text_format(id, sizeof id, "%d", game), result);
}

TEST(a_swiss_runs_from_entry_to_champion)
{
    struct cli *cli = *state;
    json_t *rows;

    enter(cli, ARGS("Ada", "Bo", "Cy", "Di", "Ed"));
    assert_contains(cli_refused(cli, "tourney", "next", T), "has not started yet");
    assert_fields(cli_json(cli, "tourney", "start", T, "--system", "swiss", "--rounds", "3"),
                  "{'stage':1, 'games':2, 'champions':[]}");
    assert_fields(cli_json(cli, "game", "show", "2"),
                  "{'white':'Di', 'black':'Bo', 'group':1, 'round':1}");
    assert_contains(cli_ok(cli, "game", "show", "2", "--pgn"), "[Round \"1\"]");
    cli_ok(cli, "game", "resign", "1", "--as", "Cy");
    assert_contains(cli_refused(cli, "tourney", "next", T), "unfinished: game 2 (Di - Bo).");
    cli_ok(cli, "tourney", "forfeit", T, "2", "white");
    cli_ok(cli, "tourney", "bye", T, "Cy");
    cli_ok(cli, "tourney", "forbid", T, "Ed", "Bo");
    assert_fields(cli_json(cli, "tourney", "show", T), "{'forbidden':[['Bo','Ed']]}");
    assert_contains(cli_ok(cli, "tourney", "forbid", T, "Bo", "Ed", "--remove"), "may be paired");

    scratch_write(cli->scratch, "now.trf", cli_ok(cli, "tourney", "export", T, "--format", "trf"));
    assert_string_equal(cli_ok(cli, "tourney", "pair", "now.trf"), "2\n5 2\n4 1\n");
    assert_string_equal(cli_ok(cli, "tourney", "next", T),
                        "Round 2 of 3: 2 games.\n   1  Ed - Bo\n   2  Di - Ada\n");
    give_result(cli, 3, 4, "0-1");
    assert_contains(cli_refused(cli, "tourney", "round", T, "Ada", "Bo", "Bo", "Cy"), "twice");
    assert_contains(cli_ok(cli, "tourney", "round", T, "Ada", "Bo", "--bye", "Di"),
                    "Cy: not paired, no points");
    give_result(cli, 5, 5, "1-0");

    rows = cli_json(cli, "tourney", "standings", T);
    assert_int_equal(json_array_size(rows), 5);
    assert_fields(json_array_get(rows, 0), "{'group':1, 'rank':1, 'name':'Ada', 'points':3,"
                                           " 'sonneborn_berger':4, 'buchholz':4}");
    assert_contains(cli_ok(cli, "tourney", "standings", T, "ada"),
                    "Round 3, win against Bo: 1 x 2 = 2");
    assert_fields(cli_json(cli, "tourney", "next", T), "{'champions':['Ada']}");
    assert_fields(cli_json(cli, "tourney", "show", T), "{'status':'finished', 'round':3}");
    assert_contains(cli_refused(cli, "tourney", "next", T), "Ada is the champion");
}

TEST(groups_can_be_previewed_changed_and_undone)
{
    struct cli *cli = *state;

    enter(cli, ARGS("Ada", "Bo", "Cy", "Di"));
    assert_fields(cli_json(cli, "tourney", "start", T, "--groups", "2", "--dry-run"),
                  "{'dry_run':true, 'games':4, 'groups':[['Ada','Di'],['Bo','Cy']]}");
    assert_fields(json_array_get(cli_json(cli, "tourney", "standings", T), 3),
                  "{'name':'Di', 'group':null, 'rank':null}");
    assert_contains(cli_refused(cli, "tourney", "start", T, "--groups", "3"), "at most 2");
    assert_contains(cli_refused(cli, "tourney", "start", T, "--system", "ko"), "groups or swiss");
    assert_contains(cli_misused(cli, "tourney", "start", T, "Ada"), "no second");
    assert_contains(cli_refused(cli, "tourney", "export", T, "--format", "csv"), "not started");
    assert_fields(
        cli_json(cli, "tourney", "start", T, "--groups", "2", "--single", "Bo", "1", "Di", "2"),
        "{'games':2, 'groups':[['Ada','Bo'],['Cy','Di']]}");
    assert_contains(
        cli_refused(cli, "game", "new", "--white", "Ada", "--black", "Di", "--section", T),
        "tournament section");
    assert_contains(cli_ok(cli, "tourney", "extend", T, "all", "2"), "2 games");
    give_result(cli, 1, 2, "1-0");
    assert_fields(cli_json(cli, "tourney", "next", T), "{'stage':2, 'groups':[['Ada','Cy']]}");
    assert_fields(json_array_get(cli_json(cli, "tourney", "pairings", T, "--stage", "1"), 1),
                  "{'round':1, 'white':'Cy', 'black':'Di', 'game':2, 'result':'1-0'}");
    assert_fields(cli_json(cli, "tourney", "undo", T), "{'done':'Took back stage 2.'}");
    cli_ok(cli, "tourney", "director", T, "Bo");
    cli_ok(cli, "tourney", "set", T, "advance", "2");
    assert_contains(cli_ok(cli, "tourney", "show", T), "advance = 2\n");
    assert_fields(cli_json(cli, "tourney", "finish", T), "{'champions':['Ada','Cy']}");
    assert_fields(cli_json(cli, "tourney", "show", T), "{'directors':['Bo']}");
}

TEST(a_name_stays_text_in_every_export)
{
    struct cli *cli = *state;
    const char *text;

    enter(cli, ARGS("=SUM(A1)", "<script>x</script>", "-2+3", "@cmd, \"Q\""));
    cli_ok(cli, "tourney", "start", T, "--groups", "2", "--single");
    give_result(cli, 1, 2, "1/2-1/2");
    text = cli_ok(cli, "tourney", "export", T, "--format", "csv");
    assert_contains(text, "1,1,1,\"'=SUM(A1)\",2000,0.5,0,0.25,0.5,2w=\r\n");
    assert_contains(text, ",\"'-2+3\",");
    assert_contains(text, ",\"'@cmd, \"\"Q\"\"\",");
    text = cli_ok(cli, "tourney", "export", T, "--format", "HTML");
    assert_contains(text, "<td>&lt;script&gt;x&lt;/script&gt;</td>");
    assert_lacks(text, "<script>");
    text = cli_ok(cli, "tourney", "export", T, "--format", "trf");
    assert_contains(text, "001    3      <script>x</script>  ");
    assert_contains(text, " 0.5    1     4 w =\r\n");
}

TEST(a_wide_table_is_divided_to_fit_a_screen)
{
    struct cli *cli = *state;
    const char *text;

    enter(cli, ARGS("A name that is thirty letters.", "Bo", "Cy", "Di", "Ed"));
    cli_ok(cli, "tourney", "start", T);
    give_result(cli, 1, 1, "1-0");
    text = scratch_read(cli->scratch, "home/sections/" T "/CROSS.TXT");
    assert_contains(text, "  Rating  Pts  Wins  SB  DE  Place\r\n");
    assert_contains(text, "\r\n\r\n  #  Player                           1   2   3   4   5\r\n");
    assert_contains(text, "  1  Bo                               #  ..  ..  ..  1.\r\n");
    for (; *text; text += strcspn(text, "\n") + 1)
        assert_in_range(strcspn(text, "\r"), 0, 79);
}

TEST(a_trf_file_of_several_groups_names_its_cycles)
{
    struct cli *cli = *state;

    enter(cli, ARGS("Ada", "Bo", "Cy", "Di"));
    cli_ok(cli, "tourney", "start", T, "--groups", "2");
    assert_contains(cli_ok(cli, "tourney", "export", T, "--format", "trf"),
                    "192 FIDE_DOUBLEROUNDROBIN");
    cli_ok(cli, "tourney", "undo", T);
    cli_ok(cli, "tourney", "start", T, "--single");
    assert_contains(cli_ok(cli, "tourney", "export", T, "--format", "trf"), "192 FIDE_ROUNDROBIN");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(a_swiss_runs_from_entry_to_champion, home),
        cli_test(groups_can_be_previewed_changed_and_undone, home),
        cli_test(a_name_stays_text_in_every_export, home),
        cli_test(a_wide_table_is_divided_to_fit_a_screen, home),
        cli_test(a_trf_file_of_several_groups_names_its_cycles, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
