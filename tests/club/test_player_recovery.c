/* Bringing players back from PLAYERS.NAM, and the nightly step under kills and a full disk. */
#include "player_fixture.h"
#include "zchess/files/player_nam.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define DATABASE "home/players/zchess.db"

/* Counts down at both ends of each rename, and kills the process at 0. */
static int steps_to_live = -1;

static void take_step(void)
{
    if (steps_to_live >= 0 && steps_to_live-- == 0)
        raise(SIGKILL);
}

int rename(const char *old, const char *new)
{
    int result;

    take_step();
    result = renameat(AT_FDCWD, old, AT_FDCWD, new);
    take_step();
    return result;
}

static void close_club(struct club_fixture *f)
{
    club_close(f->club);
    f->club = NULL;
}

static int64_t fixture_time(void)
{
    return club_fixture_now;
}

static void open_club(struct club_fixture *f)
{
    struct fault fault;

    assert_int_equal(club_open(&f->home, fixture_time, &f->club, &fault), STATUS_OK);
}

static void back_up(struct club_fixture *f)
{
    close_club(f);
    copy_file(f, DATABASE, "backup.db");
    assert_false(file_exists(scratch_path(f->scratch, DATABASE "-wal")));
    open_club(f);
}

static void lose_database(struct club_fixture *f, bool restore)
{
    close_club(f);
    remove(scratch_path(f->scratch, DATABASE));
    remove(scratch_path(f->scratch, DATABASE "-wal"));
    remove(scratch_path(f->scratch, DATABASE "-shm"));
    remove(scratch_path(f->scratch, "home/players/JOURNAL.LOG"));
    if (restore) {
        copy_file(f, "backup.db", DATABASE);
    } else {
        /* Setup makes no database beside this file. */
        copy_file(f, NAM, "aside.nam");
        remove(scratch_path(f->scratch, NAM));
        fixture_make_home(f->scratch, "home");
        copy_file(f, "aside.nam", NAM);
    }
    open_club(f);
}

static const char *recover(struct club_fixture *f)
{
    struct player_report report = {0};

    assert_ok(f, club_recover_players(f->club, &report));
    return words_of(f, &report);
}

static void act_at_random(struct club_fixture *f, const struct section *section, uint64_t *seed)
{
    static const char *const names[] = {"Ada", "Bo", "Cy", "~Di", "Ed", "Flo"};
    const char *name = names[unit_random(seed) % 6];
    const char *other_name = names[unit_random(seed) % 6];
    uint32_t choice = unit_random(seed) % 8;
    struct player player;
    struct player other;

    if (club_find_player(f->club, name, &player) != CLUB_OK || choice == 0)
        club_add_player(f->club, name, section, 1500);
    else if (club_find_player(f->club, other_name, &other) != CLUB_OK)
        assert_ok(f, club_rename_player(f->club, player.id, other_name));
    else if (choice == 1)
        delete_player(f, player.id);
    else if (choice == 2)
        club_edit_record(f->club, player.id, section, (struct record_edit){1300, {0, 0, 1}});
    else if (choice == 3)
        club_note_player(f->club, section, player.id);
    else if (player.id != other.id)
        beat(f, player.id, other.id);
}

static void any_history_comes_back_with_or_without_a_backup(void **state)
{
    struct club_fixture *f = *state;
    struct section real;
    uint64_t seed = 17;

    assert_ok(f, club_section(f->club, "REAL1", &real));
    for (int round = 0; round < 6; round++) {
        const char *before[2];
        struct player_names ids;

        back_up(f);
        for (int i = 0; i < 30; i++) {
            act_at_random(f, unit_random(&seed) % 3 ? &f->open : &real, &seed);
            if (i == 20 && round % 3 == 0)
                maintain(f);
        }
        before[0] = list_of(f, "OPEN");
        before[1] = list_of(f, "REAL1");
        assert_ok(f, club_search_players(f->club, ".", &ids));
        assert_string_equal(recover(f), "");
        lose_database(f, round % 2);
        assert_lacks(recover(f), "!");
        assert_list(f, before[0]);
        assert_string_equal(list_of(f, "REAL1"), before[1]);
        for (size_t i = 0; i < ids.count; i++)
            assert_int_equal(id_of(f, ids.rows[i].name), ids.rows[i].id);
        assert_string_equal(recover(f), "");
        player_names_free(&ids);
    }
}

static void players_may_have_traded_names(void **state)
{
    struct club_fixture *f = *state;

    back_up(f);
    assert_ok(f, club_rename_player(f->club, ADA, "Aside"));
    assert_ok(f, club_rename_player(f->club, BO, "Ada"));
    assert_ok(f, club_rename_player(f->club, ADA, "Bo"));
    lose_database(f, true);
    assert_contains(recover(f), "2 brought up to date");
    assert_int_equal(id_of(f, "Ada"), BO);
    assert_int_equal(id_of(f, "Bo"), ADA);
}

static void an_older_file_undoes_nothing(void **state)
{
    struct club_fixture *f = *state;

    beat(f, ADA, BO);
    copy_file(f, NAM, "old.nam");
    beat(f, ADA, BO);
    delete_player(f, CY);
    copy_file(f, "old.nam", NAM);
    assert_string_equal(recover(f), "");
    assert_list(f, "Ada 1431 2-0-0, Bo 1369 0-2-0");
}

static void a_game_whose_end_is_lost_counts_once(void **state)
{
    struct club_fixture *f = *state;
    int64_t game = fixture_pair(f, ADA, BO, NULL);

    back_up(f);
    assert_ok(f, club_resign(f->club, &f->match, BO));
    club_note_player(f->club, &f->open, ADA);
    club_note_player(f->club, &f->open, BO);
    lose_database(f, true);
    assert_contains(recover(f), "Game 1 was rated, but its end is lost");
    fixture_load(f, game);
    assert_ok(f, club_resign(f->club, &f->match, BO));
    assert_list(f, "Ada 1416 1-0-0, Cy 1400 0-0-0, Bo 1384 0-1-0");
}

/* Someone made a new database by hand, and callers came in before MAINT ran. */
static void a_fresh_1400_gets_the_old_record_again(void **state)
{
    struct club_fixture *f = *state;

    beat(f, CY, BO);
    maintain(f);
    lose_database(f, false);
    assert_ok(f, club_add_player(f->club, "Zed", &f->open, 1400));
    assert_ok(f, club_add_player(f->club, "cy", &f->open, 1400));
    copy_file(f, NAM, "both.nam");
    assert_lacks(maintain(f), "!");
    assert_list(f, "cy 1416 1-0-0, Ada 1400 0-0-0, Zed 1400 0-0-0, Bo 1384 0-1-0");

    lose_database(f, false);
    copy_file(f, "both.nam", NAM);
    recover(f);
    assert_list(f, "Cy 1416 1-0-0, Ada 1400 0-0-0, Zed 1400 0-0-0, Bo 1384 0-1-0");
}

static void damage_costs_only_its_own_line(void **state)
{
    struct club_fixture *f = *state;
    struct buf file = bytes_of(f, NAM);

    memset(strchr(file.data, '\n') + 12, 0, 9);
    scratch_write_bytes(f->scratch, NAM, file.data, file.len - 3);
    buf_free(&file);
    beat(f, ADA, CY);
    lose_database(f, false);
    assert_contains(import(f, NAM), "line 2 cannot be read (2 such lines in all). With --force");
    assert_list(f, "");
    assert_contains(recover(f), "line 2 cannot be read");
    assert_list(f, "Ada 1416 1-0-0, Cy 1384 0-1-0");
    assert_contains(maintain(f), "It is kept as PLAYERS-1.NAM");
}

static void an_empty_list_does_not_reset_the_file(void **state)
{
    struct club_fixture *f = *state;

    lose_database(f, false);
    scratch_write(f->scratch, NAM, "beyond repair\n");
    maintain(f);
    assert_string_equal(scratch_read(f->scratch, NAM), "beyond repair\n");
}

static void a_deliberate_restore_stays(void **state)
{
    struct club_fixture *f = *state;
    struct player_report report = {0};

    back_up(f);
    beat(f, ADA, BO);
    delete_player(f, CY);
    maintain(f);
    lose_database(f, true);
    assert_ok(f, club_rewind_players(f->club, &report));
    assert_contains(words_of(f, &report), "PLAYERS-1.NAM");
    assert_string_equal(maintain(f), "");
    assert_list(f, "Ada 1400 0-0-0, Bo 1400 0-0-0, Cy 1400 0-0-0");
}

static void a_reset_keeps_lines_that_came_meanwhile(void **state)
{
    struct club_fixture *f = *state;
    size_t size = strlen(scratch_read(f->scratch, NAM));
    struct fault fault;

    beat(f, ADA, BO);
    assert_int_equal(
        nam_reset(scratch_path(f->scratch, NAM), (int64_t)size, &(struct buf){0}, &fault),
        STATUS_OK);
    lose_database(f, false);
    recover(f);
    assert_list(f, "Ada 1416 1-0-0, Bo 1384 0-1-0");
}

/* The step in a process of its own, which exits with its status. The club must be closed. */
static pid_t start_step(struct club_fixture *f, int steps, rlim_t room)
{
    struct player_report report = {0};
    struct fault fault;
    pid_t pid = fork();

    assert_true(pid >= 0);
    if (pid > 0)
        return pid;
    if (club_open(&f->home, fixture_time, &f->club, &fault) != STATUS_OK)
        _exit(99);
    steps_to_live = steps;
    signal(SIGXFSZ, SIG_IGN);
    if (room != RLIM_INFINITY)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
    _exit((int)club_status(club_maintain_players(f->club, false, &report)));
}

/* -1 if it was killed. */
static int finish_step(pid_t pid)
{
    int status;

    assert_int_equal(waitpid(pid, &status, 0), pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void a_kill_anywhere_loses_nothing(void **state)
{
    struct club_fixture *f = *state;
    int status = -1;
    int steps;

    for (steps = 0; status == -1; steps++) {
        assert_ok(f, club_add_player(f->club, "Di", &f->open, 1400));
        assert_ok(f,
                  club_edit_record(f->club, ADA, &f->open, (struct record_edit){.rating = 1400}));
        maintain(f);
        edit_file(f, TXT, "Name = Di", "Di", "~i");
        edit_file(f, TXT, "Ada", "Wins = 0", "Wins = 5");
        close_club(f);
        status = finish_step(start_step(f, steps, RLIM_INFINITY));
        open_club(f);
        beat(f, ADA, BO);
        assert_lacks(maintain(f), "kept as");
        assert_string_equal(maintain(f), "");
        assert_int_equal(fixture_standing(f, ADA).score.wins, 6);
        assert_lacks(scratch_read(f->scratch, TXT), "Name = Di");
    }
    assert_int_equal(status, STATUS_OK);
    assert_true(steps > 10);
}

static void a_full_disk_leaves_whole_files(void **state)
{
    static const rlim_t rooms[] = {0, 100, 500};
    struct club_fixture *f = *state;

    maintain(f);
    copy_file(f, TXT, "before.txt");
    beat(f, ADA, BO);
    copy_file(f, NAM, "before.nam");
    close_club(f);
    for (size_t i = 0; i < sizeof rooms / sizeof *rooms; i++) {
        assert_int_equal(finish_step(start_step(f, -1, rooms[i])), STATUS_SYSTEM);
        assert_same_bytes(f, TXT, "before.txt");
        assert_same_bytes(f, NAM, "before.nam");
    }
    edit_file(f, TXT, "Cy", "1400", "1500");
    assert_int_equal(finish_step(start_step(f, -1, 500)), STATUS_SYSTEM);
    open_club(f);
    assert_lacks(maintain(f), "kept as");
    assert_list(f, "Cy 1500 0-0-0, Ada 1416 1-0-0, Bo 1384 0-1-0");
}

static void two_at_once_apply_an_edit_once(void **state)
{
    struct club_fixture *f = *state;
    pid_t first;
    pid_t second;

    maintain(f);
    edit_file(f, TXT, "Name", "Ada", "~da");
    close_club(f);
    first = start_step(f, -1, RLIM_INFINITY);
    second = start_step(f, -1, RLIM_INFINITY);
    assert_int_equal(finish_step(first), STATUS_OK);
    assert_int_equal(finish_step(second), STATUS_OK);
    open_club(f);
    assert_string_equal(maintain(f), "");
    assert_list(f, "Bo 1400 0-0-0, Cy 1400 0-0-0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(any_history_comes_back_with_or_without_a_backup),
        club_test(players_may_have_traded_names),
        club_test(an_older_file_undoes_nothing),
        club_test(a_game_whose_end_is_lost_counts_once),
        club_test(a_fresh_1400_gets_the_old_record_again),
        club_test(damage_costs_only_its_own_line),
        club_test(an_empty_list_does_not_reset_the_file),
        club_test(a_deliberate_restore_stays),
        club_test(a_reset_keeps_lines_that_came_meanwhile),
        club_test(a_kill_anywhere_loses_nothing),
        club_test(a_full_disk_leaves_whole_files),
        club_test(two_at_once_apply_an_edit_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
