/* Any UCI engine. It is started when first needed, and again after it has failed. */
#ifndef ZCHESS_SPAR_ENGINE_H
#define ZCHESS_SPAR_ENGINE_H

#include "talker.h"
#include "zchess/chess/history.h"
#include "zchess/spar/uci.h"

enum {
    ENGINE_FULL_SKILL = 20,
};

struct engine {
    char *const *command; /* set this and zero the rest */
    struct talker talker;
    char name[64];
    bool has_skill;
    bool has_chess960;
};

/* The search ends at whichever limit comes first. */
struct effort {
    int skill; /* ignored by an engine without a "Skill Level" */
    int depth;
    int think_ms;
};

enum status engine_start(struct engine *engine, struct fault *fault);
void engine_stop(struct engine *engine);

/* The position at `ply`, which must have a legal move. On success `out` has a best move. */
enum status engine_search(struct engine *engine, const struct history *history, int ply,
                          struct effort effort, struct evaluation *out, struct fault *fault);

#endif
