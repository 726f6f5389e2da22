#include "ask.h"

#include <string.h>

void backdrop_draw(struct ui *ui, const struct backdrop *backdrop)
{
    if (backdrop->draw) {
        backdrop->draw(backdrop->context);
        return;
    }
    page_begin(ui, backdrop->title);
    if (backdrop->text)
        page_text(ui, STYLE_PLAIN, "%s", backdrop->text);
}

bool ask_text(struct ui *ui, const struct backdrop *backdrop, const char *label,
              struct field *field)
{
    while (!ui->leaving) {
        struct key key;

        backdrop_draw(ui, backdrop);
        page_end(ui, label, field, HINTS({"Enter", "go on"}, {"Esc", "back"}));
        if (ui_wait(ui, &key) != UI_KEY || field_key(ui, field, key))
            continue;
        if (key.kind == KEY_ENTER || key.kind == KEY_ESCAPE)
            return key.kind == KEY_ENTER;
    }
    return false;
}

enum answer ask_yes(struct ui *ui, const struct backdrop *backdrop, const char *question)
{
    const struct field none = {0};

    while (!ui->leaving) {
        struct key key;

        backdrop_draw(ui, backdrop);
        page_end(ui, question, &none, HINTS({"Y", "yes"}, {"N", "no"}, {"Esc", "back"}));
        if (ui_wait(ui, &key) != UI_KEY)
            continue;
        if (key_is(key, 'Y') || key_is(key, 'N'))
            return key_is(key, 'Y') ? ANSWER_YES : ANSWER_NO;
        if (key.kind == KEY_ESCAPE)
            break;
    }
    return ANSWER_NONE;
}

bool ask_new_password(struct ui *ui, const struct backdrop *backdrop, struct field *password)
{
    struct field again = {.limit = password->limit, .secret = true};
    bool agreed = false;

    while (!agreed) {
        field_free(password);
        field_free(&again);
        if (!ask_text(ui, backdrop, "New password:", password) || field_is_empty(password) ||
            !ask_text(ui, backdrop, "Password again:", &again))
            break;
        agreed = strcmp(field_text(password), field_text(&again)) == 0;
        if (!agreed)
            ui_refuse(ui, "The two passwords differ. Try again.");
    }
    field_free(&again);
    return agreed;
}
