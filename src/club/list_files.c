#include "list_files.h"

#include "zchess/base/file.h"
#include "zchess/files/player_lists.h"

#include <stdlib.h>
#include <unistd.h>

void player_report_free(struct player_report *report)
{
    buf_free(&report->done);
    buf_free(&report->problems);
    *report = (struct player_report){0};
}

void list_say(struct buf *lines, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buf_vprintf(lines, format, args);
    va_end(args);
    buf_add_char(lines, '\n');
}

enum club_result list_pass_on(struct list_files *list, enum status status,
                              const struct fault *fault)
{
    return club_pass_on(list->club, status, CLUB_BAD_FILE, fault);
}

const char *list_word_damage(const char *path, const struct nam *nam, struct fault *out)
{
    fault_set(out, STATUS_REFUSED, "%s line %zu cannot be read (%zu such line%s in all)", path,
              nam->first_damaged, nam->damaged, text_plural((int64_t)nam->damaged));
    return out->text;
}

enum club_result list_keep_copy(struct list_files *list, const char *path, struct buf *lines,
                                const char *why)
{
    struct fault fault;
    char *copy;
    enum status status = player_file_keep(path, list->dry_run, &copy, &fault);

    if (status == STATUS_OK)
        list_say(lines, "%s. It is kept as %s, and written afresh.", why, path_name(copy));
    free(copy);
    return list_pass_on(list, status, &fault);
}

enum club_result list_open(struct list_files *list, const struct home *home, int64_t home_id,
                           const char *name)
{
    struct fault fault;
    enum status status;

    list->home = home_id;
    list->name = name;
    list->lock = -1;
    list->folder = player_list_folder(home, name);
    if (!list->folder)
        return club_refuse(list->club, CLUB_BAD_SECTION, "No section uses the %s list.", name);
    status = exports_lock(list->folder, list->dry_run, &list->lock, &fault);
    list->dat = path_find(list->folder, DAT_FILE);
    list->txt = path_find(list->folder, TXT_FILE);
    list->nam = path_find(list->folder, NAM_FILE);
    if (status == STATUS_OK)
        status = exports_read(list->folder, &list->exports, &fault);
    return list_pass_on(list, status, &fault);
}

void list_close(struct list_files *list)
{
    if (list->lock >= 0)
        close(list->lock);
    free(list->nam);
    free(list->txt);
    free(list->dat);
    free(list->folder);
}

struct writing {
    struct list_change change;
    enum club_result (*body)(struct list_change *);
    bool rehearsed;
};

static enum club_result run_change(struct club *club, void *context)
{
    struct writing *writing = context;
    const struct list_files *files = writing->change.files;
    enum club_result result;

    writing->change.list = store_need_list(club->store, files->home, files->name);
    result = writing->body(&writing->change);
    writing->rehearsed = result == CLUB_OK && files->dry_run;
    return writing->rehearsed ? CLUB_REFUSED : result;
}

enum club_result list_write(struct list_files *list, enum club_result (*body)(struct list_change *),
                            void *context)
{
    struct writing writing = {{.club = list->club, .files = list, .context = context}, body, false};
    enum club_result result = club_write(list->club, run_change, &writing);
    struct player_report *made = &writing.change.report;

    if (result == CLUB_REFUSED && writing.rehearsed)
        result = CLUB_OK;
    if (result == CLUB_OK) {
        list->report->added += made->added;
        list->report->changed += made->changed;
        list->report->deleted += made->deleted;
        list->report->passed_over += made->passed_over;
        buf_add_text(&list->report->done, buf_text(&made->done));
    }
    player_report_free(made);
    return result;
}
