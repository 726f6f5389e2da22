/* One game. Every step is a link, and setup/web/src/game.ts makes those instant. */
#include "page.h"

#include "zchess/base/checksum.h"

#include <string.h>

struct view {
    struct page *page;
    const json_t *game;
    const json_t *summary;
    const json_t *positions;
    int plies;
    int ply; /* that is shown */
    bool flipped;
};

static const json_t *position_at(const struct view *view, int ply)
{
    return json_array_get(view->positions, (size_t)ply);
}

static bool white_is_to_move(const json_t *position)
{
    return strstr(page_text(position, "fen"), " w ");
}

/* A FEN ends with the number of the move to come. */
static const char *move_number(const json_t *position)
{
    const char *blank = strrchr(page_text(position, "fen"), ' ');

    return blank ? blank + 1 : "";
}

static void write_clock(const struct view *view, bool white)
{
    const json_t *left = json_object_get(view->game, white ? "white_ms" : "black_ms");
    long long seconds = (json_integer_value(left) + 999) / 1000;
    bool running = strcmp(page_text(view->game, "clocks"), "running") == 0 &&
                   white_is_to_move(view->game) == white;

    if (json_is_integer(left))
        page_write(view->page, "<span class='clock%s' data-ms='%lld'>%lld:%lld%lld</span>",
                   running ? " running" : "", (long long)json_integer_value(left), seconds / 60,
                   seconds % 60 / 10, seconds % 10);
}

static void write_seat(const struct view *view, bool white)
{
    const char *side = white ? "white" : "black";
    const json_t *seat = json_object_get(view->summary, side);
    const char *name = page_text(seat, "name");
    struct page *page = view->page;

    page_write(page, "<p class='seat of-%s' title='Plays %s'>", side, side);
    if (json_is_true(json_object_get(seat, "is_player")))
        page_write_player(page, name);
    else
        page_write(page, "<bdi>%s</bdi>", *name ? name : "Nobody yet");
    if (page_number(seat, "rating_after"))
        page_write(page, "<span class='quiet'>%lld → %lld</span>", page_number(seat, "rating"),
                   page_number(seat, "rating_after"));
    else if (page_number(seat, "rating"))
        page_write(page, "<span class='quiet'>%lld</span>", page_number(seat, "rating"));
    write_clock(view, white);
    page_write(page, "</p>\n");
}

/* Leaves the tag open. */
static void begin_link(const struct view *view, int ply, bool flipped)
{
    page_write(view->page, "<a rel='nofollow' href='?ply=%d%s'", ply, flipped ? "&flip=1" : "");
}

static void begin_position(const struct view *view, int ply)
{
    begin_link(view, ply, view->flipped);
    page_write_current(view->page, ply == view->ply);
    page_write_picture(view->page, position_at(view, ply), view->flipped);
}

static void write_moves(const struct view *view)
{
    const json_t *moves = json_object_get(view->game, "moves");
    struct page *page = view->page;

    page_write(page, "<div class='moves sheet'>");
    begin_position(view, 0);
    page_write(page, " hidden></a>\n");
    for (int ply = 0; ply < view->plies; ply++) {
        const json_t *before = position_at(view, ply);

        if (white_is_to_move(before))
            page_write(page, "<span>%s.</span>", move_number(before));
        else if (ply == 0)
            page_write(page, "<span>%s.</span><span>…</span>", move_number(before));
        begin_position(view, ply + 1);
        page_write(page, ">%s</a>\n", page_item(moves, (size_t)ply));
    }
    page_write(page, "</div>\n");
}

static void write_step(const struct view *view, int ply, const char *id, const char *sign,
                       const char *words)
{
    begin_link(view, ply < 0 ? 0 : ply > view->plies ? view->plies : ply, view->flipped);
    page_write(view->page, " class='button' id='%s' aria-label='%s' title='%s'>%s</a>", id, words,
               words, sign);
}

static void write_controls(const struct view *view)
{
    struct page *page = view->page;

    page_write(page, "<div class='steps'>");
    write_step(view, 0, "first", "«", "The start (Home)");
    write_step(view, view->ply - 1, "back", "‹", "Back (left arrow)");
    write_step(view, view->ply + 1, "forward", "›", "Forward (right arrow)");
    write_step(view, view->plies, "last", "»", "The latest move (End)");
    page_write(page, "</div>\n<div class='tools'>");
    begin_link(view, view->ply, !view->flipped);
    page_write(page,
               " class='button' id='flip'>Flip board</a>"
               "<a class='button' href='/games/%lld.pgn'>Download PGN</a></div>\n",
               page_number(view->game, "id"));
}

static void write_heading(const struct view *view)
{
    struct page *page = view->page;
    const char *section = page_text(view->game, "section");
    const char *result = page_text(view->game, "result");
    bool in_tournament = page_number(view->game, "round");

    page_write(page, "<div><h1>Game %lld <a class='quiet' href='%s%s'>%s",
               page_number(view->game, "id"),
               in_tournament ? "/tournaments/" : "/games?section=", section, section);
    if (in_tournament)
        page_write(page, ", round %lld", page_number(view->game, "round"));
    page_write(page, "</a></h1>\n<p id='state'><b>%s</b> %s</p>\n<p class='quiet'>%s</p></div>\n",
               strcmp(result, "*") == 0 ? "" : result, page_text(view->summary, "state"),
               page_text(page->data, "opening"));
}

/* "state" changes when there is something new to show. */
static void begin_game(const struct view *view)
{
    const char *status = page_text(view->game, "status");
    char *summary = json_dumps(view->summary, 0);

    page_write(view->page, "<div class='game' data-state='%lld %s'%s>\n",
               summary ? (long long)checksum_crc32(summary, strlen(summary)) : 0,
               page_text(view->game, "clocks"),
               strcmp(status, "active") == 0 || strcmp(status, "open") == 0 ? " data-live" : "");
    free(summary);
}

void page_game(struct page *page)
{
    const char *asked = web_argument(page->request, "ply");
    struct view view = {.page = page,
                        .game = json_object_get(page->data, "game"),
                        .summary = json_object_get(page->data, "summary"),
                        .positions = json_object_get(page->data, "positions"),
                        .flipped = web_argument(page->request, "flip") != NULL};
    char title[2 * NAME_BYTES + 8];
    int64_t ply;

    view.ply = view.plies = (int)json_array_size(json_object_get(view.game, "moves"));
    if (asked && text_to_number(asked, &ply) && ply >= 0 && ply < view.plies)
        view.ply = (int)ply;
    text_format(title, sizeof title, "%s – %s", page_text(view.game, "white"),
                page_text(view.game, "black"));
    page_begin(page, PART_GAMES, title, "game.js");
    page_write_pieces(page);
    begin_game(&view);
    page_write(page, "<div>");
    write_seat(&view, view.flipped);
    page_write_board(page, position_at(&view, view.ply),
                     page_text(position_at(&view, view.ply), "fen"), view.flipped, true);
    write_seat(&view, !view.flipped);
    page_write(page, "</div>\n<div class='panel'>");
    write_heading(&view);
    write_moves(&view);
    write_controls(&view);
    page_write(page, "</div></div>\n");
    page_end(page);
}
