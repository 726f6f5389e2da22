#include "browser.h"

#include "standin.h"
#include "unit.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <fcntl.h>
#include <jansson.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define WATCH_FAULTS                                                   \
    "faults = '';"                                                     \
    "addEventListener('error', e => faults += e.message);"             \
    "addEventListener('unhandledrejection', e => faults += e.reason);" \
    "addEventListener('securitypolicyviolation', e => faults += e.violatedDirective);"

enum {
    COMMANDS_FD = 3, /* where Chromium looks for its pipes */
    ANSWERS_FD = 4,
    LOOK_AGAIN_MS = 20,
};

struct browser {
    struct scratch *scratch;
    pid_t pid;
    int fd;
    FILE *answers;
    const char *session;
    int last_id;
    bool touch;
};

static _Noreturn void become_chromium(struct scratch *scratch, int fd)
{
    const char *program = getenv("CHROMIUM");
    int log = open(scratch_path(scratch, "chromium.log"), O_WRONLY | O_CREAT | O_APPEND, 0600);
    char profile[1024];

    program = program ? program : "chromium";
    text_format(profile, sizeof profile, "--user-data-dir=%s", scratch_path(scratch, "chromium"));
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setenv("HOME", scratch_path(scratch, ""), 1);
    fd = fcntl(fd, F_DUPFD, ANSWERS_FD + 1);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    dup2(fd, COMMANDS_FD);
    dup2(fd, ANSWERS_FD);
    closefrom(ANSWERS_FD + 1);
    /* Without WebGL the terminal is made of text, which a test can read. */
    execlp(program, program, "--headless", "--remote-debugging-pipe", profile, "--disable-gpu",
           "--disable-3d-apis", "--disable-quic", "--no-first-run", "--no-proxy-server",
           "--disable-background-networking", "--disable-component-update", "--disable-sync",
           "--ignore-certificate-errors", "about:blank", geteuid() == 0 ? "--no-sandbox" : NULL,
           NULL);
    perror(program);
    _exit(1);
}

static json_t *next_message(struct browser *browser)
{
    char *text = NULL;
    size_t room = 0;
    json_t *message;

    if (getdelim(&text, &room, '\0', browser->answers) <= 0)
        fail_msg("Chromium does not answer: %s", scratch_read(browser->scratch, "chromium.log"));
    message = json_loads(text, 0, NULL);
    free(text);
    return message;
}

/* Releases `params`. The caller releases the answer, which has "result" or "error". */
static json_t *send_command(struct browser *browser, const char *method, json_t *params)
{
    json_t *message = json_pack("{s:i, s:s, s:o, s:s*}", "id", ++browser->last_id, "method", method,
                                "params", params, "sessionId", browser->session);
    char *text = json_dumps(message, 0);

    assert_non_null(text);
    assert_true(send(browser->fd, text, strlen(text) + 1, MSG_NOSIGNAL) > 0);
    free(text);
    do {
        json_decref(message);
        message = next_message(browser);
    } while (json_integer_value(json_object_get(message, "id")) != browser->last_id);
    return message;
}

/* Returns the text that the result has under `key`, which may be NULL. */
static const char *command(struct browser *browser, const char *method, json_t *params,
                           const char *key)
{
    json_t *answer = send_command(browser, method, params);
    const char *text = json_string_value(json_object_get(json_object_get(answer, "result"), key));

    if (json_object_get(answer, "error"))
        fail_msg("%s: %s", method, json_dumps(answer, 0));
    text = scratch_keep(browser->scratch, memory_copy_text(text ? text : ""));
    json_decref(answer);
    return text;
}

struct browser *browser_new(struct scratch *scratch)
{
    const struct timeval deadline = {.tv_sec = STANDIN_DEADLINE_MS / 1000};
    struct browser *browser = memory_new(1, sizeof *browser);
    const char *target;
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &deadline, sizeof deadline);
    *browser = (struct browser){scratch, fork(), ends[0], .answers = fdopen(ends[0], "r")};
    assert_true(browser->pid >= 0);
    if (browser->pid == 0)
        become_chromium(scratch, ends[1]);
    close(ends[1]);
    target = command(browser, "Target.createTarget", json_pack("{s:s}", "url", "about:blank"),
                     "targetId");
    browser->session =
        command(browser, "Target.attachToTarget",
                json_pack("{s:s, s:b}", "targetId", target, "flatten", true), "sessionId");
    command(browser, "Page.enable", json_object(), NULL);
    command(browser, "Page.addScriptToEvaluateOnNewDocument",
            json_pack("{s:s}", "source", WATCH_FAULTS), NULL);
    command(browser, "Emulation.setFocusEmulationEnabled", json_pack("{s:b}", "enabled", true),
            NULL);
    return browser;
}

/* Chromium ends when its pipe does. */
void browser_free(struct browser *browser)
{
    if (!browser)
        return;
    fclose(browser->answers);
    waitpid(browser->pid, NULL, 0);
    free(browser);
}

void browser_set_screen(struct browser *browser, int width, int height, bool touch)
{
    browser->touch = touch;
    command(browser, "Emulation.setDeviceMetricsOverride",
            json_pack("{s:i, s:i, s:i, s:b}", "width", width, "height", height, "deviceScaleFactor",
                      1, "mobile", touch),
            NULL);
    command(browser, "Emulation.setTouchEmulationEnabled", json_pack("{s:b}", "enabled", touch),
            NULL);
}

/* NULL if it throws, or if the page is changing. */
static const char *evaluate(struct browser *browser, const char *expression)
{
    json_t *answer = send_command(browser, "Runtime.evaluate",
                                  json_pack("{s:s++}", "expression", "($ => String(", expression,
                                            "))(selector => document.querySelector(selector))"));
    const char *text = NULL;

    json_unpack(answer, "{s:{s:{s:s}}}", "result", "result", "value", &text);
    text = text ? scratch_keep(browser->scratch, memory_copy_text(text)) : NULL;
    json_decref(answer);
    return text;
}

static const char *expression_of(struct browser *browser, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));
static const char *expression_of(struct browser *browser, const char *format, va_list args)
{
    struct buf text = {0};

    buf_vprintf(&text, format, args);
    return scratch_keep(browser->scratch, buf_take(&text));
}

const char *browser_ask(struct browser *browser, const char *format, ...)
{
    const char *expression;
    const char *value;
    va_list args;

    va_start(args, format);
    expression = expression_of(browser, format, args);
    va_end(args);
    value = evaluate(browser, expression);
    if (!value)
        fail_msg("the page cannot work out %s", expression);
    return value;
}

void browser_wait(struct browser *browser, const char *format, ...)
{
    int64_t deadline_ms = clock_steady_ms() + STANDIN_DEADLINE_MS;
    const char *expression;
    const char *value;
    va_list args;

    va_start(args, format);
    expression = expression_of(browser, format, args);
    va_end(args);
    while (!(value = evaluate(browser, expression)) || strcmp(value, "true") != 0) {
        if (clock_steady_ms() > deadline_ms) {
            fputs(browser_ask(browser, "document.body.innerText + faults"), stderr);
            fail_msg("it never became true that %s", expression);
        }
        poll(NULL, 0, LOOK_AGAIN_MS);
    }
}

void browser_wait_text(struct browser *browser, const char *phrase)
{
    browser_wait(browser, "document.body.innerText.replace(/\\s+/g, ' ').includes(\"%s\")", phrase);
}

void browser_open(struct browser *browser, const char *url)
{
    browser_ask(browser, "window.isOld = true");
    assert_string_equal(
        command(browser, "Page.navigate", json_pack("{s:s}", "url", url), "errorText"), "");
    browser_wait(browser, "!window.isOld && document.readyState == 'complete'");
}

const char *browser_faults(struct browser *browser)
{
    return browser_ask(browser, "faults");
}

static void click_at(struct browser *browser, double x, double y)
{
    if (browser->touch) {
        command(
            browser, "Input.dispatchTouchEvent",
            json_pack("{s:s, s:[{s:f, s:f}]}", "type", "touchStart", "touchPoints", "x", x, "y", y),
            NULL);
        command(browser, "Input.dispatchTouchEvent",
                json_pack("{s:s, s:[]}", "type", "touchEnd", "touchPoints"), NULL);
        return;
    }
    for (int up = 0; up <= 1; up++)
        command(browser, "Input.dispatchMouseEvent",
                json_pack("{s:s, s:f, s:f, s:s, s:i}", "type",
                          up ? "mouseReleased" : "mousePressed", "x", x, "y", y, "button", "left",
                          "clickCount", 1),
                NULL);
}

void browser_click_within(struct browser *browser, const char *selector, double across, double down)
{
    const char *place = browser_ask(browser,
                                    "(box => [box.x + box.width * %f, box.y + box.height * "
                                    "%f])($(\"%s\").getBoundingClientRect())",
                                    across, down, selector);
    char *rest;
    double x = strtod(place, &rest);

    click_at(browser, x, strtod(rest + 1, NULL));
}

void browser_click(struct browser *browser, const char *selector)
{
    browser_click_within(browser, selector, 0.5, 0.5);
}

void browser_insert(struct browser *browser, const char *text)
{
    command(browser, "Input.insertText", json_pack("{s:s}", "text", text), NULL);
}

void browser_compose(struct browser *browser, const char *text)
{
    int end = (int)strlen(text);

    command(browser, "Input.imeSetComposition",
            json_pack("{s:s, s:i, s:i}", "text", text, "selectionStart", end, "selectionEnd", end),
            NULL);
}

void browser_press(struct browser *browser, const char *name, int code)
{
    for (int up = 0; up <= 1; up++)
        command(browser, "Input.dispatchKeyEvent",
                json_pack("{s:s, s:s, s:i}", "type", up ? "keyUp" : "rawKeyDown", "key", name,
                          "windowsVirtualKeyCode", code),
                NULL);
}
