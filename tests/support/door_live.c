#include "door_live.h"

int door_setup_players(void **state)
{
    door_setup_home(state);
    door_add_player(*state, "Ada");
    door_add_player(*state, "Bo");
    door_add_player(*state, "Cy");
    return 0;
}

struct standin *door_call_on(struct door *door, const char *name, const char *term)
{
    struct standin *host = door_dial(door, BBS, ARGS(door_sys(door, name), "--term", term));

    door_wait(host, OPENING);
    door_press(host, " ", "Practice board");
    return host;
}

struct standin *door_lobby(struct door *door, const char *name)
{
    struct standin *host = door_call(door, name);

    door_press(host, "w", LOBBY);
    return host;
}

static struct section timed_section(struct club_fixture *club)
{
    struct section section;

    assert_ok(club, club_section(club->club, "REAL3", &section));
    return section;
}

int64_t door_offer_timed(struct door *door, int64_t player, int64_t opponent)
{
    struct club_fixture *club = door->club;
    struct section section = timed_section(club);
    int64_t id;

    assert_ok(club, club_offer_game(club->club, player, &section, opponent, COLOUR_WHITE, &id));
    fixture_load(club, id);
    return id;
}

int64_t door_pair_timed(struct door *door, int64_t white, int64_t black)
{
    struct club_fixture *club = door->club;
    struct section section = timed_section(club);
    int64_t id;

    assert_ok(club, club_pair(club->club, &section, white, black, NULL, &id));
    fixture_load(club, id);
    return id;
}

const char *door_cursor_row(struct door *door, struct standin *host)
{
    const char *row = standin_screen(host);
    int x;
    int y;

    standin_cursor(host, &x, &y);
    while (y-- > 0)
        row += strcspn(row, "\n") + 1;
    return door_format(door, "%.*s", (int)strcspn(row, "\n"), row);
}
