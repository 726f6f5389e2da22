/* Seeded keys at random, on each kind of terminal. */
#include "../support/door.h"

static void add_random_key(struct buf *keys, uint64_t *seed)
{
    static const char letters[] = "\r\r\r\t\b\x15\x17"
                                  "ynpgvrcbmjst?wof<>[]";
    static const char *const lines[] = {"1",      "2",     "e4",        "e5",        "g1",
                                        "Nf3",    "O-O",   "/draw",     "/takeback", "/pgn",
                                        "/fen",   "/next", "/flip",     "/claim",    "/decline",
                                        "/moves", "/new",  "/practice", "/fen 8/k"};
    static const char *const sequences[] = {UP,  DOWN,    LEFT,      RIGHT, HOME,
                                            END, PAGE_UP, PAGE_DOWN, "羽",  "é"};
    static const char *const broken[] = {
        ESC "[", ESC "[<0;", ESC "O", ESC "[M", ESC "[99999999999;1R", "\xE7\xBE"};
    uint32_t kind = unit_random(seed) % 20;
    uint32_t value = unit_random(seed);

    if (kind == 0)
        buf_add_text(keys, broken[value % COUNT_OF(broken)]);
    else if (kind == 1)
        buf_add_char(keys, (char)(value % 256));
    else if (kind < 4)
        buf_printf(keys, ESC "[<0;%u;%uM", value % 90, value / 90 % 30);
    else if (kind < 6)
        buf_add_text(keys, sequences[value % COUNT_OF(sequences)]);
    else if (kind < 9)
        buf_printf(keys, "%s\r", lines[value % COUNT_OF(lines)]);
    else if (kind < 12)
        buf_add_text(keys, ESC ESC "[I"); /* Esc, ended at once by a sequence that means nothing */
    else
        buf_add_char(keys, letters[value % (sizeof letters - 1)]);
}

/* A visit ends with its keys, or sooner if they hit on Exit. */
static void type_at_random(struct door *door, const char *term, uint64_t seed)
{
    struct standin_options options = {.link = STANDIN_PIPES, .cp437 = true, .no_reports = true};

    door_play(door, 1, "d4 d5");
    assert_ok(door->club, fixture_offer(door->club, CY, 0, COLOUR_BY_LOT));
    for (int visit = 0; visit < 4; visit++) {
        const char *name = visit % 2 ? "Bo" : "Ada";
        struct standin *host = door_dial(door, options, ARGS(door_sys(door, name), "--term", term));
        struct buf keys = {0};

        for (int i = 0; i < 300; i++)
            add_random_key(&keys, &seed);
        door_wait(host, OPENING);
        standin_send(host, keys.data, keys.len);
        buf_free(&keys);
        standin_end_input(host);
        assert_int_equal(standin_wait_exit(host), 0);
        assert_string_equal(standin_errors(host), "");
    }
    assert_lacks(door_log(door), "fault");
}

TEST(random_keys_never_crash_cp437)
{
    type_at_random(*state, "cp437", 1);
}

TEST(random_keys_never_crash_utf8)
{
    type_at_random(*state, "utf8", 2);
}

TEST(random_keys_never_crash_ascii)
{
    type_at_random(*state, "ascii", 3);
}

TEST(random_keys_never_crash_the_reader)
{
    type_at_random(*state, "reader", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(random_keys_never_crash_cp437, game),
        door_test(random_keys_never_crash_utf8, game),
        door_test(random_keys_never_crash_ascii, game),
        door_test(random_keys_never_crash_the_reader, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
