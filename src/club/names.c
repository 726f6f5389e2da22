/* What a player may be called. */
#include "internal.h"

#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/base/pattern.h"
#include "zchess/club/accounts.h"

#include <stdlib.h>
#include <string.h>

enum club_result names_spell(struct club *club, const char *typed, char out[NAME_BYTES])
{
    struct buf decoded = {0};
    struct buf clean = {0};
    struct buf key = {0};
    enum club_result result = CLUB_OK;

    text_add_decoded(&decoded, typed, strlen(typed));
    text_add_clean(&clean, typed);
    text_add_folded(&key, typed);
    if (!text_is_printable(buf_text(&decoded)))
        result = club_refuse(club, CLUB_BAD_NAME, "A name cannot hold control characters.");
    else if (text_width(buf_text(&key)) == 0)
        result = club_refuse(club, CLUB_BAD_NAME, "A name cannot be blank.");
    else if (text_length(buf_text(&clean)) > NAME_CHARS)
        result =
            club_refuse(club, CLUB_BAD_NAME, "A name may have %d characters at most.", NAME_CHARS);
    text_copy(out, NAME_BYTES, buf_text(&clean));
    buf_free(&key);
    buf_free(&clean);
    buf_free(&decoded);
    return result;
}

bool club_is_sysop(const struct club *club, const char *name)
{
    struct buf key = {0};
    struct buf sysop_key = {0};
    bool same;

    text_add_folded(&key, name);
    text_add_folded(&sysop_key, club->home->config.sysop);
    same = strcmp(buf_text(&key), buf_text(&sysop_key)) == 0;
    buf_free(&sysop_key);
    buf_free(&key);
    return same;
}

static enum club_result check_line(struct club *club, const char *source, size_t number,
                                   const char *name, const char *folded)
{
    struct pattern *pattern;
    struct fault fault;
    bool allowed;

    if (!*source || *source == ';' || *source == '#')
        return CLUB_OK;
    if (pattern_compile(source, &pattern, &fault) != STATUS_OK)
        return club_refuse(club, CLUB_BAD_FILE, BLOCK_LIST_FILE " line %zu: %s", number,
                           fault.text);
    /* The folded form too, or wide letters would slip past. A search that hits a limit blocks. */
    allowed = pattern_search(pattern, name) == PATTERN_NO &&
              pattern_search(pattern, folded) == PATTERN_NO;
    pattern_free(pattern);
    return allowed ? CLUB_OK : CLUB_NAME_BLOCKED;
}

enum club_result names_check_list(struct club *club, const char *name)
{
    char *path = path_find(club->home->path, BLOCK_LIST_FILE);
    enum club_result result = CLUB_OK;
    struct lines lines = {0};
    struct buf folded = {0};
    struct fault fault;

    if (store_owns_file(club->store, path))
        result = club_refuse(club, CLUB_BAD_FILE, "%s is a link to the database", path);
    else if (file_exists(path))
        result = club_pass_on(club, lines_load(path, SETTINGS_FILE_LIMIT, &lines, &fault),
                              CLUB_BAD_FILE, &fault);
    text_add_folded(&folded, name);
    for (size_t i = 0; result == CLUB_OK && i < lines.count; i++)
        result = check_line(club, text_trim(lines.line[i]), i + 1, name, buf_text(&folded));
    /* The caller who meets this cannot mend it. */
    if (result == CLUB_BAD_FILE || result == CLUB_FAULT)
        log_write(club->home->path, name, "no new player can enter: %s", club->detail.text);
    buf_free(&folded);
    lines_free(&lines);
    free(path);
    return result;
}
