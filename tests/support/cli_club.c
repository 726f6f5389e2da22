#include "cli_club.h"

#include "zchess/base/clock.h"
#include "zchess/club/roster.h"

void cli_club_open(struct cli_club *opened, const struct cli *cli)
{
    struct fault fault;

    assert_int_equal(home_load(&opened->home, cli->home, NULL, &fault), STATUS_OK);
    assert_int_equal(club_open(&opened->home, clock_now, &opened->club, &fault), STATUS_OK);
}

void cli_club_close(struct cli_club *opened)
{
    club_close(opened->club);
    home_free(&opened->home);
}

int64_t cli_club_player(struct cli_club *opened, const char *name)
{
    struct player player;

    assert_int_equal(club_find_player(opened->club, name, &player), CLUB_OK);
    return player.id;
}
