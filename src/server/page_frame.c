/* What every page has, and the safe ways to write into one. */
#include "page.h"

#include "zchess/base/markup.h"
#include "zchess/base/memory.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

void page_write(struct page *page, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    for (; *format; format++) {
        if (*format != '%') {
            buf_add_char(page->out, *format);
        } else if (*++format == 's') {
            markup_add_text(page->out, va_arg(args, const char *));
        } else if (*format == 'd') {
            buf_printf(page->out, "%d", va_arg(args, int));
        } else {
            assert(strncmp(format, "lld", 3) == 0);
            buf_printf(page->out, "%lld", va_arg(args, long long));
            format += 2;
        }
    }
    va_end(args);
}

void page_write_query(struct page *page, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < 0x80 && isalnum(*at))
            buf_add_char(page->out, (char)*at);
        else
            buf_printf(page->out, "%%%02X", *at);
    }
}

void page_write_player(struct page *page, const char *name)
{
    page_write(page, "<a dir='auto' href='/games?player=");
    page_write_query(page, name);
    page_write(page, "'>%s</a>", name);
}

void page_write_current(struct page *page, bool current)
{
    if (current)
        page_write(page, " aria-current='true'");
}

static void write_bar(struct page *page, enum page_part part, const char *club)
{
    static const char *const links[][2] = {[PART_PLAY] = {"/", "Play"},
                                           [PART_GAMES] = {"/games", "Games"},
                                           [PART_RATINGS] = {"/ratings", "Ratings"},
                                           [PART_TOURNAMENTS] = {"/tournaments", "Tournaments"}};
    bool has_pages = page->request->connection->server->home.config.web_pages;

    page_write(page,
               "<header><a class='brand' href='/'><img src='/assets/icon.svg' alt='' width='28' "
               "height='28'><span>%s</span></a><nav>",
               club);
    for (size_t i = PART_PLAY; has_pages && i < COUNT_OF(links); i++) {
        page_write(page, "<a href='%s'", links[i][0]);
        page_write_current(page, i == part);
        /* Leaving the page would hang up. */
        if (part == PART_PLAY && i != part)
            page_write(page, " target='_blank'");
        page_write(page, ">%s</a>", links[i][1]);
    }
    page_write(page, "</nav></header>\n");
}

void page_begin(struct page *page, enum page_part part, const char *title, const char *script)
{
    const char *club = page->request->connection->server->home.config.bbs_name;

    club = *club ? club : "ZCHESS";
    page->reply->type = WEB_HTML;
    page_write(page,
               "<!DOCTYPE html>\n<html lang='en' class='%s'>\n<head>\n<meta charset='utf-8'>\n"
               "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
               "<title>%s · %s</title>\n<link rel='icon' href='/assets/icon.svg'>\n"
               "<link rel='stylesheet' href='/assets/site.css'>\n",
               part == PART_PLAY ? "play" : "", title, club);
    if (script && web_assets_are_built(page->request->site)) {
        page_write(page, "<script type='module' src='/assets/%s'></script>\n", script);
        if (part == PART_PLAY)
            page_write(page, "<link rel='stylesheet' href='/assets/xterm.css'>\n");
    }
    page_write(page, "</head>\n<body>\n");
    write_bar(page, part, club);
    page_write(page, "<main>\n");
}

void page_end(struct page *page)
{
    page_write(page, "</main>\n");
    markup_end_page(page->out);
}

static const char *string_of(const json_t *value)
{
    const char *text = json_string_value(value);

    return text ? text : "";
}

const char *page_text(const json_t *object, const char *key)
{
    return string_of(json_object_get(object, key));
}

long long page_number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

const char *page_item(const json_t *array, size_t index)
{
    return string_of(json_array_get(array, index));
}
