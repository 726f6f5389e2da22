/* The opening, menu, help and goodbye screens of the home's screens folder. */
#include "art.h"
#include "look_screens.h"
#include "zchess/base/clock.h"
#include "zchess/club/roster.h"
#include "zchess/club/talk.h"
#include "zchess/files/bulletin.h"

#include <stdlib.h>

enum {
    GOODBYE_PAGE_MS = 5000
};

/* Before the caller has logged in, these are all empty. */
static void add_own_figures(struct visit *visit, struct template_values *values)
{
    struct standing standing = {0};
    struct remarks telegrams = {0};
    struct games games = {0};
    int64_t player = visit->player.id;

    if (!player) {
        for (int i = 0; i < 3; i++)
            template_values_add(values, "%s", "");
        return;
    }
    visit_ok(visit, club_standing(visit->club, &visit->section, &visit->player, &standing));
    visit_ok(visit, club_unfinished(visit->club, player, &games));
    visit_ok(visit, club_telegrams(visit->club, player, false, &telegrams));
    template_values_add(values, "%d", standing.rating);
    template_values_add(values, "%zu", games_put_calls_first(&games, player));
    template_values_add(values, "%zu", telegrams.count);
    remarks_free(&telegrams);
    free(games.rows);
}

static void add_ratings(struct visit *visit, size_t most, struct template_values *values)
{
    struct standings list = {0};

    if (most > 0 && visit->player.id)
        visit_ok(visit, club_standings(visit->club, &visit->section, &list));
    for (size_t i = 0; i < list.count && i < most; i++)
        standing_add_values(&list.rows[i], values);
    free(list.rows);
}

/* `out` is zeroed, and the caller frees it. */
static bool fill(struct visit *visit, enum own_screen which, struct screen *out)
{
    const struct ui *ui = visit->ui;
    const struct art *art = gallery_art(ui->gallery, club_home(visit->club), which, ui_scrolls(ui));
    struct template_values values = {0};
    char date[TIME_BYTES];

    if (!art)
        return false;
    template_values_add(&values, "%s", visit->config->bbs_name);
    template_values_add(&values, "%s", clock_format(club_now(visit->club), CLOCK_DATE, date));
    template_values_add(&values, "%s", visit->config->sysop);
    template_values_add(&values, "%s", visit_name(visit));
    template_values_add(&values, "%d", ui->status.node);
    if (ui->status.minutes_left < 0)
        template_values_add(&values, "many");
    else
        template_values_add(&values, "%lld", (long long)ui->status.minutes_left);
    template_values_add(&values, "%s", visit->section.name);
    template_values_add(&values, "%s", visit->section.rating_list);
    add_own_figures(visit, &values);
    add_ratings(visit, art_rows(art), &values);
    art_fill(art, &values, out);
    template_values_free(&values);
    return true;
}

/* The picture has the title bar's place, unless there is a banner to show under that. */
static void begin(struct ui *ui, const char *title)
{
    struct buf banner = {0};

    ui_add_banner(ui, &banner);
    if (ui_scrolls(ui) || banner.len > 0)
        page_begin(ui, title);
    else
        page_clear(ui);
    buf_free(&banner);
}

/* A screen reader is given all at once. */
static int rows_for_art(const struct ui *ui, int spare_rows)
{
    return ui_reads(ui) ? ART_MOST_ROWS : ui->screen.height - ui->row - spare_rows;
}

bool own_screen_draw(struct visit *visit, enum own_screen which, const char *title, int spare_rows)
{
    struct ui *ui = visit->ui;
    struct screen picture = {0};

    if (!fill(visit, which, &picture))
        return false;
    begin(ui, title);
    art_draw(ui, &picture, 0, ui_scrolls(ui) ? picture.height : rows_for_art(ui, spare_rows));
    screen_free(&picture);
    return true;
}

/* Returns the row of the picture after the last one shown. */
static int draw_page(struct ui *ui, const struct screen *picture, int first,
                     const struct showing *showing)
{
    struct area foot = {PAGE_MARGIN, ui->screen.height - 1, page_width(ui), 1};
    const char *prompt;
    int rows;

    begin(ui, showing->title);
    rows = rows_for_art(ui, 1);
    /* The last page is filled from above, as if the picture had scrolled. */
    if (!ui_scrolls(ui) && first + rows > picture->height)
        first = picture->height > rows ? picture->height - rows : 0;
    art_draw(ui, picture, first, rows);
    prompt =
        first + rows < picture->height ? "Press any key for more, or X." : showing->last_prompt;
    if (ui_scrolls(ui))
        field_draw(ui, foot, prompt, NULL);
    else if (ui->notice.len > 0)
        page_draw_text(ui, foot, ui->notice_is_bad ? STYLE_BAD : STYLE_GOOD, ui->notice.data);
    else
        page_draw_text(ui, foot, STYLE_GOOD, prompt);
    screen_add_zone(&ui->screen, (struct area){0, 0, ui->screen.width, ui->screen.height},
                    key_for_char(' '));
    return first + rows;
}

bool own_screen_show(struct visit *visit, enum own_screen which, struct showing *showing)
{
    struct ui *ui = visit->ui;
    struct screen picture = {0};
    int first = 0;

    if (!fill(visit, which, &picture))
        return false;
    do {
        int64_t turn_at_ms = showing->page_ms ? clock_steady_ms() + showing->page_ms : UI_NEVER;
        int next;

        do {
            next = draw_page(ui, &picture, first, showing);
            ui_redraw_at(ui, turn_at_ms);
        } while (ui_wait(ui, &showing->key) != UI_KEY && !ui->leaving &&
                 clock_steady_ms() < turn_at_ms);
        first = next;
    } while (first < picture.height && !ui->leaving && !key_is_back(showing->key));
    screen_free(&picture);
    return true;
}

void goodbye_show(struct visit *visit)
{
    own_screen_show(
        visit, OWN_GOODBYE,
        &(struct showing){"Goodbye", "Press any key to leave.", .page_ms = GOODBYE_PAGE_MS});
}
