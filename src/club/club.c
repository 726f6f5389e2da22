#include "internal.h"

#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/chess/openings.h"
#include "zchess/rules/start.h"
#include "zchess/store/homes.h"

#include <poll.h>
#include <sodium.h>
#include <stdlib.h>

enum status club_open(const struct home *home, int64_t (*now)(void), struct club **out,
                      struct fault *fault)
{
    struct club *club = memory_new(1, sizeof *club);
    char *folder = home_resolve(home, home->config.players_path);
    enum status status = home_read_id(home, club->home_uid, fault);

    club->home = home;
    club->now = now;
    if (status == STATUS_OK)
        status = store_open(folder, &club->store, fault);
    if (status == STATUS_OK) {
        club->home_id = store_find_home(club->store, club->home_uid);
        status = store_check(club->store, fault);
    }
    if (status == STATUS_OK && !club->home_id)
        status = fault_set(fault, STATUS_REFUSED,
                           "the database in %s does not know this home. Run `zchess setup "
                           "--defaults`, which keeps all data",
                           folder);
    free(folder);
    *out = status == STATUS_OK ? club : NULL;
    if (status != STATUS_OK)
        club_close(club);
    return status;
}

void club_close(struct club *club)
{
    if (!club)
        return;
    store_close(club->store);
    openings_free(club->openings);
    free(club);
}

const struct home *club_home(const struct club *club)
{
    return club->home;
}

struct store *club_store(const struct club *club)
{
    return club->store;
}

int64_t club_home_id(const struct club *club)
{
    return club->home_id;
}

int64_t club_now(const struct club *club)
{
    return club->now();
}

bool club_is_broken(const struct club *club)
{
    return store_is_broken(club->store);
}

bool club_changed(struct club *club)
{
    bool changed = store_changed(club->store);

    /* On a failure the caller reads again, and meets it there. */
    return club_checked(club, CLUB_OK) != CLUB_OK || changed;
}

void club_rest(int64_t began_ms)
{
    const int64_t longest_ms = 20;
    int64_t rest_ms = 2 * (clock_steady_ms() - began_ms);

    poll(NULL, 0, (int)(rest_ms < longest_ms ? rest_ms : longest_ms));
}

enum club_result club_section(struct club *club, const char *name, struct section *out)
{
    struct position start;
    struct fault fault;
    enum status status = section_load(out, club->home, name, NULL, &fault);

    if (status == STATUS_OK)
        status = start_of_section(out, 0, &start, &fault);
    return club_pass_on(club, status, CLUB_BAD_SECTION, &fault);
}

struct position club_draw_start(const struct section *section)
{
    bool drawn = section->variant == VARIANT_CHESS960 && sodium_init() >= 0;
    struct position start;
    struct fault checked_before;

    start_of_section(section, drawn ? (int)randombytes_uniform(CHESS960_STARTS) : 0, &start,
                     &checked_before);
    return start;
}

enum club_result club_refuse(struct club *club, enum club_result result, const char *format, ...)
{
    struct buf words = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&words, format, args);
    va_end(args);
    fault_set(&club->detail, STATUS_REFUSED, "%s", buf_text(&words));
    buf_free(&words);
    return result;
}

enum club_result club_pass_on(struct club *club, enum status status, enum club_result refusal,
                              const struct fault *fault)
{
    if (status == STATUS_OK)
        return CLUB_OK;
    club->detail = *fault;
    return status == STATUS_SYSTEM ? CLUB_FAULT : refusal;
}

enum club_result club_checked(struct club *club, enum club_result result)
{
    return store_check(club->store, &club->detail) == STATUS_OK ? result : CLUB_FAULT;
}

struct writing {
    struct club *club;
    enum club_result (*body)(struct club *, void *);
    void *context;
    enum club_result result;
};

static bool run_body(void *context)
{
    struct writing *writing = context;

    writing->result = writing->body(writing->club, writing->context);
    return writing->result == CLUB_OK;
}

void club_after(struct club *club, void (*run)(struct club *, int64_t), int64_t argument)
{
    for (size_t i = 0; i < club->sequel_count; i++) {
        if (club->sequels[i].run == run && club->sequels[i].argument == argument)
            return;
    }
    club->sequels = memory_grow(club->sequels, club->sequel_count, sizeof *club->sequels);
    club->sequels[club->sequel_count++] = (struct sequel){run, argument};
}

static void run_sequels(struct club *club, bool committed)
{
    struct sequel *sequels = club->sequels;
    size_t count = club->sequel_count;

    club->sequels = NULL;
    club->sequel_count = 0;
    for (size_t i = 0; committed && i < count; i++) {
        struct fault fault;

        sequels[i].run(club, sequels[i].argument);
        if (store_check(club->store, &fault) != STATUS_OK)
            log_write(club->home->path, "", "%s", fault.text);
    }
    free(sequels);
}

enum club_result club_write(struct club *club, enum club_result (*body)(struct club *, void *),
                            void *context)
{
    struct writing writing = {club, body, context, CLUB_FAULT};
    enum club_result result;

    store_write(club->store, run_body, &writing);
    result = club_checked(club, writing.result);
    run_sequels(club, result == CLUB_OK);
    return result;
}
