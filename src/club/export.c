/* A game is owed to GAMES.PGN from the commit that ends it until the commit after its bytes are on
 * disk. A crash in between leaves it both written and owed, which its id in the file reveals. */
#include "zchess/club/export.h"

#include "internal.h"
#include "zchess/base/log.h"
#include "zchess/club/openings.h"
#include "zchess/club/teams.h"
#include "zchess/files/game_pgn.h"
#include "zchess/files/games_file.h"
#include "zchess/files/pgn_notes.h"
#include "zchess/store/imports.h"
#include "zchess/store/nightly.h"

#include <stdlib.h>

enum {
    /* So that a door, which looks only at the tail, sees all of MAINT's last batch. */
    BATCH_BYTES = GAMES_FILE_TAIL_BYTES / 4,
    BATCH_GAMES = 200,
};

static void tag_opening(struct club *club, struct pgn_game *pgn)
{
    struct opening opening = club_opening(club, &pgn->history, pgn->history.plies);

    if (*opening.code)
        pgn_set_tag(pgn, "ECO", opening.code);
    if (*opening.name)
        pgn_set_tag(pgn, "Opening", opening.name);
    if (*opening.variation)
        pgn_set_tag(pgn, "Variation", opening.variation);
}

/* PGN puts a colon between those who play one side together. */
static void tag_teams(struct club *club, const struct game *game, struct pgn_game *pgn)
{
    for (enum side side = WHITE; game->consultation && side <= BLACK; side++) {
        struct buf names = {0};

        club_add_teammates(club, &game->seat[side].team, ROLE_MEMBER, ":", &names);
        pgn_set_tag(pgn, side == WHITE ? "WhiteTeam" : "BlackTeam", game->seat[side].name);
        pgn_set_tag(pgn, side == WHITE ? "WhiteMembers" : "BlackMembers", buf_text(&names));
        buf_free(&names);
    }
}

/* As it came, with the notes that it has been given here. False if there is no such text. */
static bool add_imported(struct club *club, int64_t game, const struct remarks *notes,
                         struct buf *out)
{
    struct buf text = {0};
    int64_t annotator = store_get_import(club->store, game, &text);

    if (annotator)
        pgn_notes_add(out, text.data, notes, annotator);
    buf_free(&text);
    return annotator;
}

void club_add_pgn(struct club *club, const struct match *match, const struct remarks *notes,
                  struct buf *out)
{
    const struct config *config = &club->home->config;
    struct pgn_game pgn;

    if (match->game.imported && add_imported(club, match->game.id, notes, out))
        return;
    game_pgn_build(&match->game, &match->history, notes, config->bbs_name, &pgn);
    game_pgn_complete(&pgn, &match->game, club->home_uid, config->max_days);
    tag_opening(club, &pgn);
    tag_teams(club, &match->game, &pgn);
    pgn_write(&pgn, out);
    pgn_free(&pgn);
}

static enum club_result settle(struct club *club, void *context)
{
    const struct ids *batch = context;

    for (size_t i = 0; i < batch->count; i++)
        store_drop_chore(club->store, CHORE_SAVE_PGN, batch->id[i]);
    return CLUB_OK;
}

/* Adds nothing if someone else got there first, or the result has been cancelled since. */
static enum club_result add_if_owed(struct club *club, const struct games_file *file, int64_t game,
                                    struct buf *text)
{
    char id[GAME_PGN_ID_BYTES];
    struct match match = {0};
    enum club_result result = club_load_match(club, game, &match);

    if (result == CLUB_OK && match.game.status == GAME_FINISHED &&
        store_has_chore(club->store, CHORE_SAVE_PGN, game) &&
        !games_file_has(file, game_pgn_id(&match.game, club->home_uid, id)))
        club_add_pgn(club, &match, &(struct remarks){0}, text);
    match_free(&match);
    return club_checked(club, result);
}

/* Takes one batch off the front of `owed`. */
static enum club_result save_batch(struct club *club, struct games_file *file, struct ids *owed,
                                   int64_t *added)
{
    struct ids batch = {owed->id, 0};
    enum club_result result = CLUB_OK;
    struct buf text = {0};
    struct fault fault;
    int64_t games = 0;

    while (result == CLUB_OK && batch.count < owed->count && batch.count < BATCH_GAMES &&
           text.len < BATCH_BYTES) {
        size_t before = text.len;

        result = add_if_owed(club, file, batch.id[batch.count++], &text);
        games += text.len > before;
    }
    if (result == CLUB_OK)
        result = club_pass_on(club, games_file_add(file, &text, &fault), CLUB_BAD_FILE, &fault);
    if (result == CLUB_OK) {
        *added += games;
        result = club_write(club, settle, &batch);
    }
    owed->id += batch.count;
    owed->count -= batch.count;
    buf_free(&text);
    return result;
}

static enum club_result save(struct club *club, const char *section, struct ids owed, bool whole,
                             int64_t *added)
{
    char *path = section_path(club->home, section, GAMES_FILE);
    struct games_file file;
    struct fault fault;
    enum club_result result =
        club_pass_on(club, games_file_open(&file, path, whole, &fault), CLUB_BAD_FILE, &fault);

    while (result == CLUB_OK && owed.count > 0)
        result = save_batch(club, &file, &owed, added);
    games_file_close(&file);
    free(path);
    return result;
}

enum club_result club_save_owed_games(struct club *club, const char *section, int64_t *added)
{
    struct ids owed = store_chores(club->store, CHORE_SAVE_PGN, club->home_id, section);
    enum club_result result = club_checked(club, CLUB_OK);

    *added = 0;
    if (owed.count > 0)
        result = save(club, section, owed, true, added);
    free(owed.id);
    return result;
}

void export_ended_game(struct club *club, int64_t id)
{
    struct game game;
    int64_t added = 0;

    if (store_get_game(club->store, club->home_id, id, &game) &&
        save(club, game.section, (struct ids){&id, 1}, false, &added) != CLUB_OK)
        log_write(club->home->path, "", "game %lld waits for MAINT to save it: %s", (long long)id,
                  club->detail.text);
}
