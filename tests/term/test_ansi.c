/* Painting, with libvterm as the judge of what a terminal then shows. */
#include "../support/standin_emulation.h"
#include "../support/unit.h"
#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"
#include "zchess/term/ansi.h"

#define CSI "\x1b["

enum {
    COLUMNS = 24,
    ROWS = 6,
    BRIGHT = 8,
};

struct rig {
    struct ansi ansi;
    struct screen screen;
    struct emulation *terminal;
    struct buf out;
    struct buf answers;
};

static void rig_open(struct rig *rig, bool utf8)
{
    *rig = (struct rig){.ansi.utf8 = utf8};
    rig->terminal = emulation_new(
        &(struct standin_options){.columns = COLUMNS, .rows = ROWS, .cp437 = !utf8}, &rig->answers);
    screen_reset(&rig->screen, COLUMNS - 1, ROWS);
}

static void rig_close(struct rig *rig)
{
    ansi_end(&rig->ansi, &rig->out);
    emulation_free(rig->terminal);
    screen_free(&rig->screen);
    buf_free(&rig->out);
    buf_free(&rig->answers);
}

/* Returns the count of bytes. */
static size_t deliver(struct rig *rig)
{
    size_t len = rig->out.len;

    emulation_receive(rig->terminal, buf_text(&rig->out), len);
    buf_cut(&rig->out, 0);
    return len;
}

static size_t paint(struct rig *rig)
{
    ansi_paint(&rig->ansi, &rig->screen, &rig->out);
    return deliver(rig);
}

static void check_cell(const struct rig *rig, int x, int y)
{
    struct cell wanted = {' ', STYLE_PLAIN, 0};
    struct standin_cell shown;

    if (x < rig->screen.width && y < rig->screen.height)
        wanted = *screen_cell(&rig->screen, x, y);
    assert_true(emulation_cell(rig->terminal, x, y, &shown));
    /* libvterm keeps the colours of a wide character in its first cell. */
    if (wanted.rune == CELL_RIGHT_HALF && rig->ansi.utf8)
        return;
    if (wanted.rune == CELL_RIGHT_HALF)
        wanted.rune = ' ';
    if (!rig->ansi.utf8)
        wanted.rune = cp437_to_rune(cp437_nearest(wanted.rune));
    assert_int_equal(shown.rune, wanted.rune);
    assert_int_equal(shown.background, wanted.style.paper);
    if (wanted.rune != ' ')
        assert_int_equal(shown.foreground + (shown.bold ? BRIGHT : 0), wanted.style.ink);
}

static void check_shown(const struct rig *rig)
{
    int x, y;

    for (int place = 0; place < COLUMNS * ROWS; place++)
        check_cell(rig, place % COLUMNS, place / COLUMNS);
    emulation_cursor(rig->terminal, &x, &y);
    if (rig->screen.cursor_x >= 0) {
        assert_int_equal(x, rig->screen.cursor_x);
        assert_int_equal(y, rig->screen.cursor_y);
    }
}

static struct style random_style(uint64_t *seed, bool palette)
{
    int ink = unit_below(seed, 16);
    int paper = unit_below(seed, BRIGHT);

    if (unit_below(seed, 3) == 0)
        return STYLE_PLAIN;
    if (palette && unit_below(seed, 4) == 0)
        return STYLE((uint8_t)unit_below(seed, 256), (uint8_t)(16 + unit_below(seed, 240)));
    return STYLE((uint8_t)ink, (uint8_t)paper);
}

static void scribble(struct rig *rig, uint64_t *seed)
{
    static const char *const texts[] = {"a", " ", "e4 e5", "▄█▀", "将棋", "é盤x", "♞", "         "};
    struct screen *screen = &rig->screen;

    if (unit_below(seed, 12) == 0) {
        int shrink = unit_below(seed, 2);

        screen_reset(screen, COLUMNS - 1 - 3 * shrink, ROWS - shrink);
    }
    for (int strokes = unit_below(seed, 8); strokes > 0; strokes--) {
        struct style style = random_style(seed, rig->ansi.utf8);
        int x = unit_below(seed, COLUMNS) - 1;
        int y = unit_below(seed, ROWS);

        if (unit_below(seed, 8) == 0)
            screen_fill(screen, (struct area){x, y, COLUMNS, 1}, ' ', style);
        else
            screen_text(screen, x, y, COLUMNS, style,
                        texts[unit_below(seed, (int)COUNT_OF(texts))]);
    }
    screen->cursor_x = unit_below(seed, 2) ? unit_below(seed, screen->width) : -1;
    screen->cursor_y = unit_below(seed, screen->height);
}

static void paint_at_random(bool utf8, uint64_t seed)
{
    struct rig rig;

    rig_open(&rig, utf8);
    for (int frame = 0; frame < 3000; frame++) {
        scribble(&rig, &seed);
        if (unit_below(&seed, 50) == 0)
            ansi_ask_size(&rig.ansi, &rig.out);
        paint(&rig);
        check_shown(&rig);
        assert_int_equal(paint(&rig), 0);
    }
    rig_close(&rig);
}

TEST(a_cp437_terminal_shows_the_last_of_any_series_of_screens)
{
    paint_at_random(false, 1);
}

TEST(a_utf8_terminal_shows_the_last_of_any_series_of_screens)
{
    paint_at_random(true, 2);
}

TEST(one_changed_cell_costs_a_few_bytes)
{
    struct rig rig;

    rig_open(&rig, false);
    screen_fill(&rig.screen, (struct area){0, 0, COLUMNS, ROWS}, '#', STYLE_PLAIN);
    paint(&rig);
    screen_put(&rig.screen, 12, 3, 'x', STYLE_PLAIN);
    assert_in_range(paint(&rig), 1, strlen(CSI "4;13Hx"));
    rig_close(&rig);
}

TEST(forgetting_mends_a_terminal_that_something_else_wrote_on)
{
    struct rig rig;

    rig_open(&rig, true);
    screen_text(&rig.screen, 2, 2, 9, STYLE(INK_YELLOW, INK_BLUE), "board");
    paint(&rig);
    buf_add_text(&rig.out, CSI "1;41m\r\nline noise");
    ansi_forget(&rig.ansi);
    paint(&rig);
    check_shown(&rig);
    rig_close(&rig);
}

TEST(the_end_gives_a_utf8_terminal_back_as_it_was)
{
    struct rig rig;
    int x, y;

    rig_open(&rig, true);
    buf_add_text(&rig.out, "$ zchess");
    ansi_set_mouse(&rig.ansi, true, &rig.out);
    assert_contains(buf_text(&rig.out), CSI "?1000h");
    paint(&rig);
    assert_false(emulation_find(rig.terminal, "$ zchess", &x, &y));
    ansi_end(&rig.ansi, &rig.out);
    assert_contains(buf_text(&rig.out), CSI "?25h");
    assert_contains(buf_text(&rig.out), CSI "?1000l");
    deliver(&rig);
    assert_true(emulation_find(rig.terminal, "$ zchess", &x, &y));
    ansi_end(&rig.ansi, &rig.out);
    assert_int_equal(deliver(&rig), 0);
    rig_close(&rig);
}

TEST(the_questions_get_the_size_and_tell_the_character_sets_apart)
{
    for (int utf8 = 0; utf8 < 2; utf8++) {
        struct rig rig;

        rig_open(&rig, utf8);
        ansi_ask_utf8(&rig.out);
        deliver(&rig);
        assert_int_equal(strcmp(buf_text(&rig.answers), CSI "1;4R") != 0, utf8);
        ansi_ask_size(&rig.ansi, &rig.out);
        deliver(&rig);
        assert_contains(buf_text(&rig.answers), CSI "6;24R");
        rig_close(&rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cp437_terminal_shows_the_last_of_any_series_of_screens),
        cmocka_unit_test(a_utf8_terminal_shows_the_last_of_any_series_of_screens),
        cmocka_unit_test(one_changed_cell_costs_a_few_bytes),
        cmocka_unit_test(forgetting_mends_a_terminal_that_something_else_wrote_on),
        cmocka_unit_test(the_end_gives_a_utf8_terminal_back_as_it_was),
        cmocka_unit_test(the_questions_get_the_size_and_tell_the_character_sets_apart),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
