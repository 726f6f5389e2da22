/* Accounts as zchessd's callers meet them. */
#include "../support/club_fixture.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/club/clocks.h"
#include "zchess/club/roster.h"
#include "zchess/club/served.h"
#include "zchess/club/ssh_keys.h"
#include "zchess/store/accounts.h"
#include "zchess/store/league.h"

#include <fcntl.h>
#include <unistd.h>

/* An Ed25519 key whose last character is free to choose. */
#define KEY_START "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
#define KEY KEY_START "A"

static bool make_address_nearly_barred(void *club)
{
    store_put_address_tries(club_store(club), "here",
                            (struct address_tries){ADDRESS_FREE_TRIES - 2, club_fixture_now, 0});
    return true;
}

TEST(wrong_passwords_count_against_the_address_across_players)
{
    struct club_fixture *f = *state;

    assert_ok(f, club_set_password(f->club, ADA, "right"));
    assert_ok(f, club_set_password(f->club, BO, "right"));
    assert_true(store_write(club_store(f->club), make_address_nearly_barred, f->club));
    club_set_address(f->club, "here");
    assert_int_equal(club_check_password(f->club, ADA, "wrong"), CLUB_WRONG_PASSWORD);
    assert_ok(f, club_check_password(f->club, ADA, "right"));
    assert_int_equal(club_check_password(f->club, BO, "wrong"), CLUB_WRONG_PASSWORD);
    assert_refused(f, club_check_password(f->club, ADA, "right"), CLUB_TRY_LATER, "1 minute");

    club_set_address(f->club, "elsewhere");
    assert_ok(f, club_check_password(f->club, ADA, "right"));
    club_set_address(f->club, "here");
    club_fixture_now += HOUR_SECONDS + 1;
    assert_int_equal(club_check_password(f->club, ADA, "wrong"), CLUB_WRONG_PASSWORD);
    assert_int_equal(store_address_tries(club_store(f->club), "here").failed, 1);
}

static int64_t hurried_ms(void)
{
    static int64_t now_ms;

    return now_ms += HASH_WAIT_SECONDS * 1000 / 4;
}

TEST(only_so_many_hashes_run_at_once)
{
    struct club_fixture *f = *state;
    struct player ada;
    int others;

    assert_ok(f, club_set_password(f->club, ADA, "right"));
    others = open(scratch_path(f->scratch, "home/players/" HASH_LOCK), O_RDWR);
    assert_int_equal(fcntl(others, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK, .l_len = 2}), 0);
    club_use_steady_clock(f->club, hurried_ms, 1);
    assert_refused(f, club_check_password(f->club, ADA, "right"), CLUB_TRY_LATER,
                   "Too many people");
    assert_refused(f, club_sign_up(f->club, "Di", "right", &ada), CLUB_TRY_LATER,
                   "Too many people");
    assert_ok(f, club_get_player(f->club, ADA, &ada));
    assert_int_equal(ada.failed_logins, 0);
    f->home.config.hashes_at_once = 3;
    assert_ok(f, club_check_password(f->club, ADA, "right"));
    assert_ok(f, club_check_password(f->club, ADA, "right"));
    close(others);
}

TEST(a_proof_lapses_with_the_password)
{
    struct club_fixture *f = *state;
    char proof[PROOF_BYTES];
    struct player player;

    assert_ok(f, club_get_player(f->club, BO, &player));
    player_proof(&player, proof);
    assert_ok(f, club_rename_player(f->club, BO, "Bob"));
    assert_ok(f, club_admit_proven(f->club, proof, &player));
    assert_string_equal(player.name, "Bob");
    assert_ok(f, club_ban_player(f->club, BO, true));
    assert_int_equal(club_admit_proven(f->club, proof, &player), CLUB_BANNED);
    assert_ok(f, club_ban_player(f->club, BO, false));
    assert_ok(f, club_set_password(f->club, BO, "reset"));
    assert_int_equal(club_admit_proven(f->club, proof, &player), CLUB_NO_PLAYER);
    assert_int_equal(club_admit_proven(f->club, "nonsense", &player), CLUB_NO_PLAYER);
}

TEST(a_visitor_is_never_a_local_player_or_the_sysop)
{
    struct club_fixture *f = *state;
    struct player visitor;
    struct player local;

    assert_ok(f, club_admit_visitor(f->club, "FAR", "Di", &visitor));
    assert_ok(f, club_set_password(f->club, visitor.id, "right"));
    assert_int_equal(club_log_in(f->club, "[FAR] Di", "right", &local), CLUB_NO_PLAYER);
    assert_ok(
        f, club_admit(f->club, &(struct arrival){"[FAR] Di", "7", 10, "DOOR.SYS"}, NULL, &local));
    assert_int_not_equal(local.id, visitor.id);
    assert_ok(f, club_admit_visitor(f->club, "FAR", "di", &local));
    assert_int_equal(local.id, visitor.id);

    assert_ok(f, club_ban_player(f->club, visitor.id, true));
    assert_int_equal(club_admit_visitor(f->club, "FAR", "Di", &visitor), CLUB_BANNED);
    text_copy(f->home.config.sysop, sizeof f->home.config.sysop, "[FAR] Boss");
    assert_int_equal(club_admit_visitor(f->club, "FAR", "boss", &visitor), CLUB_NAME_RESERVED);
    scratch_write(f->scratch, "home/" BLOCK_LIST_FILE, "^admin$\n");
    assert_int_equal(club_admit_visitor(f->club, "FAR", "Admin", &visitor), CLUB_NAME_BLOCKED);
}

TEST(some_names_are_not_for_signing_up)
{
    static const char *const names[] = {"Guest",           "NEW",           "[FAR] Di",
                                        "［FAR］Di",       "Di@BBS1",       "\\[FAR] Di",
                                        "\u3164 [FAR] Di", "Di@BBS1 \uFE0F"};
    struct club_fixture *f = *state;

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(club_ask_name(f->club, names[i]), CLUB_BAD_NAME);
    assert_ok(f, club_ask_name(f->club, "Newton [GM]"));
}

static struct player call_from_bbs(struct club_fixture *f, const char *name, const char *number)
{
    struct player player;

    assert_ok(f,
              club_admit(f->club, &(struct arrival){name, number, 10, "DOOR.SYS"}, NULL, &player));
    return player;
}

static bool add_remote_player(void *club)
{
    return store_need_remote_player(club_store(club), "MOON", "Mia");
}

TEST(a_local_name_is_escaped_where_it_would_be_another_boards)
{
    struct club_fixture *f = *state;
    struct player early = call_from_bbs(f, "[FAR] Di", "7");
    struct player visitor;
    struct player found;

    assert_string_equal(early.name, "[FAR] Di");
    assert_ok(f, club_admit_visitor(f->club, "FAR", "Di", &visitor));
    found = call_from_bbs(f, "[FAR] Di", "7");
    assert_int_equal(found.id, early.id);
    assert_string_equal(found.name, "\\[FAR] Di");
    assert_ok(f, club_find_player(f->club, "[FAR] Di", &found));
    assert_int_equal(found.id, visitor.id);
    assert_string_equal(call_from_bbs(f, "[far]Ed", "8").name, "\\[far]Ed");
    assert_string_equal(call_from_bbs(f, "[GM] Ed", "9").name, "[GM] Ed");

    assert_true(store_write(club_store(f->club), add_remote_player, f->club));
    assert_string_equal(call_from_bbs(f, "Mia@moon", "10").name, "\\Mia@moon");
    assert_string_equal(call_from_bbs(f, "Mia@home", "11").name, "Mia@home");
    found = call_from_bbs(f, "\\Flo", "12");
    assert_int_not_equal(call_from_bbs(f, "Flo", "13").id, found.id);
}

TEST(an_address_signs_up_only_so_many)
{
    struct club_fixture *f = *state;
    struct player player;

    f->home.config.callers_per_address = 2;
    club_set_address(f->club, "here");
    assert_ok(f, club_sign_up(f->club, "Di", "right", &player));
    assert_ok(f, club_sign_up(f->club, "Ed", "right", &player));
    assert_refused(f, club_ask_name(f->club, "Flo"), CLUB_TRY_LATER, "in an hour");
    assert_int_equal(club_sign_up(f->club, "Flo", "right", &player), CLUB_TRY_LATER);
    assert_ok(f, club_log_in(f->club, "Di", "right", &player));
    club_set_address(f->club, "elsewhere");
    assert_ok(f, club_ask_name(f->club, "Flo"));
    club_set_address(f->club, "here");
    club_fixture_now += HOUR_SECONDS + 1;
    assert_ok(f, club_sign_up(f->club, "Flo", "right", &player));
}

#define CUT_NAME "Bartholomew Featherstone"

static bool cut_name_of_bo(void *club)
{
    struct player bo;

    store_get_player(club_store(club), BO, &bo);
    text_copy(bo.name, sizeof bo.name, CUT_NAME);
    bo.name_cut = true;
    store_put_player(club_store(club), &bo);
    return true;
}

TEST(a_password_does_not_choose_how_a_cut_name_goes_on)
{
    struct club_fixture *f = *state;
    struct player bo;

    assert_true(store_write(club_store(f->club), cut_name_of_bo, f->club));
    assert_ok(f, club_set_password(f->club, BO, "right"));
    assert_ok(f, club_log_in(f->club, CUT_NAME "haugh@MOON", "right", &bo));
    assert_string_equal(bo.name, CUT_NAME);
    assert_true(bo.name_cut);
}

TEST(a_key_is_read_as_people_paste_it)
{
    static const char *const same[] = {KEY " my pc", UTF8_MARK KEY "\tmy  pc\r\n",
                                       "  " KEY " my pc "};
    static const char *const bad[][2] = {
        {"", "starts with"},
        {"ssh-dss AAAA", "starts with"},
        {"-----BEGIN OPENSSH PRIVATE KEY-----", "keep it secret"},
        {"ssh-ed25519", "cut short"},
        {KEY_START, "cut short"},
        {KEY "AAAA", "damaged"},
        {"ssh-rsa AAAAC3NzaC1lZDI1NTE5AAAAAQEAAAABAQ==", "damaged"},
        {"ssh-rsa AAAAB3NzaC1yc2EAAAABAwAAAAEB", "2048 bits"},
    };
    struct ssh_key first;
    struct ssh_key key;
    struct fault fault;

    assert_int_equal(ssh_key_parse(KEY, &first, &fault), STATUS_OK);
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_int_equal(ssh_key_parse(same[i], &key, &fault), STATUS_OK);
        assert_string_equal(key.fingerprint, first.fingerprint);
        assert_string_equal(key.comment, "my pc");
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(ssh_key_parse(bad[i][0], &key, &fault), STATUS_REFUSED);
        assert_contains(fault.text, bad[i][1]);
    }
}

TEST(a_player_has_a_few_keys_of_their_own)
{
    struct club_fixture *f = *state;
    char line[sizeof KEY];

    for (int i = 0; i < SSH_KEYS_MOST; i++)
        assert_ok(f, club_add_ssh_key(f->club, ADA,
                                      text_format(line, sizeof line, KEY_START "%c", 'A' + i)));
    assert_refused(f, club_add_ssh_key(f->club, ADA, KEY), CLUB_REFUSED, "already");
    assert_refused(f, club_add_ssh_key(f->club, ADA, KEY_START "z"), CLUB_REFUSED, "limit is 8");
    assert_ok(f, club_check_ssh_key(f->club, ADA, KEY));
    assert_int_equal(club_check_ssh_key(f->club, BO, KEY), CLUB_REFUSED);
    assert_refused(f, club_remove_ssh_keys(f->club, ADA, "SHA256:none"), CLUB_REFUSED, "no key");
    assert_ok(f, club_remove_ssh_keys(f->club, ADA, NULL));
    assert_int_equal(club_check_ssh_key(f->club, ADA, KEY), CLUB_REFUSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(wrong_passwords_count_against_the_address_across_players),
        club_test(only_so_many_hashes_run_at_once),
        club_test(a_proof_lapses_with_the_password),
        club_test(a_visitor_is_never_a_local_player_or_the_sysop),
        club_test(some_names_are_not_for_signing_up),
        club_test(a_local_name_is_escaped_where_it_would_be_another_boards),
        club_test(an_address_signs_up_only_so_many),
        club_test(a_password_does_not_choose_how_a_cut_name_goes_on),
        cmocka_unit_test(a_key_is_read_as_people_paste_it),
        club_test(a_player_has_a_few_keys_of_their_own),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
