#include "name_log.h"

#include "internal.h"
#include "zchess/base/log.h"
#include "zchess/club/player_files.h"
#include "zchess/files/player_lists.h"
#include "zchess/files/player_nam.h"

#include <stdlib.h>

/* Frees `members`. A list that no section uses has no files. */
static void append(struct club *club, const char *list, struct members *members)
{
    char *folder = members->count > 0 ? player_list_folder(club->home, list) : NULL;
    struct fault fault;

    if (folder && nam_append(folder, list, members, &fault) != STATUS_OK)
        log_write(club->home->path, "", "%s", fault.text);
    free(folder);
    members_free(members);
}

static void note_on(struct club *club, const char *list, int64_t player)
{
    struct members members = {0};

    store_add_member(club->store, store_find_list(club->store, club->home_id, list), player,
                     &members);
    if (members.count > 0 && !members.rows[0].rating && !player_list_is_shared(list))
        members_free(&members);
    append(club, list, &members);
}

static void note_everywhere(struct club *club, int64_t player)
{
    struct ids lists = store_lists_of(club->store, club->home_id, player);
    char name[SECTION_BYTES];

    note_on(club, SECTION_DEFAULT, player);
    for (size_t i = 0; i < lists.count; i++) {
        if (store_list_name(club->store, lists.id[i], name, sizeof name))
            note_on(club, name, player);
    }
    free(lists.id);
}

static void note_game(struct club *club, int64_t game)
{
    struct members members = {0};
    char list[SECTION_BYTES] = "";

    store_add_game_members(club->store, game, list, sizeof list, &members);
    for (size_t i = 0; i < members.count; i++) {
        members.rows[i].game = game;
        members.rows[i].game_at = club->now();
    }
    append(club, list, &members);
}

void name_log_note(struct club *club, int64_t player)
{
    club_after(club, note_everywhere, player);
}

void name_log_post(struct club *club, const struct ledger_entry *entry)
{
    store_post_entry(club->store, entry);
    if (entry->game)
        club_after(club, note_game, entry->game);
    else
        name_log_note(club, entry->player);
}

void club_note_player(struct club *club, const struct section *section, int64_t player)
{
    struct fault fault;

    note_on(club, section->rating_list, player);
    if (store_check(club->store, &fault) != STATUS_OK)
        log_write(club->home->path, "", "%s", fault.text);
}
