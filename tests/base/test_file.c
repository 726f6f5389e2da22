#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/file.h"

#include <sys/stat.h>
#include <unistd.h>

static mode_t mode_of(const char *path)
{
    struct stat info;

    assert_int_equal(lstat(path, &info), 0);
    return info.st_mode & 07777;
}

TEST(paths_join_with_one_slash)
{
    assert_string_equal(scratch_keep(*state, path_join("a", "b")), "a/b");
    assert_string_equal(scratch_keep(*state, path_join("/", "b")), "/b");
    assert_string_equal(scratch_keep(*state, path_join("a", "/b")), "/b");
    assert_string_equal(path_name("a/b/c"), "c");
    assert_string_equal(path_name("c"), "c");
}

TEST(finding_prefers_the_exact_case)
{
    const char *folder = scratch_path(*state, "");

    assert_string_equal(path_name(scratch_keep(*state, path_find(folder, "A.TXT"))), "A.TXT");
    scratch_write(*state, "a.txt", "");
    assert_string_equal(path_name(scratch_keep(*state, path_find(folder, "A.TXT"))), "a.txt");
    scratch_write(*state, "A.TXT", "");
    assert_string_equal(path_name(scratch_keep(*state, path_find(folder, "A.TXT"))), "A.TXT");
}

TEST(only_regular_files_are_read)
{
    const char *fifo = scratch_path(*state, "fifo");
    struct buf out = {0};
    struct fault fault;

    assert_int_equal(file_read(fifo, 10, &out, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "No such file");
    assert_int_equal(mkfifo(fifo, 0600), 0);
    assert_int_equal(file_read(fifo, 10, &out, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "not a regular file");
    assert_int_equal(file_read(scratch_path(*state, ""), 10, &out, &fault), STATUS_REFUSED);
    assert_int_equal(out.len, 0);
}

TEST(replacing_keeps_the_mode_and_a_link)
{
    const char *path = scratch_path(*state, "file");
    const char *alias = scratch_path(*state, "alias");
    mode_t mask = umask(077);
    struct fault fault;

    assert_int_equal(file_replace(path, "old", 3, 0664, &fault), STATUS_OK);
    umask(mask);
    assert_int_equal(symlink("file", alias), 0);
    assert_int_equal(file_replace(alias, "new", 3, 0600, &fault), STATUS_OK);
    assert_string_equal(scratch_read(*state, "file"), "new");
    assert_int_equal(mode_of(path), 0664);
}

TEST(a_failed_replacement_leaves_no_draft)
{
    const char *inner = scratch_path(*state, "outer/inner");
    struct fault fault;

    assert_int_equal(folder_make(inner, 0700, &fault), STATUS_OK);
    assert_int_equal(file_replace(inner, "x", 1, 0600, &fault), STATUS_SYSTEM);
    assert_contains(fault.text, "cannot write");
    assert_int_equal(rmdir(inner), 0);
    assert_int_equal(rmdir(scratch_path(*state, "outer")), 0);
}

TEST(a_folder_gets_its_mode_once)
{
    const char *path = scratch_path(*state, "a/b/c/");
    struct fault fault;

    assert_int_equal(folder_make(path, 02770, &fault), STATUS_OK);
    assert_int_equal(folder_make(path, 0700, &fault), STATUS_OK);
    assert_int_equal(mode_of(path), 02770);
    assert_int_equal(folder_make(scratch_write(*state, "file", ""), 0700, &fault), STATUS_SYSTEM);
    assert_contains(fault.text, "cannot make the folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(paths_join_with_one_slash),
        scratch_test(finding_prefers_the_exact_case),
        scratch_test(only_regular_files_are_read),
        scratch_test(replacing_keeps_the_mode_and_a_link),
        scratch_test(a_failed_replacement_leaves_no_draft),
        scratch_test(a_folder_gets_its_mode_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
