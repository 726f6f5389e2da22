/* Reading one inbox. A file with our ending is ours to remove. Any other is only read, since it may
 * be a message or a mailer's packet that happens to hold one of ours. */
#include "run.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BATCH_BYTES = 32 * 1024 * 1024, /* of packets that are put in order together */
    FLAWS_MOST = 16,                /* that are told of one file, since each costs a transaction */
};

struct file {
    char *path;
    bool ours;
    bool stays;
    int flaws;
    char *reason; /* to set it aside */
};

struct letter {
    struct file *file;
    struct share *share;
    struct envelope envelope;
    struct packet packet;
};

struct inbox {
    struct run *run;
    struct share *share;
    const struct link *link;
    bool is_common; /* other boards read it too */
    struct letter *letters;
    size_t count;
    size_t bytes;
};

static struct share *find_share(const struct run *run, const char *section)
{
    for (size_t i = 0; i < run->share_count; i++) {
        if (strcmp(run->shares[i].league.section, section) == 0)
            return &run->shares[i];
    }
    return NULL;
}

static const struct link *find_link(const struct share *share, const char *id)
{
    const struct link *link = share ? links_find(&share->links, id) : NULL;

    return link && *link->inbox ? link : NULL;
}

/* `why` follows "it". */
static void reject(struct inbox *inbox, struct file *file, const struct envelope *envelope,
                   const char *why)
{
    const struct packet_address *address = &envelope->address;
    struct share *share = find_share(inbox->run, address->section);
    const struct link *link = find_link(share, address->from);
    struct fault words;

    if (++file->flaws > FLAWS_MOST)
        return;
    fault_set(&words, STATUS_OK, "%s%s%s was %s: it %s.", TEXT_START(path_name(file->path), 60),
              *address->from ? " from " : "", address->from,
              file->ours ? "set aside" : "passed over", why);
    receive_complain(inbox->run, link ? share : inbox->share, (link ? link : inbox->link)->id,
                     file->ours ? NULL : envelope->digest, words.text);
    if (!file->reason)
        file->reason = memory_copy_text(words.text);
}

/* NULL if the letter is good, and then it has been read. */
static const char *find_flaw(struct letter *letter, bool for_us, struct fault *words)
{
    struct envelope *envelope = &letter->envelope;
    const struct packet_address *address = &envelope->address;
    const struct link *link = find_link(letter->share, address->from);

    if (envelope->damage)
        return envelope->damage;
    if (!for_us)
        fault_set(words, STATUS_OK, "is for %s on the board %s", address->section, address->to);
    else if (!link)
        fault_set(words, STATUS_OK, "comes from a board that %s has no link to", address->section);
    else if (!net_verify(link->key, &envelope->text, envelope->signature))
        fault_set(words, STATUS_OK, "is damaged or forged, as the key of %s did not sign it",
                  address->from);
    else if (!packet_read(strchr(envelope->text.data, '\n') + 1, &letter->packet))
        return "does not say which events it holds";
    else
        return NULL;
    return words->text;
}

static bool was_seen(const struct run *run, const struct envelope *envelope)
{
    return store_has_seen(club_store(run->club), club_home_id(run->club), envelope->digest);
}

/* True if the letter is to be applied. */
static bool open_letter(struct inbox *inbox, struct letter *letter)
{
    const struct packet_address *address = &letter->envelope.address;
    const char *own_id = club_home(inbox->run->club)->config.bbs_id;
    struct file *file = letter->file;
    struct fault words;
    const char *flaw;
    bool for_us;

    letter->share = find_share(inbox->run, address->section);
    for_us = letter->share && strcmp(address->to, own_id) == 0;
    if (for_us ? !letter->share->usable : *address->to && (inbox->is_common || !file->ours)) {
        file->stays = true;
        inbox->run->report->left += file->ours && strcmp(address->from, own_id) != 0;
        return false;
    }
    if ((!letter->envelope.damage || !file->ours) && was_seen(inbox->run, &letter->envelope))
        return false;
    flaw = find_flaw(letter, for_us, &words);
    if (flaw)
        reject(inbox, file, &letter->envelope, flaw);
    return !flaw;
}

static void letter_free(struct letter *letter)
{
    packet_free(&letter->packet);
    buf_free(&letter->envelope.text);
}

static void open_letters(struct inbox *inbox, struct file *file, const struct buf *bytes)
{
    struct buf squeezed = {0};
    struct letter letter = {.file = file};
    bool any = false;

    envelope_squeeze(bytes->data, bytes->len, &squeezed);
    for (const char *text = buf_text(&squeezed); envelope_next(&text, &letter.envelope);) {
        any = true;
        letter.packet = (struct packet){0};
        if (!open_letter(inbox, &letter)) {
            letter_free(&letter);
            continue;
        }
        inbox->bytes += letter.envelope.text.len;
        inbox->letters = memory_grow(inbox->letters, inbox->count, sizeof letter);
        inbox->letters[inbox->count++] = letter;
    }
    if (!any && file->ours)
        reject(inbox, file, &letter.envelope, "holds no packet");
    buf_free(&squeezed);
}

static void open_file(struct inbox *inbox, struct file *file)
{
    const char *ending = strrchr(path_name(file->path), '.');
    struct buf bytes = {0};
    struct stat info;
    struct fault fault;

    if (lstat(file->path, &info) != 0 || !S_ISREG(info.st_mode))
        return;
    file->ours = ending && strcasecmp(ending, PACKET_ENDING) == 0;
    if (info.st_size > PACKET_LIMIT) {
        if (file->ours)
            reject(inbox, file, &(struct envelope){0}, "is larger than the limit of 4 MiB");
    } else if (file_read(file->path, PACKET_LIMIT, &bytes, &fault) == STATUS_OK) {
        open_letters(inbox, file, &bytes);
    } else {
        file->stays = true;
        if (file->ours && file_exists(file->path))
            run_ok(inbox->run, STATUS_SYSTEM, &fault);
    }
    buf_free(&bytes);
}

static int by_serial(const void *one, const void *other)
{
    int64_t a = ((const struct letter *)one)->packet.serial;
    int64_t b = ((const struct letter *)other)->packet.serial;

    return (a > b) - (a < b);
}

static void apply_letters(struct inbox *inbox)
{
    if (inbox->count > 0)
        qsort(inbox->letters, inbox->count, sizeof *inbox->letters, by_serial);
    for (size_t i = 0; i < inbox->count; i++) {
        struct letter *letter = &inbox->letters[i];

        if (!was_seen(inbox->run, &letter->envelope) &&
            (!letter->share->usable ||
             !receive_packet(inbox->run, letter->share, &letter->envelope, &letter->packet)))
            letter->file->stays = true;
        letter_free(letter);
    }
    free(inbox->letters);
    inbox->letters = NULL;
    inbox->count = inbox->bytes = 0;
}

static void dispose(struct run *run, const struct file *file)
{
    struct fault fault;

    if (file->ours && !file->stays && file->reason)
        aside_move(run, file->path, file->reason);
    else if (file->ours && !file->stays && unlink(file->path) != 0 && errno != ENOENT)
        run_ok(run, fault_errno(&fault, "remove", file->path), &fault);
    free(file->reason);
    free(file->path);
}

static bool is_also_an_outbox(const struct run *run, const struct link *link)
{
    for (size_t i = 0; i < run->share_count; i++) {
        for (size_t n = 0; n < run->shares[i].links.count; n++) {
            if (strcmp(run->shares[i].links.rows[n].outbox, link->inbox) == 0)
                return true;
        }
    }
    return false;
}

/* Programs that copy files give them such names until they are whole. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

void inbox_read(struct run *run, struct share *share, const struct link *link)
{
    struct inbox inbox = {run, share, link,
                          .is_common = share->links.shared_inbox || is_also_an_outbox(run, link)};
    char *folder = home_resolve(club_home(run->club), link->inbox);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    struct file *files;
    struct fault fault;

    if (count < 0)
        run_ok(run, fault_errno(&fault, "read the inbox", folder), &fault);
    files = memory_new(count > 0 ? (size_t)count : 1, sizeof *files);
    for (int i = 0; i < count; i++) {
        files[i].path = path_join(folder, entries[i]->d_name);
        open_file(&inbox, &files[i]);
        if (inbox.bytes > BATCH_BYTES)
            apply_letters(&inbox);
        free(entries[i]);
    }
    apply_letters(&inbox);
    for (int i = 0; i < count; i++)
        dispose(run, &files[i]);
    free(files);
    free(entries);
    free(folder);
}
