/* game_deadline as SQL, to sort and sift games by. */
#ifndef ZCHESS_STORE_DUE_H
#define ZCHESS_STORE_DUE_H

#define GAME_BANK_LEFT "iif(awaited = white, white_bank, black_bank)"
/* `days` is the place of max_days. With no deadline the move is due centuries from now. */
#define GAME_DUE(days)                                                        \
    "turn_at + extra_seconds + iif(bank_days AND started_at, " GAME_BANK_LEFT \
    ", 86400 * iif(" days ", " days ", 100000))"

#endif
