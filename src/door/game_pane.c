#include "game_pane.h"

#include "game_words.h"
#include "zchess/rules/clocks.h"

enum {
    NUMBER_WIDTH = 6,
    CONTROL_WIDTH = 7,
    STATE_WIDTH = 9,
};

/* "5+3" is five minutes and three seconds a move. A game without clocks shows its section. */
static void add_control(const struct game *game, struct buf *out)
{
    const struct time_control *control = &game->clocks.control;
    struct buf text = {0};

    if (!game_is_timed(game))
        buf_add_text(&text, game->section);
    else if (control->seconds % MINUTE_SECONDS == 0)
        buf_printf(&text, "%d", control->seconds / MINUTE_SECONDS);
    else
        buf_printf(&text, "%ds", control->seconds);
    if (control->increment_seconds > 0)
        buf_printf(&text, "+%d", control->increment_seconds);
    if (control->delay_seconds > 0)
        buf_printf(&text, "d%d", control->delay_seconds);
    if (game_is_timed(game) && text.data[text.len - 1] != 's' && !control->increment_seconds &&
        !control->delay_seconds)
        buf_add_text(&text, " min");
    buf_add_char(out, ' ');
    screen_add_fitted(out, text.data, CONTROL_WIDTH);
    buf_free(&text);
}

static const struct seat *creator_of(const struct game *game)
{
    return &game->seat[game_side_of(game, game->creator)];
}

/* It names no move, or every move would print it again. */
static void add_sentence(const struct game *game, int64_t viewer, struct buf *out)
{
    const char *invited = game_opponent(game, game->creator)->name;

    buf_printf(out, "Game %lld: ", (long long)game->id);
    if (game->status != GAME_OPEN)
        buf_printf(out, "%s plays %s", game->seat[WHITE].name, game->seat[BLACK].name);
    else if (game->consultation)
        buf_printf(out, "%s and %s are forming teams", game->seat[WHITE].name,
                   game->seat[BLACK].name);
    else if (game->creator == viewer)
        buf_printf(out, "you %s%s", *invited ? "challenge " : "seek a game", invited);
    else
        buf_printf(out, "%s, rated %d, %s", creator_of(game)->name, creator_of(game)->rating,
                   *invited ? "challenges you" : "seeks a game");
    buf_printf(out, " in %s", game->section);
    if (game_is_timed(game)) {
        buf_add_text(out, ", ");
        clocks_add_control(out, &game->clocks.control);
    }
    buf_add_char(out, '.');
}

static void add_offer(const struct game *game, int64_t viewer, int width, struct buf *out)
{
    bool own = game->creator == viewer;
    bool challenge = game_is_challenge(game);
    const struct seat *seat = own && challenge ? game_opponent(game, viewer) : creator_of(game);

    screen_add_fitted(out, seat->name, width - 5);
    if (game->consultation)
        buf_add_text(out, " team");
    else
        buf_printf(out, " %4d", seat->rating);
    add_control(game, out);
    buf_add_text(out, own ? (challenge ? " you asked" : " your seek")
                          : (challenge ? " asks you" : " seeks"));
}

static void add_game(const struct game *game, int width, struct buf *out)
{
    int each = (width - 1) / 2;

    screen_add_fitted(out, game->seat[WHITE].name, each);
    buf_add_char(out, ' ');
    screen_add_fitted(out, game->seat[BLACK].name, width - 1 - each);
    add_control(game, out);
    buf_printf(out, " move %d", game_move_number(game));
}

static struct style game_row(void *context, size_t index, int width, struct buf *out)
{
    const struct game_rows *rows = context;
    const struct game *game = &rows->games.rows[index];
    int64_t viewer = rows->visit->player.id;
    int names_width = width - NUMBER_WIDTH - CONTROL_WIDTH - STATE_WIDTH - 2;

    if (ui_scrolls(rows->visit->ui)) {
        add_sentence(game, viewer, out);
        return STYLE_PLAIN;
    }
    buf_printf(out, "%*lld ", NUMBER_WIDTH - 1, (long long)game->id);
    if (game->status != GAME_OPEN) {
        add_game(game, names_width, out);
        return STYLE_PLAIN;
    }
    add_offer(game, viewer, names_width, out);
    return game->creator == viewer ? STYLE_QUIET : STYLE_GOOD;
}

static int64_t game_name(void *context, size_t index)
{
    return ((const struct game_rows *)context)->games.rows[index].id;
}

struct pane game_pane(struct game_rows *rows, const char *title, const char *empty)
{
    return (struct pane){
        .title = title, .empty = empty, .context = rows, .name = game_name, .row = game_row};
}

bool game_number_key(struct ui *ui, struct field *number, struct key key)
{
    bool digit = key.kind == KEY_CHAR && key.rune >= '0' && key.rune <= '9';

    return (digit || key.kind == KEY_BACKSPACE) && field_key(ui, number, key);
}

int64_t game_number_take(struct field *number, const struct pane *pane)
{
    int64_t id = 0;
    size_t index;

    if (!text_to_number(field_text(number), &id) && pane_chosen(pane, &index))
        id = pane->chosen;
    field_set(number, "");
    return id;
}
