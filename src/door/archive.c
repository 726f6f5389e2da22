/* A: the form for a search, and the way into the explorer. */
#include "archive.h"

#include "menu.h"
#include "zchess/base/memory.h"
#include "zchess/base/pattern.h"

#include <string.h>

enum row {
    ROW_PLAYER,
    ROW_OPENING,
    ROW_MOVES,
    ROW_POSITION,
    ROW_SEARCH,
    ROW_CLEAR,
    ROW_EXPLORE,
    ROW_COUNT,
};

static const struct {
    char key;
    const char *label;
    const char *help;
} rows[ROW_COUNT] = {
    {'P', "Player", "Part of either player's name, or a pattern such as ^(ada|bo)$."},
    {'O', "Opening", "Part of an opening's name or its ECO code, such as najdorf or ^B9."},
    {'M', "Moves",
     "Moves in a row, such as Bxh7\\+ Kxh7, or ^e4 c5 for the first ones. A + or a full "
     "stop needs a \\ before it."},
    {'F', "Position", "A whole FEN. The explorer finds a position by its moves instead."},
    {'S', "Search", NULL},
    {'C', "Clear the search", NULL},
    {'E', "Explore the openings", NULL},
};

static const char *text_or_null(const struct field *field)
{
    return field_is_empty(field) ? NULL : field_text(field);
}

static void search(struct visit *visit, const struct field *fields)
{
    const char *fen = text_or_null(&fields[ROW_POSITION]);
    struct position position;
    struct fault fault;

    if (fen && fen_read(fen, strlen(fen), true, &position, &fault) != STATUS_OK) {
        ui_refuse(visit->ui, "%s", fault.text);
        return;
    }
    found_games_screen(visit, "Games found",
                       (struct search){.player = text_or_null(&fields[ROW_PLAYER]),
                                       .opening = text_or_null(&fields[ROW_OPENING]),
                                       .moves = text_or_null(&fields[ROW_MOVES]),
                                       .position = fen ? &position : NULL});
}

static int choose(struct ui *ui, const struct field *fields, int *selected)
{
    static const struct backdrop backdrop = {
        "Archive",
        "Every game played here or imported. Fill in what you know, then search; a game "
        "must fit all of it.",
        NULL, NULL};
    struct menu_item items[ROW_COUNT];

    for (int i = 0; i < ROW_COUNT; i++) {
        items[i].key = rows[i].key;
        if (i < ROW_SEARCH)
            text_format(items[i].label, sizeof items[i].label, "%s: %s", rows[i].label,
                        field_is_empty(&fields[i]) ? "any" : field_text(&fields[i]));
        else
            text_copy(items[i].label, sizeof items[i].label, rows[i].label);
    }
    return menu_choose(ui, &backdrop, items, ROW_COUNT, selected);
}

/* Esc leaves the field as it was. */
static void edit(struct ui *ui, enum row row, struct field *field)
{
    struct field typed = {.limit = PATTERN_BYTES};
    char label[32];

    field_set(&typed, field_text(field));
    if (ask_text(ui, &(struct backdrop){.title = "Archive", .text = rows[row].help},
                 text_format(label, sizeof label, "%s:", rows[row].label), &typed))
        field_set(field, field_text(&typed));
    field_free(&typed);
}

void archive_screen(struct visit *visit)
{
    struct field fields[ROW_SEARCH] = {0};
    int selected = MENU_NOTHING;

    for (int row; (row = choose(visit->ui, fields, &selected)) != MENU_NOTHING;) {
        if (row < ROW_SEARCH) {
            edit(visit->ui, (enum row)row, &fields[row]);
            selected = ROW_SEARCH;
        } else if (row == ROW_SEARCH) {
            search(visit, fields);
        } else if (row == ROW_EXPLORE) {
            explorer_screen(visit, NULL, 0);
        }
        for (size_t i = 0; row == ROW_CLEAR && i < COUNT_OF(fields); i++)
            field_set(&fields[i], "");
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        field_free(&fields[i]);
}
