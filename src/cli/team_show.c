/* `zchess team show`. */
#include "team.h"

#include "diagram.h"
#include "game_report.h"
#include "output.h"
#include "zchess/base/clock.h"
#include "zchess/club/teams.h"

#include <string.h>

static const char *proposal_name(const struct call *call, const struct proposal_row *row,
                                 char san[SAN_BYTES])
{
    if (row->motion == MOTION_MOVE)
        return san_write(history_now(&call->match.history), row->move, san);
    return row->motion == MOTION_DRAW ? "draw" : "resign";
}

static json_t *names_json(const struct call *call, const struct team *team, enum team_role role)
{
    json_t *array = json_array();
    struct buf names = {0};

    club_add_teammates(call->club, team, role, "\n", &names);
    for (const char *name = buf_text(&names); *name; name += *name == '\n') {
        size_t len = strcspn(name, "\n");

        json_array_append_new(array, json_stringn(name, len));
        name += len;
    }
    buf_free(&names);
    return array;
}

static json_t *team_json(const struct call *call, enum side side)
{
    const struct seat *seat = &call->match.game.seat[side];

    return json_pack("{s:s, s:o, s:o}", "name", seat->name, "members",
                     names_json(call, &seat->team, ROLE_MEMBER), "invited",
                     names_json(call, &seat->team, ROLE_INVITED));
}

static void print_json(const struct call *call, const struct team_room *room)
{
    const struct game *game = &call->match.game;
    json_t *votes = json_array();
    json_t *talk = json_array();
    char san[SAN_BYTES];
    char time[TIME_BYTES];

    for (int i = 0; i < room->proposal_count; i++)
        json_array_append_new(votes,
                              json_pack("{s:s, s:i, s:o}", "for",
                                        proposal_name(call, &room->proposals[i], san), "votes",
                                        room->proposals[i].voters.count, "by",
                                        names_json(call, &room->proposals[i].voters, ROLE_MEMBER)));
    for (size_t i = 0; i < room->talk.count; i++) {
        const struct chat_line *line = &room->talk.rows[i];

        json_array_append_new(talk, json_pack("{s:s, s:s, s:s}", "name", line->author_name, "time",
                                              clock_format(line->at, CLOCK_ISO_8601, time), "text",
                                              line->text));
    }
    output_json(json_pack("{s:I, s:s, s:o, s:o, s:o, s:o}", "id", (json_int_t)game->id, "status",
                          game_status_name(game->status), "white", team_json(call, WHITE), "black",
                          team_json(call, BLACK), "votes", votes, "talk", talk));
}

static void print_text(const struct call *call, const struct team_room *room)
{
    const struct game *game = &call->match.game;
    struct buf text = {0};
    char san[SAN_BYTES];

    game_report_add_state(&text, game);
    output_line("Game %lld: %s", (long long)game->id, text.data);
    for (enum side side = WHITE; side <= BLACK; side++) {
        buf_cut(&text, 0);
        club_add_roster(call->club, &game->seat[side].team, &text);
        diagram_print_field(side == WHITE ? "White:" : "Black:", "%s: %s", game->seat[side].name,
                            text.data);
    }
    for (int i = 0; i < room->proposal_count; i++) {
        buf_cut(&text, 0);
        club_add_teammates(call->club, &room->proposals[i].voters, ROLE_MEMBER, ", ", &text);
        diagram_print_field("Vote:", "%s: %s", proposal_name(call, &room->proposals[i], san),
                            buf_text(&text));
    }
    for (size_t i = 0; i < room->talk.count; i++)
        diagram_print_field("Talk:", "%s: %s", room->talk.rows[i].author_name,
                            room->talk.rows[i].text);
    buf_free(&text);
}

enum status run_team_show(struct call *call)
{
    struct team_room room = {0};
    enum status status = call_check(call, club_check_consultation(call->club, &call->match.game));

    if (status == STATUS_OK)
        status = call_check(call, club_team_room(call->club, &call->match, call->actor.id, &room));
    if (status == STATUS_OK && call->option[OPTION_JSON])
        print_json(call, &room);
    else if (status == STATUS_OK)
        print_text(call, &room);
    team_room_free(&room);
    return status;
}
