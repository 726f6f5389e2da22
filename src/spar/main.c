/* zchess-spar: an add-on for sparring and analysis. */
#include "room.h"

#include "zchess/base/file.h"
#include "zchess/base/value.h"
#include "zchess/base/version.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define DEBIAN_ENGINE "/usr/games/stockfish" /* a BBS's PATH seldom has that folder */

enum {
    USUAL_THINK_MS = 200,
    MOST_THINK_MS = 10000,
    NICENESS = 10,
};

static const char usage[] =
    "Usage: zchess-spar [--think MS] [ENGINE [ARGUMENT...]]\n"
    "       zchess-spar --help | --version\n"
    "\n"
    "A sparring room and analysis of finished games, as an add-on of ZCHESS.\n"
    "ENGINE is any UCI engine; the usual one is stockfish.\n"
    "--think gives it 1 to 10000 ms for each position of an analysis; usually 200.\n"
    "\n"
    "Example, as a command in 3RDPARTY.DAT:\n"
    "  zchess-spar --think 500 /usr/games/stockfish\n";

static enum status read_arguments(char **words, struct room *room, struct fault *fault)
{
    static char *const usual[][2] = {{"stockfish", NULL}, {DEBIAN_ENGINE, NULL}};

    if (*words && strcmp(*words, "--think") == 0) {
        if (value_number("--think", words[1] ? words[1] : "", 1, MOST_THINK_MS, &room->think_ms,
                         fault) != STATUS_OK)
            return STATUS_USAGE;
        words += 2;
    }
    if (*words && **words == '-')
        return fault_set(fault, STATUS_USAGE, "there is no option %s; see --help", *words);
    room->engine.command = *words ? words : usual[file_exists(DEBIAN_ENGINE)];
    return STATUS_OK;
}

static enum status read_inplay(struct inplay *inplay, struct fault *fault)
{
    const char *path = getenv("ZCHESS_INPLAY");
    struct buf bytes = {0};
    enum status status;

    if (!path)
        return fault_set(fault, STATUS_USAGE, "this is an add-on: press O in the ZCHESS door");
    status = file_read(path, INPLAY_LIMIT_BYTES, &bytes, fault);
    if (status == STATUS_OK)
        status = inplay_parse(buf_text(&bytes), bytes.len, inplay, fault);
    buf_free(&bytes);
    return status;
}

static enum status run(struct room *room, struct fault *fault)
{
    struct fault cause;
    enum status status;

    if (sodium_init() < 0)
        return fault_set(fault, STATUS_SYSTEM, "cannot start libsodium");
    /* The engine inherits this, and so never holds up a real game. */
    setpriority(PRIO_PROCESS, 0, NICENESS);
    if (engine_start(&room->engine, &cause) != STATUS_OK)
        return fault_set(fault, STATUS_SYSTEM,
                         "%s. The sysop must install a chess engine, such as stockfish.",
                         cause.text);
    status = view_open(&room->view, room->inplay, fault);
    if (status == STATUS_OK) {
        room_menu(room);
        view_close(&room->view);
    }
    engine_stop(&room->engine);
    return status;
}

int main(int count, char **words)
{
    struct inplay inplay;
    struct room room = {.inplay = &inplay, .think_ms = USUAL_THINK_MS};
    struct fault fault;
    enum status status;

    if (count > 1 && (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0))
        return fputs(usage, stdout) < 0 ? STATUS_SYSTEM : STATUS_OK;
    if (count > 1 && strcmp(words[1], "--version") == 0)
        return puts(VERSION_LINE) < 0 ? STATUS_SYSTEM : STATUS_OK;
    status = read_arguments(words + 1, &room, &fault);
    if (status == STATUS_OK)
        status = read_inplay(&inplay, &fault);
    if (status == STATUS_OK)
        status = run(&room, &fault);
    if (status != STATUS_OK)
        fprintf(stderr, "zchess-spar: %s\n", fault.text);
    return (int)status;
}
