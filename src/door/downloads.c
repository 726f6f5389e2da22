#include "download.h"

#include "menu_item.h"
#include "pager.h"
#include "served.h"
#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/club/export.h"
#include "zchess/club/talk.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_GAMES = 5000, /* the caller's line is not read while they are gathered */
    NUMBER_DIGITS = 12,
    ICONS_LIMIT_BYTES = 1024 * 1024,
};

struct parcel {
    char name[SECTION_BYTES + 32];
    struct buf pgn;
    size_t games;
    bool cut;
};

static bool add_game(struct visit *visit, int64_t id, struct parcel *parcel)
{
    struct match match = {0};
    struct remarks notes = {0};
    struct section section;
    bool added = visit_ok(visit, club_load_match(visit->club, id, &match));

    if (added && !game_has_player(&match.game, visit->player.id))
        added = visit_open_section(visit, match.game.section, &section);
    added = added && visit_ok(visit, club_notes(visit->club, id, &notes));
    if (added) {
        club_add_pgn(visit->club, &match, &notes, &parcel->pgn);
        parcel->games++;
    }
    remarks_free(&notes);
    match_free(&match);
    return added;
}

static int by_id(const void *a, const void *b)
{
    int64_t first = ((const struct game *)a)->id;
    int64_t second = ((const struct game *)b)->id;

    return (first > second) - (first < second);
}

static bool add_games(struct visit *visit, struct game_filter filter, struct parcel *parcel)
{
    struct games games;
    bool added;

    filter.statuses = GAME_STATUS_BIT(GAME_ACTIVE) | GAME_STATUS_BIT(GAME_FINISHED);
    filter.order = ORDER_LATEST;
    filter.limit = MOST_GAMES + 1;
    added = visit_ok(visit, club_games(visit->club, &filter, &games));
    if (added && games.count == 0) {
        ui_refuse(visit->ui, "There are no games to download.");
        added = false;
    }
    parcel->cut = games.count > MOST_GAMES;
    games.count -= parcel->cut;
    if (added)
        qsort(games.rows, games.count, sizeof *games.rows, by_id);
    for (size_t i = 0; added && i < games.count; i++)
        added = add_game(visit, games.rows[i].id, parcel);
    free(games.rows);
    return added;
}

/* A game's moves become one paragraph, as PGN's lines are wider than a page. */
static void show(struct visit *visit, const struct parcel *parcel)
{
    struct pager pager = {.title = parcel->name};
    char *text = memory_copy_text(buf_text(&parcel->pgn));
    bool in_moves = false;

    for (char *at = text; (at = strchr(at, '\n')); at++) {
        if (at[1] == '\n') {
            in_moves = !in_moves;
            at++;
        } else if (in_moves) {
            *at = ' ';
        }
    }
    pager_add_document(&pager, text);
    free(text);
    pager_run(visit->ui, &pager);
    pager_free(&pager);
}

static void offer(struct visit *visit, const struct parcel *parcel)
{
    const struct menu_item items[] = {{'Z', "Send it by ZMODEM"}, {'S', "Show it on the screen"}};
    char text[200];
    const struct backdrop backdrop = {.title = "Download", .text = text};

    text_format(text, sizeof text, "%s holds %s%zu game%s, in %zu bytes.", parcel->name,
                parcel->cut ? "the latest " : "", parcel->games,
                text_plural((int64_t)parcel->games), parcel->pgn.len);
    for (;;) {
        int chosen = menu_choose(visit->ui, &backdrop, items, COUNT_OF(items), NULL);

        if (chosen == MENU_NOTHING)
            return;
        if (items[chosen].key == 'S')
            show(visit, parcel);
        else if (download_send(visit, parcel->name, parcel->pgn.data, parcel->pgn.len))
            return;
    }
}

static bool pack_game(struct visit *visit, struct parcel *parcel)
{
    struct field number = {.limit = NUMBER_DIGITS};
    struct game current = {0};
    char text[100] = "Which game?";
    bool packed = false;
    int64_t id = 0;

    if (visit_current_game(visit, &current))
        text_format(text, sizeof text, "Which game? Enter alone takes game %lld.",
                    (long long)current.id);
    while (!packed && ask_text(visit->ui, &(struct backdrop){.title = "Download", .text = text},
                               "Game number:", &number)) {
        id = current.id;
        if (field_is_empty(&number) ? id != 0 : text_to_number(field_text(&number), &id))
            packed = add_game(visit, id, parcel);
        else
            ui_refuse(visit->ui, "Type the game's number. G and V at the main menu list them.");
        field_set(&number, "");
    }
    text_format(parcel->name, sizeof parcel->name, "GAME%lld.PGN", (long long)id);
    field_free(&number);
    return packed;
}

static bool pack_my_games(struct visit *visit, struct parcel *parcel)
{
    text_copy(parcel->name, sizeof parcel->name, "MYGAMES.PGN");
    return add_games(visit, (struct game_filter){.player = visit->player.id}, parcel);
}

static bool pack_section(struct visit *visit, struct parcel *parcel)
{
    text_format(parcel->name, sizeof parcel->name, "%s.PGN", visit->section.name);
    return add_games(visit, (struct game_filter){.section = visit->section.name}, parcel);
}

/* A sysop's own set, in screens/, takes the place of ours. */
static void send_icons(struct visit *visit, const char *name)
{
    char place[32];
    const struct embedded *ours = embedded_find(text_format(place, sizeof place, "icons/%s", name));
    char *path =
        home_resolve(club_home(visit->club), text_format(place, sizeof place, "screens/%s", name));
    struct buf bytes = {0};
    struct fault fault;

    if (file_read(path, ICONS_LIMIT_BYTES, &bytes, &fault) != STATUS_OK) {
        if (file_exists(path))
            log_write(visit->options->home_path, visit_name(visit), "%s", fault.text);
        buf_cut(&bytes, 0);
        buf_add(&bytes, ours->text, ours->len);
    }
    if (download_send(visit, name, bytes.data, bytes.len))
        ui_tell(visit->ui,
                "Sent %s. Unpack it into your terminal's icon folder, then press Ctrl-L.", name);
    buf_free(&bytes);
    free(path);
}

static const struct {
    char key;
    const char *label;
    bool (*pack)(struct visit *visit, struct parcel *parcel);
    const char *icons; /* where there is no `pack`; these come last */
} choices[] = {
    {'G', "One game, as PGN", pack_game, NULL},
    {'M', "All my games, as PGN", pack_my_games, NULL},
    {'S', "All games of this section, as PGN", pack_section, NULL},
    {'B', "RIP icons, black and white: ZC_BW.ZIP", NULL, "ZC_BW.ZIP"},
    {'R', "RIP icons, red and blue: ZC_RB.ZIP", NULL, "ZC_RB.ZIP"},
};

void downloads_screen(struct visit *visit)
{
    bool browser = served_by_browser(visit);
    const struct backdrop backdrop = {
        .title = "Downloads",
        .text = browser
                    ? "Any chess program reads PGN. A browser cannot take ZMODEM, so it is shown "
                      "on the screen."
                    : "Any chess program reads PGN. It is sent by ZMODEM, or shown on the screen."};
    struct menu_item items[COUNT_OF(choices)];
    int count = 0;
    int chosen;

    for (; count < (int)COUNT_OF(choices) && (choices[count].pack || !browser); count++)
        items[count] = menu_item(choices[count].key, "%s", choices[count].label);
    while ((chosen = menu_choose(visit->ui, &backdrop, items, count, NULL)) >= 0) {
        const char *icons = choices[chosen].icons;
        struct parcel parcel = {0};

        if (icons)
            send_icons(visit, icons);
        else if (choices[chosen].pack(visit, &parcel))
            (browser ? show : offer)(visit, &parcel);
        buf_free(&parcel.pgn);
    }
}
