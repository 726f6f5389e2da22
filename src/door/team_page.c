/* The page of a consultation game's teams, where they are formed, and the start of a new one. */
#include "consultation.h"

#include "zchess/base/memory.h"

enum {
    PAGE_KEYS = 9
};

static void draw_votes(const struct board *board)
{
    struct buf line = {0};

    for (int i = 0; i < board->team.proposal_count; i++) {
        buf_cut(&line, 0);
        board_add_proposal(board, &board->team.proposals[i], &line);
        buf_add_text(&line, ": ");
        club_add_roster(board->visit->club, &board->team.proposals[i].voters, &line);
        page_text(board->ui, STYLE_STRONG, "For %s", line.data);
    }
    buf_free(&line);
}

static const char *advice(const struct game *game, int64_t player)
{
    if (game_call_for(game, player) == CALL_INVITATION)
        return "You are invited.";
    if (game->status != GAME_OPEN)
        return game_has_ended(game) ? "The game is over." : "The game has started.";
    if (consultation_host(game) == player)
        return "You are the host. Start the game once both teams have their players.";
    return "Anyone may join until the host, who was here first, starts the game.";
}

static void draw(void *context)
{
    const struct board *board = context;
    const struct game *game = &board->match.game;
    char title[48];

    page_begin(board->ui,
               text_format(title, sizeof title, "Teams of game %lld", (long long)game->id));
    for (enum side side = WHITE; side <= BLACK; side++) {
        struct buf names = {0};

        club_add_roster(board->visit->club, &game->seat[side].team, &names);
        page_heading(board->ui, "%s, with %s", game->seat[side].name, side_name(side));
        page_text(board->ui, STYLE_PLAIN, "%s", names.data);
        page_gap(board->ui);
        buf_free(&names);
    }
    page_text(board->ui, STYLE_GOOD, "%s", advice(game, board->visit->player.id));
    draw_votes(board);
    page_gap(board->ui);
    page_text(board->ui, STYLE_QUIET,
              "Unrated. A move, a draw or resigning takes more than half of a team. At the "
              "deadline the move with most votes is played; a tie goes to whoever joined first.");
}

static void list_keys(const struct game *game, int64_t player, struct hint keys[PAGE_KEYS])
{
    bool forming = game->status == GAME_OPEN;
    bool member = game_has_member(game, player);
    bool invited = game_call_for(game, player) == CALL_INVITATION;
    size_t count = 0;

    if (invited) {
        keys[count++] = (struct hint){"Y", "accept"};
        keys[count++] = (struct hint){"N", "decline"};
    } else if (forming && !member) {
        keys[count++] = (struct hint){"W", "join White"};
        keys[count++] = (struct hint){"B", "join Black"};
    }
    if (forming && consultation_host(game) == player)
        keys[count++] = (struct hint){"S", "start"};
    if (member && !game_has_ended(game)) {
        keys[count++] = (struct hint){"I", "invite"};
        keys[count++] = (struct hint){"R", "remove"};
        keys[count++] = (struct hint){"L", "leave"};
    }
    if (member)
        keys[count++] = (struct hint){"M", "talk"};
    keys[count++] = (struct hint){"X", "back"};
    keys[count] = (struct hint){NULL, NULL};
}

static void invite(struct board *board)
{
    static const struct menu_item sides[] = {{'W', "White"}, {'B', "Black"}};
    struct visit *visit = board->visit;
    const struct game *game = &board->match.game;
    int side = (int)game_side_of(game, visit->player.id);
    struct player guest;

    if (!player_ask(visit, "Invite", &guest))
        return;
    if (game->status == GAME_OPEN && consultation_host(game) == visit->player.id)
        side =
            menu_choose(board->ui, &(struct backdrop){.title = "Invite", .text = "To which team?"},
                        sides, COUNT_OF(sides), NULL);
    if (side != MENU_NOTHING)
        board_settle(board, club_invite_to_team(visit->club, &board->match, visit->player.id,
                                                guest.id, (enum side)side));
}

static void dismiss(struct board *board)
{
    struct visit *visit = board->visit;
    struct player other;

    if (player_ask(visit, "Remove", &other))
        board_settle(board,
                     club_remove_from_team(visit->club, &board->match, visit->player.id, other.id));
}

static bool agrees_to_leave(struct board *board)
{
    return ask_yes(board->ui, &(struct backdrop){.draw = draw, .context = board},
                   consultation_leaving_resigns(&board->match.game, board_member(board))
                       ? "You are the last, so leaving resigns. Leave?"
                       : "Leave your team?") == ANSWER_YES;
}

/* True when the page is done with. */
static bool take_key(struct board *board, char key)
{
    struct club *club = board->visit->club;
    struct match *match = &board->match;
    int64_t player = board->visit->player.id;
    enum side side = key == 'W' ? WHITE : key == 'B' ? BLACK : game_side_of(&match->game, player);

    if (key == 'Y' || key == 'W' || key == 'B')
        return board_settle(board, club_join_team(club, match, player, side)) &&
               match->game.status == GAME_ACTIVE;
    if (key == 'S')
        return board_settle(board, club_start_consultation(club, match, player));
    if (key == 'N' || (key == 'L' && agrees_to_leave(board)))
        return board->done = board_settle(board, club_leave_team(club, match, player));
    if (key == 'I')
        invite(board);
    else if (key == 'R')
        dismiss(board);
    else if (key == 'M')
        board_team_talk(board);
    return false;
}

static bool run_once(struct board *board)
{
    struct hint keys[PAGE_KEYS];
    struct key key;

    list_keys(&board->match.game, board->visit->player.id, keys);
    draw(board);
    page_end(board->ui, "Choice:", NULL, keys);
    if (ui_wait(board->ui, &key) != UI_KEY)
        return false;
    if (key_is_back(key))
        return true;
    for (const struct hint *hint = keys; hint->label; hint++) {
        if (key_is(key, hint->label[0]))
            return take_key(board, hint->label[0]);
    }
    return false;
}

void board_team_page(struct board *board, const char *argument)
{
    (void)argument;
    do {
        if (board->changes_read != board->ui->changes)
            board_settle(board, club_refresh_match(board->visit->club, &board->match));
        board->changes_read = board->ui->changes;
    } while (!run_once(board) && !board->ui->leaving);
    if (board_member(board))
        board_sit_down(board);
}

void board_team_welcome(struct board *board)
{
    const struct game *game = &board->match.game;

    if (game->status != GAME_OPEN &&
        game_call_for(game, board->visit->player.id) != CALL_INVITATION)
        return;
    board_team_page(board, "");
    board->done |= game->status == GAME_OPEN || !board_member(board);
}

static bool ask_name(struct ui *ui, const char *label, struct field *name)
{
    const struct backdrop backdrop = {
        .title = "Consultation game",
        .text = "Each side is a team that talks in private and votes on its moves. It is unrated. "
                "Enter alone names a team after its colour."};

    return ask_text(ui, &backdrop, label, name);
}

void new_consultation_screen(struct visit *visit)
{
    struct field own = {.limit = NAME_CHARS};
    struct field other = {.limit = NAME_CHARS};
    /* In the order of enum colour_choice. */
    static const struct menu_item colours[] = {{'W', "White"}, {'B', "Black"}, {'R', "Random"}};
    const struct backdrop backdrop = {.title = "Consultation game",
                                      .text = "Which colour does your team have?"};
    int colour = MENU_NOTHING;
    int64_t id = 0;

    if (visit_ok(visit, club_may_consult(visit->club, visit->player.id, &visit->section)))
        colour = menu_choose(visit->ui, &backdrop, colours, COUNT_OF(colours), NULL);
    while (colour != MENU_NOTHING && !id && ask_name(visit->ui, "Your team's name:", &own) &&
           ask_name(visit->ui, "The other team's name:", &other))
        visit_ok(visit, club_open_consultation(visit->club, visit->player.id, &visit->section,
                                               (enum colour_choice)colour, field_text(&own),
                                               field_text(&other), &id));
    field_free(&own);
    field_free(&other);
    if (id)
        board_open_game(visit, id, BOARD_TO_PLAY);
}
