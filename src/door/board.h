/* The board screen's state, shared by its files. */
#ifndef ZCHESS_DOOR_BOARD_H
#define ZCHESS_DOOR_BOARD_H

#include "board_chat.h"
#include "menu.h"
#include "pager.h"
#include "pieces.h"
#include "screens.h"
#include "zchess/chess/typed.h"
#include "zchess/club/clocks.h"
#include "zchess/club/teams.h"
#include "zchess/store/talk.h"

enum board_kind {
    BOARD_STORED,
    BOARD_PRACTICE,
    BOARD_RECORD, /* a classic game */
};

/* A question that holds the board until it is answered. */
struct question {
    const char *text;
    const char *label;
    const struct hint *hints;
};

struct board;

struct board_command {
    const char *name;
    const char *help;
    unsigned where; /* 0 in a trial's own */
    void (*run)(struct board *board, const char *argument);
};

/* The commands on offer, while Tab's menu is up. */
struct command_menu {
    const char *names[40];
    int count;
    int selected;
};

/* Of a timed game. Times are on clock_steady_ms. */
struct timing {
    struct instant now;          /* of the frame */
    int64_t told_ms[SIDE_COUNT]; /* the clocks when the game last changed */
    int64_t heard_ms;            /* the player's own, when a screen reader was last told */
    int64_t flag_retry_ms;
    int64_t attend_at_ms;
    int64_t busy_until_ms;
    int64_t idle_added_ms; /* to the door's limit */
    bool host_is_impatient;
};

struct premove {
    char text[TYPED_INPUT_LIMIT + 1]; /* empty for none */
    int ply;                          /* with `takebacks`, the one position that it is for */
    int takebacks;
};

struct board {
    struct visit *visit;
    struct ui *ui;
    enum board_kind kind;
    struct match match;        /* of a stored game */
    struct pgn_game record;    /* of any other; a classic game's is borrowed */
    const struct trial *trial; /* what the practice board is used for, or NULL */
    struct remarks notes;
    struct remarks messages;
    struct board_chat chat;
    struct team_room team;
    int64_t first_new_message; /* the first that was unread when it reached this board */
    size_t others_waiting;     /* games that call on the player, apart from this one */
    size_t lines_kept;         /* the player's conditional lines */
    unsigned changes_read;     /* ui->changes when the match was last read */
    struct timing timing;
    struct premove premove;
    bool seated; /* here as one of the players */

    int ply; /* of the position shown */
    enum side bottom;
    int cursor; /* each a square or NO_SQUARE */
    int picked;
    bool previewing;
    struct move preview;
    struct field typed;
    const char *rest_of_answer; /* "es" after a Y, for a caller who types the whole word */
    const struct question *question;
    const struct command_menu *menu;
    bool reads_position; /* a screen reader is to hear where every piece stands */
    bool talk_was_cut;   /* the last frame had no room for all the new messages */

    bool done;
    int64_t next_game; /* to open in this one's place */
};

/* board.c */

const struct history *board_history(const struct board *board);
/* The one shown. */
const struct position *board_position(const struct board *board);
/* The game's player, if the caller is one; else 0. */
int64_t board_player(const struct board *board);
/* Whether pieces can be moved here, now or when the turn comes. */
bool board_is_live(const struct board *board);
/* After an act: takes in the match as the club left it. Returns whether `result` is CLUB_OK. */
bool board_settle(struct board *board, enum club_result result);
/* After the match was read again: follows a game that has moved on since `before`. */
void board_follow(struct board *board, const struct game *before);
/* Turns the board to its player, and tells the other nodes who is at it. Returns where the caller
 * was before. */
struct whereabouts board_take_place(struct board *board);
/* Draws and takes keys until the caller leaves the board or moves on to another game. */
void board_run(struct board *board);
/* Makes the board its player's, after joining. */
void board_sit_down(struct board *board);
void board_show_ply(struct board *board, int ply);
/* Shows the question until a key comes. Esc if the visit ends. An answer is always about the
 * position that was shown: only a timed game is read again meanwhile, and a change in it is Esc. */
struct key board_ask(struct board *board, const struct question *question);
/* Y agrees; so does Enter if `enter_agrees`. A key that starts a move declines, and is typed. */
bool board_confirm(struct board *board, bool enter_agrees, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* board_moves.c */

/* With `claim`, the move also claims a draw. */
void board_type_move(struct board *board, const char *text, bool claim);
/* Stores a move that came at `arrived_ms`, with no question asked. */
void board_send_move(struct board *board, struct move move, bool claim, int64_t arrived_ms);
/* Whether the square has a piece of the side that the caller may move. */
bool board_holds_own_piece(const struct board *board, int square);
/* Picks a piece, or puts the picked one down. */
void board_choose_square(struct board *board, int square);
void board_move_cursor(struct board *board, enum key_kind arrow);

/* board_premove.c */

bool board_may_premove(const struct board *board);
void board_type_premove(struct board *board, const char *text);
void board_pick_premove(struct board *board, int square);
/* Plays it or drops it, if the opponent's turn is over. */
void board_play_premove(struct board *board);

/* board_clocks.c: each does nothing unless the game is timed. */

bool board_is_timed(const struct board *board);
/* Whether the game is being played against the time. */
bool board_races(const struct board *board);
/* When the game has changed. */
void board_read_clocks(struct board *board);
/* Only after a wait that no key ended, since a move that has come in time goes first. */
void board_call_flag(struct board *board);
/* Before each frame. */
void board_tend_clocks(struct board *board);
/* As the board opens, and as it closes. */
void board_warn_of_short_call(struct board *board);
void board_leave_clocks(struct board *board);

/* board_time_words.c */

char *board_clock(const struct board *board, enum side side, char out[TIME_BYTES]);
/* The prompt's label, with the clocks where they tick there. */
void board_add_prompt(const struct board *board, struct buf *out);
/* "5 min +3 s"; for a screen reader, sentences with both clocks. */
void board_add_control(const struct board *board, struct buf *out);
/* Sentences to follow the state, each after a blank. */
void board_add_time_state(const struct board *board, struct buf *out);
void board_say_time(struct board *board, const char *argument);

/* board_commands.c */

/* `text` follows the slash. */
void board_run_command(struct board *board, const char *text);
void board_command_menu(struct board *board);
void board_help(struct board *board);

/* board_acts.c: the commands that change a stored game. */

void board_offer_draw(struct board *board, const char *argument);
void board_resign(struct board *board, const char *argument);
void board_take_back(struct board *board, const char *argument);
void board_claim(struct board *board, const char *argument);
void board_decline(struct board *board, const char *argument);
void board_join(struct board *board, const char *argument);
void board_withdraw(struct board *board, const char *argument);
void board_abort(struct board *board, const char *argument);
bool board_may_rematch(const struct board *board);
void board_rematch(struct board *board, const char *argument);
/* Asks whether to take an open game or a challenge, if the caller could. */
void board_invite(struct board *board);

/* board_tools.c: the commands that store nothing. */

void board_flip(struct board *board, const char *argument);
void board_next_game(struct board *board, const char *argument);
void board_show_pgn(struct board *board, const char *argument);
void board_say_moves(struct board *board, const char *argument);
void board_say_position(struct board *board, const char *argument);
void board_start_again(struct board *board, const char *argument);
void board_show_or_set_fen(struct board *board, const char *argument);
void board_undo(struct board *board, const char *argument);
void board_explore(struct board *board, const char *argument);
void board_practise(struct board *board, const char *argument);

/* board_talk.c */

void board_load_talk(struct board *board);
/* Marks the messages as read, as the caller has had them in view. */
void board_mark_messages(struct board *board);
/* Adds the new messages and the notes on the position shown, a line each. */
void board_add_talk(const struct board *board, struct buf *out);
void board_messages(struct board *board);
void board_notes(struct board *board);

/* board_words.c: what every kind of terminal is told. */

void board_add_title(const struct board *board, struct buf *out);
const char *board_name(const struct board *board, enum side side);
/* "1400", "1416 +16" or nothing. */
void board_add_rating(const struct board *board, enum side side, struct buf *out);
/* "Q 2P +5": what the side has taken, and its lead. */
void board_add_captures(const struct board *board, enum side side, struct buf *out);
/* Of the position shown: "B20 Sicilian", "Chess960" or nothing. */
void board_add_opening(const struct board *board, struct buf *out);
void board_add_deadline(const struct board *board, struct buf *out);
/* How things stand and what to do. Returns the style for it. */
struct style board_add_state(const struct board *board, struct buf *out);
const char *board_prompt_label(const struct board *board);
/* The keys that work while no question is up. */
const struct hint *board_hints(const struct board *board, struct hint room[8]);

/* The move list has a row for each move number. These give an index, which may be out of range. */
int board_list_rows(const struct history *history);
int board_list_row_of(const struct history *history, int index);
int board_list_index(const struct history *history, int row, enum side side);

/* board_squares.c */

/* The position to draw, with a previewed move made, and its marks. */
struct diagram {
    struct position position;
    uint64_t last_move;
    uint64_t chosen;
    uint64_t targets;
    int check;
};

struct diagram board_diagram(const struct board *board);
/* The square in a column and row, counted from the top left as the caller sees the board. */
int board_square_at(const struct board *board, int column, int row);
/* Three characters: a mark, the piece's letter or `empty`, a mark. */
void board_square_text(const struct board *board, const struct diagram *diagram, int square,
                       char empty, char out[4]);
/* Draws the board at the left of the screen, and returns the area left for the panel. */
struct area board_draw_squares(struct board *board);

/* board_picture.c: the same for RIP, with the buttons for board_hints. */

struct area board_draw_picture(struct board *board);

/* board_panel.c, board_ascii.c and board_reader.c each draw a whole frame. */

void board_draw_screen(struct board *board);
void board_draw_ascii(struct board *board);
void board_draw_reader(struct board *board);

#endif
