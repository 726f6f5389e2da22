/* Seeking a real-time game, or challenging a caller to one. */
#include "list.h"
#include "live.h"
#include "lobby.h"
#include "zchess/base/memory.h"
#include "zchess/club/pairing.h"
#include "zchess/club/roster.h"
#include "zchess/rules/clocks.h"

#include <stdlib.h>
#include <string.h>

struct choices {
    struct visit *visit;
    struct section *sections;
    size_t count;
};

static int by_clock(const void *a, const void *b)
{
    const struct section *one = a;
    const struct section *other = b;

    return one->clock_seconds != other->clock_seconds ? one->clock_seconds - other->clock_seconds
                                                      : strcmp(one->name, other->name);
}

static void find_sections(struct choices *choices)
{
    struct visit *visit = choices->visit;
    struct section_names names = section_list(club_home(visit->club));

    choices->sections = memory_new(names.count, sizeof *choices->sections);
    for (size_t i = 0; i < names.count; i++) {
        struct section *section = &choices->sections[choices->count];

        choices->count += club_section(visit->club, names.name[i], section) == CLUB_OK &&
                          section->kind == SECTION_REAL_TIME &&
                          club_may_enter(&visit->player, section);
    }
    qsort(choices->sections, choices->count, sizeof *choices->sections, by_clock);
    free(names.name);
}

static size_t count_sections(void *context)
{
    return ((const struct choices *)context)->count;
}

static struct style section_row(void *context, size_t index, struct buf *out)
{
    const struct choices *choices = context;
    const struct section *section = &choices->sections[index];
    struct time_control control = clocks_control_of(section);

    buf_printf(out, ui_reads(choices->visit->ui) ? "%zu: %s, " : "%3zu  %-10s ", index + 1,
               section->name);
    clocks_add_control(out, &control);
    return STYLE_PLAIN;
}

/* A second press of the key is no wish for a second game. */
static bool has_offered(struct visit *visit, const struct section *section, int64_t opponent)
{
    const struct game_filter filter = {.section = section->name,
                                       .player = visit->player.id,
                                       .statuses = GAME_STATUS_BIT(GAME_OPEN)};
    struct games offers;
    bool found = false;

    visit_ok(visit, club_games(visit->club, &filter, &offers));
    for (size_t i = 0; i < offers.count; i++)
        found |= offers.rows[i].creator == visit->player.id && offers.rows[i].awaited == opponent;
    free(offers.rows);
    return found;
}

static void offer(struct visit *visit, const struct section *section, const struct player *opponent)
{
    struct time_control control = clocks_control_of(section);
    int64_t invited = opponent ? opponent->id : 0;
    struct buf warning = {0};
    int64_t id;

    if (has_offered(visit, section, invited)) {
        ui_refuse(visit->ui, "You have made that offer already. U withdraws it.");
        return;
    }
    if (!visit_ok(visit, club_offer_game(visit->club, visit->player.id, section, invited,
                                         COLOUR_BY_LOT, &id)))
        return;
    if (live_add_time_warning(visit, &control, &warning))
        ui_refuse(visit->ui, "%s U withdraws your offer.", warning.data);
    else
        ui_tell(visit->ui, "The board opens when %s accepts. U withdraws your offer.",
                opponent ? opponent->name : "someone");
    buf_free(&warning);
}

void lobby_offer(struct visit *visit, const struct player *opponent)
{
    struct choices choices = {.visit = visit};
    char title[NAME_BYTES + 16];
    struct list list = {
        .title = opponent ? text_format(title, sizeof title, "Challenge %s", opponent->name)
                          : "Seek a game",
        .empty = "This door has no real-time section that is open to you.",
        .choose = "offer",
        .label = "Number:",
        .context = &choices,
        .load = count_sections,
        .row = section_row};

    find_sections(&choices);
    if (list_run(visit->ui, &list) == LIST_CHOSEN)
        offer(visit, &choices.sections[list.selected], opponent);
    free(choices.sections);
}
