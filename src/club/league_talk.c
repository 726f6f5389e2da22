/* Messages between two boards. Each is sealed once for either board, which takes no secret key, so
 * a door can do it, and lets a restored board read its own again. */
#include "sharing.h"

#include "zchess/base/memory.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    VARIANT = sodium_base64_VARIANT_ORIGINAL
};

/* So that nobody can pass a box off as another game's, or as the other side's. */
static void add_label(struct buf *out, const char *join, int64_t side)
{
    buf_printf(out, "%s %s ", join, side == WHITE ? "white" : "black");
}

/* "?" for a key that nothing can be sealed to. */
static char *seal(const struct buf *plain, const struct league_board *board)
{
    size_t len = plain->len + crypto_box_SEALBYTES;
    size_t room = sodium_base64_encoded_len(len, VARIANT);
    unsigned char signing[crypto_sign_PUBLICKEYBYTES];
    unsigned char key[crypto_box_PUBLICKEYBYTES];
    unsigned char *box = memory_new(len, 1);
    char *text = memory_new(room, 1);

    if (board &&
        sodium_hex2bin(signing, sizeof signing, board->key, 2 * sizeof signing, NULL, NULL, NULL) ==
            0 &&
        crypto_sign_ed25519_pk_to_curve25519(key, signing) == 0 &&
        crypto_box_seal(box, (const unsigned char *)plain->data, plain->len, key) == 0)
        sodium_bin2base64(text, room, box, len, VARIANT);
    else
        text[0] = '?';
    free(box);
    return text;
}

enum club_result league_share_message(struct act *act, const char *text)
{
    struct club *club = act->club;
    struct league_tie tie;
    struct league_event event = {
        .verb = VERB_SAY, .side = game_side_of(&act->game, act->player), .topic = tie.pairing};
    char other[BOARD_ID_BYTES];
    struct buf plain = {0};
    struct league league;
    char *boxes[2];

    if (!store_remote_board(club->store, game_opponent(&act->game, act->player)->player, other) ||
        !store_get_tie(club->store, act->game.id, &tie))
        return CLUB_OK;
    if (!*tie.pairing)
        return CLUB_NOT_STARTED;
    league = league_load(club, act->game.section);
    add_label(&plain, tie.pairing, event.side);
    buf_add_text(&plain, text);
    event.box[event.side] = boxes[0] = seal(&plain, league.boards.rows);
    event.box[side_other((enum side)event.side)] = boxes[1] =
        seal(&plain, league_board(&league, other));
    league_say(&league, &event);
    free(boxes[1]);
    free(boxes[0]);
    buf_free(&plain);
    league_free(&league);
    return CLUB_OK;
}

/* NULL if it does not open. */
static char *unseal(const char *text, const unsigned char *secret)
{
    size_t room = strlen(text);
    unsigned char *box = memory_new(room, 1);
    unsigned char *plain = memory_new(room + 1, 1);
    unsigned char key[crypto_box_SECRETKEYBYTES];
    unsigned char public[crypto_box_PUBLICKEYBYTES];
    size_t len;

    if (sodium_base642bin(box, room, text, room, NULL, &len, NULL, VARIANT) != 0 ||
        crypto_sign_ed25519_sk_to_curve25519(key, secret) != 0 ||
        crypto_scalarmult_base(public, key) != 0 ||
        crypto_box_seal_open(plain, box, len, public, key) != 0) {
        free(plain);
        plain = NULL;
    }
    sodium_memzero(key, sizeof key);
    free(box);
    return (char *)plain;
}

static void hear(struct act *act, const struct league_event *event, enum side ours,
                 const unsigned char *secret)
{
    char *plain = unseal(event->box[ours], secret);
    struct buf label = {0};

    add_label(&label, event->topic, event->side);
    act->player = act->game.seat[event->side].player;
    if (plain && strncmp(plain, label.data, label.len) == 0)
        act_add_message(act, plain + label.len);
    act->player = 0;
    buf_free(&label);
    free(plain);
}

static int by_arrival(const void *one, const void *other)
{
    int64_t a = ((const struct league_event *)one)->number;
    int64_t b = ((const struct league_event *)other)->number;

    return (a > b) - (a < b);
}

void sitting_hear(const struct sitting *sitting, struct act *act, const unsigned char *secret)
{
    const struct league_pairing *pairing = &sitting->pairing;
    const struct league_span said = league_events_naming(&pairing->events, VERB_SAY, "");
    enum side ours =
        league_is_own(sitting->league, league_seat(pairing, WHITE)->board) ? WHITE : BLACK;
    struct league_event *news;
    size_t count = 0;

    if (!league_is_own(sitting->league, league_seat(pairing, ours)->board))
        return;
    news = memory_new(said.count + 1, sizeof *news);
    for (size_t i = 0; i < said.count; i++) {
        if (said.rows[i]->number > sitting->known && league_speaks_for_side(pairing, said.rows[i]))
            news[count++] = *said.rows[i];
    }
    qsort(news, count, sizeof *news, by_arrival);
    for (size_t i = 0; i < count; i++)
        hear(act, &news[i], ours, secret);
    free(news);
}
