/* PLAYERS.DAT, and moving in from ZCHESS 1.7. */
#include "player_fixture.h"

#define CUT_NAME "Bartholomew Featherstone"
#define OLD_BOARD "Di 1650 7-2-1, René 1500 0-0-0, "

static void put16(char *at, int value)
{
    at[0] = (char)value;
    at[1] = (char)(value >> 8);
}

/* By the offsets in 1.7's manual. */
static void add_record(struct buf *file, size_t size, const char *name, int rating,
                       struct score score)
{
    char record[63] = {(char)(file->len / size)};
    char *tail = record + size - 61;

    memcpy(record + 4, name, strlen(name) + 1);
    record[31] = 50;
    put16(record + 35, rating);
    put16(record + 37, score.wins);
    put16(record + 39, score.losses);
    put16(record + 41, score.draws);
    record[44] = 5;
    record[45] = 1;
    put16(tail + 46, rating == 1650 ? 300 : -1);
    put16(tail + 59, 0x3100);
    buf_add(file, record, size);
}

static struct buf old_board(size_t size)
{
    struct buf file = {0};

    add_record(&file, size, "Di", 1650, (struct score){7, 2, 1});
    add_record(&file, size, "Ren\x82", 1500, (struct score){0});
    add_record(&file, size, CUT_NAME, 1300, (struct score){0, 5, 0});
    return file;
}

static void save(struct club_fixture *f, const char *name, struct buf file)
{
    scratch_write_bytes(f->scratch, name, file.data, file.len);
    buf_free(&file);
}

static void both_record_sizes_are_read_and_61_is_written(void **state)
{
    struct club_fixture *f = *state;
    struct buf longer = old_board(63);

    longer.data[52] = 9; /* the tournament scratch byte */
    save(f, "63.dat", longer);
    save(f, "61.dat", old_board(61));
    import_with(f, "63.dat", (struct import_request){.section = "REAL2"});
    assert_string_equal(list_of(f, "REAL2"), OLD_BOARD CUT_NAME " 1300 0-5-0");
    assert_same_bytes(f, "home/sections/REAL2/PLAYERS.DAT", "61.dat");
    import_with(f, "61.dat", (struct import_request){.section = "OPEN"});
    assert_contains(list_of(f, "OPEN"), OLD_BOARD "Ada");
}

static void a_bad_record_is_named_and_nothing_applied(void **state)
{
    static const struct {
        size_t size;
        size_t at;
        char byte;
        const char *words;
    } cases[] = {
        {61, 61 + 43, 1, "record 1, at byte 61: a spare byte is not 0"},
        {61, 122 + 49, 1, "record 2, at byte 122: a spare byte is not 0"},
        {63, 126 + 47, 1, "record 2, at byte 126: a spare byte is not 0"},
        {61, 122 + 28, 'x', "record 2, at byte 122: the name has no end"},
        {61, 61 + 36, 0, "record 1, at byte 61: Rating must be from 1200"},
        {61, 122, 7, "record 2, at byte 122: its number is 7"},
        {61, 122 + 5, 27, "record 2: A name cannot hold control"},
    };
    struct club_fixture *f = *state;
    struct buf file;

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        file = old_board(cases[i].size);
        file.data[cases[i].at] = cases[i].byte;
        save(f, "bad.dat", file);
        assert_contains(import(f, "bad.dat"), cases[i].words);
    }
    file = old_board(61);
    buf_cut(&file, 150);
    save(f, "bad.dat", file);
    assert_contains(import(f, "bad.dat"), "record 2, at byte 122: it is cut short");
    assert_lacks(list_of(f, "OPEN"), "Di");
}

static void damage_is_reported_and_the_file_rebuilt(void **state)
{
    struct club_fixture *f = *state;
    struct buf file;

    maintain(f);
    copy_file(f, DAT, "good.dat");
    file = bytes_of(f, DAT);
    file.data[61 + 43] = 1;
    save(f, DAT, file);
    assert_contains(maintain(f), "record 1, at byte 61: a spare byte is not 0. It is kept as "
                                 "PLAYERS-1.DAT");
    assert_same_bytes(f, DAT, "good.dat");

    file = bytes_of(f, DAT);
    file.data[35]++;
    save(f, DAT, file);
    assert_contains(maintain(f), "is not as this door wrote it. It is kept as PLAYERS-2.DAT");
    assert_int_equal(fixture_standing(f, ADA).rating, 1400);
    assert_int_equal(remove(scratch_path(f->scratch, DAT)), 0);
    maintain(f);
    assert_same_bytes(f, DAT, "good.dat");
}

static void move_in(struct club_fixture *f)
{
    save(f, "1.7.dat", old_board(61));
    copy_file(f, "1.7.dat", DAT);
    copy_file(f, "1.7.dat", NAM);
    for (int night = 0; night < 2; night++) {
        assert_contains(maintain(f), "not imported yet. Remove it, or run: zchess import ");
        assert_same_bytes(f, DAT, "1.7.dat");
        assert_same_bytes(f, NAM, "1.7.dat");
    }
    assert_contains(import(f, NAM), "import PLAYERS.DAT instead");
    assert_lacks(import(f, DAT), "!");
    assert_contains(list_of(f, "OPEN"), OLD_BOARD "Ada");
    assert_same_bytes(f, "home/players/PLAYERS-1.DAT", "1.7.dat");
    assert_same_bytes(f, "home/players/PLAYERS-1.NAM", "1.7.dat");
    assert_int_equal(count_lines(f, NAM), 6);
    assert_lacks(maintain(f), "OPEN");
}

static void a_first_maint_leaves_the_old_files_alone(void **state)
{
    move_in(*state);
}

static void so_does_a_later_one(void **state)
{
    maintain(*state);
    move_in(*state);
}

static void another_boards_text_is_matched_by_name(void **state)
{
    struct club_fixture *f = *state;
    struct club_fixture *other;

    fixture_make_home(f->scratch, "other");
    other = fixture_open(f->scratch, "other");
    assert_ok(other, club_add_player(other->club, "Di", &other->open, 1700));
    assert_ok(other, club_add_player(other->club, "BO", &other->open, 1600));
    assert_ok(other, club_add_player(other->club, "Cy", &other->open, 1500));
    maintain(other);
    fixture_close(other);
    beat(f, ADA, BO);
    delete_player(f, CY);
    maintain(f);

    copy_file(f, "other/players/PLAYERS.TXT", TXT);
    assert_contains(maintain(f), "not imported yet");
    assert_same_bytes(f, TXT, "other/players/PLAYERS.TXT");
    assert_contains(import(f, TXT), "Passed over BO, who has finished more games here.\n"
                                    "Passed over Cy, who was deleted here.");
    assert_list(f, "Di 1700 0-0-0, Ada 1416 1-0-0, Bo 1384 0-1-0");
    import_with(f, "other/players/PLAYERS.TXT", (struct import_request){.force = true});
    assert_list(f, "Di 1700 0-0-0, Bo 1600 0-0-0, Cy 1500 0-0-0, Ada 1416 1-0-0");
}

static void a_copy_of_one_lists_file_goes_into_no_other_unasked(void **state)
{
    static const char *const files[][2] = {{"home/sections/REAL1/PLAYERS.TXT", "copy.txt"},
                                           {"home/sections/REAL1/PLAYERS.DAT", "copy.dat"},
                                           {"home/sections/REAL1/PLAYERS.NAM", "copy.nam"}};
    struct club_fixture *f = *state;
    struct section real;

    assert_ok(f, club_section(f->club, "REAL1", &real));
    assert_ok(f, club_add_player(f->club, "Ada", &real, 2000));
    maintain(f);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        copy_file(f, files[i][0], files[i][1]);
        assert_contains(import(f, files[i][1]), "was written for the REAL1 list");
        assert_int_equal(fixture_standing(f, ADA).rating, 1400);
    }
    edit_file(f, "copy.txt", "Ada", "2000", "2100");
    import_with(f, "copy.txt", (struct import_request){.section = "REAL1"});
    assert_string_equal(list_of(f, "REAL1"), "Ada 2100 0-0-0");
    import_with(f, "copy.dat", (struct import_request){.section = "OPEN"});
    assert_int_equal(fixture_standing(f, ADA).rating, 2000);
}

static int rating_of_caller(struct club_fixture *f, const char *name, const char *number)
{
    struct player player;

    assert_ok(f,
              club_admit(f->club, &(struct arrival){name, number, 10, "DOOR.SYS"}, NULL, &player));
    assert_string_equal(player.name, name);
    return fixture_standing(f, player.id).rating;
}

static void a_cut_name_goes_to_the_first_caller(void **state)
{
    struct club_fixture *f = *state;

    save(f, "old.dat", old_board(61));
    import(f, "old.dat");
    assert_int_equal(rating_of_caller(f, CUT_NAME "haugh", "5"), 1300);
    assert_int_equal(rating_of_caller(f, CUT_NAME " Jr", "6"), 1400);
    assert_int_equal(rating_of_caller(f, "Di", "300"), 1650);

    /* Neither file makes a third player of the two. */
    maintain(f);
    import(f, "old.dat");
    import(f, DAT);
    assert_lacks(list_of(f, "OPEN"), CUT_NAME " 1");
    assert_contains(list_of(f, "OPEN"), CUT_NAME " Jr 1400 0-0-0");
}

static void a_name_that_was_not_imported_is_never_cut(void **state)
{
    struct club_fixture *f = *state;

    assert_ok(f, club_add_player(f->club, CUT_NAME, &f->open, 1800));
    assert_int_equal(rating_of_caller(f, CUT_NAME "haugh", "5"), 1400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(both_record_sizes_are_read_and_61_is_written),
        club_test(a_bad_record_is_named_and_nothing_applied),
        club_test(damage_is_reported_and_the_file_rebuilt),
        club_test(a_first_maint_leaves_the_old_files_alone),
        club_test(so_does_a_later_one),
        club_test(another_boards_text_is_matched_by_name),
        club_test(a_copy_of_one_lists_file_goes_into_no_other_unasked),
        club_test(a_cut_name_goes_to_the_first_caller),
        club_test(a_name_that_was_not_imported_is_never_cut),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
