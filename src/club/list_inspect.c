/* Looking at PLAYERS.TXT and PLAYERS.DAT before they are written over. */
#include "list_files.h"

#include "zchess/base/checksum.h"
#include "zchess/base/file.h"

/* For a file that the club has just refused. One where we have never written may be 1.7's. */
static enum club_result hold_bad_file(struct list_files *list, enum club_result refusal,
                                      enum list_hold *hold)
{
    *hold = list->exports.any ? HOLD_TXT : HOLD_ALL;
    list_say(&list->report->problems,
             "Nothing was taken from this file, and it is left as it is until it is mended or "
             "removed: %s",
             club_explain(list->club, refusal));
    return CLUB_OK;
}

/* How many players importing the records would add, and how many it would change. */
static enum club_result rehearse(struct list_files *list, const char *path,
                                 const struct records *records, struct player_report *out)
{
    struct list_files trial = *list;

    trial.dry_run = true;
    trial.force = false;
    trial.report = out;
    return path == list->imported ? CLUB_OK : list_merge(&trial, path, records);
}

/* A file that we did not write, and whether it has something to import. */
struct stranger {
    const char *path; /* NULL if there is none */
    bool has_news;
    struct fault damage; /* empty unless it cannot be read */
};

static bool is_latest_export(const struct list_files *list)
{
    struct members exported;
    struct buf text = {0};
    struct fault fault;
    bool same = false;

    if (exports_load(list->folder, list->exports.txt[0], &exported, &fault) == STATUS_OK) {
        txt_encode(&text, &exported, list->exports.txt[0]);
        same = player_file_holds(list->txt, &text);
    }
    buf_free(&text);
    members_free(&exported);
    return same;
}

static enum club_result inspect_txt(struct list_files *list, struct stranger *stranger)
{
    struct player_report trial = {0};
    struct members exported = {0};
    struct records records;
    struct fault fault;
    enum club_result result = list_pass_on(list, txt_read(list->txt, &records, &fault), &fault);
    bool ours = false;

    if (result == CLUB_OK)
        result = list_find_export(list, &records, &exported, &ours);
    if (result == CLUB_OK && ours) {
        result = list_take_edits(list, list->txt, &records, &exported);
    } else if (result == CLUB_OK && records.count > 0) {
        result = rehearse(list, list->txt, &records, &trial);
        stranger->path = result == CLUB_OK ? list->txt : NULL;
        stranger->has_news = trial.added || trial.changed;
    }
    player_report_free(&trial);
    members_free(&exported);
    records_free(&records);
    return result;
}

/* Also records which of the last two that we wrote is the one on disk. */
static enum club_result check_dat_sum(struct list_files *list, bool *ours)
{
    struct exports *exports = &list->exports;
    struct buf bytes = {0};
    struct fault fault;
    enum status status = file_read(list->dat, PLAYER_FILE_LIMIT, &bytes, &fault);
    uint32_t sum = checksum_crc32(buf_text(&bytes), bytes.len);

    *ours = exports->any ? sum == exports->dat[0] || sum == exports->dat[1] : bytes.len == 0;
    if (*ours)
        exports->dat[0] = sum;
    buf_free(&bytes);
    return list_pass_on(list, status, &fault);
}

/* Where we have written before, a file with mostly known players is ours and has been harmed. */
static enum club_result inspect_dat(struct list_files *list, struct stranger *stranger)
{
    struct player_report trial = {0};
    struct records records;
    enum club_result result = list_read_dat(list, list->dat, &records);

    if (result == CLUB_OK)
        result = rehearse(list, list->dat, &records, &trial);
    stranger->path = list->dat;
    stranger->has_news =
        list->exports.any ? (size_t)trial.added * 2 > records.count : trial.added || trial.changed;
    if (result == CLUB_BAD_FILE) {
        fault_set(&stranger->damage, STATUS_REFUSED, "%s", club_explain(list->club, result));
        stranger->has_news = !list->exports.any;
        result = CLUB_OK;
    }
    player_report_free(&trial);
    records_free(&records);
    return result;
}

static void ask_for_import(struct list_files *list, const struct stranger *stranger)
{
    struct buf word = {0};

    text_add_shell_word(&word, stranger->path);
    if (stranger->damage.text[0])
        list_say(&list->report->problems,
                 "The %s list's files are left alone until this one is removed, or another is "
                 "imported: %s.",
                 list->name, stranger->damage.text);
    else
        list_say(&list->report->problems,
                 "The %s list's files are left alone, since one has records that are not imported "
                 "yet. Remove it, or run: zchess import %s",
                 list->name, word.data);
    buf_free(&word);
}

static enum club_result set_aside(struct list_files *list, const struct stranger *stranger)
{
    const char *path = stranger->path;
    struct player_report *report = list->report;
    char why[sizeof stranger->damage.text + 100];

    if (stranger->damage.text[0])
        text_format(why, sizeof why, "Damage in %s", stranger->damage.text);
    else if (path == list->imported)
        text_format(why, sizeof why, "%s is imported", path);
    else if (stranger->has_news)
        text_format(why, sizeof why, "%s has other figures, which were not imported", path);
    else
        text_format(why, sizeof why, "%s is not as this door wrote it", path);
    return list_keep_copy(
        list, path,
        stranger->has_news || stranger->damage.text[0] ? &report->problems : &report->done, why);
}

static enum club_result find_strangers(struct list_files *list, struct stranger *txt,
                                       struct stranger *dat, enum list_hold *hold)
{
    enum club_result result = CLUB_OK;
    bool ours = true;

    if (file_exists(list->txt) && !is_latest_export(list))
        result = inspect_txt(list, txt);
    if (result == CLUB_BAD_FILE)
        result = hold_bad_file(list, result, hold);
    if (result == CLUB_OK && file_exists(list->dat))
        result = check_dat_sum(list, &ours);
    return result == CLUB_OK && !ours ? inspect_dat(list, dat) : result;
}

enum club_result list_inspect(struct list_files *list, enum list_hold *hold)
{
    struct stranger strangers[2] = {0};
    enum club_result result;

    *hold = HOLD_NOTHING;
    result = find_strangers(list, &strangers[1], &strangers[0], hold);
    for (size_t i = 0; result == CLUB_OK && !list->imported && *hold != HOLD_ALL && i < 2; i++) {
        if (strangers[i].has_news) {
            ask_for_import(list, &strangers[i]);
            *hold = HOLD_ALL;
        }
    }
    for (size_t i = 0; result == CLUB_OK && *hold != HOLD_ALL && i < 2; i++) {
        if (strangers[i].path)
            result = set_aside(list, &strangers[i]);
    }
    return result;
}
