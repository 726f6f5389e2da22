/* Tournaments through the door's own screens. */
#include "../support/door.h"

#define MANAGE "Manage the tournament"
#define GAMES "Games and results"

static struct standin *call_as(struct door *door, const char *name, int security, const char *term)
{
    struct standin_caller caller = door_caller(name);
    const char *path = door_format(door, "call%zu/DOOR.SYS", door->host_count);
    struct standin *host;

    caller.security = security;
    host = door_dial(
        door, BBS,
        ARGS(standin_dropfile(door->scratch, path, caller), "--section", "TOURN1", "--term", term));
    door_wait(host, OPENING);
    door_press(host, " ", "Join the tournament");
    return host;
}

static struct standin *call(struct door *door, const char *name)
{
    return call_as(door, name, 10, "cp437");
}

static void open_section(struct door *door, const char *const *entries)
{
    door_set(door, "sysop", "Boss");
    cli_ok(door->cli, "section", "add", "TOURN1");
    for (; entries && *entries; entries++) {
        door_add_player(door, *entries);
        cli_ok(door->cli, "tourney", "join", "TOURN1", *entries);
    }
}

static struct standin *manage(struct door *door)
{
    struct standin *host = call_as(door, "Boss", 90, "cp437");

    door_press(host, "m", MANAGE);
    return host;
}

/* From the list of games. */
static void rule(struct standin *host, const char *row, const char *key, const char *outcome)
{
    door_press(host, row, "Both forfeit");
    door_press(host, key, "Y yes");
    door_press(host, "y", outcome);
}

static void play_first_stage(struct door *door, struct standin *boss)
{
    struct standin *ada = call(door, "Ada");

    assert_says(ada, "Stage 1 has started. You play in group 1.");
    door_press(ada, "k", "Stage 1, group 1 of 2");
    door_press(boss, "n", "4 games are unfinished: game 1 (Ada - Bo)");
    door_press(boss, "g", GAMES);
    rule(boss, "1\n", "1", "Ada won by adjudication");
    door_wait(ada, "1 Ada 1400 # 1. 1 1");
    rule(boss, "2\n", "w", "Di won by forfeit");
    rule(boss, "3\n", "=", "Drawn by adjudication");
    rule(boss, "4\n", "0", "Cy won by adjudication");
    rule(boss, "4\n", "1", "corrected: Di won");
    door_press(ada, "\n", "Round 2, draw against Bo: 0.5 x 0.5 = 0.25");
    door_press(boss, "x", "all games have ended");
}

static void play_final(struct door *door)
{
    struct standin *di = door_board(door, "Di", 6);

    door_play(door, 6, "f3 e5 g4");
    door_wait(di, "Your move");
    door_press(di, "qh4\n", "Play Qh4#?");
    door_press(di, "y", "Di won by checkmate");
    door_play(door, 5, "e4 f6 d4 g5 Qh5");
}

TEST(two_stages_lead_to_a_champion)
{
    static const char *const names[] = {"Ada", "Bo", "Cy"};
    struct door *door = *state;
    struct standin *boss;
    struct standin *bo;

    open_section(door, NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct standin *host = call(door, names[i]);

        door_press(host, "j", "You are entered");
        door_press(host, "x", MAIN_MENU);
        door_press(host, "j", door_format(door, "%zu so far", i + 1));
    }
    door_add_player(door, "Di");
    boss = manage(door);
    door_press(boss, "pa", "Player:");
    door_press(boss, "di\n", "Di is entered.");
    door_press(boss, "xn", "4 players in 1 group, 12 games");
    door_press(boss, "g2\n", "4 players in 2 groups, 4 games");
    door_press(boss, "3\n", "Which group for Bo?");
    door_press(boss, "1\n", "2 Group 1 1400 Bo");
    door_press(boss, "s", "Group 2 has 1 player");
    door_press(boss, "3\n2\n", "4 Group 2 1400 Di");
    door_press(boss, "s", "Start these games?");
    door_press(boss, "y", "Started. Stage 1");

    play_first_stage(door, boss);
    door_press(boss, "n", "How many of each group go on?");
    door_press(boss, "\n", "Stage 2: 2 players in 1 group, 2 games");
    door_press(boss, "sy", "Started. Stage 2");
    play_final(door);
    door_wait(boss, "Stage 2: all games have ended");
    door_press(boss, "n\n", "Close it so?");
    door_press(boss, "y", "The tournament is over. Di is the champion.");

    bo = call(door, "Bo");
    door_press(bo, "k", "Di is the champion.");
    door_press(bo, "sg", "Stage 1, group 2 of 2");
    assert_contains(scratch_read(door->scratch, "home/sections/TOURN1/CROSS.TXT"),
                    "Di is the champion.");
    assert_contains(door_log(door), "Boss: TOURN1: Game 4, Di - Cy, corrected");
}

TEST(m_is_for_the_sysop_and_the_directors)
{
    struct door *door = *state;
    struct standin *ada;
    struct standin *boss;

    open_section(door, NULL);
    ada = call_as(door, "Ada", 255, "cp437");
    door_press(ada, "m", "Only the sysop and the directors");
    door_press(call_as(door, "Boss", 89, "cp437"), "m", "needs security level 90");
    boss = door_dial(door, DIRECT, ARGS("--local", "--section", "TOURN1"));
    door_enter(boss);
    door_press(boss, "mda", "Player:");
    door_press(boss, "Ada\n", "Ada is a director.");
    door_press(ada, "m", MANAGE);
    assert_omits(ada, "Directors");
    door_press(boss, "1\n", "Ada is not a director.");
    door_press(ada, "r1\n", "Only the sysop and the directors");
}

TEST(a_swiss_preview_can_be_altered_and_undone)
{
    struct door *door = *state;
    struct standin *boss;
    struct standin *ed;

    open_section(door, ARGS("Ada", "Bo", "Cy", "Di", "Ed"));
    boss = manage(door);
    door_press(boss, "r1\n", "Set system to swiss.");
    door_press(boss, "7\nluck\n", "luck");
    door_press(boss, "sb wins\n", "Set tiebreaks to sb,wins.");
    door_press(boss, "xfa1\n3\n", "Ada and Cy will not be paired.");
    ed = call(door, "Ed");
    door_press(ed, "jh", "Round 1: half-point bye.");
    door_press(boss, "xn", "1 Ada - Di");
    door_press(boss, "1\nw3\n", "Ada - Cy (a forbidden pair)");
    door_press(boss, "h", "4 Di: not paired");
    door_press(boss, "2\n1\n", "1 Bo - Ada");
    door_press(boss, "2\n5\n", "2 Cy: bye");
    door_press(boss, "s", "1 player is not paired");
    door_press(boss, "y", "Started. Round 1 of 3: 1 game.");
    door_press(ed, "k", "Ed 1400 H 0.5");
    door_press(boss, "e3\n", "Added 3 days to 1 game.");
    door_press(boss, "p4\nbf1\n", "Di in round 1: full-point bye.");
    door_add_player(door, "Flo");
    door_press(boss, "1\nrFlo\ny", "Flo replaces Ada.");
    door_press(boss, "xuy", "Took back round 1.");
    door_wait(ed, "Entries are open");
    door_press(ed, "xwy", "Ed is withdrawn.");
}

TEST(with_no_legal_pairing_the_preview_is_filled_by_hand)
{
    struct door *door = *state;
    struct standin *boss;

    open_section(door, ARGS("Ada", "Bo"));
    cli_ok(door->cli, "tourney", "start", "TOURN1", "--system", "swiss", "--rounds", "2");
    cli_ok(door->cli, "tourney", "result", "TOURN1", "1", "1-0");
    boss = manage(door);
    door_press(boss, "n", "There is no legal pairing. Pair this round by hand.");
    door_press(boss, "2\n1\n", "Bo - Ada (they have met); points 0 and 1");
    door_press(boss, "sy", "Started. Round 2 of 2: 1 game.");
}

TEST(a_reader_hears_the_table_in_sentences)
{
    struct door *door = *state;
    struct standin *host;

    open_section(door, ARGS("Ada", "Bo"));
    cli_ok(door->cli, "tourney", "start", "TOURN1");
    cli_ok(door->cli, "tourney", "result", "TOURN1", "1", "0-1");
    host = call_as(door, "Ada", 10, "reader");
    door_press(host, "k", "1: Bo: 1 point, place 1");
    door_press(host, "r", "2: Round 2, Bo - Ada: unfinished (game 2)");
}

TEST(a_round_with_clocks_is_played_once_both_come_to_the_board)
{
    struct door *door = *state;
    struct standin *boss;
    struct standin *ada;
    struct standin *bo;
    struct standin *cy;

    open_section(door, ARGS("Ada", "Bo", "Cy"));
    cli_ok(door->cli, "config", "set", "clock_seconds", "1200", "--section", "TOURN1");
    ada = call(door, "Ada");
    bo = call(door, "Bo");
    cy = call(door, "Cy");
    boss = manage(door);
    door_press(boss, "nsy", "round 1 of 6: 1 game is unfinished");
    door_wait(ada, "You have no game in round 1.");
    door_wait(cy, "The clocks start when you are both at the board.");
    door_press(cy, "p", "Game 1, TOURN1");
    door_wait(bo, "Cy is at the board of game 1.");
    assert_int_equal(door_game(door, 1)->clocks.state, CLOCKS_NOT_MET);
    door_press(bo, "p", "Game 1, TOURN1");
    door_press(bo, "f3\n", "1. f3");
    assert_int_equal(door_game(door, 1)->clocks.state, CLOCKS_RUNNING);
    door_play(door, 1, "e5 g4");
    door_wait(cy, "2. g4");
    door_press(cy, "qh4\n", "Cy won by checkmate");
    door_wait(boss, "all games have ended");
    door_press(boss, "n", "1 Cy - Ada");
    door_press(boss, "sy", "Started. Round 2 of 6: 1 game.");
    door_press(ada, "k", "1 Cy 1400 #");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(two_stages_lead_to_a_champion, home),
        door_test(m_is_for_the_sysop_and_the_directors, home),
        door_test(a_swiss_preview_can_be_altered_and_undone, home),
        door_test(with_no_legal_pairing_the_preview_is_filled_by_hand, home),
        door_test(a_reader_hears_the_table_in_sentences, home),
        door_test(a_round_with_clocks_is_played_once_both_come_to_the_board, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
