/* The RIP painter, against a model of a terminal, and that terminal's answers. */
#include "../support/rip_terminal.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/term/ansi.h"
#include "zchess/term/picture.h"
#include "zchess/term/rip.h"
#include "zchess/term/scroll.h"

struct rig {
    struct rip *rip;
    struct rip_terminal *terminal;
    struct buf out;
};

static struct rig rig_open(void)
{
    struct rig rig = {.terminal = rip_terminal_new(NULL, ".ICN")};

    rig.rip = rip_begin(&rig.out);
    return rig;
}

static void rig_close(struct rig *rig)
{
    rip_end(rig->rip, &rig->out);
    rip_terminal_receive(rig->terminal, rig->out.data);
    assert_false(rig->terminal->graphics);
    rip_terminal_free(rig->terminal);
    buf_free(&rig->out);
}

/* Returns the count of bytes. */
static size_t paint(struct rig *rig, const struct screen *screen, bool icons)
{
    size_t len;

    rip_paint(rig->rip, screen, icons, &rig->out);
    len = rig->out.len;
    rip_terminal_receive(rig->terminal, buf_text(&rig->out));
    buf_cut(&rig->out, 0);
    return len;
}

static void scribble(struct screen *screen, struct area area, uint64_t seed)
{
    static const char *const texts[] = {
        "!|*", "a  b", "$DATE$\\", "▀▀▄█▌",       "──│",
        "░▒║", "将é",  "X back",   "           ", "two         words"};
    struct area place = {area.x + unit_below(&seed, area.width - 20),
                         unit_below(&seed, area.height), 1 + unit_below(&seed, 20), 1};
    int paper = unit_below(&seed, 3) ? INK_BLACK : unit_below(&seed, 8);

    screen_text(screen, place.x, place.y, place.width,
                STYLE((uint8_t)unit_below(&seed, 16), (uint8_t)paper),
                texts[unit_below(&seed, COUNT_OF(texts))]);
    if (unit_below(&seed, 2))
        screen_add_zone(screen, place,
                        (struct key){unit_below(&seed, 3) ? KEY_CHAR : KEY_CLICK, 1, 0, 0});
    screen->cursor_x = place.x;
    screen->cursor_y = place.y;
}

static struct tile random_tile(uint64_t seed, int place)
{
    struct tile tile = {.light = (place + place / 8) % 2 == 0};

    tile.piece =
        (char)(unit_below(&seed, 2) ? "KQRBNPkqrbnp"[unit_below(&seed, 2) * 7 + place % 5] : 0);
    tile.dot = !tile.piece && unit_below(&seed, 4) == 0;
    tile.ink = (uint8_t)(unit_below(&seed, 2) ? unit_below(&seed, 16) : 0);
    tile.right = (char)(unit_below(&seed, 4) ? 0 : '?');
    return tile;
}

static void draw_at_random(struct screen *screen, const uint64_t seeds[64], bool board)
{
    struct area area = {board ? PICTURE_COLUMNS + 1 : 0, 0, 0, 6};
    struct picture *picture;

    screen_reset(screen, RIP_COLUMNS, RIP_ROWS);
    picture = board ? picture_add(screen, 0, 0, PICTURE_SIDE) : NULL;
    for (int place = 0; picture && place < 64; place++) {
        picture->tiles[place] = random_tile(seeds[place], place);
        screen_add_zone(screen, picture_zone(picture, place), (struct key){KEY_CLICK, 1, place, 0});
    }
    area.width = RIP_COLUMNS - area.x;
    for (int i = 0; i < 24; i++)
        scribble(screen, area, seeds[i]);
}

/* A zone's last cell must report the first cell of whichever zone is on top there. */
static void check_clicks(const struct rig *rig, const struct screen *screen)
{
    for (size_t i = 0; i < screen->zone_count; i++) {
        int x = screen->zones[i].area.x + screen->zones[i].area.width - 1;
        int y = screen->zones[i].area.y;
        struct area top = {0};
        char report[32];

        for (size_t j = i; j < screen->zone_count; j++) {
            struct area area = screen->zones[j].area;

            top = area.y == y && x >= area.x && x < area.x + area.width ? area : top;
        }
        assert_string_equal(rip_terminal_click(rig->terminal, x * 8 + 8, y * 14 + 7),
                            text_format(report, sizeof report, "\x1b[<0;%d;%dM", top.x + 1, y + 1));
    }
}

TEST(painting_the_changes_gives_what_painting_afresh_does)
{
    struct rig rig = rig_open();
    struct screen screen = {0};
    uint64_t seeds[64];
    uint64_t seed = 9;

    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        seeds[i] = unit_random(&seed);
    for (int frame = 0; frame < 240; frame++) {
        struct rig fresh = rig_open();
        bool icons = frame / 30 % 3 == 0;

        for (int i = 0; i < 6; i++)
            seeds[unit_below(&seed, 64)] = unit_random(&seed);
        draw_at_random(&screen, seeds, frame / 60 % 2);
        paint(&rig, &screen, icons);
        paint(&fresh, &screen, icons);
        if (memcmp(rig.terminal->pixels, fresh.terminal->pixels, sizeof rig.terminal->pixels) != 0)
            fail_msg("Frame %d differs:\n%s%s", frame, rip_terminal_text(rig.terminal),
                     rip_terminal_text(fresh.terminal));
        check_clicks(&rig, &screen);
        assert_int_equal(paint(&rig, &screen, icons), 0);
        rig_close(&fresh);
    }
    rig_close(&rig);
    screen_free(&screen);
}

static const char *const attacks[] = {
    "!|Q00", "|Q00", "\\|Q00", "a\\", "\\\\!|Q!", "$DATE$ $>X$", "<>b<>^M((c))[0]", "¡¦Q ¡│Q",
};

TEST(text_stays_text_in_a_row_and_on_a_button)
{
    struct screen screen = {0};

    for (size_t i = 0; i + 1 < COUNT_OF(attacks); i++) {
        struct rig rig = rig_open();
        const char *text;

        screen_reset(&screen, RIP_COLUMNS, RIP_ROWS);
        screen_text(&screen, 0, 0, 40, STYLE_PLAIN, attacks[i]);
        screen_text(&screen, 2, 1, 40, STYLE_PLAIN, attacks[i]);
        screen_add_zone(&screen, (struct area){2, 1, 40, 1}, (struct key){.kind = KEY_ENTER});
        screen_text(&screen, 0, 2, 40, STYLE_PLAIN, "a\1|Q\2|Q\r\n!|Q");
        paint(&rig, &screen, false);
        text = rip_terminal_text(rig.terminal);
        assert_memory_equal(text, attacks[i], strlen(attacks[i]));
        assert_memory_equal(text + RIP_COLUMNS + 3, attacks[i], strlen(attacks[i]));
        assert_contains(text, "a|Q|Q!|Q");
        rig_close(&rig);
    }
    screen_free(&screen);
}

/* Their terminal may know RIP although the door is not using it. */
TEST(ansi_and_scrolling_output_start_no_rip_command)
{
    struct screen screen = {0};

    for (size_t i = 0; i < 2 * COUNT_OF(attacks); i++) {
        struct ansi ansi = {.utf8 = i % 2};
        struct scroll scroll = {.cp437 = i % 2, .width = 6};
        const char *attack = attacks[i / 2];
        struct buf out = {0};
        char body[80];

        screen_reset(&screen, 40, 2);
        screen_text(&screen, 0, 1, 40, STYLE_PLAIN, attack);
        ansi_paint(&ansi, &screen, &out);
        ansi_end(&ansi, &out);
        assert_lacks(out.data, "!|");
        buf_cut(&out, 0);
        text_format(body, sizeof body, "%s\nwraps %s\n\1%s\n", attack, attack, attack);
        scroll_print(&scroll, body, attack, attack, &out);
        scroll_end(&scroll, &out);
        assert_lacks(out.data, "\n!");
        assert_lacks(out.data, "\1");
        buf_free(&out);
    }
    screen_free(&screen);
}

/* Feeds a byte at a time. A '~' is a pause long enough for the wait to run out. */
static void check_keys(bool version, int files, const char *bytes, const char *expected)
{
    struct keys *keys = keys_new(KEYS_CP437);
    struct buf seen = {0};
    struct key key;

    if (version)
        keys_expect_rip_version(keys);
    keys_expect_rip_files(keys, files);
    for (; *bytes; bytes++) {
        if (*bytes == '~')
            keys_timeout(keys);
        else
            keys_feed(keys, bytes, 1);
        while (keys_next(keys, &key)) {
            if (key.kind == KEY_RIP_VERSION || key.kind == KEY_RIP_FILE)
                buf_printf(&seen, "<%s %d>", key.kind == KEY_RIP_FILE ? "size" : "rip", key.x);
            else
                buf_add_char(&seen, (char)(key.kind == KEY_ENTER ? '/' : key.rune));
        }
    }
    assert_string_equal(buf_text(&seen), expected);
    buf_free(&seen);
    keys_free(keys);
}

TEST(answers_are_taken_from_among_the_keys)
{
    check_keys(true, 0, "pRIPSCRIP015410x", "p<rip 1>x");
    check_keys(true, 0, "RIPSCRIP030001RIPSCRIP030001", "<rip 3>RIPSCRIP030001");
    check_keys(false, 1, "e1.566\r\n\r", "e<size 566>/");
    check_keys(true, 2, "0\rRIPSCRIP0200001.758\r0\r", "<size 0><rip 2><size 758>0/");
}

TEST(typing_that_starts_like_an_answer_is_not_lost)
{
    check_keys(false, 0, "RIPSCRIP0154100\r", "RIPSCRIP0154100/");
    check_keys(true, 0, "Rd1\r", "Rd1/");
    check_keys(true, 0, "RIP~", "RIP");
    check_keys(false, 1, "0~\r0\r", "0/0/");
    check_keys(false, 1, "10\r", "10/");
    check_keys(false, 1, "1.e4\r", "1.e4/");
    check_keys(false, 1, "1.99999999999\r", "1.99999999999/");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painting_the_changes_gives_what_painting_afresh_does),
        cmocka_unit_test(text_stays_text_in_a_row_and_on_a_button),
        cmocka_unit_test(ansi_and_scrolling_output_start_no_rip_command),
        cmocka_unit_test(answers_are_taken_from_among_the_keys),
        cmocka_unit_test(typing_that_starts_like_an_answer_is_not_lost),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
