/* Writing to one link. Each time it gets all that it has not acknowledged, so the packets of one
 * run make those of earlier runs needless. */
#include "run.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PARTS_MOST = 16,
    NAME_LETTERS = 8,
    FILE_NAME_BYTES = NAME_LETTERS + sizeof PACKET_ENDING,
    HEAD_ROOM = 1024, /* for the lines before the events, and the envelope */
};

struct sending {
    struct run *run;
    struct share *share;
    struct league_board link;
    char *folder;
    struct buf have;
    struct buf files;
    /* The part that is being filled. */
    int64_t reached;
    char upto[LEAGUE_MARK_BYTES];
    struct buf keys;
    struct buf events;
};

static void add_event(struct sending *sending, const struct log_entry *entry, const char *author)
{
    const struct league *league = &sending->share->league;
    const struct league_board *board = league_board(league, author);
    char signature[EVENT_SIGNATURE_BYTES];
    char line[32 + BOARD_KEY_BYTES];

    text_format(line, sizeof line, "key %s %s\n", author, board ? board->key : "");
    if (!strstr(buf_text(&sending->keys), line))
        buf_add_text(&sending->keys, line);
    if (!*entry->signature)
        event_sign(&sending->run->key, league->section, entry->text, signature);
    buf_printf(&sending->events, "event %s %s\n", *entry->signature ? entry->signature : signature,
               entry->text);
}

static bool take_entry(void *context, const struct log_entry *entry)
{
    struct sending *sending = context;
    /* Base64 and its line ends make 48 bytes into 65. */
    size_t room = (size_t)sending->share->links.packet_kb * 1024 * 48 / 65 - HEAD_ROOM;
    size_t len = strlen(entry->text);
    struct league_event event;

    if (sending->events.len > 0 &&
        sending->keys.len + sending->events.len + len + EVENT_SIGNATURE_BYTES > room)
        return false;
    if (league_event_read(entry->text, len, &event) &&
        !(event.verb == VERB_SAY && sending->link.watches))
        add_event(sending, entry, event.board);
    league_event_free(&event);
    sending->reached = entry->number;
    text_copy(sending->upto, sizeof sending->upto, entry->mark);
    return true;
}

static char *choose_path(const char *folder, char name[FILE_NAME_BYTES])
{
    static const char letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    for (;;) {
        char *path;

        for (int i = 0; i < NAME_LETTERS; i++)
            name[i] = letters[randombytes_uniform(sizeof letters - 1)];
        memcpy(name + NAME_LETTERS, PACKET_ENDING, sizeof PACKET_ENDING);
        path = path_join(folder, name);
        if (!file_exists(path))
            return path;
        free(path);
    }
}

/* Mailers pass over a name that starts with a dot, which the file has until it is whole. */
static bool post(struct sending *sending, const struct buf *bytes)
{
    char name[FILE_NAME_BYTES];
    char *path = choose_path(sending->folder, name);
    struct buf draft = {0};
    struct fault fault;
    enum status status;

    buf_printf(&draft, "%s/.%s", sending->folder, name);
    status = file_replace(draft.data, bytes->data, bytes->len, 0664, &fault);
    if (status == STATUS_OK && rename(draft.data, path) != 0) {
        status = fault_errno(&fault, "write", path);
        unlink(draft.data);
    }
    if (status == STATUS_OK)
        buf_printf(&sending->files, "%s ", name);
    sending->run->report->packets_written += status == STATUS_OK;
    buf_free(&draft);
    free(path);
    return run_ok(sending->run, status, &fault);
}

static bool write_part(struct sending *sending)
{
    const struct league *league = &sending->share->league;
    struct league_board *link = &sending->link;
    int64_t now = club_now(league->club);
    char after[LEAGUE_MARK_BYTES];
    struct packet packet = {.after = text_copy(after, sizeof after, sending->upto),
                            .upto = sending->upto,
                            .have = sending->have.data,
                            .watch = link->watches};
    struct packet_address address;
    struct buf body = {0};
    struct buf bytes = {0};
    struct fault fault;
    bool done;

    buf_cut(&sending->keys, 0);
    buf_cut(&sending->events, 0);
    store_log_walk(club_store(league->club), league->id, sending->reached, take_entry, sending);
    packet.serial = link->serial = link->serial < now ? now : link->serial + 1;
    packet.reply = link->unanswered || strcmp(after, sending->upto) != 0;
    packet_write_head(&packet, &body);
    buf_printf(&body, "%s%s", buf_text(&sending->keys), buf_text(&sending->events));
    text_copy(address.from, sizeof address.from, league->boards.rows[0].name);
    text_copy(address.to, sizeof address.to, link->name);
    text_copy(address.section, sizeof address.section, league->section);
    envelope_write(&address, &body, &sending->run->key, &bytes);
    done = run_ok(sending->run, store_check(club_store(league->club), &fault), &fault) &&
           post(sending, &bytes);
    buf_free(&bytes);
    buf_free(&body);
    return done;
}

/* A link that has nothing to say still speaks once a day, to show that it is alive. */
static bool is_due(const struct share *share, const struct league_board *link, int64_t length)
{
    int64_t waited = club_now(share->league.club) - link->sent_at;
    int64_t resend = (int64_t)share->links.resend_minutes * MINUTE_SECONDS;

    return link->owed || length != link->sent || waited < 0 ||
           (waited >= resend &&
            (link->acked < length || link->unanswered || waited >= DAY_SECONDS));
}

static void remove_files(const char *folder, char *names)
{
    while (names && *names) {
        char *path = path_join(folder, strsep(&names, " "));

        unlink(path);
        free(path);
    }
}

static enum club_result note_sent(struct club *club, void *context)
{
    struct sending *sending = context;

    sending->link.sent_at = club_now(club);
    sending->link.owed = false;
    text_copy(sending->link.files, sizeof sending->link.files, sending->files.data);
    league_put_board(&sending->share->league, &sending->link);
    return CLUB_OK;
}

void outbox_write(struct run *run, struct share *share, const struct link *link)
{
    struct store *store = club_store(run->club);
    struct sending sending = {run, share, .link = *league_board(&share->league, link->id)};
    int64_t length = store_log_length(store, share->league.id);
    bool done = true;

    if (!is_due(share, &sending.link, length))
        return;
    sending.folder = home_resolve(club_home(run->club), link->outbox);
    sending.link.sent = length;
    sending.reached = sending.link.acked;
    store_log_mark(store, share->league.id, sending.reached, sending.upto);
    buf_add_text(&sending.have, "0");
    store_list_marks(store, sending.link.id, &sending.have);
    for (int part = 0; done && part < PARTS_MOST && (part == 0 || sending.reached < length); part++)
        done = write_part(&sending);
    remove_files(sending.folder, done ? sending.link.files : sending.files.data);
    if (done)
        run_write(run, share, note_sent, &sending);
    buf_free(&sending.events);
    buf_free(&sending.keys);
    buf_free(&sending.files);
    buf_free(&sending.have);
    free(sending.folder);
}
