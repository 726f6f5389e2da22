/* Writing a list's three files from one reading of the database, which takes no writer lock. */
#include "list_files.h"

#include "zchess/base/checksum.h"
#include "zchess/files/player_lists.h"
#include "zchess/rules/rating.h"

#include <stdlib.h>
#include <sys/stat.h>

struct output {
    struct list_files *list;
    struct members everyone; /* as in PLAYERS.NAM */
    struct members listed;   /* as in the other two; copies that share their texts */
    struct stat txt_before;
    int64_t nam_size;
    bool with_txt;
    bool changed;
    struct fault fault;
};

/* Zeroed for a missing file. */
static struct stat look_at(const char *path)
{
    struct stat info;

    return stat(path, &info) == 0 ? info : (struct stat){0};
}

static enum club_result read_list(struct output *output)
{
    const struct list_files *list = output->list;
    struct store *store = list->club->store;

    /* Every line before this size is in what is read next. */
    output->nam_size = look_at(list->nam).st_size;
    output->everyone = store_members(store, store_find_list(store, list->home, list->name),
                                     player_list_is_shared(list->name));
    for (size_t i = 0; i < output->everyone.count; i++) {
        const struct member *member = &output->everyone.rows[i];

        if (!*member->name || (member->rating && member->rating != rating_bounded(member->rating)))
            return club_refuse(list->club, CLUB_BAD_FILE,
                               "Player %lld of the %s list is damaged in the database, so the "
                               "list's files are left alone. Run `zchess check`.",
                               (long long)member->id, list->name);
        if (member->rating && !member->deleted)
            *members_add(&output->listed) = *member;
    }
    return club_checked(list->club, CLUB_OK);
}

static enum status put(struct output *output, const char *path, const struct buf *bytes)
{
    if (player_file_holds(path, bytes))
        return STATUS_OK;
    output->changed = true;
    return output->list->dry_run ? STATUS_OK : player_file_put(path, bytes, &output->fault);
}

/* What is about to be written is recorded first, so that a kill leaves no file unaccounted for. */
static enum status write_dat(struct output *output)
{
    struct list_files *list = output->list;
    struct exports *exports = &list->exports;
    enum status status = STATUS_OK;
    struct buf bytes = {0};
    uint32_t sum;

    dat_encode(&bytes, &output->listed);
    sum = checksum_crc32(buf_text(&bytes), bytes.len);
    if (!exports->any || sum != exports->dat[0]) {
        exports->dat[1] = exports->any ? exports->dat[0] : sum;
        exports->dat[0] = sum;
    }
    if (output->with_txt)
        status = exports_add(list->folder, list->name, &output->listed, list->dry_run, exports,
                             &output->fault);
    if (status == STATUS_OK && !list->dry_run)
        status = exports_write(list->folder, exports, &output->fault);
    if (status == STATUS_OK)
        status = put(output, list->dat, &bytes);
    buf_free(&bytes);
    return status;
}

/* A file that the sysop has saved since it was inspected waits for the next run. */
static enum status write_txt(struct output *output)
{
    const struct stat *before = &output->txt_before;
    enum status status = STATUS_OK;
    struct buf text = {0};
    struct stat now;

    txt_encode(&text, &output->listed, output->list->exports.txt[0]);
    now = look_at(output->list->txt);
    if (now.st_ino == before->st_ino && now.st_size == before->st_size &&
        now.st_mtim.tv_sec == before->st_mtim.tv_sec &&
        now.st_mtim.tv_nsec == before->st_mtim.tv_nsec)
        status = put(output, output->list->txt, &text);
    buf_free(&text);
    return status;
}

static enum club_result reset_nam(struct output *output)
{
    struct list_files *list = output->list;
    enum club_result result = CLUB_OK;
    struct buf lines = {0};

    nam_encode(&lines, list->name, &output->everyone);
    if (!player_file_holds(list->nam, &lines)) {
        output->changed = true;
        if (list->nam_flaw.text[0] && output->nam_size > 0)
            result = list_keep_copy(list, list->nam, &list->report->done, list->nam_flaw.text);
        if (result == CLUB_OK && !list->dry_run)
            result =
                list_pass_on(list, nam_reset(list->nam, output->nam_size, &lines, &output->fault),
                             &output->fault);
    }
    buf_free(&lines);
    return result;
}

static enum club_result write_files(struct output *output)
{
    struct list_files *list = output->list;
    enum club_result result = list_pass_on(list, write_dat(output), &output->fault);

    if (result == CLUB_OK && output->with_txt)
        result = list_pass_on(list, write_txt(output), &output->fault);
    if (result == CLUB_OK && (output->everyone.count > 0 || output->nam_size == 0 || list->rewind))
        result = reset_nam(output);
    if (result == CLUB_OK && output->changed) {
        list->report->lists++;
        list_say(&list->report->done, "Wrote the player files of the %s list: %zu player%s.",
                 list->name, output->listed.count, text_plural((int64_t)output->listed.count));
    }
    return result;
}

enum club_result list_export(struct list_files *list)
{
    struct output output = {.list = list, .txt_before = look_at(list->txt)};
    enum list_hold hold;
    enum club_result result = list_inspect(list, &hold);

    if (result != CLUB_OK || hold == HOLD_ALL)
        return result;
    output.with_txt = hold != HOLD_TXT;
    result = read_list(&output);
    if (result == CLUB_OK)
        result = write_files(&output);
    free(output.listed.rows);
    members_free(&output.everyone);
    return result;
}
