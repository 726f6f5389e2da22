/* Finding out who is calling. */
#include "ask.h"
#include "screens.h"
#include "zchess/base/log.h"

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
static bool may_retry(struct login *login, enum club_result result, const char *name)
{
    struct visit *visit = login->visit;

    if (result == CLUB_WRONG_PASSWORD && visit->config->logging)
        log_write(visit->options->home_path, name, "wrong password");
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
        asking = may_retry(&login, result, arrival.name) && result == CLUB_WRONG_PASSWORD;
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
        while (result == CLUB_WRONG_PASSWORD && may_retry(login, result, name));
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

enum club_result login_by_password(struct visit *visit, struct player *out)
{
    struct login login = {.visit = visit};
    struct field name = {.limit = NAME_CHARS};
    enum club_result result;

    do {
        field_set(&name, "");
        login.advice = "Log in, or type a new name to sign up.";
        if (!ask_text(visit->ui, &(struct backdrop){.draw = draw, .context = &login},
                      "Name:", &name))
            result = give_up(visit->ui);
        else
            result =
                field_is_empty(&name) ? CLUB_NO_PLAYER : try_name(&login, field_text(&name), out);
    } while (result == CLUB_NO_PLAYER ||
             (result != CLUB_WRONG_PASSWORD && may_retry(&login, result, field_text(&name))));
    field_free(&name);
    return result;
}
