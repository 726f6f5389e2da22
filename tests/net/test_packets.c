/* Packets as files: what carries them, and what is done with bad ones. */
#include "../support/forge.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/net/packet.h"

#include <glob.h>

#define A (((struct boards *)*state)->at[0])
#define B (((struct boards *)*state)->at[1])
#define SCRATCH (((struct boards *)*state)->scratch)

/* The packet with Ada's first move, which has not reached BBBB. */
static const char *first_move(void **state)
{
    boards_start_game(*state, NULL);
    fixture_play(A, "e4");
    assert_int_equal(board_run(A).packets_written, 1);
    return board_collect(A, B);
}

static int plies_at(struct club_fixture *board)
{
    return board_latest(board)->ply;
}

static struct link_status status_at(struct club_fixture *board)
{
    struct net_status all;
    struct link_status first;
    struct fault fault;

    assert_int_equal(net_status(board->club, &all, &fault), STATUS_OK);
    first = all.rows[0];
    free(all.rows);
    return first;
}

static const char *edited(void **state, const char *packet, const char *from, const char *to)
{
    const char *at = strstr(packet, from);
    struct buf text = {0};

    assert_non_null(at);
    buf_printf(&text, "%.*s%s%s", (int)(at - packet), packet, to, at + strlen(from));
    return scratch_keep(SCRATCH, buf_take(&text));
}

TEST(a_lost_packet_is_sent_again_after_two_hours_and_applied_once)
{
    const char *lost = first_move(state);

    assert_int_equal(status_at(A).backlog, 1);
    club_fixture_now += 2 * HOUR_SECONDS - 1;
    assert_int_equal(board_run(A).packets_written, 0);
    club_fixture_now++;
    boards_pass(A, B);
    assert_int_equal(plies_at(B), 1);
    board_deliver(A, B, lost);
    board_deliver(A, B, lost);
    assert_int_equal(board_run(B).events, 0);
    boards_settle(*state);
    assert_int_equal(status_at(A).backlog, 0);
    assert_int_equal(status_at(B).board.errors, 0);
}

TEST(an_outbox_that_nobody_empties_holds_one_packet_and_all_that_is_not_ours)
{
    glob_t found;

    first_move(state);
    scratch_write(SCRATCH, "AAAA/to-BBBB/0000fffe.mo0", "mail");
    for (int i = 0; i < 3; i++) {
        club_fixture_pass_days(1);
        assert_int_equal(board_run(A).packets_written, 1);
    }
    assert_int_equal(glob(scratch_path(SCRATCH, "AAAA/to-BBBB/*.ZCN"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    assert_int_equal(strspn(path_name(found.gl_pathv[0]), "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
                     8);
    assert_string_equal(path_name(found.gl_pathv[0]) + 8, PACKET_ENDING);
    assert_string_equal(scratch_read(SCRATCH, "AAAA/to-BBBB/0000fffe.mo0"), "mail");
    globfree(&found);
}

TEST(a_packet_survives_as_a_message_which_is_left_alone)
{
    const char *packet = first_move(state);
    struct buf message = {0};

    buf_add_text(&message, "\1MSGID: 2:20/1 abcd\rHello [all],\r\r");
    for (const char *at = packet; *at; at++)
        buf_printf(&message, "%c%s", *at == '\n' ? ' ' : *at,
                   at - packet == 200   ? "\r\n--- SBBSecho\r\n * Origin: x (1:1/1)\r\n"
                   : (at - packet) % 17 ? ""
                                        : "\x8D\r\n  ");
    buf_add_text(&message, "\r---\r \xFE Synchronet \xFE My BBS\rSEEN-BY: 20/1\r");
    scratch_write(SCRATCH, "BBBB/from-AAAA/12.MSG", message.data);
    scratch_write(SCRATCH, "BBBB/from-AAAA/0000fffe.mo0", "mail");
    assert_int_equal(board_run(B).packets_read, 1);
    assert_int_equal(plies_at(B), 1);
    assert_int_equal(board_run(B).packets_read, 0);
    assert_string_equal(scratch_read(SCRATCH, "BBBB/from-AAAA/12.MSG"), message.data);
    assert_string_equal(scratch_read(SCRATCH, "BBBB/from-AAAA/0000fffe.mo0"), "mail");
    buf_free(&message);
}

TEST(bad_packets_are_set_aside_with_their_reasons_and_the_rest_go_on)
{
    const char *good = first_move(state);
    const char *const cases[][2] = {
        {edited(state, good, "[END]", ""), "is cut short"},
        {edited(state, good, "]\n", "]\n!"), "it is damaged."},
        {edited(state, good, "]\n", "]\nAAAA"), "damaged or forged"},
        {forge_packet(B, A, B, "AAAA", "player Eve 2000 1"), "the key of AAAA did not sign"},
        {edited(state, good, ":1:", ":2:"), "version of the format"},
        {edited(state, good, ":AAAA:", ":ZZZZ:"), "has no link to"},
        {edited(state, good, ":OPEN]", ":OPEN2]"), "is for OPEN2 on the board BBBB"},
        {edited(state, good, ":AAAA:", ":"), "damaged first line"},
        {"", "holds no packet"},
    };
    const int count = sizeof cases / sizeof cases[0];
    char name[32];

    for (int i = 0; i < count; i++)
        board_deliver(A, B, cases[i][0]);
    board_deliver(A, B, good);
    assert_int_equal(board_run(B).set_aside, count);
    for (int i = 0; i < count; i++) {
        text_format(name, sizeof name, "BBBB/netbad/BAD%05d.TXT", i + 1);
        assert_contains(scratch_read(SCRATCH, name), cases[i][1]);
    }
    assert_string_equal(scratch_read(SCRATCH, "BBBB/netbad/BAD00001.ZCN"), cases[0][0]);
    assert_int_equal(plies_at(B), 1);
    assert_int_equal(status_at(B).board.errors, count);
    assert_int_equal(board_run(B).set_aside, 0);
}

/* Sends BBBB an event about the game that is loaded there, signed by AAAA. */
static void say(void **state, const char *author, const char *verb, const char *rest)
{
    struct league_tie tie;
    char event[256];

    assert_true(store_get_tie(club_store(B->club), B->match.game.id, &tie));
    text_format(event, sizeof event, "%s %s %s %s", verb, tie.pairing, tie.pairing, rest);
    board_deliver(A, B, forge_packet(A, A, B, author, event));
    assert_int_equal(board_run(B).packets_read, 1);
}

TEST(a_board_speaks_only_for_its_own_player_and_within_the_rules)
{
    boards_start_game(*state, NULL);
    say(state, "AAAA", "move", "white e2e5");
    say(state, "AAAA", "move", "black e7e5");
    say(state, "AAAA", "end", "black 1-0 resignation");
    say(state, "AAAA", "end", "white 1-0 resignation");
    say(state, "AAAA", "end", "white 1/2-1/2 agreement");
    say(state, "AAAA", "end", "white 1/2-1/2 repetition");
    say(state, "CCCC", "move", "white e2e4");
    say(state, "BBBB", "end", "black 1-0 resignation");
    assert_contains(status_at(B).board.error, "in the name of BBBB");
    assert_int_equal(plies_at(B), 0);
    assert_int_equal(B->match.game.status, GAME_ACTIVE);
    say(state, "AAAA", "move", "white e2e4 with-a-later-field");
    assert_int_equal(plies_at(B), 1);
}

TEST(a_name_from_another_board_is_only_text)
{
    struct player player;

    board_deliver(A, B, forge_packet(A, A, B, "AAAA", "player %1B[2J 1500 1"));
    board_deliver(A, B, forge_packet(A, A, B, "AAAA", "player Bo%C2%9B'%E2%80%AE 1500 1"));
    board_deliver(A, B, forge_packet(A, A, B, "AAAA", "player Zo%C3%AB%20'x 1500 1"));
    board_run(B);
    assert_ok(B, club_find_anyone(B->club, "zo\u00EB 'X@aaaa", &player));
    assert_string_equal(player.name, "Zo\u00EB 'x@AAAA");
    assert_int_equal(club_find_player(B->club, player.name, &player), CLUB_NO_PLAYER);
    for (int64_t id = 1; store_get_player(club_store(B->club), id, &player); id++)
        assert_true(text_is_printable(player.name));
}

TEST(a_long_backlog_is_split_at_the_packet_size)
{
    const char *packet;
    struct buf settings = {0};
    char name[16];
    int count = 0;

    buf_printf(&settings, "packet_kb = 4\n%s",
               strstr(scratch_read(SCRATCH, "AAAA/sections/OPEN/NET.CFG"), "[BBBB]"));
    scratch_write(SCRATCH, "AAAA/sections/OPEN/NET.CFG", settings.data);
    for (int i = 0; i < 60; i++)
        assert_ok(
            A, club_add_player(A->club, text_format(name, sizeof name, "P%d", i), &A->open, 1400));
    board_run(A);
    for (; (packet = board_collect(A, B)); count++) {
        assert_true(strlen(packet) <= 4096);
        board_deliver(A, B, packet);
    }
    assert_true(count > 2);
    assert_int_equal(board_run(B).events, 60);
    buf_free(&settings);
}

TEST(random_bytes_in_a_packet_or_an_event_are_harmless)
{
    const char *text = forge_open(SCRATCH, first_move(state));
    uint64_t seed = 1;
    int readable = 0;

    for (int round = 0; round < 3000; round++) {
        char *body = strdup(text);
        struct packet packet;

        for (int edits = 0; edits < 4; edits++)
            body[unit_random(&seed) % strlen(text)] = " \n%-0aZ\xFF"[unit_random(&seed) % 8];
        packet_read(body, &packet);
        for (size_t i = 0; i < packet.event_count; i++) {
            struct league_event event;

            readable +=
                league_event_read(packet.events[i].text, strlen(packet.events[i].text), &event);
            assert_true(event.verb != VERB_MOVE || strlen(event.topic) == LEAGUE_ID_CHARS);
            league_event_free(&event);
        }
        packet_free(&packet);
        free(body);
    }
    assert_true(readable > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        boards_test(a_lost_packet_is_sent_again_after_two_hours_and_applied_once),
        boards_test(an_outbox_that_nobody_empties_holds_one_packet_and_all_that_is_not_ours),
        boards_test(a_packet_survives_as_a_message_which_is_left_alone),
        boards_test(bad_packets_are_set_aside_with_their_reasons_and_the_rest_go_on),
        boards_test(a_board_speaks_only_for_its_own_player_and_within_the_rules),
        boards_test(a_name_from_another_board_is_only_text),
        boards_test(a_long_backlog_is_split_at_the_packet_size),
        boards_test(random_bytes_in_a_packet_or_an_event_are_harmless),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
