/* Every option. One means the same, and takes a value or not, whatever the command. */
#ifndef ZCHESS_CLI_OPTIONS_H
#define ZCHESS_CLI_OPTIONS_H

#include <stdint.h>

/* In the order that help lists them. */
enum option_id {
    OPTION_ALL,
    OPTION_AS,
    OPTION_WHITE,
    OPTION_BLACK,
    OPTION_AGAINST,
    OPTION_COLOUR,
    OPTION_RATING,
    OPTION_WINS,
    OPTION_LOSSES,
    OPTION_DRAWS,
    OPTION_TERM,
    OPTION_SECTION,
    OPTION_PLAYER,
    OPTION_STATUS,
    OPTION_GAME,
    OPTION_CONNECT,
    OPTION_TELNET,
    OPTION_CALLER,
    OPTION_LOCAL,
    OPTION_DEFAULTS,
    OPTION_SYSOP,
    OPTION_BBS,
    OPTION_ID,
    OPTION_HOST,
    OPTION_FEN,
    OPTION_CHESS960,
    OPTION_DIVIDE,
    OPTION_THREADS,
    OPTION_PLY,
    OPTION_PGN,
    OPTION_OPENING,
    OPTION_MOVES,
    OPTION_SYSTEM,
    OPTION_GROUPS,
    OPTION_ROUNDS,
    OPTION_SINGLE,
    OPTION_ADVANCE,
    OPTION_BYE,
    OPTION_ROUND,
    OPTION_STAGE,
    OPTION_REMOVE,
    OPTION_KEY,
    OPTION_FORMAT,
    OPTION_SHOW,
    OPTION_NODES,
    OPTION_TSV,
    OPTION_INBOX,
    OPTION_OUTBOX,
    OPTION_WATCH_ONLY,
    OPTION_RELAYED,
    OPTION_DRY_RUN,
    OPTION_FORCE,
    OPTION_JSON,
    OPTION_HOME,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

#define OPTION_BIT(id) (UINT64_C(1) << (id))
/* A member of a set of options, by its short name: OPT(AS) | OPT(JSON). */
#define OPT(name) OPTION_BIT(OPTION_##name)
#define OPTIONS_EVERYWHERE (OPT(HOME) | OPT(HELP) | OPT(VERSION))

struct option_row {
    const char *name;
    const char *value; /* what help calls its value; NULL if it takes none */
    const char *help;
};

extern const struct option_row option_table[OPTION_COUNT];

#endif
