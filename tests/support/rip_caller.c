#include "rip_caller.h"

struct rip_caller rip_dial(struct door *door, const char *version, const char *holds,
                           const char *const *args)
{
    return (struct rip_caller){door_dial(door, BBS, args), rip_terminal_new(version, holds), 0};
}

void rip_hang_up(struct rip_caller *caller)
{
    if (standin_is_running(caller->host))
        standin_hang_up(caller->host);
    standin_wait_exit(caller->host);
    rip_terminal_free(caller->terminal);
}

void rip_catch_up(struct rip_caller *caller)
{
    const char *output = standin_output(caller->host);
    struct buf *answers = &caller->terminal->answers;

    rip_terminal_receive(caller->terminal, output + caller->taken);
    caller->taken = strlen(output);
    if (answers->len > 0)
        standin_send(caller->host, answers->data, answers->len);
    buf_cut(answers, 0);
}

static bool has_more(struct standin *host, void *context)
{
    const struct rip_caller *caller = context;

    return standin_output_count(host) > caller->taken;
}

size_t rip_wait(struct rip_caller *caller, const char *phrase)
{
    size_t before = caller->taken;

    do {
        standin_wait_until(caller->host, has_more, caller, phrase);
        rip_catch_up(caller);
    } while (caller->terminal->unread.len > 0 ||
             !strstr(rip_terminal_text(caller->terminal), phrase));
    return caller->taken - before;
}

size_t rip_press(struct rip_caller *caller, const char *keys, const char *phrase)
{
    standin_type(caller->host, keys);
    return rip_wait(caller, phrase);
}

static size_t click(struct rip_caller *caller, int x, int y, const char *phrase)
{
    const char *report = rip_terminal_click(caller->terminal, x, y);

    assert_string_not_equal(report, "");
    return rip_press(caller, report, phrase);
}

size_t rip_click_on(struct rip_caller *caller, const char *text, const char *phrase)
{
    int x = 0;
    int y = 0;

    if (!rip_terminal_find(caller->terminal, text, &x, &y))
        fail_msg("There is no \"%s\" to click on:\n%s", text, rip_terminal_text(caller->terminal));
    return click(caller, x, y, phrase);
}

static int left_of(const char *square)
{
    return 20 + (square[0] - 'a') * 48;
}

static int top_of(const char *square)
{
    return 5 + ('8' - square[1]) * 37;
}

/* In a corner, since the whole square must take the click. */
size_t rip_click_square(struct rip_caller *caller, const char *square, const char *phrase)
{
    return click(caller, left_of(square), top_of(square) + 36, phrase);
}

struct rip_pixel rip_square(const struct rip_caller *caller, const char *square)
{
    return caller->terminal->pixels[top_of(square) + 18][left_of(square) + 24];
}
