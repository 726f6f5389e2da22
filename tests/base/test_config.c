#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/config.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

/* A file of 1.7 in three parts, so that the unused lines 10 and 11 can vary. */
#define OLD_TOP                                                                       \
    "Database rev=1\r\nSysop=Ren\x82 Roy\r\nBBS name=The Keep #1\r\nBBS ID=-kp01\r\n" \
    "Max games (0=Special)=12\r\nMax days=0\r\nBulletins=C:\\ZCHESS\\BULLS\\\r\n"     \
    "Players=..\\DATA\\PLAYERS\\\r\n# of nodes=4\r\n"
#define OLD_UNUSED "Unzip=C:\\PKUNZIP.EXE -o\r\nDownloader=\r\n"
#define OLD_END                                                                  \
    "Logging=0(1=Yes,0=No)\r\nStatus=5\r\nDaily limit=9999\r\nTime zone=EST\r\n" \
    "Time slices=1(1=Yes,0=No)\r\n"
#define OLD_FILE OLD_TOP OLD_UNUSED OLD_END
#define BARE_FILE                                                              \
    "1\nRené Roy\nThe Keep "                                                  \
    "#1\n-KP01\n12\n0\nC:\\BULLS\n..\\DATA\\PLAYERS\n4\n\n\n0\n5\n9999\nEST\n" \
    "1(1=Yes,0=No)\n"

/* Returns the warnings. */
static const char *reload(struct scratch *scratch, struct config *config)
{
    struct buf warnings = {0};
    struct fault fault;

    if (config_load(config, scratch_path(scratch, CONFIG_FILE), &warnings, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return scratch_keep(scratch, buf_take(&warnings));
}

static const char *load(struct scratch *scratch, const char *text, struct config *config)
{
    scratch_write(scratch, CONFIG_FILE, text);
    return reload(scratch, config);
}

static void assert_refused(struct scratch *scratch, const char *text, const char *cause)
{
    struct config config;
    struct fault fault;

    assert_int_equal(config_load(&config, scratch_write(scratch, CONFIG_FILE, text), NULL, &fault),
                     STATUS_REFUSED);
    assert_contains(fault.text, cause);
}

static enum status set(struct scratch *scratch, const char *key, const char *value)
{
    struct config config;
    struct fault fault;

    config_init(&config);
    return settings_save(&config.settings, scratch_path(scratch, CONFIG_FILE), key, value, &fault);
}

static void assert_old_values(struct scratch *scratch, const char *text)
{
    struct config config;

    assert_contains(load(scratch, text, &config), "bulletins_path is the DOS path C:\\");
    assert_string_equal(config.sysop, "René Roy");
    assert_string_equal(config.bbs_name, "The Keep #1");
    assert_string_equal(config.bbs_id, "-KP01");
    assert_int_equal(config.max_games, 12);
    assert_int_equal(config.max_days, 0);
    assert_string_equal(config.bulletins_path, "bulletins");
    assert_string_equal(config.players_path, "../DATA/PLAYERS");
    assert_string_equal(config.nodes, "4");
    assert_int_equal(config.logging, 0);
    assert_int_equal(config.status_seconds, 5);
    assert_int_equal(config.daily_minutes, 9999);
    assert_string_equal(config.time_zone, "EST");
}

TEST(a_file_of_1_7_loads_as_it_is)
{
    assert_old_values(*state, OLD_FILE "\x1A");
    assert_old_values(*state, BARE_FILE);
}

TEST(blank_lines_are_values_where_the_count_says_so)
{
    assert_old_values(*state, OLD_TOP "\r\n\r\n" OLD_END);
    assert_old_values(*state,
                      OLD_TOP "\r\n\r\n" OLD_END "\r\nidle_seconds = 5\r\nmax_days = 0\r\n");
    assert_old_values(*state, "\n" BARE_FILE "\n\nidle_seconds = 5\n");
}

TEST(blank_lines_and_comments_are_otherwise_spacing)
{
    struct config config;

    assert_old_values(*state, "\r\n; mine\r\n" OLD_TOP "\r\n" OLD_UNUSED "\r\n# rest\r\n" OLD_END);
    assert_old_values(*state, OLD_TOP OLD_UNUSED "\r\n" OLD_END);
    assert_string_equal(load(*state, "database_rev = 1\n\n# sysop = Old\nsysop = New\n", &config),
                        "");
    assert_string_equal(config.sysop, "New");
}

TEST(a_short_file_leaves_the_defaults)
{
    struct config config;

    assert_contains(load(*state, "", &config), "is empty");
    assert_string_equal(config.sysop, "Sysop");
    assert_string_equal(load(*state, "Rev=1\nName=Ada\nidle_seconds = 3\n", &config), "");
    assert_string_equal(config.sysop, "Ada");
    assert_string_equal(config.bbs_name, "ZCHESS");
    assert_int_equal(config.idle_seconds, 3);
    assert_int_equal(config.max_games, 25);
    assert_int_equal(config.max_days, 14);
    assert_int_equal(config.settings.line[1], 2);
    assert_int_equal(config.settings.line[4], 0);
}

TEST(later_lines_go_by_name)
{
    struct config config;

    assert_contains(
        load(*state, OLD_FILE "NAME_FROM=Real\nmax_games = 3\nidle_secnds = 4\n", &config),
        "line 19: no setting named 'idle_secnds'; did you mean idle_seconds?");
    assert_int_equal(config.name_from, CONFIG_NAME_REAL);
    assert_int_equal(config.max_games, 3);
}

TEST(the_place_outranks_the_label_with_a_warning)
{
    struct config config;

    assert_contains(load(*state, "rev = 1\nbbs_name = Ada\n", &config),
                    "line 2: labelled bbs_name, but its place in the file makes it sysop");
    assert_string_equal(config.sysop, "Ada");
}

TEST(quotes_remarks_and_pasted_spaces_are_not_part_of_a_value)
{
    struct config config;

    load(*state,
         OLD_FILE "players_path = \"/srv/my  chess\"  # moved\nsysop = \"Big\" Al ; me\n"
                  "max_games\u00A0=\u00A0\"7\"\nbbs_name = A\u200D\u00A0B\t# pasted\n",
         &config);
    assert_string_equal(config.players_path, "/srv/my  chess");
    assert_string_equal(config.sysop, "\"Big\" Al");
    assert_int_equal(config.max_games, 7);
    assert_string_equal(config.bbs_name, "A B");
}

TEST(a_bad_value_names_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"2\n", "ZCHESS.CFG line 1: database_rev must be 1, not '2'"},
        {"sysop = Ada\n", "not 'Ada'. The line is labelled sysop, but the first 16 go by position"},
        {"1\nA\nB\nTOOLONG\n", "line 4: bbs_id is longer than its limit of 4"},
        {"1\nA\nB\nA B\n", "line 4: bbs_id takes letters and digits"},
        {"1\nA\x1b[2J\n", "line 2: sysop holds a character that cannot be printed"},
        {OLD_FILE "max_games = -1", "line 17: max_games must be a whole number from 0 to 32767"},
        {OLD_FILE "max_days = 99999999999999999999", "line 17: max_days must be a whole number"},
        {OLD_FILE "max_days = 1.5", "not '1.5'"},
        {OLD_FILE "logging = maybe", "line 17: logging must be 1 (yes) or 0 (no), not 'maybe'"},
        {OLD_FILE "name_from = x", "name_from must be auto, alias or real, not 'x'"},
        {OLD_FILE "hello", "line 17: expected key = value"},
        {OLD_FILE "max_days = xéééééééééééééééééééééé", "not 'xééééééééééééééééééé'"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(*state, cases[i][0], cases[i][1]);
}

TEST(editing_leaves_other_lines_alone)
{
    struct config config;

    load(*state, BARE_FILE "; mine\n  idle_seconds=3\nkey_check_seconds=9 ; slow\n", &config);
    assert_int_equal(set(*state, "idle_seconds", "4"), STATUS_OK);
    assert_int_equal(set(*state, "name_from", "ALIAS"), STATUS_OK);
    assert_int_equal(set(*state, "max_days", "0"), STATUS_OK);
    assert_string_equal(
        scratch_read(*state, CONFIG_FILE),
        BARE_FILE "; mine\n  idle_seconds= 4\nkey_check_seconds=9 ; slow\nname_from = alias\n");
}

TEST(a_refused_edit_writes_nothing_and_a_good_one_mends)
{
    struct config config;

    scratch_write(*state, CONFIG_FILE, OLD_FILE "max_games = lots\r\n");
    assert_int_equal(set(*state, "max_games", "many"), STATUS_REFUSED);
    assert_int_equal(set(*state, "max_games", ""), STATUS_REFUSED);
    assert_int_equal(set(*state, "max_game", "1"), STATUS_REFUSED);
    assert_int_equal(set(*state, "players_path", "C:\\X"), STATUS_REFUSED);
    assert_int_equal(set(*state, "sysop", "A\nmax_days = 1"), STATUS_REFUSED);
    assert_string_equal(scratch_read(*state, CONFIG_FILE), OLD_FILE "max_games = lots\r\n");
    assert_int_equal(set(*state, "max_games", "2"), STATUS_OK);
    reload(*state, &config);
    assert_int_equal(config.max_games, 2);
}

static void edit_at_random(struct config *config, uint64_t *seed)
{
    static const char *const values[] = {"1",   "0",  "17",    "real",  "",  "a=b",
                                         "; x", "#1", "a # b", "\"q\"", "(é"};
    const struct settings_table *table = config->settings.table;
    const struct setting *row = &table->rows[unit_random(seed) % table->count];
    struct fault refusal;

    settings_assign(&config->settings, row, values[unit_random(seed) % COUNT_OF(values)], &refusal);
}

TEST(any_run_of_edits_reads_back)
{
    static const char *const starts[] = {OLD_FILE,      OLD_TOP "\r\n\r\n" OLD_END, BARE_FILE,
                                         "1\n\nKeep\n", "Rev=1\n\nName=Ada\n",      ""};
    uint64_t seed = 5;

    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct config wanted;

        load(*state, starts[i], &wanted);
        for (int round = 0; round < 80; round++) {
            const struct settings_table *table = wanted.settings.table;
            struct config found;
            struct fault fault;
            char a[SETTING_BYTES];
            char b[SETTING_BYTES];

            edit_at_random(&wanted, &seed);
            assert_int_equal(config_save(&wanted, scratch_path(*state, CONFIG_FILE), &fault),
                             STATUS_OK);
            reload(*state, &found);
            for (size_t row = 0; row < table->count; row++)
                assert_string_equal(settings_text(&found.settings, &table->rows[row], a),
                                    settings_text(&wanted.settings, &table->rows[row], b));
        }
    }
}

TEST(a_new_file_has_every_setting_in_its_place)
{
    struct config config;
    struct fault fault;

    config_init(&config);
    assert_int_equal(config_save(&config, scratch_path(*state, CONFIG_FILE), &fault), STATUS_OK);
    assert_string_equal(reload(*state, &config), "");
    for (size_t i = 0; i < config.settings.table->count; i++)
        assert_int_equal(config.settings.line[i], i + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_of_1_7_loads_as_it_is),
        scratch_test(blank_lines_are_values_where_the_count_says_so),
        scratch_test(blank_lines_and_comments_are_otherwise_spacing),
        scratch_test(a_short_file_leaves_the_defaults),
        scratch_test(later_lines_go_by_name),
        scratch_test(the_place_outranks_the_label_with_a_warning),
        scratch_test(quotes_remarks_and_pasted_spaces_are_not_part_of_a_value),
        scratch_test(a_bad_value_names_its_line_and_cause),
        scratch_test(editing_leaves_other_lines_alone),
        scratch_test(a_refused_edit_writes_nothing_and_a_good_one_mends),
        scratch_test(any_run_of_edits_reads_back),
        scratch_test(a_new_file_has_every_setting_in_its_place),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
