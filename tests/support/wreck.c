#include "wreck.h"

#include "zchess/club/recovery.h"
#include "zchess/rules/rating.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PAGE_BYTES = 4096
};

void wreck_leave(struct club_fixture *fixture)
{
    club_close(fixture->club);
    fixture->club = NULL;
}

void wreck_return(struct club_fixture *fixture)
{
    struct fault fault;

    wreck_leave(fixture);
    if (club_open(&fixture->home, club_fixture_clock, &fixture->club, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
}

void wreck_file(struct club_fixture *fixture, const char *name, enum wreck how)
{
    const char *path = scratch_path(fixture->scratch, name);
    int fd = open(path, O_WRONLY);
    off_t middle = lseek(fd, 0, SEEK_END) / PAGE_BYTES / 2 * PAGE_BYTES;
    char junk[PAGE_BYTES];

    memset(junk, 'x', sizeof junk);
    if (how == WRECK_DELETE)
        assert_int_equal(unlink(path), 0);
    else if (how == WRECK_EMPTY || how == WRECK_CUT)
        assert_int_equal(ftruncate(fd, how == WRECK_CUT ? middle : 0), 0);
    else
        assert_int_equal(pwrite(fd, junk, sizeof junk, how == WRECK_START ? 0 : middle),
                         sizeof junk);
    close(fd);
}

void wreck_shell(struct club_fixture *fixture, const char *line)
{
    pid_t child = fork();
    int status = -1;

    if (child == 0) {
        if (chdir(scratch_path(fixture->scratch, "")) == 0)
            execl("/bin/sh", "sh", "-c", line, NULL);
        _exit(1);
    }
    waitpid(child, &status, 0);
    if (status != 0)
        fail_msg("failed: %s", line);
}

static int add_row(void *text, int count, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++)
        buf_printf(text, "%s%c", values[i] ? values[i] : "", i + 1 < count ? '|' : '\n');
    return 0;
}

const char *wreck_sql(struct scratch *scratch, const char *name, const char *sql)
{
    struct buf text = {0};
    sqlite3 *db;

    if (sqlite3_open(scratch_path(scratch, name), &db) != SQLITE_OK ||
        sqlite3_exec(db, sql, add_row, &text, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(db));
    sqlite3_close(db);
    return scratch_keep(scratch, buf_take(&text));
}

const char *wreck_contents(struct club_fixture *fixture)
{
    return wreck_sql(fixture->scratch, WRECK_DATABASE,
                     "SELECT * FROM players; SELECT * FROM standings; SELECT * FROM ledger;"
                     "SELECT id, white, black, status, result, reason, fen, unrated FROM games;"
                     "SELECT * FROM moves; SELECT * FROM remarks; SELECT * FROM telegrams");
}

const char *wreck_back_up(struct club_fixture *fixture)
{
    struct account account = {0};
    struct fault fault;

    if (club_backup_nightly(fixture->club, false, &account, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    buf_add_text(&account.done, buf_text(&account.warnings));
    buf_free(&account.warnings);
    return scratch_keep(fixture->scratch, buf_take(&account.done));
}

void wreck_play_two_days(struct club_fixture *fixture)
{
    fixture_pair(fixture, ADA, BO, NULL);
    assert_ok(fixture, club_resign(fixture->club, &fixture->match, BO));
    fixture_pair(fixture, ADA, CY, NULL);
    fixture_play(fixture, "f3 e5");
    fixture_pair(fixture, ADA, BO, NULL);
    fixture_play(fixture, "e4");
    wreck_back_up(fixture);

    club_fixture_pass_days(1);
    fixture_play(fixture, "c5 Nf3");
    fixture_load(fixture, 2);
    fixture_play(fixture, "g4 Qh4#");
    assert_ok(fixture, club_add_player(fixture->club, "Di", &fixture->open, RATING_START));
    fixture_pair(fixture, CY + 1, BO, NULL);
    fixture_play(fixture, "d4");
    wreck_leave(fixture);
}
