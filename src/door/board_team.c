/* A member of a team at the board: votes and talk. */
#include "consultation.h"

#include "zchess/base/clock.h"
#include "zchess/chess/words.h"
#include "zchess/club/play.h"
#include "zchess/rules/arbiter.h"

#include <string.h>

int64_t board_member(const struct board *board)
{
    int64_t player = board->visit->player.id;

    return game_has_member(&board->match.game, player) ? player : 0;
}

static const struct seat *own_seat(const struct board *board)
{
    const struct game *game = &board->match.game;

    return &game->seat[game_side_of(game, board_member(board))];
}

enum club_result board_may_move(const struct board *board)
{
    int64_t player = board->visit->player.id;

    return board_member(board) ? club_may_vote(board->visit->club, &board->match, player)
                               : club_may_move(&board->match, player);
}

void board_team_load(struct board *board)
{
    struct visit *visit = board->visit;

    team_room_free(&board->team);
    visit_ok(visit, club_team_room(visit->club, &board->match, visit->player.id, &board->team));
}

static void add_move(const struct board *board, struct move move, struct buf *out)
{
    const struct position *position = history_now(&board->match.history);
    char san[SAN_BYTES];

    if (ui_reads(board->ui))
        words_add_move(out, position, move);
    else
        buf_add_text(out, san_write(position, move, san));
}

void board_add_proposal(const struct board *board, const struct proposal_row *row, struct buf *out)
{
    if (row->motion == MOTION_MOVE)
        add_move(board, row->move, out);
    else
        buf_add_text(out, row->motion == MOTION_DRAW ? "a draw" : "resigning");
}

static bool is_unheard(const struct board *board, const struct chat_line *line)
{
    return line->id > board->team.heard && line->author != board_member(board);
}

static void add_votes(const struct board *board, struct buf *out)
{
    const struct team_room *room = &board->team;

    for (int i = 0; i < room->proposal_count; i++) {
        buf_printf(out, "%s%d for ", i > 0 ? ", " : " Votes: ", room->proposals[i].voters.count);
        board_add_proposal(board, &room->proposals[i], out);
    }
    if (room->proposal_count > 0)
        buf_printf(out, "; it takes %d.", team_poll(&own_seat(board)->team).majority);
}

static struct style add_member_state(const struct board *board, struct buf *out)
{
    const struct game *game = &board->match.game;
    const struct seat *own = own_seat(board);
    const struct seat *other = game_opponent(game, own->player);
    int64_t member = board_member(board);
    struct move leader;
    size_t unheard = 0;

    if (game->awaited != own->player)
        buf_printf(out, "Waiting for %s.", other->name);
    else if (team_find(&own->team, member)->ballot.move[0])
        buf_add_text(out, "You have voted.");
    else
        buf_printf(out, "Your team's move.%s",
                   position_in_check(board_position(board)) ? " Check!" : "");
    add_votes(board, out);
    if (club_leading_move(board->visit->club, &board->match, member, &leader) == CLUB_OK)
        buf_add_text(out, " /close plays the first.");
    if (game->draw_offer == other->player)
        buf_printf(out, " %s offers a draw: /draw votes for it.", other->name);
    else if (game->draw_offer)
        buf_add_text(out, " Your team offered a draw.");
    if (arbiter_claim(&board->match.history).result != RESULT_NONE)
        buf_add_text(out, " /draw votes to claim a draw.");
    for (size_t i = 0; i < board->team.talk.count; i++)
        unheard += is_unheard(board, &board->team.talk.rows[i]);
    if (unheard > 0)
        buf_printf(out, " M: %zu new.", unheard);
    return game_call_for(game, member) == CALL_NONE ? STYLE_PLAIN : STYLE_GOOD;
}

bool board_team_add_state(const struct board *board, struct buf *out, struct style *style)
{
    const struct game *game = &board->match.game;

    *style = STYLE_PLAIN;
    if (game->consultation && game->status == GAME_OPEN)
        buf_add_text(out, "The teams are forming. T shows them.");
    else if (board_member(board) && game->status == GAME_ACTIVE)
        *style = add_member_state(board, out);
    else
        return false;
    return true;
}

bool board_vote_would_carry(const struct board *board, struct move move)
{
    const struct team *team = &own_seat(board)->team;
    char uci[UCI_BYTES];

    uci_write(history_now(&board->match.history), move, uci);
    return team_votes_for(team, uci) +
               (strcmp(team_find(team, board_member(board))->ballot.move, uci) != 0) >=
           team_poll(team).majority;
}

void board_vote(struct board *board, enum motion motion, struct move move)
{
    board_settle(board,
                 club_vote(board->visit->club, &board->match, board_member(board), motion, move));
}

static void put_motion(struct board *board, enum motion motion, const char *question)
{
    struct poll poll = team_poll(&own_seat(board)->team);

    if (board_confirm(board, motion == MOTION_DRAW, "%s It takes %d of %d.", question,
                      poll.majority, poll.members))
        board_vote(board, motion, (struct move){0});
}

void board_vote_draw(struct board *board, const char *argument)
{
    (void)argument;
    put_motion(board, MOTION_DRAW, "Vote for a draw?");
}

void board_vote_resign(struct board *board, const char *argument)
{
    (void)argument;
    put_motion(board, MOTION_RESIGN, "Vote to resign?");
}

void board_unvote(struct board *board, const char *argument)
{
    (void)argument;
    board_vote(board, MOTION_NONE, (struct move){0});
}

void board_close_vote(struct board *board, const char *argument)
{
    struct club *club = board->visit->club;
    int64_t member = board_member(board);
    struct buf name = {0};
    struct move leader;

    (void)argument;
    if (!visit_ok(board->visit, club_leading_move(club, &board->match, member, &leader)))
        return;
    add_move(board, leader, &name);
    if (board_confirm(board, true, "Close the vote and play %s?", name.data))
        board_settle(board, club_close_vote(club, &board->match, member));
    buf_free(&name);
}

static void mark_heard(struct board *board)
{
    const struct chat *talk = &board->team.talk;
    int64_t last = talk->count > 0 ? talk->rows[talk->count - 1].id : 0;

    if (last > board->team.heard &&
        visit_ok(board->visit, club_mark_team_talk(board->visit->club, board->match.game.id,
                                                   board_member(board), last)))
        board->team.heard = last;
}

bool board_say_to_team(struct board *board, const char *text)
{
    struct visit *visit = board->visit;

    return board_settle(board,
                        club_say_to_team(visit->club, &board->match, visit->player.id, text));
}

/* Opens at the first new line, or else at the last. */
static void add_talk(struct pager *pager, const struct board *board)
{
    const struct chat *talk = &board->team.talk;
    bool found = false;
    char when[TIME_BYTES];

    for (size_t i = 0; i < talk->count; i++) {
        const struct chat_line *line = &talk->rows[i];

        pager->start = found ? pager->start : i;
        found |= is_unheard(board, line);
        pager_add(pager, is_unheard(board, line) ? STYLE_STRONG : STYLE_PLAIN, "%s, %s: %s",
                  line->author_name, clock_format(line->at, CLOCK_SHORT, when), line->text);
    }
    if (talk->count == 0)
        pager_add(pager, STYLE_PLAIN, "No talk yet. Only your team will see what you write.");
}

static bool refill_talk(struct pager *pager)
{
    struct board *board = pager->context;
    const struct chat *talk = &board->team.talk;
    int64_t last = talk->count > 0 ? talk->rows[talk->count - 1].id : 0;

    board_team_load(board);
    if (talk->count == 0 || talk->rows[talk->count - 1].id == last)
        return false;
    pager_free(pager);
    add_talk(pager, board);
    pager->start = talk->count - 1;
    return true;
}

void board_team_talk(struct board *board)
{
    struct field field = {.limit = REMARK_CHARS};
    struct pager pager = {.title = "Your team's talk",
                          .verb = "send",
                          .label = "Say:",
                          .field = &field,
                          .refill = refill_talk,
                          .context = board};

    add_talk(&pager, board);
    /* A refusal leaves the text in the field, to be tried again. */
    while (pager_run(board->ui, &pager) && !board_say_to_team(board, field_text(&field)))
        continue;
    if (!board->ui->leaving)
        mark_heard(board);
    pager_free(&pager);
    field_free(&field);
}
