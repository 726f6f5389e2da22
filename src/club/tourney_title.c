/* Telling the players who won the tournament. */
#include "directing.h"

#include "waking.h"

#include <stdlib.h>
#include <string.h>

void title_announce(struct club *club, const struct stage *last, const char *lead)
{
    struct competitors told = {0};
    struct buf words = {0};

    buf_printf(&words, "%s ", lead);
    cross_add_champions(&words, last);
    for (int number = 1; number <= last->number; number++) {
        struct competitors players = store_competitors(club->store, last->tourney.id, number);

        for (size_t i = 0; i < players.count; i++) {
            if (players.rows[i].deleted || competitors_find(&told, players.rows[i].player))
                continue;
            competitors_add(&told, &players.rows[i]);
            tourney_telegram(club, last, players.rows[i].player, buf_text(&words));
        }
        free(players.rows);
    }
    club_wake_player(club, 0);
    free(told.rows);
    buf_free(&words);
}

/* Leaves `champions` empty if the stage cannot be read. */
static void read_champions(struct act *act, struct stage *stage, struct buf *champions)
{
    if (tourney_load(act->club, act->game.section, 0, stage) == CLUB_OK)
        cross_add_champions(champions, stage);
}

void title_follow_correction(struct act *act)
{
    struct buf before = {0};
    struct buf after = {0};
    struct stage stage;
    char lead[48];

    read_champions(act, &stage, &before);
    stage_free(&stage);
    /* Standings are worked out from the stored games. */
    store_put_game(act->club->store, act->club->home_id, &act->game);
    read_champions(act, &stage, &after);
    text_format(lead, sizeof lead, "Game %lld was corrected.", (long long)act->game.id);
    if (after.len > 0 && strcmp(buf_text(&before), buf_text(&after)) != 0)
        title_announce(act->club, &stage, lead);
    stage_free(&stage);
    buf_free(&before);
    buf_free(&after);
}
