/* Which list a player file was written for. All lists' files have the same names, and a copy of one
 * that went into another would put its ratings in place of that list's. */
#include "list_files.h"

#include "zchess/base/checksum.h"
#include "zchess/base/file.h"
#include "zchess/files/player_lists.h"

#include <stdlib.h>
#include <string.h>

enum club_result list_check_origin(struct list_files *list, const char *path, const char *origin)
{
    if (list->chosen || !*origin || strcmp(origin, list->name) == 0)
        return CLUB_OK;
    return club_refuse(list->club, CLUB_BAD_FILE,
                       "%s was written for the %s list, and would replace ratings on the %s list. "
                       "Say where it should go with --section.",
                       path, origin, list->name);
}

static bool has_stamp(const struct exports *exports, uint32_t stamp)
{
    for (size_t i = 0; i < exports->txt_count; i++) {
        if (exports->txt[i] == stamp)
            return true;
    }
    return false;
}

static bool has_sum(const struct exports *exports, uint32_t sum)
{
    return exports->any && (exports->dat[0] == sum || exports->dat[1] == sum);
}

static enum club_result check_mark(struct list_files *list, const char *path,
                                   bool (*has_mark)(const struct exports *, uint32_t),
                                   uint32_t mark)
{
    const struct home *home = list->club->home;
    enum club_result result = CLUB_OK;
    struct section_names names;

    if (has_mark(&list->exports, mark))
        return CLUB_OK;
    names = player_list_names(home);
    for (size_t i = 0; result == CLUB_OK && i < names.count; i++) {
        char *folder = player_list_folder(home, names.name[i]);
        struct exports exports;

        if (folder && exports_read(folder, &exports, &(struct fault){0}) == STATUS_OK &&
            has_mark(&exports, mark))
            result = list_check_origin(list, path, names.name[i]);
        free(folder);
    }
    free(names.name);
    return result;
}

enum club_result list_check_txt_origin(struct list_files *list, const char *path,
                                       const struct records *records)
{
    return records->stamped ? check_mark(list, path, has_stamp, records->stamp) : CLUB_OK;
}

enum club_result list_check_dat_origin(struct list_files *list, const char *path)
{
    struct buf bytes = {0};
    struct fault fault;
    enum club_result result =
        list_pass_on(list, file_read(path, PLAYER_FILE_LIMIT, &bytes, &fault), &fault);

    if (result == CLUB_OK && bytes.len > 0)
        result = check_mark(list, path, has_sum, checksum_crc32(bytes.data, bytes.len));
    buf_free(&bytes);
    return result;
}
