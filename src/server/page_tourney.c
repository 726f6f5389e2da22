/* A tournament's stage: its entries, or its cross tables and games. */
#include "page.h"

#include <string.h>

static void write_tabs(struct page *page, const json_t *tourney)
{
    const json_t *sections = json_object_get(page->data, "sections");
    const char *shown = page_text(tourney, "section");
    long long stages = page_number(tourney, "stages");

    page_write(page, "<nav class='tabs' aria-label='Tournaments and stages'>");
    for (size_t i = 0; i < json_array_size(sections); i++) {
        const json_t *section = json_array_get(sections, i);
        const char *name = page_text(section, "name");

        if (!json_is_true(json_object_get(section, "tournament")))
            continue;
        page_write(page, "<a href='/tournaments/%s' title='%s'", name, page_text(section, "title"));
        page_write_current(page, strcmp(name, shown) == 0);
        page_write(page, ">%s</a>", name);
    }
    for (long long stage = 1; stages > 1 && stage <= stages; stage++) {
        page_write(page, "<a href='/tournaments/%s?stage=%lld'", shown, stage);
        page_write_current(page, stage == page_number(tourney, "stage"));
        page_write(page, ">Stage %lld</a>", stage);
    }
    page_write(page, "</nav>\n");
}

static void write_entries(struct page *page, const json_t *entries)
{
    page_write(page, "<h2>Entries</h2>\n<div class='sheet'><table>\n<tr><th class='row'>#</th>"
                     "<th class='name'>Player</th><th>Rating</th></tr>\n");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);

        page_write(page, "<tr><td class='row'>%d</td><td class='name'>", (int)i + 1);
        page_write_player(page, page_text(entry, "name"));
        page_write(page, "</td><td>%lld</td></tr>\n", page_number(entry, "rating"));
    }
    page_write(page, "</table></div>\n");
}

static void write_row(struct page *page, const json_t *columns, size_t row)
{
    page_write(page, "<tr>");
    for (size_t i = 0; i < json_array_size(columns); i++) {
        const json_t *column = json_array_get(columns, i);
        const char *kind = page_text(column, "kind");
        const char *cell = page_item(json_object_get(column, "cells"), row);

        page_write(page, "<td class='%s%s'>%s</td>", kind,
                   strcmp(kind, "result") == 0 && *cell == '#' ? " self" : "", cell);
    }
    page_write(page, "</tr>\n");
}

static void write_table(struct page *page, const json_t *table)
{
    const json_t *columns = json_object_get(table, "columns");
    size_t rows = json_array_size(json_object_get(json_array_get(columns, 0), "cells"));

    page_write(page, "<h2>%s</h2>\n<div class='sheet'><table>\n<tr>", page_text(table, "title"));
    for (size_t i = 0; i < json_array_size(columns); i++)
        page_write(page, "<th class='%s'>%s</th>", page_text(json_array_get(columns, i), "kind"),
                   page_text(json_array_get(columns, i), "heading"));
    page_write(page, "</tr>\n");
    for (size_t row = 0; row < rows; row++)
        write_row(page, columns, row);
    page_write(page, "</table></div>\n");
}

static void write_round(struct page *page, const json_t *games, long long round)
{
    page_write(page, "<section><h2>Round %lld</h2><div class='sheet'>\n", round);
    for (size_t i = 0; i < json_array_size(games); i++) {
        const json_t *game = json_array_get(games, i);
        const char *result = page_text(game, "result");

        if (page_number(game, "round") == round)
            page_write(page,
                       "<a class='pairing' href='/games/%lld'><bdi>%s</bdi><b>%s</b><bdi>%s</bdi>"
                       "</a>\n",
                       page_number(game, "id"), page_text(game, "white"),
                       strcmp(result, "*") == 0 ? "playing" : result, page_text(game, "black"));
    }
    page_write(page, "</div></section>\n");
}

static void write_rounds(struct page *page, const json_t *games)
{
    long long rounds = 0;

    for (size_t i = 0; i < json_array_size(games); i++) {
        long long round = page_number(json_array_get(games, i), "round");

        rounds = round > rounds ? round : rounds;
    }
    page_write(page, "<div class='rounds'>\n");
    for (long long round = 1; round <= rounds; round++)
        write_round(page, games, round);
    page_write(page, "</div>\n");
}

static void write_stage(struct page *page, const json_t *tourney)
{
    const json_t *entries = json_object_get(tourney, "entries");
    const json_t *tables = json_object_get(tourney, "tables");

    write_tabs(page, tourney);
    page_write(page, "<p>%s</p>\n", page_text(tourney, "state"));
    if (json_array_size(entries) > 0)
        write_entries(page, entries);
    for (size_t i = 0; i < json_array_size(tables); i++)
        write_table(page, json_array_get(tables, i));
    if (json_array_size(tables) > 0)
        page_write(page, "<p class='quiet'>%s</p>\n", page_text(tourney, "legend"));
    write_rounds(page, json_object_get(tourney, "games"));
}

void page_tourney(struct page *page)
{
    const json_t *tourney = json_object_get(page->data, "tourney");
    const char *title = json_is_object(tourney) ? page_text(tourney, "title") : "Tournaments";

    page_begin(page, PART_TOURNAMENTS, title, NULL);
    page_write(page, "<h1>%s</h1>\n", title);
    if (json_is_object(tourney))
        write_stage(page, tourney);
    else
        page_write(page, "<p class='empty'>There is no tournament just now.</p>\n");
    page_end(page);
}
