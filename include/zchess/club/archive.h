/* Searching the games, played here or imported, and what they say about a position or a player.
 * `viewer` limits each to the sections that the player may enter; NULL is the sysop. */
#ifndef ZCHESS_CLUB_ARCHIVE_H
#define ZCHESS_CLUB_ARCHIVE_H

#include "zchess/club/games.h"
#include "zchess/store/archive.h"
#include "zchess/store/players.h"

/* A game must fit each field that is not NULL. The texts are PCRE2 patterns. */
struct search {
    const struct player *viewer;
    const char *section;
    const char *player;  /* either name */
    const char *opening; /* "B90 Sicilian, Najdorf" */
    const char *moves;   /* "e4 c5 Nf3", or "1. e4 c5 2. Nf3" */
    const struct position *position;
};

/* In order of id. The caller frees `out->id`. */
enum club_result club_find_games(struct club *club, const struct search *search, struct ids *out);

struct tally {
    struct move move;
    int64_t games[RESULT_DRAW + 1]; /* by result; RESULT_NONE has those with none yet */
    int64_t total;
};

struct exploration {
    struct tally all;    /* of the games that reached the position */
    struct tally *moves; /* the most played first; the caller frees it */
    size_t count;
};

enum club_result club_explore(struct club *club, const struct player *viewer,
                              const struct position *position, struct exploration *out);
/* White's share of the points, in per cent; -1 if no game has a result. */
int tally_white_score(const struct tally *tally);

/* Brings the index of positions up to date. Searches are right without that, only slower. */
enum club_result club_index_positions(struct club *club, int64_t *added);

struct profile {
    struct standing standing; /* on the section's list */
    struct rating_history ratings;
    struct rivals rivals; /* over all sections */
};

/* Release `*out` with profile_free, whatever the result. */
enum club_result club_profile(struct club *club, const struct player *viewer,
                              const struct section *section, const struct player *player,
                              struct profile *out);
void profile_free(struct profile *profile);

/* Whose games a name stands for: a player here or on a linked board, or else an imported name. */
enum club_result club_find_seated(struct club *club, const char *name, int64_t *id);

#endif
