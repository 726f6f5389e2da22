/* Applying one packet from a link: its acknowledgement, its keys and its events. */
#include "run.h"

#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEN_DAYS = 90
};

static void note_seen(struct club *club, const char *digest)
{
    store_note_seen(club_store(club), club_home_id(club), digest, club_now(club),
                    club_now(club) - (int64_t)SEEN_DAYS * DAY_SECONDS);
}

struct complaint {
    struct league *league;
    const char *link;
    const char *digest;
    const char *text;
};

static enum club_result complain(struct club *club, void *context)
{
    const struct complaint *complaint = context;
    struct league_board *board = league_board(complaint->league, complaint->link);

    board->errors++;
    board->error_at = club_now(club);
    text_copy(board->error, sizeof board->error, complaint->text);
    league_put_board(complaint->league, board);
    if (complaint->digest)
        note_seen(club, complaint->digest);
    return CLUB_OK;
}

void receive_complain(struct run *run, struct share *share, const char *link, const char *digest,
                      const char *text)
{
    buf_printf(&run->report->warnings, "%s\n", text);
    log_write(club_home(run->club)->path, "NET", "%s", text);
    if (share->usable)
        run_write(run, share, complain, &(struct complaint){&share->league, link, digest, text});
}

struct receiving {
    struct run *run;
    struct share *share;
    const struct envelope *envelope;
    struct packet *packet;
    bool follows;   /* on from what is held here, so that no event comes before its causes */
    bool eavesdrop; /* this board is the watcher, whatever NET.CFG calls the others */
    struct league_boards strangers;
    struct fault trouble;
    int64_t taken;
};

/* A key that is known already is never replaced by what a packet says. */
static const char *key_of(struct receiving *receiving, const char *name)
{
    const struct league *league = &receiving->share->league;
    const struct league_board *link = league_board(league, receiving->envelope->address.from);
    const struct league_board *known = league_board(league, name);
    struct league_boards *strangers = &receiving->strangers;
    struct league_board board = {.kind = BOARD_INTRODUCED};

    if ((known ? known->watches : link->watches) && !receiving->eavesdrop)
        return NULL;
    if (!known)
        known = league_board(&(struct league){.boards = *strangers}, name);
    if (known)
        return known->key;
    for (size_t i = 0; i < receiving->packet->key_count; i++) {
        const struct packet_key *given = &receiving->packet->keys[i];

        if (strcmp(given->board, name) != 0 ||
            league->boards.count + strangers->count >= PACKET_BOARDS_MOST ||
            !net_key_spell(given->key, board.key))
            continue;
        text_copy(board.name, sizeof board.name, name);
        strangers->rows = memory_grow(strangers->rows, strangers->count, sizeof board);
        strangers->rows[strangers->count] = board;
        return strangers->rows[strangers->count++].key;
    }
    return "";
}

static bool is_new_and_signed(struct receiving *receiving, const struct league_arrival *arrival)
{
    const struct league *league = &receiving->share->league;
    const char *from = receiving->envelope->address.from;
    struct league_event event;
    char id[LEAGUE_ID_BYTES];
    char topic[LEAGUE_ID_BYTES];
    const char *key = NULL;
    bool good;

    league_digest(arrival->text, strlen(arrival->text), id);
    if (store_event_topic(club_store(league->club), league->id, id, topic))
        return false;
    if (league_event_read(arrival->text, strlen(arrival->text), &event))
        key = key_of(receiving, event.board);
    else
        fault_set(&receiving->trouble, STATUS_OK, "%s sent an event that cannot be read.", from);
    good = key && event_verify(key, league->section, arrival);
    if (key && !good)
        fault_set(&receiving->trouble, STATUS_OK,
                  "%s sent an event in the name of %s that the key known for %s did not sign. It "
                  "was dropped.",
                  from, event.board, event.board);
    league_event_free(&event);
    return good;
}

/* The longest beginning of this board's log that the packet's sender holds. */
static int64_t acknowledged(const struct league *league, const char *have)
{
    char *const words = memory_copy_text(have);
    int64_t longest = 0;

    for (char *rest = words; rest;) {
        const char *mark = strsep(&rest, " ");
        int64_t length = mark_length(mark);
        char ours[LEAGUE_MARK_BYTES];

        if (length > longest &&
            store_log_mark(club_store(league->club), league->id, length, ours) &&
            strcmp(mark, ours) == 0)
            longest = length;
    }
    free(words);
    return longest;
}

static enum club_result apply(struct club *club, void *context)
{
    struct receiving *receiving = context;
    const struct packet *packet = receiving->packet;
    struct league *league = &receiving->share->league;
    struct league_board *link = league_board(league, receiving->envelope->address.from);
    int64_t acked = acknowledged(league, packet->have);

    link->owed |= packet->reply || !receiving->follows || acked < link->acked;
    link->acked = acked;
    link->heard_at = club_now(club);
    link->watched = packet->watch;
    link->unanswered &= !receiving->follows;
    link->told = false;
    league_put_board(league, link);
    note_seen(club, receiving->envelope->digest);
    if (!receiving->follows)
        return CLUB_OK;
    store_hold_mark(club_store(club), link->id, packet->upto);
    for (size_t i = 0; i < receiving->strangers.count; i++)
        league_put_board(league, &receiving->strangers.rows[i]);
    receiving->taken = league_take(league, &receiving->share->section, packet->events,
                                   packet->event_count, receiving->run->key.secret);
    return CLUB_OK;
}

bool receive_packet(struct run *run, struct share *share, const struct envelope *envelope,
                    struct packet *packet)
{
    struct league_board *link = league_board(&share->league, envelope->address.from);
    struct receiving receiving = {run, share, envelope, .packet = packet};
    size_t kept = 0;
    bool done;

    link->watched = packet->watch;
    receiving.eavesdrop = packet->watch && !league_has_playing_link(&share->league);
    receiving.follows = strcmp(packet->after, "0") == 0 ||
                        store_holds_mark(club_store(run->club), link->id, packet->after);
    /* Signatures are slow, so they are checked before the writer lock is taken. */
    for (size_t i = 0; receiving.follows && i < packet->event_count; i++) {
        if (is_new_and_signed(&receiving, &packet->events[i]))
            packet->events[kept++] = packet->events[i];
    }
    packet->event_count = kept;
    done = run_write(run, share, apply, &receiving);
    run->report->packets_read += done;
    run->report->events += done ? receiving.taken : 0;
    if (done && *receiving.trouble.text)
        receive_complain(run, share, envelope->address.from, NULL, receiving.trouble.text);
    free(receiving.strangers.rows);
    return done;
}
