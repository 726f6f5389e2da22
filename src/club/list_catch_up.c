/* Taking from PLAYERS.NAM what the database lacks. A line holds a player's whole state at one
 * revision, so only the latest counts, and only where the database's own revision is older. */
#include "list_files.h"

#include "records.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

struct catching {
    const char *path;
    const struct members *lines; /* by player, then by revision */
    struct members news;         /* copies of the lines to apply, sharing their texts */
    int64_t highest_id;
};

static int by_player_and_age(const void *one, const void *other)
{
    const struct member *a = one;
    const struct member *b = other;

    if (a->id != b->id)
        return COMPARE(a->id, b->id);
    if (a->tag != b->tag)
        return COMPARE(a->tag, b->tag);
    return a->revision != b->revision ? COMPARE(a->revision, b->revision)
                                      : COMPARE(a->line, b->line);
}

/* 1.7's rule for records that share a name: the most games, and the latest on a tie. */
static int by_claim_to_name(const void *one, const void *other)
{
    const struct member *a = one;
    const struct member *b = other;
    int games = COMPARE(score_games(b->score), score_games(a->score));

    return games ? games : COMPARE(b->line, a->line);
}

static bool has_newer_figures(const struct member *line, const struct member *stored)
{
    return line->rating && line->revision >= stored->standing_revision &&
           (line->rating != stored->rating ||
            memcmp(&line->score, &stored->score, sizeof line->score) != 0);
}

static void find_news(struct list_files *list, struct catching *catching)
{
    struct store *store = list->club->store;
    const struct members *lines = catching->lines;
    int64_t id = store_find_list(store, list->home, list->name);

    store_read_begin(store);
    for (size_t i = 0; i < lines->count; i++) {
        const struct member *line = &lines->rows[i];
        struct member stored;

        catching->highest_id = line->id;
        if (i + 1 < lines->count && line[1].id == line->id && line[1].tag == line->tag)
            continue;
        if (!store_find_member(store, id, line, &stored) || line->revision > stored.revision ||
            has_newer_figures(line, &stored))
            *members_add(&catching->news) = *line;
    }
    store_read_end(store);
}

/* Frees every name that is given up before any is taken, since players may have traded names. */
static void release_name(struct list_change *change, const struct member *line)
{
    struct store *store = change->club->store;
    struct member stored;
    struct player player;

    if (!store_find_member(store, change->list, line, &stored) || stored.deleted ||
        line->revision <= stored.revision || !store_get_player(store, stored.id, &player))
        return;
    if (line->deleted || strcmp(player.name, line->name) != 0)
        store_release_name(store, stored.id);
}

static void restore_name(struct list_change *change, const struct member *line,
                         struct player *player)
{
    char start[NAME_BYTES];
    struct player holder;

    text_copy(player->name, sizeof player->name, line->name);
    if (line->deleted || !store_find_player(change->club->store, line->name, &holder) ||
        holder.id == player->id)
        return;
    record_cut_name(line->name, start);
    text_format(player->name, sizeof player->name, "%s (%lld)", start, (long long)player->id);
    list_say(&change->report.done, "Another player is named %s, so this one is now %s.", line->name,
             player->name);
}

/* True if that changed what others see of the player. */
static bool restore_player(struct list_change *change, const struct member *line, int64_t id)
{
    struct player player;
    bool is_new;
    bool differs;

    if (!store_get_player(change->club->store, id, &player) || player.deleted)
        return false;
    is_new = !player.name[0];
    differs = strcmp(player.name, line->name) != 0 || player.banned != line->banned;
    if (is_new) {
        player.created_at = change->club->now();
        player.options.mouse = true;
    }
    restore_name(change, line, &player);
    text_copy(player.host_user, sizeof player.host_user, line->host_user);
    player.security = line->security;
    player.last_on = line->last_on;
    player.banned = line->banned;
    player.name_cut = line->name_cut;
    player.options.display = line->display ? line->display : DISPLAY_DETECT;
    player.options.skip_opening = line->skip_opening;
    if (!line->deleted) {
        store_put_player(change->club->store, &player);
        return differs;
    }
    records_delete(change->club, &player);
    change->report.deleted += !is_new;
    return false;
}

static bool restore_figures(struct list_change *change, const struct member *line, int64_t id)
{
    return records_set(change->club, change->list, id,
                       (struct record_edit){line->rating, line->score}, LEDGER_RECOVERED);
}

/* For a line of an unknown player whose name is taken. The holder wins a tie, being the later. */
static void contest_name(struct list_change *change, const struct member *line, int64_t holder)
{
    struct standing standing;
    bool listed = store_get_standing(change->club->store, change->list, holder, &standing);

    if (!line->rating || (listed && score_games(line->score) <= score_games(standing.score)))
        return;
    restore_figures(change, line, holder);
    ++*(listed ? &change->report.changed : &change->report.added);
}

static void take_line(struct list_change *change, const struct member *line, struct member stored)
{
    bool was_listed = stored.rating != 0;
    bool changed = false;

    if (line->revision > stored.revision) {
        changed = restore_player(change, line, stored.id);
        stored.revision = line->revision;
    }
    if (has_newer_figures(line, &stored)) {
        changed |= restore_figures(change, line, stored.id);
        stored.standing_revision = line->revision;
    }
    store_set_revisions(change->club->store, change->list, &stored);
    if (changed && line->rating && !line->deleted && !stored.deleted)
        ++*(was_listed ? &change->report.changed : &change->report.added);
}

static void take_unknown(struct list_change *change, const struct member *line)
{
    const struct catching *catching = change->context;
    struct store *store = change->club->store;
    struct player holder;

    if (!line->deleted && store_find_player(store, line->name, &holder))
        contest_name(change, line, holder.id);
    else
        take_line(change, line,
                  (struct member){.id = store_revive_member(store, line, catching->highest_id),
                                  .revision = -1});
}

/* A game whose result is in the figures that are coming back must not be rated a second time. */
static void spare_game(struct list_change *change, const struct member *line)
{
    struct store *store = change->club->store;
    struct member stored;

    if (line->game && store_find_member(store, change->list, line, &stored) &&
        line->revision > stored.standing_revision &&
        store_spare_game(store, change->list, stored.id, line))
        list_say_spared(&change->report, line->game);
}

static enum club_result take_news(struct list_change *change)
{
    const struct catching *catching = change->context;
    const struct member *first = catching->news.rows;
    const struct member *end = first + catching->news.count;
    const struct player_report *made = &change->report;
    struct member stored;

    for (size_t i = 0; i < catching->lines->count; i++)
        spare_game(change, &catching->lines->rows[i]);
    for (const struct member *line = first; line < end; line++)
        release_name(change, line);
    for (const struct member *line = first; line < end; line++) {
        if (store_find_member(change->club->store, change->list, line, &stored))
            take_line(change, line, stored);
    }
    for (const struct member *line = first; line < end; line++) {
        if (!store_find_member(change->club->store, change->list, line, &stored))
            take_unknown(change, line);
    }
    if (made->added || made->changed || made->deleted)
        list_say(&change->report.done,
                 "From %s: %lld player%s put back on the %s list, %lld brought up to date, %lld "
                 "deleted.",
                 catching->path, (long long)made->added, text_plural(made->added),
                 change->files->name, (long long)made->changed, (long long)made->deleted);
    return CLUB_OK;
}

enum club_result list_catch_up(struct list_files *list, const char *path, struct members *lines)
{
    struct catching catching = {.path = path, .lines = lines};
    enum club_result result;

    if (lines->count == 0)
        return CLUB_OK;
    qsort(lines->rows, lines->count, sizeof *lines->rows, by_player_and_age);
    find_news(list, &catching);
    result = club_checked(list->club, CLUB_OK);
    if (result == CLUB_OK && catching.news.count > 0) {
        qsort(catching.news.rows, catching.news.count, sizeof *lines->rows, by_claim_to_name);
        result = list_write(list, take_news, &catching);
    }
    free(catching.news.rows);
    return result;
}
