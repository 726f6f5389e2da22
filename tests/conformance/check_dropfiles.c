/* Every sample in dropfiles/ against every column of its expected.tsv. */
#include "../support/data.h"
#include "../support/unit.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/host/dropfile.h"

#include <stdio.h>

#define HEADER "file\thost\treal_name\talias\tuser_number\tnode\tsecurity\tminutes_left\tgraphics"

enum column {
    SAMPLE,
    HOST,
    REAL_NAME,
    ALIAS,
    USER_NUMBER,
    NODE,
    SECURITY,
    MINUTES,
    GRAPHICS,
    COLUMNS,
};

struct tally {
    int read, refused, values, wrong;
};

static void expect(struct tally *tally, char **row, const char *what, const char *expected,
                   const char *got)
{
    tally->values++;
    if (strcmp(expected, *got ? got : "-") == 0)
        return;
    tally->wrong++;
    print_error("%s: %s is \"%s\", not \"%s\"\n", row[SAMPLE], what, got, expected);
}

static void expect_number(struct tally *tally, char **row, const char *what, const char *expected,
                          int64_t got, bool stated)
{
    char text[24];

    text_format(text, sizeof text, "%lld", (long long)got);
    expect(tally, row, what, expected, stated ? text : "");
}

/* The table names things as each host means them, which a DOOR.SYS does not reveal. */
static void check_names(struct tally *tally, char **row, const struct dropfile *drop)
{
    bool door_sys = drop->format == DROPFILE_DOOR_SYS;
    bool unknown = door_sys && strcmp(row[REAL_NAME], "UNKNOWN") == 0;
    const char *player = dropfile_player_name(drop, CONFIG_NAME_AUTO);

    if (door_sys && strcmp(row[HOST], "synchronet") == 0) {
        expect(tally, row, "line 10", row[ALIAS], drop->real_name);
        expect(tally, row, "the player", row[ALIAS], player);
        return;
    }
    expect(tally, row, "the real name", unknown ? "-" : row[REAL_NAME], drop->real_name);
    expect(tally, row, "the alias", row[ALIAS], drop->alias);
    expect(tally, row, "the player", row[door_sys && !unknown ? REAL_NAME : ALIAS], player);
}

static void check_sample(struct tally *tally, char **row, const char *path)
{
    static const char *const graphics[] = {"ascii", "ansi", "rip"};
    bool bad = strcmp(row[REAL_NAME], "REJECT") == 0;
    struct dropfile drop;
    struct fault fault;
    enum status status = dropfile_load(path, &drop, &fault);

    if (status != (bad ? STATUS_REFUSED : STATUS_OK)) {
        tally->wrong++;
        print_error("%s: %s\n", path, status == STATUS_OK ? "was not refused" : fault.text);
        return;
    }
    if (bad) {
        tally->refused++;
        return;
    }
    tally->read++;
    check_names(tally, row, &drop);
    expect(tally, row, "the user number", row[USER_NUMBER], drop.user_id);
    expect_number(tally, row, "the node", row[NODE], drop.node, drop.node > 0);
    expect_number(tally, row, "the security", row[SECURITY], drop.security, true);
    expect_number(tally, row, "the time", row[MINUTES], drop.seconds_left / MINUTE_SECONDS,
                  !drop.unlimited);
    expect(tally, row, "the graphics", row[GRAPHICS], graphics[drop.graphics]);
}

/* With `by_folder`, the door is given the sample's folder instead of the file. */
static void check_table(bool by_folder)
{
    struct lines table = data_lines("dropfiles/expected.tsv");
    char *folder = data_path("dropfiles");
    struct tally tally = {0};

    assert_true(table.count > 1);
    assert_string_equal(table.line[0], HEADER);
    for (size_t i = 1; i < table.count; i++) {
        char *rest = table.line[i];
        char *row[COLUMNS];
        char *path;

        for (size_t column = 0; column < COLUMNS; column++) {
            row[column] = strsep(&rest, "\t");
            assert_non_null(row[column]);
        }
        path = path_join(folder, row[SAMPLE]);
        assert_true(file_exists(path));
        if (by_folder)
            path[path_name(path) - path] = '\0';
        check_sample(&tally, row, path);
        free(path);
    }
    printf("# %zu drop files by %s: %d read, %d refused, %d values compared, %d wrong\n",
           table.count - 1, by_folder ? "folder" : "name", tally.read, tally.refused, tally.values,
           tally.wrong);
    lines_free(&table);
    free(folder);
    assert_int_equal(tally.wrong, 0);
}

TEST(samples_by_name)
{
    check_table(false);
}

TEST(samples_by_folder)
{
    check_table(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_by_name),
        cmocka_unit_test(samples_by_folder),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
