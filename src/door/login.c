/* Finding out who is calling. */
#include "ask.h"
#include "screens.h"
#include "served.h"
#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/club/served.h"

#include <string.h>

enum {
    TRIES_A_VISIT = 3
};

struct login {
    struct visit *visit;
    const char *advice;
    int wrong_tries;
};

static void draw(void *context)
{
    const struct login *login = context;
    struct ui *ui = login->visit->ui;

    opening_draw(login->visit);
    page_gap(ui);
    opening_say(ui, STYLE_PLAIN, login->advice);
}

static bool ask_password(struct login *login, struct field *password)
{
    field_free(password);
    return ask_text(login->visit->ui, &(struct backdrop){.draw = draw, .context = login},
                    "Password:", password);
}

/* Whether the caller may try again after this result, which then becomes the notice. */
static bool may_retry(struct login *login, enum club_result result)
{
    struct visit *visit = login->visit;

    if (result == CLUB_OK || result == CLUB_FAULT || result == CLUB_BAD_FILE ||
        (result == CLUB_WRONG_PASSWORD && ++login->wrong_tries == TRIES_A_VISIT))
        return false;
    return !visit_ok(visit, result);
}

static enum club_result give_up(struct ui *ui)
{
    if (!ui->leaving)
        ui->leaving = LEAVING_BY_CHOICE;
    return CLUB_OK;
}

enum club_result login_from_bbs(struct visit *visit, struct player *out)
{
    struct login login = {
        visit, "This name has a password here. Give it to tie the name to your account.", 0};
    struct field password = {.limit = PASSWORD_MOST_CHARS, .secret = true};
    struct arrival arrival = visit_arrival(visit);
    enum club_result result = club_admit(visit->club, &arrival, NULL, out);
    bool asking = result == CLUB_NEEDS_PASSWORD;

    while (asking) {
        result = ask_password(&login, &password)
                     ? club_admit(visit->club, &arrival, field_text(&password), out)
                     : give_up(visit->ui);
        asking = may_retry(&login, result) && result == CLUB_WRONG_PASSWORD;
    }
    field_free(&password);
    return result;
}

/* CLUB_NO_PLAYER if the caller goes back to the name. */
static enum club_result try_name(struct login *login, const char *name, struct player *out)
{
    struct visit *visit = login->visit;
    const struct backdrop backdrop = {.draw = draw, .context = login};
    struct field password = {.limit = PASSWORD_MOST_CHARS, .secret = true};
    enum club_result result = club_ask_name(visit->club, name);

    if (result == CLUB_NEEDS_PASSWORD) {
        login->advice = "Give your password, or press Esc for another name.";
        do
            result = ask_password(login, &password)
                         ? club_log_in(visit->club, name, field_text(&password), out)
                         : CLUB_NO_PLAYER;
        while (result == CLUB_WRONG_PASSWORD && may_retry(login, result));
    } else if (result == CLUB_OK) {
        login->advice = "That name is new here. Choose a password for it, or press Esc.";
        do
            result = ask_new_password(visit->ui, &backdrop, &password)
                         ? club_sign_up(visit->club, name, field_text(&password), out)
                         : CLUB_NO_PLAYER;
        while (result == CLUB_BAD_PASSWORD && !visit_ok(visit, result));
    }
    field_free(&password);
    return result;
}

static bool take_deadline(void *context, bool woken)
{
    struct ui *ui = context;

    (void)woken;
    ui->leaving = LEAVING_TIME_UP;
    return true;
}

/* zchessd's lines are few, so its callers have only so long. */
static void start_deadline(struct visit *visit)
{
    if (visit->caller)
        visit->ui->source =
            (struct ui_source){take_deadline, visit->ui,
                               clock_steady_ms() + (int64_t)visit->config->login_seconds * 1000};
}

static bool takes_guests(const struct visit *visit)
{
    return visit->caller && visit->config->guests;
}

static const char *welcome(const struct visit *visit)
{
    if (visit->config->sign_up)
        return takes_guests(visit) ? "Log in, type a new name to sign up, or type " CALLER_GUEST
                                     " to watch."
                                   : "Log in, or type a new name to sign up.";
    return takes_guests(visit) ? "Log in, or type " CALLER_GUEST " to watch." : "Log in.";
}

/* CLUB_NO_PLAYER to ask again. */
static enum club_result take_name(struct login *login, const char *name, struct player *out)
{
    if (!*name)
        return CLUB_NO_PLAYER;
    if (!takes_guests(login->visit) || strcasecmp(name, CALLER_GUEST) != 0)
        return try_name(login, name, out);
    guest_visit(login->visit);
    start_deadline(login->visit);
    return CLUB_NO_PLAYER;
}

enum club_result login_by_password(struct visit *visit, struct player *out)
{
    struct login login = {.visit = visit};
    struct field name = {.limit = NAME_CHARS};
    enum club_result result;

    start_deadline(visit);
    do {
        field_set(&name, "");
        login.advice = welcome(visit);
        result =
            ask_text(visit->ui, &(struct backdrop){.draw = draw, .context = &login}, "Name:", &name)
                ? take_name(&login, field_text(&name), out)
                : give_up(visit->ui);
    } while (result == CLUB_NO_PLAYER ||
             (result != CLUB_WRONG_PASSWORD && may_retry(&login, result)));
    visit->ui->source = (struct ui_source){.due_ms = UI_NEVER};
    field_free(&name);
    return result;
}

static enum club_result identify(struct visit *visit, struct player *out)
{
    const struct caller *caller = visit->caller;
    enum club_result result;

    if (caller->tag[0])
        return club_admit_visitor(visit->club, caller->tag, caller->name, out);
    if (caller->proof[0]) {
        result = club_admit_proven(visit->club, caller->proof, out);
        if (result != CLUB_NO_PLAYER)
            return result;
        visit_ok(visit, result);
    }
    if (takes_guests(visit) && strcmp(caller->name, CALLER_GUEST) == 0)
        guest_visit(visit);
    return login_by_password(visit, out);
}

enum club_result login_from_server(struct visit *visit, struct player *out)
{
    enum club_result result;

    club_set_address(visit->club, visit->caller->address);
    result = identify(visit, out);
    if (result != CLUB_OK || visit->ui->leaving)
        return result;
    served_report(visit, out);
    if (visit->config->logging)
        log_write(visit->options->home_path, out->name, "logged in by %s from %s",
                  visit->caller->way, visit->caller->address);
    return result;
}
