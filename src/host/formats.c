#include "formats.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NODE "the node"
#define SECURITY "the security level"
#define TIME_LEFT "the time left"
#define GRAPHICS "the graphics mode"

static void require_name(struct fields *fields, size_t line, const struct dropfile *drop)
{
    if (!*drop->real_name && !*drop->alias)
        fields_refuse(fields, line, "the name", "is blank");
}

static int64_t minutes_left(struct fields *fields, size_t line)
{
    return (int64_t)fields_number(fields, line, TIME_LEFT) * MINUTE_SECONDS;
}

static bool is_flag(const struct fields *fields, size_t line)
{
    return fields_is(fields, line, "0") || fields_is(fields, line, "1");
}

/* DOOR.SYS. Line 14 can be the caller's password. */

static bool door_sys_fits(const struct fields *fields)
{
    return fields_starts(fields, 1, "COM") && fields_is_number(fields, 2) &&
           fields_is_number(fields, 3);
}

/* Hosts cap line 18 at 32767 seconds, so it only refines the minutes of line 19. */
static int64_t door_sys_seconds(struct fields *fields)
{
    int64_t exact = fields_optional(fields, 18, TIME_LEFT);
    int64_t rounded;

    if (fields_is_blank(fields, 19) && !fields_is_blank(fields, 18))
        return exact;
    rounded = minutes_left(fields, 19);
    return exact > rounded && exact < rounded + MINUTE_SECONDS ? exact : rounded;
}

static enum dropfile_graphics door_sys_graphics(struct fields *fields)
{
    if (fields_is(fields, 20, "GR"))
        return DROPFILE_ANSI;
    if (fields_is(fields, 20, "RIP"))
        return DROPFILE_RIP;
    if (!fields_is(fields, 20, "NG") && !fields_is(fields, 20, "7E"))
        fields_refuse(fields, 20, GRAPHICS, "is not GR, NG, 7E or RIP");
    return DROPFILE_ASCII;
}

static void door_sys_read(struct fields *fields, struct dropfile *drop)
{
    drop->node = fields_optional(fields, 4, NODE);
    fields_name(fields, 10, drop->real_name);
    require_name(fields, 10, drop);
    drop->security = fields_optional(fields, 15, SECURITY);
    drop->seconds_left = door_sys_seconds(fields);
    drop->graphics = door_sys_graphics(fields);
    if (fields_is(fields, 20, "7E"))
        drop->charset = DROPFILE_CHARSET_ASCII;
    drop->rows = fields_cells(fields, 21);
    fields_user_number(fields, 26, drop->user_id);
    fields_name(fields, 36, drop->alias);
    /* Talisman's word for every caller who gave no real name. */
    if (strcmp(drop->real_name, "UNKNOWN") == 0) {
        drop->real_name[0] = '\0';
        if (!*drop->alias)
            fields_refuse(fields, 36, "the alias", "is blank, and line 10 gives no name either");
    }
}

/* DOOR32.SYS */

static bool door32_fits(const struct fields *fields)
{
    return (is_flag(fields, 1) || fields_is(fields, 1, "2")) && fields_is_number(fields, 2) &&
           fields_is_number(fields, 3) && fields_is_number(fields, 11) &&
           fields_is_blank(fields, 12);
}

static void door32_read(struct fields *fields, struct dropfile *drop)
{
    enum {
        TYPE_SOCKET = 2,
        EMULATION_RIP = 3,
    };
    /* WWIV calls its socket local and gives seconds for minutes. */
    bool wwiv = fnmatch("WWIV [0-9]*", fields_text(fields, 4), 0) == 0;
    int emulation;

    if (fields_number(fields, 1, "the connection type") == TYPE_SOCKET || wwiv)
        drop->socket = fields_handle(fields, 2);
    fields_user_number(fields, 5, drop->user_id);
    fields_name(fields, 6, drop->real_name);
    fields_name(fields, 7, drop->alias);
    require_name(fields, 7, drop);
    drop->security = fields_optional(fields, 8, SECURITY);
    drop->seconds_left = wwiv ? fields_number(fields, 9, TIME_LEFT) : minutes_left(fields, 9);
    emulation = fields_number(fields, 10, GRAPHICS);
    /* Avatar and Max Graphics terminals also take ANSI. */
    drop->graphics = emulation == EMULATION_RIP ? DROPFILE_RIP
                     : emulation                ? DROPFILE_ANSI
                                                : DROPFILE_ASCII;
    drop->node = fields_optional(fields, 11, NODE);
}

/* DORINFOx.DEF */

#define DORINFO_PATTERN "DORINFO*.DEF"

static bool dorinfo_fits(const struct fields *fields)
{
    return fields_starts(fields, 4, "COM") && fields_is_number(fields, 6) &&
           fields_is_number(fields, 10) && fields_is_blank(fields, 14);
}

/* Synchronet puts the node in the file's name in hexadecimal. RBBS and ENiGMA count 1 to 9, 0, a,
 * b..., and only they put a small letter among capitals. Many hosts use 1 on every node. */
static int dorinfo_node(const char *name)
{
    const char *mark;
    size_t len;
    long node;
    char *end;

    if (fnmatch(DORINFO_PATTERN, name, FNM_CASEFOLD) != 0)
        return 0;
    mark = name + strlen("DORINFO");
    len = strlen(mark) - strlen(".DEF");
    if (len == 1) {
        int symbol = (unsigned char)*mark;

        if (symbol == '0')
            return 10;
        if (isalpha(symbol) && (!isxdigit(symbol) || (islower(symbol) && *name == 'D')))
            return 11 + tolower(symbol) - 'a';
    }
    node = strtol(mark, &end, 16);
    return end == mark + len && len <= 3 && node > 1 ? (int)node : 0;
}

static void dorinfo_read(struct fields *fields, struct dropfile *drop)
{
    const char *first = fields_text(fields, 7);
    const char *last = fields_text(fields, 8);
    struct buf name = {0};

    /* ENiGMA writes one word on both lines. */
    buf_printf(&name, "%s %s", first, strcmp(first, last) == 0 ? "" : last);
    fields_take_name(fields, 7, buf_text(&name), drop->alias);
    buf_free(&name);
    require_name(fields, 7, drop);
    drop->graphics = fields_number(fields, 10, GRAPHICS) ? DROPFILE_ANSI : DROPFILE_ASCII;
    drop->security = fields_optional(fields, 11, SECURITY);
    drop->seconds_left = minutes_left(fields, 12);
    drop->node = dorinfo_node(path_name(fields->path));
}

/* CHAIN.TXT */

static bool chain_fits(const struct fields *fields)
{
    return fields_is_number(fields, 1) && is_flag(fields, 12) && is_flag(fields, 13) &&
           is_flag(fields, 14) && is_flag(fields, 15) && fields_is_number(fields, 16);
}

static void chain_read(struct fields *fields, struct dropfile *drop)
{
    fields_number(fields, 1, "the user number");
    fields_user_number(fields, 1, drop->user_id);
    fields_name(fields, 2, drop->alias);
    fields_name(fields, 3, drop->real_name);
    require_name(fields, 2, drop);
    drop->columns = fields_cells(fields, 9);
    drop->rows = fields_cells(fields, 10);
    drop->security = fields_optional(fields, 11, SECURITY);
    drop->graphics = fields_number(fields, 14, GRAPHICS) ? DROPFILE_ANSI : DROPFILE_ASCII;
    drop->seconds_left = fields_number(fields, 16, TIME_LEFT);
}

/* BBSDEV.DRP. A later minor version may only add lines. */

static bool bbsdev_fits(const struct fields *fields)
{
    return fields_is_number(fields, 1) && strchr(fields_text(fields, 1), '.') &&
           isalpha((unsigned char)*fields_text(fields, 2));
}

static void bbsdev_read_connection(struct fields *fields, struct dropfile *drop)
{
    if (fields_is(fields, 2, "socket")) {
        fields_number(fields, 3, "the socket");
        drop->socket = fields_handle(fields, 3);
    } else if (!fields_is(fields, 2, "stdio") && !fields_is(fields, 2, "local")) {
        fields_refuse(fields, 2, "the connection type", "is not stdio, socket or local");
    }
}

/* The key is opaque, so it is kept exactly or refused. */
static void bbsdev_read_key(struct fields *fields, struct dropfile *drop)
{
    const char *key = fields_text(fields, 5);

    if (!*key)
        fields_refuse(fields, 5, "the user key", "is blank");
    if (strlen(key) >= sizeof drop->user_id)
        fields_refuse(fields, 5, "the user key", "is too long");
    if (!text_is_printable(key))
        fields_refuse(fields, 5, "the user key", "holds a control character");
    text_copy(drop->user_id, sizeof drop->user_id, key);
}

static bool bbsdev_yes(struct fields *fields, size_t line, const char *what)
{
    if (!fields_is(fields, line, "Y") && !fields_is(fields, line, "N"))
        fields_refuse(fields, line, what, "is not Y or N");
    return fields_is(fields, line, "Y");
}

static void bbsdev_read_log_off(struct fields *fields, struct dropfile *drop)
{
    struct tm parts = {0};
    const char *rest;

    drop->unlimited = fields_is_blank(fields, 11);
    if (drop->unlimited) {
        drop->seconds_left = DROPFILE_MAX_SECONDS;
        return;
    }
    rest = strptime(fields_text(fields, 11), "%Y-%m-%dT%H:%M:%SZ", &parts);
    if (!rest || *rest)
        fields_refuse(fields, 11, "the log-off time", "is not of the form 2026-12-25T14:05:59Z");
    else
        drop->seconds_left = timegm(&parts) - clock_now();
}

static enum dropfile_charset bbsdev_charset(const struct fields *fields)
{
    static const struct {
        const char *name;
        enum dropfile_charset charset;
    } names[] = {
        {"IBM437", DROPFILE_CHARSET_CP437}, {"CP437", DROPFILE_CHARSET_CP437},
        {"437", DROPFILE_CHARSET_CP437},    {"csPC8CodePage437", DROPFILE_CHARSET_CP437},
        {"UTF-8", DROPFILE_CHARSET_UTF8},   {"UTF8", DROPFILE_CHARSET_UTF8},
        {"csUTF8", DROPFILE_CHARSET_UTF8},  {"US-ASCII", DROPFILE_CHARSET_ASCII},
        {"ASCII", DROPFILE_CHARSET_ASCII},  {"csASCII", DROPFILE_CHARSET_ASCII},
    };

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (fields_is(fields, 12, names[i].name))
            return names[i].charset;
    }
    return DROPFILE_CHARSET_UNSTATED;
}

static int bbsdev_security(struct fields *fields)
{
    if (fields_is(fields, 17, "sysop"))
        return DROPFILE_SYSOP_SECURITY;
    if (fields_is(fields, 17, "cosysop"))
        return DROPFILE_COSYSOP_SECURITY;
    return fields_number(fields, 17, SECURITY);
}

static void bbsdev_read(struct fields *fields, struct dropfile *drop)
{
    if (!fields_starts(fields, 1, "1.") || !fields_is_number(fields, 1))
        fields_refuse(fields, 1, "the version", "is not 1.0 or a later 1.x");
    bbsdev_read_connection(fields, drop);
    fields_name(fields, 4, drop->alias);
    require_name(fields, 4, drop);
    bbsdev_read_key(fields, drop);
    drop->columns = fields_cells(fields, 6);
    drop->rows = fields_cells(fields, 7);
    drop->graphics = bbsdev_yes(fields, 8, "the ANSI flag") ? DROPFILE_ANSI : DROPFILE_ASCII;
    if (bbsdev_yes(fields, 9, "the RIP flag"))
        drop->graphics = DROPFILE_RIP;
    bbsdev_read_log_off(fields, drop);
    drop->charset = bbsdev_charset(fields);
    drop->security = bbsdev_security(fields);
    drop->node = fields_optional(fields, 18, NODE);
}

const struct format formats[FORMAT_COUNT] = {
    [DROPFILE_BBSDEV] = {"BBSDEV.DRP", "BBSDEV.DRP", 19, bbsdev_fits, bbsdev_read},
    [DROPFILE_DOOR32] = {"DOOR32.SYS", "DOOR32.SYS", 11, door32_fits, door32_read},
    [DROPFILE_DOOR_SYS] = {"DOOR.SYS", "DOOR.SYS", 20, door_sys_fits, door_sys_read},
    [DROPFILE_CHAIN] = {"CHAIN.TXT", "CHAIN.TXT", 16, chain_fits, chain_read},
    [DROPFILE_DORINFO] = {"DORINFOx.DEF", DORINFO_PATTERN, 12, dorinfo_fits, dorinfo_read},
};
