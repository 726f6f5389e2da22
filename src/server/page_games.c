/* The latest games, each with its board. */
#include "page.h"

#include <string.h>

/* Leaves the tag open. Keeps the player whose games are shown. */
static void begin_link(struct page *page, const char *section, long long number)
{
    const char *player = page_text(page->data, "player");

    page_write(page, "<a href='/games?page=%lld", number);
    if (*section)
        page_write(page, "&amp;section=%s", section);
    if (*player) {
        page_write(page, "&amp;player=");
        page_write_query(page, player);
    }
    page_write(page, "'");
}

static void write_tab(struct page *page, const char *section, const char *title)
{
    begin_link(page, section, 1);
    page_write_current(page, strcmp(section, page_text(page->data, "section")) == 0);
    page_write(page, " title='%s'>%s</a>", title, *section ? section : "All");
}

static void write_seat(struct page *page, const json_t *game, const char *side)
{
    const json_t *seat = json_object_get(game, side);

    page_write(page, "<p class='seat of-%s'><bdi>%s</bdi>", side, page_text(seat, "name"));
    if (page_number(seat, "rating"))
        page_write(page, "<span class='quiet'>%lld</span>", page_number(seat, "rating"));
    page_write(page, "</p>");
}

static void write_card(struct page *page, const json_t *game)
{
    page_write(page, "<a class='card' href='/games/%lld'>", page_number(game, "id"));
    write_seat(page, game, "black");
    page_write_board(page, game, page_text(game, "state"), false, false);
    write_seat(page, game, "white");
    page_write(page, "<p class='caption quiet'><span>#%lld · %s</span>", page_number(game, "id"),
               page_text(game, "section"));
    if (strcmp(page_text(game, "status"), "active") == 0)
        page_write(page, "<b>playing</b></p></a>\n");
    else
        page_write(page, "<b>%s</b></p></a>\n", page_text(game, "result"));
}

static void write_pager(struct page *page)
{
    const char *section = page_text(page->data, "section");
    long long number = page_number(page->data, "page");

    page_write(page, "<nav class='pager'>");
    if (number > 1) {
        begin_link(page, section, number - 1);
        page_write(page, " class='button' rel='prev'>‹ Newer</a>");
    }
    if (json_is_true(json_object_get(page->data, "more"))) {
        begin_link(page, section, number + 1);
        page_write(page, " class='button' rel='next'>Older ›</a>");
    }
    page_write(page, "</nav>\n");
}

void page_games(struct page *page)
{
    const json_t *games = json_object_get(page->data, "games");
    const char *player = page_text(page->data, "player");
    char title[NAME_BYTES + 16];
    const json_t *item;
    size_t i;

    text_format(title, sizeof title, "Games%s%s", *player ? " of " : "", player);
    page_begin(page, PART_GAMES, title, NULL);
    page_write(page, "<h1>%s</h1>\n<nav class='tabs' aria-label='Sections'>", title);
    write_tab(page, "", "Every section");
    json_array_foreach(json_object_get(page->data, "sections"), i, item)
        write_tab(page, page_text(item, "name"), page_text(item, "title"));
    page_write(page, "</nav>\n");
    if (json_array_size(games) == 0)
        page_write(page, "<p class='empty'>There are no games here yet. <a href='/'>Play one.</a>"
                         "</p>\n");
    page_write_pieces(page);
    page_write(page, "<div class='cards'>\n");
    json_array_foreach(games, i, item) write_card(page, item);
    page_write(page, "</div>\n");
    write_pager(page);
    page_end(page);
}
