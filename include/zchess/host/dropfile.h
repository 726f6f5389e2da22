/* The drop file, in which a BBS says who is calling. It is only ever read. */
#ifndef ZCHESS_HOST_DROPFILE_H
#define ZCHESS_HOST_DROPFILE_H

#include "zchess/base/config.h"
#include "zchess/base/fault.h"
#include "zchess/base/text.h"

enum {
    DROPFILE_LIMIT_BYTES = 64 * 1024,
    DROPFILE_ID_BYTES = 257,          /* room for the longest user id */
    DROPFILE_MAX_SECONDS = INT32_MAX, /* 68 years: safe to turn into milliseconds and add */
    DROPFILE_MAX_CELLS = 1000,        /* more columns or rows count as not stated */
    DROPFILE_SYSOP_SECURITY = 255,    /* for BBSDEV.DRP's word "sysop" */
    DROPFILE_COSYSOP_SECURITY = 89,   /* for "cosysop": just below the usual sysop level */
};

/* In order of preference when a folder holds several. */
enum dropfile_format {
    DROPFILE_BBSDEV,
    DROPFILE_DOOR32,
    DROPFILE_DOOR_SYS,
    DROPFILE_CHAIN,
    DROPFILE_DORINFO,
};

enum dropfile_graphics {
    DROPFILE_ASCII,
    DROPFILE_ANSI,
    DROPFILE_RIP,
};

enum dropfile_charset {
    DROPFILE_CHARSET_UNSTATED, /* or one that the door cannot send */
    DROPFILE_CHARSET_CP437,
    DROPFILE_CHARSET_UTF8,
    DROPFILE_CHARSET_ASCII,
};

struct dropfile {
    enum dropfile_format format;
    /* Cleaned; "" where the file has none, but never both. For DOOR.SYS these are lines 10 and 36,
     * whatever the host put there; a line 10 of UNKNOWN counts as none. */
    char real_name[NAME_BYTES];
    char alias[NAME_BYTES];
    char user_id[DROPFILE_ID_BYTES]; /* "" if none; a number without leading zeros, or BBSDEV.DRP's
                                        key */
    int node;                        /* 0 if not stated */
    int security;                    /* 0 or more */
    int64_t seconds_left;            /* 0 to DROPFILE_MAX_SECONDS */
    bool unlimited;                  /* no limit is set; seconds_left is then the maximum */
    enum dropfile_graphics graphics;
    enum dropfile_charset charset;
    int columns; /* each 0 if not stated */
    int rows;
    int socket; /* the descriptor that the file calls a socket, unchecked, or -1 */
};

/* `path` is the file, its name matched without case, or the folder that holds it. A file under
 * another name is taken if its content fits exactly one format. A missing or bad file is
 * STATUS_REFUSED; the fault gives file, line and cause, and never quotes a line, since one may be
 * a password. `*drop` is written only on STATUS_OK. */
enum status dropfile_load(const char *path, struct dropfile *drop, struct fault *fault);

/* "DOOR.SYS", "DORINFOx.DEF" and so on. */
const char *dropfile_format_name(enum dropfile_format format);

/* The chosen name, or the other where the file lacks it. Points into `drop`; never "". */
const char *dropfile_player_name(const struct dropfile *drop, enum config_name_from name_from);

#endif
