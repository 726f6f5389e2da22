#include "news.h"

#include "zchess/base/clock.h"

#include <stdlib.h>

enum {
    CHECK_MS = 3000,
    SWEEP_MS = 2000,
    REST_MS = 100,
    REST_MS_A_CALLER = 3,
};

static void hear(struct news *news, unsigned topics)
{
    struct presence presence = *wake_presence(news->wake);

    presence.topics = (uint16_t)topics;
    wake_update(news->wake, &presence);
}

/* Everyone causes the crowd's topics and many hear them, so their cost would grow with the square
 * of the crowd. After each one a listener is deaf for a while, and then looks for itself. */
static void rest(struct news *news, int64_t now_ms)
{
    struct presences callers = club_callers(news->club);

    news->rest_until_ms = now_ms + REST_MS + REST_MS_A_CALLER * (int64_t)callers.count;
    hear(news, doing_topics(news->at.doing) & ~(unsigned)WAKE_CROWD);
    free(callers.rows);
}

static void read_mail(struct news *news)
{
    news->mail_unread = false;
    if (news->mail)
        news->mail(news->context);
}

static bool take_wake_ups(struct news *news, int64_t now_ms)
{
    unsigned topics = wake_take(news->wake);

    if (topics & WAKE_CROWD)
        rest(news, now_ms);
    if (topics & WAKE_MAIL)
        read_mail(news);
    else
        news->mail_unread = true;
    return true;
}

static void do_chores(struct news *news, int64_t now_ms)
{
    news->chores_at_ms = now_ms + CHECK_MS;
    club_sweep(news->club, SWEEP_MS);
    if (news->mail_unread)
        read_mail(news);
    if (news->chores)
        news->chores(news->context);
    /* Once, when the keys have stopped. A player's next move should find everything ready. */
    if (news->at.doing != DOING_PLAYING && news->shrunk_at_ms <= news->ui->key_at_ms &&
        now_ms >= news->ui->key_at_ms + CHECK_MS) {
        news->shrunk_at_ms = now_ms;
        club_shrink(news->club);
    }
}

static bool check(struct news *news, int64_t now_ms)
{
    bool changed = now_ms >= news->rest_until_ms;

    if (changed) {
        news->rest_until_ms = UI_NEVER;
        hear(news, doing_topics(news->at.doing));
    }
    if (now_ms >= news->check_at_ms) {
        news->check_at_ms = now_ms + CHECK_MS;
        /* Who is here is not in the database. */
        changed |= club_changed(news->club) || (doing_topics(news->at.doing) & WAKE_LOBBY);
    }
    news->mail_unread |= changed;
    if (now_ms >= news->chores_at_ms)
        do_chores(news, now_ms);
    return changed;
}

static bool take_news(void *context, bool woken)
{
    struct news *news = context;
    int64_t now_ms = clock_steady_ms();
    bool changed = woken ? take_wake_ups(news, now_ms) : check(news, now_ms);

    if (changed)
        news->check_at_ms = now_ms + CHECK_MS;
    /* Chores have no timer of their own. They wait for the check, or for the frame that follows a
     * wake-up to be sent. */
    news->ui->source.due_ms =
        now_ms >= news->chores_at_ms ? now_ms : ui_sooner(news->check_at_ms, news->rest_until_ms);
    return changed;
}

enum club_result news_open(struct news *news, int64_t player, int node)
{
    enum club_result result;

    club_changed(news->club);
    result = club_arrive(news->club, player, node, &news->wake);
    news->check_at_ms = news->chores_at_ms = clock_steady_ms() + CHECK_MS;
    news->rest_until_ms = UI_NEVER;
    news->ui->source = (struct ui_source){take_news, news, news->check_at_ms};
    line_wake_on(news->ui->line, news->wake ? wake_descriptor(news->wake) : -1);
    return result;
}

void news_close(struct news *news)
{
    line_wake_on(news->ui->line, -1);
    news->ui->source = (struct ui_source){.due_ms = UI_NEVER};
    club_leave(news->club, news->wake);
    news->wake = NULL;
}

struct whereabouts news_go(struct news *news, struct whereabouts to)
{
    struct whereabouts from = news->at;

    news->at = to;
    if (to.doing == DOING_PLAYING && to.game != from.game)
        club_shrink(news->club);
    if (news->wake && (to.doing != from.doing || to.game != from.game))
        club_go(news->club, news->wake, to.doing, to.game);
    return from;
}
