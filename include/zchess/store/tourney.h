/* A section's tournament: its rules, who is in each stage, and who meets whom. */
#ifndef ZCHESS_STORE_TOURNEY_H
#define ZCHESS_STORE_TOURNEY_H

#include "zchess/rules/event.h"
#include "zchess/rules/game.h"
#include "zchess/store/store.h"

/* Stored. */
enum tourney_system {
    SYSTEM_GROUPS = 0,
    SYSTEM_SWISS = 1,
};

/* What the director chooses. */
struct tourney_rules {
    int system;         /* enum tourney_system */
    int rounds;         /* of a Swiss; 0 until it starts, for enough to find a winner */
    int cycles;         /* games against each opponent in a group */
    int advance;        /* how many of each group go on */
    int automatic;      /* MAINT starts the next round or stage */
    int half_bye;       /* the bye of an odd field is worth half a point */
    int requests;       /* the half-point byes that a player may take unaided */
    char tiebreaks[96]; /* empty for the system's usual order */
};

struct tourney {
    int64_t id; /* 0 until it is stored */
    struct tourney_rules rules;
    int stage; /* from 1 */
    int round; /* the last that has started in this stage; 0 while entries are taken */
    bool finished;
    int64_t revision; /* grows with every change to it or to a result */
};

struct competitor {
    int64_t player;
    int group;  /* from 1; 0 while entries are taken */
    int number; /* from 1 in the group */
    int rating; /* when the stage began */
    bool withdrawn;

    /* Read from the player, and not written. */
    char name[NAME_BYTES];
    bool deleted;
    bool banned;
};

/* A game, or with nobody as Black a bye. */
struct meeting {
    int round;
    int64_t player[SIDE_COUNT];
    int64_t game;
    enum outing_kind bye;

    /* Read from the game, and not written. */
    bool unfinished;
    struct ending ending;
    int ply;
};

/* With nobody as `other`, a director. Else two players who must not meet. */
struct mark {
    int64_t player;
    int64_t other;
    char name[NAME_BYTES];
    char other_name[NAME_BYTES];
};

/* The caller frees the rows of each. */
struct competitors {
    struct competitor *rows;
    size_t count;
};

struct meetings {
    struct meeting *rows;
    size_t count;
};

struct marks {
    struct mark *rows;
    size_t count;
};

/* False, leaving `*out` alone, when nothing is stored for the section. */
bool store_get_tourney(struct store *store, int64_t home, const char *section, struct tourney *out);
/* Adds it if its id is 0, and then sets the id. */
void store_put_tourney(struct store *store, int64_t home, const char *section,
                       struct tourney *tourney);
void store_revise_tourney(struct store *store, int64_t tourney);
/* False when the home has no such tournament. */
bool store_tourney_section(struct store *store, int64_t home, int64_t tourney,
                           char out[SECTION_BYTES]);

/* By group and number. A player who is deleted before the start is left out. */
struct competitors store_competitors(struct store *store, int64_t tourney, int stage);
void store_put_competitor(struct store *store, int64_t tourney, int stage,
                          const struct competitor *competitor);
void store_drop_competitor(struct store *store, int64_t tourney, int stage, int64_t player);

/* By round, and then in the order that their games began, byes last. */
struct meetings store_meetings(struct store *store, int64_t tourney, int stage);
void store_put_meeting(struct store *store, int64_t tourney, int stage,
                       const struct meeting *meeting);
void store_drop_meeting(struct store *store, int64_t tourney, int stage,
                        const struct meeting *meeting);

struct marks store_marks(struct store *store, int64_t tourney);
/* The two players may come in either order. False if it was so already. */
bool store_set_mark(struct store *store, int64_t tourney, int64_t player, int64_t other, bool set);

#endif
