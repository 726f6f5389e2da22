#include "zchess/files/bulletin.h"

#include "zchess/base/file.h"
#include "zchess/base/markup.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/files/bbs_text.h"

#include <stdlib.h>
#include <string.h>

#define PAGE_STYLE                                                                                 \
    "body{background:#111;color:#ccc;margin:1em}\n"                                                \
    "pre{font-size:clamp(7px,1.9vw,16px);line-height:1.35;margin:0}\n"                             \
    ".c0{color:#666}.c1{color:#d55}.c2{color:#4b4}.c3{color:#c84}.c4{color:#77e}.c5{color:#c6c}\n" \
    ".c6{color:#4bb}.c7{color:#ccc}.c8{color:#999}.c9{color:#f77}.c10{color:#7f7}\n"               \
    ".c11{color:#fe6}.c12{color:#99f}.c13{color:#f8f}.c14{color:#7ff}.c15{color:#fff}\n"           \
    "table{border-collapse:collapse}th{font:12px sans-serif;padding:4px}\n"                        \
    "td{font:min(8vw,36px)/1.25 serif;width:1.25em;height:1.25em;padding:0;text-align:center;"     \
    "color:#000;background:#b58863}\n"                                                             \
    "td.light{background:#f0d9b5}\n"

enum format {
    FORMAT_ANSI,
    FORMAT_TEXT,
    FORMAT_HTML,
};

struct page {
    enum format format;
    const struct position *board;
    int colour;
    struct buf bytes;
};

static void put_text(void *context, const char *text, bool is_field)
{
    struct page *page = context;

    if (page->format == FORMAT_HTML)
        markup_add_text(&page->bytes, text);
    else if (is_field)
        bbs_text_add_inert(&page->bytes, text);
    else
        bbs_text_add(&page->bytes, text);
}

static void put_colour(void *context, int colour)
{
    struct page *page = context;

    page->colour = colour;
    if (page->format == FORMAT_ANSI)
        buf_printf(&page->bytes, "\x1B[0;%s3%dm", colour >= 8 ? "1;" : "", colour % 8);
    else if (page->format == FORMAT_HTML)
        buf_printf(&page->bytes, "</span><span class=\"c%d\">", colour);
}

static void end_line(void *context)
{
    struct page *page = context;

    while (page->bytes.len > 0 && page->bytes.data[page->bytes.len - 1] == ' ')
        buf_cut(&page->bytes, page->bytes.len - 1);
    buf_add_text(&page->bytes, page->format == FORMAT_HTML ? "\n" : "\r\n");
}

/* Capitals are White's, so the sides differ by more than colour. */
static void put_letter_board(struct page *page)
{
    for (int rank = 7; rank >= 0; rank--) {
        buf_printf(&page->bytes, " %d ", rank + 1);
        for (int file = 0; file < 8; file++) {
            bool light = square_is_light(square_at(file, rank));
            struct piece piece = position_piece_at(page->board, square_at(file, rank));
            int empty = page->format == FORMAT_ANSI ? ' ' : light ? '.' : ':';

            if (page->format == FORMAT_ANSI)
                buf_printf(&page->bytes, "\x1B[0;%s;4%dm", piece.side == WHITE ? "1;37" : "30",
                           light ? 6 : 3);
            buf_printf(&page->bytes, " %c ",
                       piece.kind == NO_PIECE ? empty : piece_fen_letter(piece));
        }
        put_colour(page, page->colour);
        end_line(page);
    }
    buf_add_text(&page->bytes, "    a  b  c  d  e  f  g  h");
    end_line(page);
}

static void put_web_board(struct page *page)
{
    enum {
        WHITE_PAWN_GLYPH = 0x2659,
        BLACK_PAWN_GLYPH = 0x265F,
        NOT_AS_EMOJI = 0xFE0E,
    };
    struct buf *out = &page->bytes;

    buf_add_text(out, "</span></pre>\n<table>\n");
    for (int rank = 7; rank >= 0; rank--) {
        buf_printf(out, "<tr><th>%d</th>", rank + 1);
        for (int file = 0; file < 8; file++) {
            struct piece piece = position_piece_at(page->board, square_at(file, rank));

            buf_add_text(out,
                         square_is_light(square_at(file, rank)) ? "<td class=\"light\">" : "<td>");
            if (piece.kind != NO_PIECE) {
                buf_add_rune(out, (piece.side == WHITE ? WHITE_PAWN_GLYPH : BLACK_PAWN_GLYPH) -
                                      piece.kind);
                buf_add_rune(out, NOT_AS_EMOJI);
            }
            buf_add_text(out, "</td>");
        }
        buf_add_text(out, "</tr>\n");
    }
    buf_add_text(out, "<tr><th></th>");
    for (int file = 0; file < 8; file++)
        buf_printf(out, "<th>%c</th>", 'a' + file);
    buf_printf(out, "</tr>\n</table>\n<pre><span class=\"c%d\">", page->colour);
}

static void put_board(void *context)
{
    struct page *page = context;

    if (page->board && page->format == FORMAT_HTML)
        put_web_board(page);
    else if (page->board)
        put_letter_board(page);
}

static struct buf render(const struct bulletin *bulletin, enum format format)
{
    struct page page = {format, bulletin->board, TEMPLATE_PLAIN, {0}};

    if (format == FORMAT_HTML) {
        markup_begin_page(&page.bytes, bulletin->title, PAGE_STYLE);
        buf_add_text(&page.bytes, "<pre><span>");
    }
    put_colour(&page, TEMPLATE_PLAIN);
    template_fill(bulletin->template, bulletin->values,
                  &(struct template_sink){put_text, put_colour, put_board, end_line, &page});
    if (format == FORMAT_ANSI)
        buf_add_text(&page.bytes, "\x1B[0m");
    if (format == FORMAT_HTML) {
        buf_add_text(&page.bytes, "</span></pre>\n");
        markup_end_page(&page.bytes);
    }
    return page.bytes;
}

enum status bulletin_write(const struct bulletin *bulletin, const char *folder, bool dry_run,
                           int *changed, struct fault *fault)
{
    static const char *const endings[] = {"ANS", "TXT", "HTML"};
    enum status status = STATUS_OK;

    *changed = 0;
    for (enum format format = FORMAT_ANSI; status == STATUS_OK && format <= FORMAT_HTML; format++) {
        char name[64];
        char *path = path_join(
            folder, text_format(name, sizeof name, "%s.%s", bulletin->name, endings[format]));
        struct buf bytes = render(bulletin, format);

        /* Hosts announce a bulletin whose file is newer than the caller's last visit. */
        if (!file_has_bytes(path, &bytes)) {
            status = dry_run ? STATUS_OK : file_replace(path, bytes.data, bytes.len, 0664, fault);
            *changed += status == STATUS_OK;
        }
        buf_free(&bytes);
        free(path);
    }
    return status;
}

void standing_add_values(const struct standing *row, struct template_values *values)
{
    template_values_add(values, "%d", row->rank);
    template_values_add(values, "%s", row->name);
    template_values_add(values, "%d", row->rating);
    template_values_add(values, "%d", row->score.wins + row->score.losses + row->score.draws);
    template_values_add(values, "%d", row->score.wins);
    template_values_add(values, "%d", row->score.losses);
    template_values_add(values, "%d", row->score.draws);
}
