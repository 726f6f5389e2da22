/* The club's results and endings in words, the same in the door and on the command line. */
#include "internal.h"

#include "zchess/rules/arbiter.h"

/* A result that is not here was worded where it arose, as it names a thing or a figure. */
static const char *const sentences[CLUB_RESULTS] = {
    [CLUB_OK] = "Done.",
    [CLUB_NAME_BLOCKED] = "That name is not allowed here.",
    [CLUB_NAME_RESERVED] = ("That is the sysop's name. The sysop enters with local.sh, and can set "
                            "a password there under Options."),
    [CLUB_OTHER_USER] =
        ("This name belongs to another user number on this BBS. If it is yours, ask "
         "the sysop to unbind it."),
    [CLUB_NEEDS_PASSWORD] = "This player has a password.",
    [CLUB_NO_PASSWORD] =
        ("That player has no password. Set one under Options when you call through "
         "the BBS, or ask the sysop."),
    [CLUB_WRONG_PASSWORD] = "Wrong password.",
    [CLUB_SPECIAL_SECTION] = "This is a Special section. You can't start games",
    [CLUB_SELF] = "A game needs two different players.",
    [CLUB_NOT_YOUR_GAME] = "You are not playing in that game.",
    [CLUB_NOT_OPEN] = "That game is no longer open.",
    [CLUB_NOT_INVITED] = "That challenge is for someone else.",
    [CLUB_NOT_CREATOR] = "Only the player who offered a game can withdraw it.",
    [CLUB_NOT_STARTED] = "The game has not started yet.",
    [CLUB_ENDED] = "The game is over.",
    [CLUB_NOT_YOUR_MOVE] = "It is not your move.",
    [CLUB_ILLEGAL_MOVE] = "That move is not legal.",
    [CLUB_STALE] = "The game has just changed. Look again first.",
    [CLUB_ALREADY_ASKED] = "You have asked already. Wait for the answer.",
    [CLUB_NO_OFFER] = "There is nothing to decline.",
    [CLUB_NO_CLAIM] = "No draw to claim: it takes a third repetition or 50 moves.",
    [CLUB_NO_TAKEBACKS] = "This section has no take-backs.",
    [CLUB_NOTHING_TO_UNDO] = "You have no move to take back.",
    [CLUB_NO_CONDITIONS] = "A game on the clock has premoves, not conditional moves.",
    [CLUB_TEAM_GAME] = "That is a consultation game: players join a team, and the team votes.",
    [CLUB_EMPTY_TEXT] = "There is no text to save.",
};

const char *club_explain(const struct club *club, enum club_result result)
{
    return sentences[result] ? sentences[result] : club->detail.text;
}

enum status club_status(enum club_result result)
{
    return result == CLUB_OK ? STATUS_OK : result == CLUB_FAULT ? STATUS_SYSTEM : STATUS_REFUSED;
}

/* A dead position, or a flag or forfeit against a side that cannot mate. */
static void add_no_mate(struct buf *out, const struct game *game)
{
    struct position position = game_position(game);

    if (game->ending.reason == REASON_DEAD_POSITION)
        buf_add_text(out, "Drawn: neither side can mate");
    else
        buf_printf(out, "Drawn: %s ran out of time, but %s cannot mate",
                   game->seat[position.turn].name, game->seat[side_other(position.turn)].name);
    buf_printf(out, " (%s).", arbiter_why_no_mate(&position, game->ending.reason));
}

void club_add_ending(struct buf *out, const struct game *game)
{
    static const char *const causes[] = {
        [REASON_NONE] = "",
        [REASON_CHECKMATE] = " by checkmate",
        [REASON_RESIGNATION] = " by resignation",
        [REASON_TIME] = " on time",
        [REASON_FORFEIT] = " by forfeit",
        [REASON_ADJUDICATION] = " by adjudication",
        [REASON_AGREEMENT] = " by agreement",
        [REASON_STALEMATE] = " by stalemate",
        [REASON_DEAD_POSITION] = "",
        [REASON_REPETITION] = " by repetition",
        [REASON_MOVE_RULE] = " by the 50-move rule",
    };
    enum side winner = game->ending.result == RESULT_WHITE_WINS ? WHITE : BLACK;

    if (game->status == GAME_CANCELLED && game->ending.reason == REASON_FORFEIT)
        buf_add_text(out, "Both sides forfeited, unrated.");
    else if (game->status == GAME_CANCELLED)
        buf_printf(out, "%s, unrated.", game_was_aborted(game) ? "Aborted" : "Cancelled");
    else if (game->ending.result == RESULT_NONE)
        buf_add_text(out, "No result was recorded.");
    else if (game->ending.reason == REASON_MOVE_RULE && game_position(game).halfmove >= 150)
        buf_add_text(out, "Drawn by the 75-move rule.");
    else if (game->ending.result == RESULT_DRAW &&
             (game->ending.reason == REASON_TIME || game->ending.reason == REASON_FORFEIT ||
              game->ending.reason == REASON_DEAD_POSITION))
        add_no_mate(out, game);
    else if (game->ending.result == RESULT_DRAW)
        buf_printf(out, "Drawn%s.", causes[game->ending.reason]);
    else
        buf_printf(out, "%s won%s.", game->seat[winner].name, causes[game->ending.reason]);
}

const char *club_call_words(enum game_call call)
{
    static const char *const words[] = {
        [CALL_NONE] = "",
        [CALL_CHALLENGE] = "challenges you",
        [CALL_TAKEBACK] = "asks for a take-back",
        [CALL_DRAW_OFFER] = "offers a draw",
        [CALL_MOVE] = "waits for your move",
        [CALL_INVITATION] = "invites you",
        [CALL_VOTE] = "waits for your vote",
    };

    return words[call];
}
