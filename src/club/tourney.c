/* Reading a tournament, and the frame around every change to one. */
#include "directing.h"

#include "waking.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/files/bbs_text.h"
#include "zchess/rules/rating.h"
#include "zchess/store/ratings.h"
#include "zchess/store/talk.h"

#include <stdlib.h>
#include <string.h>

enum {
    PUBLISH_MOST_TRIES = 4
};

static enum club_result load_section(struct club *club, const char *name, struct section *out)
{
    enum club_result result = club_section(club, name, out);

    if (result == CLUB_OK && out->kind != SECTION_TOURNAMENT)
        return club_refuse(club, CLUB_BAD_SECTION,
                           "%s is not a tournament section. Their names start with TOURN.",
                           out->name);
    return result;
}

int tourney_rating(struct club *club, const struct section *section, int64_t player)
{
    int64_t list = store_find_list(club->store, club->home_id, section->rating_list);
    struct standing standing;

    return store_get_standing(club->store, list, player, &standing) ? standing.rating
                                                                    : RATING_START;
}

enum club_result tourney_load(struct club *club, const char *section, int stage, struct stage *out)
{
    struct section settings;
    enum club_result result = load_section(club, section, &settings);

    *out = (struct stage){0};
    if (result != CLUB_OK)
        return result;
    stage_read(club->store, club->home_id, &settings, stage, out);
    for (size_t i = 0; !stage_has_begun(out) && i < out->players.count; i++)
        out->players.rows[i].rating = tourney_rating(club, &settings, out->players.rows[i].player);
    if (stage > out->tourney.stage)
        result = club_refuse(club, CLUB_REFUSED, "%s has no stage %d. It is in stage %d.",
                             settings.name, stage, out->tourney.stage);
    return club_checked(club, result);
}

enum club_result tourney_add_text(struct club *club, const char *section, struct buf *out)
{
    enum club_result result;
    int number = 0;

    store_read_begin(club->store);
    do {
        struct stage stage;

        result = tourney_load(club, section, number, &stage);
        if (result == CLUB_OK) {
            if (number)
                buf_add_char(out, '\n');
            else
                buf_printf(out, "%s: %s\n", stage.section.name, stage.section.title);
            cross_add_text(out, &stage);
        }
        number = stage.number - 1;
        stage_free(&stage);
    } while (result == CLUB_OK && number > 0);
    store_read_end(club->store);
    return result;
}

/* As a BBS shows it. */
static enum club_result add_cross_file(struct club *club, const char *section, struct buf *out)
{
    struct buf text = {0};
    enum club_result result = tourney_add_text(club, section, &text);

    for (char *rest = text.data, *line; (line = strsep(&rest, "\n")) && rest;) {
        bbs_text_add_inert(out, line);
        buf_add_text(out, "\r\n");
    }
    buf_free(&text);
    return result;
}

enum club_result tourney_publish(struct club *club, const char *section, bool dry_run, bool *stale)
{
    char *path = section_path(club->home, section, CROSS_FILE);
    enum club_result result = CLUB_OK;
    bool differs = true;

    *stale = false;
    /* Whoever writes looks again, as a slower process may have replaced a newer table. */
    for (int tries = 0; differs && result == CLUB_OK && tries < PUBLISH_MOST_TRIES; tries++) {
        struct buf file = {0};
        struct fault fault;

        result = add_cross_file(club, section, &file);
        differs = result == CLUB_OK && !file_has_bytes(path, &file);
        *stale |= differs;
        differs &= !dry_run;
        if (differs)
            result = club_pass_on(club, file_replace(path, file.data, file.len, 0664, &fault),
                                  CLUB_BAD_FILE, &fault);
        buf_free(&file);
    }
    free(path);
    return result;
}

static void publish(struct club *club, int64_t tourney)
{
    struct fault detail = club->detail;
    char section[SECTION_BYTES];
    bool stale;

    club_wake_now(club, (struct wake_call){.topic = WAKE_LISTS});
    if (store_tourney_section(club->store, club->home_id, tourney, section) &&
        tourney_publish(club, section, false, &stale) != CLUB_OK)
        log_write(club->home->path, "", "%s is out of date: %s", CROSS_FILE, club->detail.text);
    club->detail = detail;
}

/* Recovery too can leave a game unrated, when the ratings hold its result already. */
static bool is_unrated(const struct act *act)
{
    struct game before;

    return ending_is_unplayed(act->game.ending, act->game.ply) ||
           (store_get_game(act->club->store, act->club->home_id, act->game.id, &before) &&
            before.unrated && !ending_is_unplayed(before.ending, before.ply));
}

void act_tell_tourney(struct act *act)
{
    struct club *club = act->club;
    struct tourney tourney;

    if (!act->game.place.stage ||
        !store_get_tourney(club->store, club->home_id, act->game.section, &tourney))
        return;
    act->game.unrated = is_unrated(act);
    if (tourney.finished)
        title_follow_correction(act);
    store_revise_tourney(club->store, tourney.id);
    club_after(club, publish, tourney.id);
}

bool tourney_is_sysop(const struct agent *agent)
{
    const struct player *player = agent->player;

    return !player || (club_is_sysop(agent->club, player->name) &&
                       player->security >= agent->club->home->config.sysop_security);
}

static enum club_result check_director(const struct agent *agent, const struct stage *stage)
{
    if (tourney_is_sysop(agent))
        return CLUB_OK;
    for (size_t i = 0; i < stage->marks.count; i++) {
        if (stage->marks.rows[i].player == agent->player->id && !stage->marks.rows[i].other)
            return CLUB_OK;
    }
    if (club_is_sysop(agent->club, agent->player->name))
        return club_refuse(agent->club, CLUB_LOW_SECURITY,
                           "The sysop needs security level %d to manage, or can use local.sh.",
                           agent->club->home->config.sysop_security);
    return club_refuse(agent->club, CLUB_REFUSED,
                       "Only the sysop and the directors of %s can do that.", stage->section.name);
}

enum club_result tourney_may_direct(const struct agent *agent)
{
    struct stage stage;
    enum club_result result = tourney_load(agent->club, agent->section, 0, &stage);

    if (result == CLUB_OK)
        result = check_director(agent, &stage);
    stage_free(&stage);
    return result;
}

enum club_result tourney_check_open(struct club *club, const struct stage *stage)
{
    struct buf state = {0};

    if (!stage->tourney.finished)
        return CLUB_OK;
    cross_add_state(&state, stage);
    club_refuse(club, CLUB_REFUSED, "%s", buf_text(&state));
    buf_free(&state);
    return CLUB_REFUSED;
}

enum club_result tourney_recruit(struct club *club, const struct section *section, int64_t player,
                                 struct competitor *out)
{
    struct player record;
    enum club_result result = roster_get_active(club, player, &record);

    if (result != CLUB_OK)
        return result;
    *out = (struct competitor){.player = player, .rating = tourney_rating(club, section, player)};
    text_copy(out->name, sizeof out->name, record.name);
    return CLUB_OK;
}

struct doing {
    struct deed deed;
    int64_t subject;
    enum club_result (*body)(struct deed *);
};

static enum club_result run_deed(struct club *club, void *context)
{
    struct doing *doing = context;
    struct deed *deed = &doing->deed;
    const struct agent *agent = deed->agent;
    struct tourney *tourney = &deed->stage.tourney;
    struct player player;
    enum club_result result = tourney_load(club, agent->section, 0, &deed->stage);

    if (result == CLUB_OK && agent->player)
        result = roster_get_active(club, agent->player->id, &player);
    if (result != CLUB_OK)
        return result;
    result = check_director(agent, &deed->stage);
    deed->directs = result == CLUB_OK;
    if (!deed->directs && agent->player && agent->player->id != doing->subject)
        return result;
    if (!tourney->id)
        store_put_tourney(club->store, club->home_id, deed->stage.section.name, tourney);
    result = doing->body(deed);
    tourney->revision++;
    store_put_tourney(club->store, club->home_id, deed->stage.section.name, tourney);
    club_after(club, publish, tourney->id);
    club_wake_player(club, 0);
    return result;
}

enum club_result deed_run(struct agent *agent, int64_t subject,
                          enum club_result (*body)(struct deed *), const void *argument)
{
    struct club *club = agent->club;
    struct doing doing = {{.agent = agent, .club = club, .argument = argument}, subject, body};
    enum club_result result = club_write(club, run_deed, &doing);
    const char *who = agent->player ? agent->player->name : club->home->config.sysop;

    if (result == CLUB_OK)
        log_write(club->home->path, agent->name ? agent->name : who, "%s: %s",
                  doing.deed.stage.section.name, agent->deed);
    stage_free(&doing.deed.stage);
    return result;
}

enum club_result deed_done(struct deed *deed, const char *format, ...)
{
    struct buf words = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&words, format, args);
    va_end(args);
    text_copy(deed->agent->deed, sizeof deed->agent->deed, buf_text(&words));
    buf_free(&words);
    return CLUB_OK;
}

void tourney_telegram(struct club *club, const struct stage *stage, int64_t to, const char *words)
{
    struct buf text = {0};

    buf_printf(&text, "%s: %s", stage->section.name, words);
    store_add_telegram(club->store, club->home_id, to, 0, text.data, club->now());
    buf_free(&text);
}

void deed_telegram(struct deed *deed, int64_t to, const char *format, ...)
{
    struct buf words = {0};
    va_list args;

    /* Whoever acts has the answer on their screen. */
    if (!deed->directs && to == deed->agent->player->id)
        return;
    va_start(args, format);
    buf_vprintf(&words, format, args);
    va_end(args);
    tourney_telegram(deed->club, &deed->stage, to, buf_text(&words));
    buf_free(&words);
}

void deed_reload(struct deed *deed)
{
    struct club *club = deed->club;
    struct section section = deed->stage.section;

    store_put_tourney(club->store, club->home_id, section.name, &deed->stage.tourney);
    stage_free(&deed->stage);
    stage_read(club->store, club->home_id, &section, 0, &deed->stage);
}
