#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"

#include <fnmatch.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define STAMP "2[0-9][0-9][0-9]-[01][0-9]-[0-3][0-9] [0-2][0-9]:[0-5][0-9]:[0-6][0-9] "

TEST(a_line_has_a_stamp_and_a_name)
{
    const char *home = scratch_path(*state, "");

    log_write(home, "Ada", "left after %d moves", 3);
    log_write(home, "", "Bad door.sys -> %s", "/x");
    assert_int_equal(fnmatch(STAMP "Ada: left after 3 moves\n" STAMP "-: Bad door.sys -> /x\n",
                             scratch_read(*state, "ZCHESS.LOG"), 0),
                     0);
}

TEST(control_characters_cannot_forge_a_line)
{
    log_write(scratch_path(*state, ""), "A\x1b[2J\nB", "%s", "one\r\ntwo\a");
    assert_string_equal(scratch_read(*state, "ZCHESS.LOG") + 20, "A?[2J B: one two?\n");
}

TEST(the_group_may_write_whatever_the_umask)
{
    mode_t mask = umask(077);
    struct stat info;

    log_write(scratch_path(*state, ""), "Ada", "here");
    umask(mask);
    assert_int_equal(stat(scratch_path(*state, "ZCHESS.LOG"), &info), 0);
    assert_int_equal(info.st_mode & 0777, 0660);
}

TEST(a_missing_home_is_not_made)
{
    log_write(scratch_path(*state, "gone"), "Ada", "here");
    assert_false(file_exists(scratch_path(*state, "gone")));
}

TEST(the_log_becomes_the_backup_at_50000_bytes)
{
    static char filler[50000];
    const size_t line_bytes = strlen("2026-12-25 14:05:59 A: b\n");
    const char *home = scratch_path(*state, "");

    memset(filler, '.', sizeof filler);
    scratch_write(*state, "ZCHESS.BAK", "older");
    scratch_write_bytes(*state, "ZCHESS.LOG", filler, 49999 - line_bytes);
    log_write(home, "A", "b");
    assert_string_equal(scratch_read(*state, "ZCHESS.BAK"), "older");

    scratch_write_bytes(*state, "ZCHESS.LOG", filler, 50000 - line_bytes);
    log_write(home, "A", "c");
    assert_int_equal(strlen(scratch_read(*state, "ZCHESS.BAK")), 50000 - line_bytes);
    assert_string_equal(scratch_read(*state, "ZCHESS.LOG") + 20, "A: c\n");
}

static int count_lines(const char *text, const char *pattern)
{
    int count = 0;

    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        char *line = strndup(text, (size_t)(end - text));

        count += fnmatch(pattern, line, 0) == 0;
        free(line);
    }
    return count;
}

TEST(several_writers_lose_no_line_across_the_change)
{
    enum {
        WRITERS = 4,
        LINES = 500
    };
    const char *home = scratch_path(*state, "");
    const char *pattern = STAMP "Ada: line [0-9][0-9][0-9]";

    for (int i = 0; i < WRITERS; i++) {
        if (fork() != 0)
            continue;
        for (int line = 0; line < LINES; line++)
            log_write(home, "Ada", "line %03d", line);
        _exit(0);
    }
    for (int i = 0; i < WRITERS; i++)
        assert_true(wait(NULL) > 0);
    assert_true(strlen(scratch_read(*state, "ZCHESS.BAK")) > LOG_LIMIT_BYTES - 100);
    assert_int_equal(count_lines(scratch_read(*state, "ZCHESS.BAK"), pattern) +
                         count_lines(scratch_read(*state, "ZCHESS.LOG"), pattern),
                     WRITERS * LINES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_line_has_a_stamp_and_a_name),
        scratch_test(control_characters_cannot_forge_a_line),
        scratch_test(the_group_may_write_whatever_the_umask),
        scratch_test(a_missing_home_is_not_made),
        scratch_test(the_log_becomes_the_backup_at_50000_bytes),
        scratch_test(several_writers_lose_no_line_across_the_change),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
