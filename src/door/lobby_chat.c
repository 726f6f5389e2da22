#include "lobby_chat.h"

#include "page.h"

enum {
    LINES_READ = 40,
    LINES_ON_ARRIVAL = 5,
};

void lobby_chat_free(struct lobby_chat *chat)
{
    chat_free(&chat->lines);
}

void lobby_chat_load(struct visit *visit, struct lobby_chat *chat)
{
    struct chat *lines = &chat->lines;
    struct buf text = {0};

    chat_free(lines);
    visit_ok(visit, club_lobby_chat(visit->club, visit->player.id, LINES_READ, lines));
    for (size_t i = 0; i < lines->count; i++) {
        const struct chat_line *line = &lines->rows[i];

        if (line->id <= chat->last_announced)
            continue;
        chat->last_announced = line->id;
        /* A message or a broadcast is announced as it comes, as on any screen. */
        if (chat->loaded ? line->kind == CHAT_LOBBY : i + LINES_ON_ARRIVAL >= lines->count) {
            buf_cut(&text, 0);
            chat_add_line(&text, line);
            ui_announce(visit->ui, text.data);
        }
    }
    chat->loaded = true;
    buf_free(&text);
}

static int line_rows(const struct chat_line *line, int width, struct buf *text)
{
    buf_cut(text, 0);
    chat_add_line(text, line);
    return page_text_rows(text->data, width);
}

void lobby_chat_draw(struct ui *ui, const struct lobby_chat *chat, const char *title)
{
    const struct chat *lines = &chat->lines;
    size_t first = lines->count;
    struct buf text = {0};

    if (ui_scrolls(ui))
        return;
    page_heading(ui, "%s", title);
    for (int left = page_rows_left(ui);
         first > 0 && (left -= line_rows(&lines->rows[first - 1], page_width(ui), &text)) >= 0;)
        first--;
    for (size_t i = first; i < lines->count; i++) {
        buf_cut(&text, 0);
        chat_add_line(&text, &lines->rows[i]);
        page_text(ui, lines->rows[i].kind == CHAT_LOBBY ? STYLE_PLAIN : STYLE_TALK, "%s",
                  text.data);
    }
    if (lines->count == 0)
        page_text(ui, STYLE_PLAIN, "Nobody has said anything yet.");
    buf_free(&text);
}
