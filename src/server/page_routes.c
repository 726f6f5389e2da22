/* From a path to the command that knows the answer, and to the page that shows it. */
#include "page.h"

#include "launch.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define ASSETS "/assets/"
#define DATA "/api/"

enum {
    WORD_CHARS = 18, /* of an id or a section */
    MOST_OPTIONS = 2,
    PAGE_NICENESS = 10,
    PAGE_CPU_SECONDS = 10,
};

struct route {
    const char *start;
    const char *word_chars; /* of a word that follows `start`, for the command; NULL for none */
    const char *end;
    const char *command; /* under `zchess public` */
    /* Names in the query: one that stands in for that word, and those that are options too. */
    const char *word_name;
    const char *options[MOST_OPTIONS];
    void (*show)(struct page *page); /* NULL to send `field` as JSON */
    const char *field;
};

static void show_pgn(struct page *page)
{
    page->reply->type = "application/x-chess-pgn; charset=utf-8";
    page->reply->is_data = true;
    text_format(page->reply->download, sizeof page->reply->download, "game-%lld.pgn",
                page_number(json_object_get(page->data, "game"), "id"));
    buf_add_text(page->out, page_text(page->data, "pgn"));
}

static const struct route routes[] = {
    {"/games", .command = "games", "page", {"section", "player"}, page_games},
    {"/games/", DIGITS, NULL, "game", .show = page_game},
    {"/games/", DIGITS, ".pgn", "game", .show = show_pgn},
    {"/ratings", .command = "ratings", .options = {"section"}, page_ratings},
    {"/tournaments", .command = "tourney", .show = page_tourney},
    {"/tournaments/", LETTERS DIGITS, NULL, "tourney", .options = {"stage"}, page_tourney},
    {DATA "games/", DIGITS, NULL, "game", .field = "game"},
    {DATA "ratings", .command = "ratings", .options = {"section"}, .field = "players"},
};

static bool fits(const struct route *route, const char *path, char word[WORD_CHARS + 1])
{
    size_t len = 0;

    if (!has_prefix(path, route->start))
        return false;
    path += strlen(route->start);
    if (route->word_chars) {
        len = strspn(path, route->word_chars);
        if (len == 0 || len > WORD_CHARS)
            return false;
    }
    text_copy(word, len + 1, path);
    return strcmp(path + len, route->end ? route->end : "") == 0 ||
           (!route->end && strcmp(path + len, "/") == 0);
}

/* The process serves this one request, so it can give way to the doors for good. */
static void stand_back(void)
{
    setpriority(PRIO_PROCESS, 0, PAGE_NICENESS);
    setrlimit(RLIMIT_CPU, &(struct rlimit){PAGE_CPU_SECONDS, PAGE_CPU_SECONDS});
}

/* A visitor's text is joined to its option, or comes after "--", so it can never be an option. */
static enum status run(const struct web_request *request, const struct route *route,
                       const char *word, struct buf *out, struct buf *messages)
{
    const char *words[MOST_OPTIONS + 6] = {"public", route->command, "--json"};
    struct buf options[MOST_OPTIONS] = {{0}};
    size_t count = 3;
    enum status status;

    for (size_t i = 0; i < MOST_OPTIONS && route->options[i]; i++) {
        const char *value = web_argument(request, route->options[i]);

        if (value) {
            buf_printf(&options[i], "--%s=%s", route->options[i], value);
            words[count++] = options[i].data;
        }
    }
    words[count++] = "--";
    words[count] = route->word_name ? web_argument(request, route->word_name) : *word ? word : NULL;
    stand_back();
    status = launch_command(request->connection->server, words, "", out, messages);
    for (size_t i = 0; i < MOST_OPTIONS; i++)
        buf_free(&options[i]);
    return status;
}

static void show_json(struct page *page, const json_t *document)
{
    char *text = json_dumps(document, 0);

    page->reply->type = WEB_JSON;
    page->reply->is_data = true;
    buf_printf(page->out, "%s\n", text ? text : "null");
    free(text);
}

/* What zchess says of a failure may name files, so it goes only to the log. */
static void follow(struct page *page, const struct route *route, const char *word)
{
    struct buf printed = {0};
    struct buf messages = {0};
    enum status status = run(page->request, route, word, &printed, &messages);
    json_t *data = status == STATUS_OK ? json_loads(buf_text(&printed), 0, NULL) : NULL;

    page->data = data;
    if (data && route->show) {
        route->show(page);
    } else if (data) {
        show_json(page, json_object_get(data, route->field));
    } else if (status == STATUS_REFUSED || status == STATUS_USAGE) {
        page_refuse(page->request, WEB_NOT_FOUND, page->reply);
    } else {
        connection_log(page->request->connection, "cannot make a page: %s", buf_text(&messages));
        page_refuse(page->request, WEB_UNAVAILABLE, page->reply);
    }
    json_decref(data);
    buf_free(&messages);
    buf_free(&printed);
}

void page_answer(const struct web_request *request, struct web_reply *reply)
{
    struct page page = {request, reply, &reply->body, NULL};
    bool has_pages = request->connection->server->home.config.web_pages;
    char word[WORD_CHARS + 1];

    reply->code = WEB_OK;
    if (strcmp(request->path, "/") == 0) {
        page_play(&page);
        return;
    }
    if (has_prefix(request->path, ASSETS) &&
        web_asset(request->site, request->path + strlen(ASSETS), reply))
        return;
    for (size_t i = 0; has_pages && i < COUNT_OF(routes); i++) {
        if (fits(&routes[i], request->path, word)) {
            follow(&page, &routes[i], word);
            return;
        }
    }
    page_refuse(request, WEB_NOT_FOUND, reply);
}

static const char *refusal_words(enum web_code code)
{
    switch (code) {
    case WEB_FORBIDDEN:
        return "A page of that site may not open this door";
    case WEB_NOT_FOUND:
        return "There is no such page, game, player or section here";
    case WEB_BAD_METHOD:
        return "These pages can only be read";
    default:
        return "The club's records cannot be read just now";
    }
}

void page_refuse(const struct web_request *request, enum web_code code, struct web_reply *reply)
{
    struct page page = {request, reply, &reply->body, NULL};

    reply->code = code;
    buf_free(&reply->body);
    if (has_prefix(request->path, DATA)) {
        json_t *error = json_pack("{s:s}", "error", refusal_words(code));

        show_json(&page, error);
        json_decref(error);
        return;
    }
    page_begin(&page, PART_NONE, refusal_words(code), NULL);
    page_write(&page, "<div class='empty'><h1>%s</h1><a href='/'>To the door</a></div>\n",
               refusal_words(code));
    page_end(&page);
}
