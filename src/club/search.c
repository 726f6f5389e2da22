/* Finding games. The position narrows them first, as it needs no replay. */
#include "sightings.h"
#include "zchess/base/memory.h"
#include "zchess/base/pattern.h"
#include "zchess/chess/score.h"
#include "zchess/club/archive.h"
#include "zchess/club/league.h"
#include "zchess/club/openings.h"
#include "zchess/store/imports.h"

#include <stdlib.h>

enum field {
    FIELD_PLAYER,
    FIELD_OPENING,
    FIELD_MOVES,
    FIELD_COUNT,
};

static const char *const field_names[] = {"player", "opening", "moves"};

struct sieve {
    struct club *club;
    struct pattern *pattern[FIELD_COUNT]; /* NULL where anything will do */
    struct buf text;
    enum club_result result;
};

static bool matches(struct sieve *sieve, enum field field, const char *text)
{
    enum pattern_result found = pattern_search(sieve->pattern[field], text);

    if (found == PATTERN_TOO_COSTLY)
        sieve->result = club_refuse(sieve->club, CLUB_REFUSED,
                                    "The pattern for the %s takes too long. Try a simpler one.",
                                    field_names[field]);
    return found == PATTERN_YES;
}

static bool opening_matches(struct sieve *sieve, const struct history *history)
{
    buf_cut(&sieve->text, 0);
    opening_add_title(&sieve->text, club_opening(sieve->club, history, history->plies));
    return matches(sieve, FIELD_OPENING, buf_text(&sieve->text));
}

static bool moves_match(struct sieve *sieve, const struct history *history, bool numbered)
{
    buf_cut(&sieve->text, 0);
    history_add_moves(&sieve->text, history, 0, numbered);
    return matches(sieve, FIELD_MOVES, buf_text(&sieve->text));
}

static bool passes(struct sieve *sieve, int64_t id)
{
    struct pattern *const *wanted = sieve->pattern;
    struct history history;
    struct game game;
    bool passed;

    if (!wanted[FIELD_PLAYER] && !wanted[FIELD_OPENING] && !wanted[FIELD_MOVES])
        return true;
    if (!store_get_game(sieve->club->store, sieve->club->home_id, id, &game) ||
        (wanted[FIELD_PLAYER] && !matches(sieve, FIELD_PLAYER, game.seat[WHITE].name) &&
         !matches(sieve, FIELD_PLAYER, game.seat[BLACK].name)))
        return false;
    if (!wanted[FIELD_OPENING] && !wanted[FIELD_MOVES])
        return true;
    store_get_history(sieve->club->store, &game, &history);
    passed = (!wanted[FIELD_OPENING] || opening_matches(sieve, &history)) &&
             (!wanted[FIELD_MOVES] || moves_match(sieve, &history, false) ||
              moves_match(sieve, &history, true));
    history_free(&history);
    return passed;
}

static struct ids candidates(struct club *club, const struct search *search)
{
    struct section_names sections = sections_in_view(club, search->viewer, search->section);
    struct sightings seen = {0};
    struct ids ids = {0};

    store_read_begin(club->store);
    if (search->position)
        seen = sightings_of(club, search->position);
    else
        ids = store_played_games(club->store, club->home_id, &sections);
    for (size_t i = 0; i < seen.count; i++) {
        enum game_result result;

        if (store_played_result(club->store, club->home_id, &sections, seen.rows[i].game,
                                &result)) {
            ids.id = memory_grow(ids.id, ids.count, sizeof *ids.id);
            ids.id[ids.count++] = seen.rows[i].game;
        }
    }
    store_read_end(club->store);
    free(seen.rows);
    free(sections.name);
    return ids;
}

static void compile(struct sieve *sieve, enum field field, const char *source)
{
    struct fault fault;

    if (source && sieve->result == CLUB_OK &&
        pattern_compile(source, &sieve->pattern[field], &fault) != STATUS_OK)
        sieve->result = club_refuse(sieve->club, CLUB_REFUSED, "For the %s: %s", field_names[field],
                                    fault.text);
}

enum club_result club_find_games(struct club *club, const struct search *search, struct ids *out)
{
    struct sieve sieve = {club, .result = CLUB_OK};
    size_t kept = 0;

    compile(&sieve, FIELD_PLAYER, search->player);
    compile(&sieve, FIELD_OPENING, search->opening);
    compile(&sieve, FIELD_MOVES, search->moves);
    *out = sieve.result == CLUB_OK ? candidates(club, search) : (struct ids){0};
    /* One reading a game, so that a long search does not keep the write-ahead log growing. */
    for (size_t i = 0; sieve.result == CLUB_OK && i < out->count; i++) {
        store_read_begin(club->store);
        if (passes(&sieve, out->id[i]))
            out->id[kept++] = out->id[i];
        store_read_end(club->store);
    }
    out->count = kept;
    for (enum field field = 0; field < FIELD_COUNT; field++) {
        if (sieve.pattern[field])
            pattern_free(sieve.pattern[field]);
    }
    buf_free(&sieve.text);
    return club_checked(club, sieve.result);
}

enum club_result club_find_seated(struct club *club, const char *name, int64_t *id)
{
    struct player player = {0};
    enum club_result result = club_find_anyone(club, name, &player);

    *id = result == CLUB_NO_PLAYER ? store_find_imported_name(club->store, name) : player.id;
    return result == CLUB_NO_PLAYER && *id ? CLUB_OK : result;
}
