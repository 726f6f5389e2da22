/* Taking part in a tournament, and directing one. A TOURN section holds one tournament. Each act is
 * one transaction and is logged, and CROSS.TXT is rewritten after it. */
#ifndef ZCHESS_CLUB_TOURNEY_H
#define ZCHESS_CLUB_TOURNEY_H

#include "zchess/club/club.h"
#include "zchess/files/cross.h"
#include "zchess/store/players.h"

enum {
    TOURNEY_MOST_PLAYERS = 1000,
    TOURNEY_MOST_ROUNDS = 50, /* of a Swiss */
};

/* Who acts, and where. */
struct agent {
    struct club *club;
    const char *section;
    /* As this visit knows them. NULL for one who can write the home anyway, and may do anything. */
    const struct player *player;
    const char *name; /* for the log; NULL for the player's, or else the sysop's */
    char deed[1024];  /* the last act in a sentence, as it was logged */
};

/* Reading */

/* Stage 0 is the current one. Release `*out` with stage_free, whatever the result. */
enum club_result tourney_load(struct club *club, const char *section, int stage, struct stage *out);
/* Adds the cross tables of every stage, the latest first, as UTF-8 lines. */
enum club_result tourney_add_text(struct club *club, const char *section, struct buf *out);
/* Writes CROSS.TXT unless it is current or `dry_run` is set. `*stale` is whether it was not. */
enum club_result tourney_publish(struct club *club, const char *section, bool dry_run, bool *stale);

/* The sysop, with a security level of sysop_security. */
bool tourney_is_sysop(const struct agent *agent);
/* CLUB_OK for the sysop and the section's directors. */
enum club_result tourney_may_direct(const struct agent *agent);

/* What a player may do for themselves, and a director for anyone */

/* A second entry changes nothing. After the start only a director enters a player, and only into a
 * Swiss, where it also brings back one who withdrew. */
enum club_result tourney_enter(struct agent *agent, int64_t player);
/* Forfeits the player's unfinished games. In a group, those of a player who has completed less than
 * half are cancelled instead, and none of them counts. */
enum club_result tourney_withdraw(struct agent *agent, int64_t player);
/* In a Swiss. Round 0 is the next, and OUTING_NONE takes a bye back. A player may ask only for a
 * half-point bye or an absence in a coming round. A director may also fill a past one. */
enum club_result tourney_set_bye(struct agent *agent, int64_t player, int round,
                                 enum outing_kind bye);

/* What only a director may do */

/* In a group the newcomer starts all the leaver's games afresh. In a Swiss the leaver withdraws,
 * and the newcomer enters late and starts the leaver's unfinished game afresh. */
enum club_result tourney_replace(struct agent *agent, int64_t leaver, int64_t newcomer);
enum club_result tourney_forbid(struct agent *agent, int64_t one, int64_t other, bool forbidden);
/* For the sysop alone. */
enum club_result tourney_appoint(struct agent *agent, int64_t player, bool director);

enum verdict {
    VERDICT_WHITE_WINS,
    VERDICT_BLACK_WINS,
    VERDICT_DRAW,
    VERDICT_WHITE_FORFEITS,
    VERDICT_BLACK_FORFEITS,
    VERDICT_BOTH_FORFEIT,
};

/* Ends a game of any stage, or corrects its result. Ratings follow. Refuses if the game has ended
 * since it was seen. */
enum club_result tourney_rule(struct agent *agent, const struct game *seen, enum verdict verdict);
/* More days for the present move. Game 0 is every unfinished one. */
enum club_result tourney_extend(struct agent *agent, int64_t game, int days);
/* Takes back the last start, of a round or of a stage, if nobody has moved since; or reopens a
 * tournament that was closed. */
enum club_result tourney_undo(struct agent *agent);

/* The rules, as keys and values in words */

struct rule_row {
    const char *key;
    const char *help;
    size_t offset;
    const char *const *choices; /* two and a NULL; NULL for a number or for the tie-breaks */
    int least, most;            /* of a number */
    bool fixed;                 /* once the tournament has started */
};

/* The last row's key is NULL. */
extern const struct rule_row tourney_rule_rows[];

void tourney_add_rule(struct buf *out, const struct tourney_rules *rules,
                      const struct rule_row *row);
/* What may be typed for it. */
void tourney_add_rule_values(struct buf *out, const struct rule_row *row);
enum club_result tourney_set(struct agent *agent, const char *key, const char *value);

#endif
