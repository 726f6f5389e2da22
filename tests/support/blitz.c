#include "blitz.h"

#include "zchess/base/boot.h"
#include "zchess/club/clocks.h"

static int64_t behind_ms;

static int64_t earlier_ms(void)
{
    return clock_steady_ms() - behind_ms;
}

int door_setup_blitz(void **state)
{
    struct door *door;

    door_setup_game(state);
    door = *state;
    cli_ok(door->cli, "config", "set", "clock_seconds", "1200", "--section", "REAL1");
    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Bo", "--section", "REAL1");
    return 0;
}

void blitz_begin(struct door *door, int64_t left_ms)
{
    door_play(door, BLITZ, "e4");
    behind_ms = door_game(door, BLITZ)->clocks.left_ms[WHITE] - left_ms;
    club_use_steady_clock(door->club->club, earlier_ms, boot_id());
    door_play(door, BLITZ, "e5");
    behind_ms = 0;
}

struct standin *blitz_board(struct door *door, const char *name, const char *term,
                            const char *phrase)
{
    struct standin *host =
        door_dial(door, BBS, ARGS(door_sys(door, name), "--term", term, "--game", "2"));

    door_wait(host, phrase);
    return host;
}
