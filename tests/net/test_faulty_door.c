/* A linked board whose door signs nonsense, or a great deal. AAAA is that door, and never runs. */
#include "../support/forge.h"
#include "../support/league_deeds.h"
#include "zchess/base/memory.h"

#define A (((struct boards *)*state)->at[0])
#define B (((struct boards *)*state)->at[1])
#define SCRATCH (((struct boards *)*state)->scratch)
#define USUAL "standard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR%20w%20KQkq%20-%200%201"
#define ANY(...) \
    any((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *any(const char *const *words, size_t count)
{
    return words[deeds_roll((uint32_t)count)];
}

/* A game between two players of AAAA. Returns the join's id. */
static const char *begin(struct buf *body, struct club_fixture *door)
{
    const char *offer = forge_event(body, door, "offer Ada 1400 white %s - -", USUAL);
    const char *join = forge_event(body, door, "join %s Al 1400 black", offer);

    forge_event(body, door, "seat %s %s", offer, join);
    return join;
}

static const char *any_name(void)
{
    return ANY("Ada", "ADA", "Bo", "Al", "%20", "%FF%FE", "Bo@BBBB", "@", "%E2%80%8B");
}

static const char *any_offer(struct buf *body, struct club_fixture *door)
{
    const char *start =
        ANY(USUAL, USUAL, USUAL, "standard x", "standard 8/8/8/3k4/8/3K4/8/8%20w%20-%20-%200%201",
            "chess960 4k3/4p3/8/8/8/8/4P3/1R2K1R1%20w%20GB%20-%20149%209999",
            "standard 4k3/4p3/8/8/8/8/4P3/4K3%20w%20-%20-%2065535%2065535");
    const char *name = any_name();
    const char *terms = ANY("1200 white", "2800 lot", "1400 white");

    return forge_event(body, door, "offer %s %s %s %s", name, terms, start,
                       ANY("- -", "- -", "AAAA Ada", "AAAA %20", "BBBB Bo", "BBBB No", "ZZ Zed"));
}

/* Returns the step that the next one is likely to follow. */
static const char *any_deed(struct buf *body, struct club_fixture *door, const char *join,
                            const char *step)
{
    const char *side = ANY("white", "black");
    const char *result = ANY("*", "1-0", "0-1", "1/2-1/2");

    switch (deeds_roll(9)) {
    case 0:
        forge_event(body, door, "end %s %s %s %s %s", join, step, side, result,
                    ANY("resignation", "forfeit", "agreement", "dead", "repetition", "fifty"));
        return step;
    case 1:
        forge_event(body, door, "rule %s %s %s", join, ANY("0", "999999999999999"), result);
        return step;
    case 2:
        forge_event(body, door, "extend %s %s 400000000", join, step);
        forge_event(body, door, "say %s %s = AAAA", join, side);
        return step;
    case 3:
        forge_event(body, door, "undo %s %s %s", join, step, side);
        return forge_event(body, door, "grant %s %s %s", join, step, ANY("white", "black"));
    case 4:
        forge_event(body, door, "%s %s %s %s", ANY("draw", "decline", "join"), join, step, side);
        return step;
    default:
        step = forge_event(body, door, "move %s %s white e2e4", join, step);
        return forge_event(body, door, "move %s %s black %s", join, step, ANY("e7e5", "e8e1q"));
    }
}

TEST(the_other_boards_go_on_and_agree_whatever_is_signed)
{
    struct boards *boards = *state;
    struct club_fixture *third = boards_add(boards, "CCCC", "Cy");
    struct boards others = {SCRATCH, {B, third}, 2};
    struct buf body = {0};

    boards_link(B, third, false);
    deeds_seed(1);
    for (int game = 0; game < 60; game++) {
        const char *offer = any_offer(&body, A);
        const char *join = forge_event(&body, A, "join %s %s 1200 black", offer, any_name());
        const char *step = join;

        forge_event(&body, A, "%s %s %s", ANY("seat", "seat", "seat", "close"), offer, join);
        for (uint32_t deeds = deeds_roll(8); deeds > 0; deeds--) {
            step = any_deed(&body, A, deeds_roll(9) ? join : offer, deeds_roll(4) ? step : join);
            if (deeds_roll(2))
                forge_deliver(&body, A, B);
        }
        board_run(B);
    }
    forge_deliver(&body, A, B);
    boards_settle(&others);
    assert_contains(board_games(third), " finished ");
    boards_check(&others);
}

TEST(a_long_game_of_take_backs_is_followed)
{
    struct buf body = {0};
    const char *join = begin(&body, A);
    const char *step = forge_event(&body, A, "move %s %s white e2e4", join, join);

    for (int round = 0; round < 600; round++) {
        step = forge_event(&body, A, "move %s %s black g8f6", join, step);
        if (round % 2)
            step = forge_event(&body, A, "move %s %s white e4e5", join, step);
        forge_event(&body, A, "undo %s %s black", join, step);
        step = forge_event(&body, A, "grant %s %s white", join, step);
    }
    forge_event(&body, A, "move %s %s black c7c5", join, step);
    forge_deliver(&body, A, B);
    board_run(B);
    assert_contains(board_games(B), "1. e4 c5 ");
}

TEST(a_file_full_of_bad_packets_makes_few_errors_and_its_good_one_is_used)
{
    struct buf file = {0};
    struct net_status all;
    struct fault fault;

    for (int i = 0; i < 5000; i++)
        buf_printf(&file, "[ZCHESS-NET:%d", i);
    buf_add_text(&file, forge_packet(A, A, B, "AAAA", "player Al 1500 1"));
    board_deliver(A, B, scratch_keep(SCRATCH, buf_take(&file)));
    assert_int_equal(board_run(B).events, 1);
    assert_int_equal(net_status(B->club, &all, &fault), STATUS_OK);
    assert_int_equal(all.rows[0].board.errors, 16);
    free(all.rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        boards_test(a_long_game_of_take_backs_is_followed),
        boards_test(a_file_full_of_bad_packets_makes_few_errors_and_its_good_one_is_used),
        boards_test(the_other_boards_go_on_and_agree_whatever_is_signed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
