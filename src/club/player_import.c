/* Importing one player file at the sysop's word. */
#include "list_files.h"

#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/files/player_lists.h"

#include <stdlib.h>
#include <string.h>

static enum club_result import_txt(struct list_files *list, const char *path)
{
    struct members exported = {0};
    struct records records;
    struct fault fault;
    enum club_result result = list_pass_on(list, txt_read(path, &records, &fault), &fault);
    bool ours = false;

    if (result == CLUB_OK)
        result = list_check_txt_origin(list, path, &records);
    if (result == CLUB_OK)
        result = list_find_export(list, &records, &exported, &ours);
    if (result == CLUB_OK)
        result = ours && !list->force ? list_take_edits(list, path, &records, &exported)
                                      : list_merge(list, path, &records);
    members_free(&exported);
    records_free(&records);
    return result;
}

static enum club_result import_dat(struct list_files *list, const char *path)
{
    struct records records;
    enum club_result result = list_read_dat(list, path, &records);

    if (result == CLUB_OK)
        result = list_check_dat_origin(list, path);
    if (result == CLUB_OK)
        result = list_merge(list, path, &records);
    records_free(&records);
    return result;
}

static enum club_result import_nam(struct list_files *list, const char *path)
{
    struct fault fault;
    struct nam nam;
    enum club_result result = list_pass_on(list, nam_read(path, NULL, &nam, &fault), &fault);

    if (result == CLUB_OK && nam.damaged && nam.members.count == 0)
        result = club_refuse(list->club, CLUB_BAD_FILE,
                             "%s line 1: no line of this file can be read. If it is from ZCHESS "
                             "1.7, whose layout is not published, import " DAT_FILE " instead.",
                             path);
    if (result == CLUB_OK && nam.damaged && !list->force)
        result = club_refuse(list->club, CLUB_BAD_FILE, "%s. With --force the rest is imported.",
                             list_word_damage(path, &nam, &fault));
    if (result == CLUB_OK)
        result = list_check_origin(list, path, nam.list);
    if (result == CLUB_OK)
        result = list_catch_up(list, path, &nam.members);
    members_free(&nam.members);
    return result;
}

static const struct kind {
    const char *ending;
    enum club_result (*import)(struct list_files *, const char *path);
} kinds[] = {{".TXT", import_txt}, {".DAT", import_dat}, {".NAM", import_nam}};

static const struct kind *kind_of(const char *path)
{
    const char *ending = strrchr(path_name(path), '.');

    for (size_t i = 0; ending && i < COUNT_OF(kinds); i++) {
        if (strcasecmp(ending, kinds[i].ending) == 0)
            return &kinds[i];
    }
    return NULL;
}

static bool find_list_by_folder(const struct home *home, const char *path, char list[SECTION_BYTES])
{
    struct section_names names = player_list_names(home);
    struct buf holder = {0};

    buf_printf(&holder, "%.*s.", (int)(path_name(path) - path), path);
    list[0] = '\0';
    for (size_t i = 0; !list[0] && i < names.count; i++) {
        char *folder = player_list_folder(home, names.name[i]);

        if (folder && paths_are_same(folder, holder.data))
            text_copy(list, SECTION_BYTES, names.name[i]);
        free(folder);
    }
    buf_free(&holder);
    free(names.name);
    return list[0];
}

static enum club_result choose_list(struct club *club, const struct import_request *request,
                                    char list[SECTION_BYTES])
{
    struct section section = {.rating_list = SECTION_DEFAULT};
    enum club_result result =
        request->section ? club_section(club, request->section, &section) : CLUB_OK;

    if (!find_list_by_folder(club->home, request->path, list))
        text_copy(list, SECTION_BYTES, section.rating_list);
    return result;
}

/* The one of the list's own files that is at `path`, or NULL. */
static const char *own_file(const struct list_files *list, const char *path)
{
    const char *const own[] = {list->dat, list->txt, list->nam};

    for (size_t i = 0; i < COUNT_OF(own); i++) {
        if (paths_are_same(path, own[i]))
            return own[i];
    }
    return NULL;
}

/* The import stands even if the files cannot be written, so that is only a problem to report. */
static void write_files(struct list_files *list, const char *path)
{
    enum club_result result;

    log_write(list->club->home->path, list->club->home->config.sysop,
              "imported %s into the %s list", path, list->name);
    list->force = false;
    result = list_maintain(list);
    if (result != CLUB_OK)
        list_say(&list->report->problems,
                 "The import is done, but the list's files are left to MAINT: %s",
                 club_explain(list->club, result));
}

enum club_result club_import_players(struct club *club, const struct import_request *request,
                                     char name[SECTION_BYTES], struct player_report *report)
{
    struct list_files list = {
        .club = club, .report = report, .dry_run = request->dry_run, .force = request->force};
    const struct kind *kind = kind_of(request->path);
    enum club_result result = choose_list(club, request, name);

    if (result != CLUB_OK)
        return result;
    if (!file_exists(request->path))
        return club_refuse(club, CLUB_BAD_FILE, "There is no file %s.", request->path);
    if (!kind || store_owns_file(club->store, request->path))
        return club_refuse(club, CLUB_BAD_FILE, "%s is not a .TXT, .DAT or .NAM file of players.",
                           request->path);
    result = list_open(&list, club->home, club->home_id, name);
    if (result == CLUB_OK) {
        list.chosen = request->section;
        list.imported = own_file(&list, request->path);
        result = kind->import(&list, request->path);
    }
    if (result == CLUB_OK && !request->dry_run)
        write_files(&list, request->path);
    list_close(&list);
    return result;
}
