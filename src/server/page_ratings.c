/* A rating list. */
#include "page.h"

#include <strings.h>

/* Sections may share a list. The first of them stands for it. */
static bool is_first_on_list(const json_t *sections, size_t index)
{
    const char *list = page_text(json_array_get(sections, index), "rating_list");

    while (index-- > 0) {
        if (strcasecmp(page_text(json_array_get(sections, index), "rating_list"), list) == 0)
            return false;
    }
    return true;
}

static void write_tabs(struct page *page)
{
    const json_t *sections = json_object_get(page->data, "sections");

    page_write(page, "<nav class='tabs' aria-label='Rating lists'>");
    for (size_t i = 0; i < json_array_size(sections); i++) {
        const json_t *section = json_array_get(sections, i);
        const char *list = page_text(section, "rating_list");

        if (!is_first_on_list(sections, i))
            continue;
        page_write(page, "<a href='/ratings?section=%s' title='%s'", page_text(section, "name"),
                   page_text(section, "title"));
        page_write_current(page, strcasecmp(list, page_text(page->data, "rating_list")) == 0);
        page_write(page, ">%s</a>", list);
    }
    page_write(page, "</nav>\n");
}

static void write_table(struct page *page, const json_t *players)
{
    const json_t *ranks = json_object_get(page->data, "ranks");

    page_write(page, "<div class='sheet'><table>\n<tr><th class='row'>#</th><th class='name'>Player"
                     "</th><th>Rating</th><th>Won</th><th>Lost</th><th>Drawn</th></tr>\n");
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);

        page_write(page, "<tr><td class='row'>%lld</td><td class='name'>",
                   (long long)json_integer_value(json_array_get(ranks, i)));
        page_write_player(page, page_text(player, "name"));
        page_write(
            page, "</td><td class='points'>%lld</td><td>%lld</td><td>%lld</td><td>%lld</td></tr>\n",
            page_number(player, "rating"), page_number(player, "wins"),
            page_number(player, "losses"), page_number(player, "draws"));
    }
    page_write(page, "</table></div>\n");
}

void page_ratings(struct page *page)
{
    const json_t *players = json_object_get(page->data, "players");

    page_begin(page, PART_RATINGS, "Ratings", NULL);
    page_write(page, "<h1>Ratings</h1>\n");
    write_tabs(page);
    if (json_array_size(players) > 0)
        write_table(page, players);
    else
        page_write(page, "<p class='empty'>Nobody is on this list yet.</p>\n");
    page_end(page);
}
