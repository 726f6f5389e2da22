/* One run of notify_command. */
#include "notice.h"

#include "zchess/base/child.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/value.h"

#include <ctype.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
/* What programs take for the start of an option, a file or a command. */
#define RISKY_STARTS "-+@/.<|~!"

enum {
    OUTPUT_KEPT_BYTES = 300,
    LOOK_EVERY_MS = 50,
    GRACE_MS = 1000,
};

static const char *const field_names[NOTICE_FIELDS + 1] = {
    "event", "address", "player", "opponent", "game", "bbs", "subject", "text", NULL};

bool notice_needs_address(const struct config *config)
{
    return strcasestr(config->notify_command, "{address}");
}

/* Braces around anything but one word are left alone, so that JSON can be written as it is. */
static enum status fill_word(const char *word, const struct notice *notice, struct buf *out,
                             struct fault *fault)
{
    while (*word) {
        int len = *word == '{' ? (int)strspn(word + 1, LETTERS) : 0;
        const char *value;
        char name[32];
        int field;

        if (len == 0 || word[len + 1] != '}') {
            buf_add_char(out, *word++);
            continue;
        }
        text_format(name, sizeof name, "%.*s", len, word + 1);
        if (value_choice("a placeholder", name, field_names, &field, fault) != STATUS_OK)
            return STATUS_REFUSED;
        value = notice->value[field];
        buf_printf(out, "%s%s", strspn(value, RISKY_STARTS) > 0 ? "_" : "", value);
        word += len + 2;
    }
    return STATUS_OK;
}

static enum status make_words(const char *command, const struct notice *notice,
                              struct arguments *out, struct fault *fault)
{
    struct arguments pattern = {0};
    enum status status = arguments_split(command, &pattern, fault);

    if (status == STATUS_OK)
        arguments_add(out, pattern.word[0]);
    for (size_t i = 1; status == STATUS_OK && i < pattern.count; i++) {
        struct buf word = {0};

        status = fill_word(pattern.word[i], notice, &word, fault);
        arguments_add(out, buf_text(&word));
        buf_free(&word);
    }
    arguments_free(&pattern);
    return status;
}

static struct arguments make_variables(const struct notice *notice)
{
    struct arguments variables = {0};

    for (int i = 0; i < NOTICE_FIELDS; i++) {
        struct buf variable = {0};

        buf_add_text(&variable, "NOTICE_");
        for (const char *at = field_names[i]; *at; at++)
            buf_add_char(&variable, (char)toupper((unsigned char)*at));
        buf_printf(&variable, "=%s", notice->value[i]);
        arguments_add(&variables, variable.data);
        buf_free(&variable);
    }
    return variables;
}

/* A descriptor that gives the line and then ends, or -1. The line is far less than a pipe holds. */
static int open_input(const char *line)
{
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    file_write_all(ends[1], line, strlen(line));
    file_write_all(ends[1], "\n", 1);
    close(ends[1]);
    return ends[0];
}

/* Keeps the start of what the child prints. False if it has not ended in time. */
static bool await_end(pid_t child, int output, int seconds, struct buf *said)
{
    int64_t end_ms = clock_steady_ms() + (int64_t)seconds * 1000;
    struct pollfd watched = {output, POLLIN, 0};
    bool ended = false;

    while (!ended && clock_steady_ms() < end_ms) {
        char bytes[4096];
        ssize_t count;

        ended = child_has_ended(child, watched.fd < 0 ? LOOK_EVERY_MS : 0);
        if (watched.fd < 0 || poll(&watched, 1, ended ? 0 : LOOK_EVERY_MS) <= 0)
            continue;
        count = read(output, bytes, sizeof bytes);
        if (count <= 0)
            watched.fd = -1;
        for (ssize_t i = 0; i < count && said->len < OUTPUT_KEPT_BYTES; i++)
            buf_add_char(said, (char)(iscntrl((unsigned char)bytes[i]) ? ' ' : bytes[i]));
    }
    return ended;
}

static enum status follow(const char *program, pid_t child, int output, int seconds,
                          struct fault *fault)
{
    struct buf said = {0};
    bool ended = await_end(child, output, seconds, &said);
    int code = child_finish(child, GRACE_MS);
    char how[64];

    if (!ended)
        text_format(how, sizeof how, "was stopped after %d second%s", seconds,
                    text_plural(seconds));
    else
        text_format(how, sizeof how, code < 0 ? "died of signal %d" : "ended with status %d",
                    code < 0 ? -code : code);
    fault_set(fault, STATUS_REFUSED, "%s %s%s%s", program, how, said.len ? ": " : "",
              said.len ? text_trim(said.data) : "");
    buf_free(&said);
    return ended && code == 0 ? STATUS_OK : STATUS_REFUSED;
}

static enum status run(struct child_plan plan, int seconds, struct fault *fault)
{
    enum status status;
    int output[2];
    pid_t child;

    if (plan.in < 0 || pipe2(output, O_CLOEXEC) != 0)
        return fault_errno(fault, "make a pipe for", plan.words[0]);
    plan.out = plan.errors = output[1];
    status = child_start(&plan, &child, fault);
    close(output[1]);
    if (status == STATUS_OK)
        status = follow(plan.words[0], child, output[0], seconds, fault);
    close(output[0]);
    return status;
}

enum status notice_deliver(const struct home *home, const struct notice *notice,
                           struct fault *fault)
{
    struct arguments words = {0};
    struct arguments variables = make_variables(notice);
    int input = open_input(notice->value[NOTICE_TEXT]);
    enum status status = make_words(home->config.notify_command, notice, &words, fault);

    if (status == STATUS_OK)
        status = run((struct child_plan){words.word, variables.word, home->path, .in = input},
                     home->config.notify_seconds, fault);
    if (input >= 0)
        close(input);
    arguments_free(&variables);
    arguments_free(&words);
    return status;
}
