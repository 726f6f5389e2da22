/* A theme's file: `key = colours`, read as a settings file. */
#include "zchess/look/theme.h"

#include "zchess/base/memory.h"
#include "zchess/base/settings.h"
#include "zchess/base/template.h"
#include "zchess/base/text.h"
#include "zchess/base/value.h"

#include <stdlib.h>
#include <string.h>

/* The roles, in their order, then a board's keys with 16 colours and with 256. */
static const char *const keys[] = {
    "strong",    "quiet",         "heading",    "key",       "good",      "bad",       "talk",
    "bar",       "bar_quiet",     "selected",   "alert",     "hurry",     "dark",      "light",
    "last_move", "chosen",        "check",      "white",     "black",     "mark",      "dark_256",
    "light_256", "last_move_256", "chosen_256", "check_256", "white_256", "black_256", "mark_256"};

enum board_key {
    BOARD_DARK,
    BOARD_LIGHT,
    BOARD_LAST_MOVE,
    BOARD_CHOSEN,
    BOARD_CHECK,
    BOARD_WHITE,
    BOARD_BLACK,
    BOARD_MARK,
    BOARD_KEYS,
};

_Static_assert(COUNT_OF(keys) == ROLES + 2 * BOARD_KEYS, "a key for each colour");

struct theme_file {
    struct settings settings;
    struct setting rows[COUNT_OF(keys)];
    char values[COUNT_OF(keys)][SETTING_BYTES];
};

/* "INK", "INK on PAPER" or "INK on DARK LIGHT". */
struct colours {
    uint8_t ink;
    uint8_t paper[2];
    int papers;
};

static enum status read_colour(const char *word, bool palette, bool paper, uint8_t *out,
                               struct fault *fault)
{
    int colour = 0;
    enum status status =
        palette ? value_number("a colour of the 256", word, 0, PAPER_OF_ROLE - 1, &colour, fault)
                : value_choice("a colour", strcasecmp(word, "grey") == 0 ? "plain" : word,
                               template_colours, &colour, fault);

    if (status == STATUS_OK && paper && !palette && colour > INK_GREY)
        return fault_set(fault, STATUS_REFUSED, "%s is bright, so it cannot be a background", word);
    *out = (uint8_t)colour;
    return status;
}

static enum status read_colours(char *text, bool palette, int least_papers, int most_papers,
                                struct colours *out, struct fault *fault)
{
    static const char *const forms[] = {"one colour", "INK on PAPER",
                                        "INK on PAPER, or INK on DARK LIGHT"};
    const char *words[5] = {0};
    enum status status;
    int count = 0;

    while (count < (int)COUNT_OF(words) && (words[count] = strtok_r(NULL, " \t", &text)))
        count++;
    *out = (struct colours){.papers = count > 2 ? count - 2 : 0};
    if (count == 0 || count == 2 || out->papers < least_papers || out->papers > most_papers ||
        (count > 2 && strcasecmp(words[1], "on") != 0))
        return fault_set(fault, STATUS_REFUSED, "expected %s", forms[most_papers]);
    status = read_colour(words[0], palette, false, &out->ink, fault);
    for (int i = 0; status == STATUS_OK && i < 2 && out->papers > 0; i++)
        status = read_colour(words[i == 0 ? 2 : count - 1], palette, true, &out->paper[i], fault);
    return status;
}

static void colour_square(struct square_colours *square, enum square_state state, bool light,
                          enum board_key key, struct colours colours)
{
    static const enum board_key marked[] = {[SQUARE_LAST_MOVE] = BOARD_LAST_MOVE,
                                            [SQUARE_CHOSEN] = BOARD_CHOSEN,
                                            [SQUARE_CHECK] = BOARD_CHECK};
    enum board_key plain = light ? BOARD_LIGHT : BOARD_DARK;

    if (key == (state == SQUARE_PLAIN ? plain : marked[state])) {
        square->paper = colours.paper[light];
        square->label = colours.ink;
        if (state != SQUARE_PLAIN)
            square->mark = colours.ink;
    } else if (key == BOARD_WHITE || key == BOARD_BLACK) {
        square->piece[key == BOARD_WHITE ? WHITE : BLACK] = colours.ink;
    } else if (key == BOARD_MARK && state == SQUARE_PLAIN) {
        square->mark = colours.ink;
    }
}

static enum status apply_role(char *text, struct style *role, struct fault *fault)
{
    struct colours colours;
    enum status status = read_colours(text, false, 0, 1, &colours, fault);

    *role = STYLE(colours.ink, colours.paper[0]);
    return status;
}

static enum status apply_board(char *text, bool palette, enum board_key key, struct theme *theme,
                               struct fault *fault)
{
    int papers = key >= BOARD_WHITE ? 0 : key <= BOARD_LIGHT ? 1 : 2;
    struct colours colours;
    enum status status = read_colours(text, palette, papers > 0, papers, &colours, fault);

    /* A key for 16 colours holds for 256 too, until its own, which is applied later. */
    for (int depth = palette; depth < 2; depth++) {
        for (enum square_state state = SQUARE_PLAIN; state < SQUARE_STATES; state++) {
            colour_square(&theme->squares[depth][state][0], state, false, key, colours);
            colour_square(&theme->squares[depth][state][1], state, true, key, colours);
        }
    }
    return status;
}

static enum status apply_all(struct theme_file *file, const char *origin, struct theme *theme,
                             struct fault *fault)
{
    for (int i = 0; i < (int)COUNT_OF(keys); i++) {
        struct fault cause;
        enum status status;

        if (file->settings.line[i] == 0)
            continue;
        status = i < ROLES ? apply_role(file->values[i], &theme->roles[i], &cause)
                           : apply_board(file->values[i], i >= ROLES + BOARD_KEYS,
                                         (enum board_key)((i - ROLES) % BOARD_KEYS), theme, &cause);
        if (status != STATUS_OK)
            return fault_set(fault, status, "%s line %d: %s: %s", origin, file->settings.line[i],
                             keys[i], cause.text);
    }
    return STATUS_OK;
}

enum status theme_parse(const struct lines *lines, const char *origin, struct theme *theme,
                        struct fault *fault)
{
    struct theme_file *file = memory_new(1, sizeof *file);
    const struct settings_table table = {file->rows, COUNT_OF(keys), 0};
    struct buf warnings = {0};
    enum status status;

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        file->rows[i] =
            (struct setting){keys[i], offsetof(struct theme_file, values) + i * SETTING_BYTES,
                             SETTING_TEXT, .most = 80, .fallback = ""};
    settings_init(&file->settings, &table);
    status = settings_apply(&file->settings, lines, origin, &warnings, fault);
    if (status == STATUS_OK && warnings.len > 0)
        status = fault_set(fault, STATUS_REFUSED, "%.*s", (int)strcspn(warnings.data, "\n"),
                           warnings.data);
    if (status == STATUS_OK)
        status = apply_all(file, origin, theme, fault);
    buf_free(&warnings);
    free(file);
    return status;
}
