#include "records.h"

#include "talker.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/typed.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_MS = 20000,
    EXIT_MS = 2000,
    JSON_LIMIT_BYTES = 64 * 1024 * 1024,
    RECENT_PLIES = 4,
};

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

static bool read_moves(const json_t *game, struct history *history)
{
    const json_t *moves = json_object_get(game, "moves");
    const char *fen = text_at(game, "start_fen");
    struct position start;
    struct fault fault;

    if (fen_read(fen, strlen(fen), json_is_true(json_object_get(game, "chess960")), &start,
                 &fault) != STATUS_OK)
        return false;
    history_init(history, &start);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *san = json_array_get(moves, i);
        struct typed_move typed;

        if (!json_is_string(san) || typed_read(history_now(history), json_string_value(san),
                                               json_string_length(san), &typed) != TYPED_OK)
            return false;
        history_push(history, typed.move);
    }
    return true;
}

static bool add_record(const json_t *game, struct records *records)
{
    const char *status = text_at(game, "status");
    struct record *record;

    records->rows = memory_grow(records->rows, records->count, sizeof *record);
    record = &records->rows[records->count++];
    record->id = json_integer_value(json_object_get(game, "id"));
    text_copy(record->name[WHITE], NAME_BYTES, text_at(game, "white"));
    text_copy(record->name[BLACK], NAME_BYTES, text_at(game, "black"));
    text_copy(record->result, sizeof record->result, text_at(game, "result"));
    record->ended = strcmp(status, "finished") == 0 || strcmp(status, "cancelled") == 0;
    return read_moves(game, &record->history);
}

/* Runs `zchess WORDS... --json`. The caller releases `*answer`, whatever the result. */
static enum status ask(const struct inplay *inplay, const char *const *words, json_t **answer)
{
    int64_t deadline_ms = clock_steady_ms() + PATIENCE_MS;
    struct arguments command = {0};
    struct talker zchess;
    struct fault fault;
    int code;

    arguments_add(&command, inplay->program);
    while (*words)
        arguments_add(&command, *words++);
    arguments_add(&command, "--json");
    arguments_add(&command, "--home");
    arguments_add(&command, inplay->home);
    if (talker_start(&zchess, command.word, &fault) == STATUS_OK) {
        while (talker_listen(&zchess, deadline_ms, JSON_LIMIT_BYTES))
            continue;
    }
    *answer = json_loadb(buf_text(&zchess.heard), zchess.heard.len, 0, NULL);
    code = talker_stop(&zchess, EXIT_MS);
    arguments_free(&command);
    return code == STATUS_REFUSED ? STATUS_REFUSED
           : code == 0 && *answer ? STATUS_OK
                                  : STATUS_SYSTEM;
}

static enum status cannot_read(struct fault *fault)
{
    return fault_set(fault, STATUS_SYSTEM, "The club's games cannot be read just now.");
}

/* Keeps the last `most`. */
static enum status ask_for_list(const struct inplay *inplay, const char *const *words, size_t most,
                                struct records *out, struct fault *fault)
{
    json_t *games;
    bool read = ask(inplay, words, &games) == STATUS_OK && json_is_array(games);
    size_t count = json_array_size(games);

    *out = (struct records){0};
    for (size_t i = count > most ? count - most : 0; i < count && read; i++)
        read = add_record(json_array_get(games, i), out);
    json_decref(games);
    return read ? STATUS_OK : cannot_read(fault);
}

/* The command answers as it would the sysop, so an add-on must keep closed sections closed. */
static bool may_see(const struct inplay *inplay, const json_t *game)
{
    const char *const words[] = {"config", "--section", text_at(game, "section"), NULL};
    json_t *settings;
    bool allowed;

    if (strcmp(text_at(game, "white"), inplay->player) == 0 ||
        strcmp(text_at(game, "black"), inplay->player) == 0)
        return true;
    allowed = ask(inplay, words, &settings) == STATUS_OK &&
              json_integer_value(json_object_get(json_object_get(settings, "min_security"),
                                                 "value")) <= inplay->security;
    json_decref(settings);
    return allowed;
}

enum status records_of_game(const struct inplay *inplay, int64_t id, struct records *out,
                            struct fault *fault)
{
    char number[24];
    json_t *game;
    enum status status;

    *out = (struct records){0};
    text_format(number, sizeof number, "%lld", (long long)id);
    status = ask(inplay, (const char *[]){"game", "show", number, NULL}, &game);
    if (status == STATUS_REFUSED)
        fault_set(fault, status, "There is no game %s.", number);
    else if (status != STATUS_OK || !add_record(game, out))
        status = cannot_read(fault);
    else if (!may_see(inplay, game))
        status = fault_set(fault, STATUS_REFUSED, "Game %s is in a section closed to you.", number);
    json_decref(game);
    return status;
}

enum status records_finished(const struct inplay *inplay, size_t most, struct records *out,
                             struct fault *fault)
{
    char player[NAME_BYTES + 16];

    text_format(player, sizeof player, "--player=%s", inplay->player);
    return ask_for_list(inplay, (const char *[]){"game", "list", "--status=finished", player, NULL},
                        most, out, fault);
}

enum status records_in_progress(const struct inplay *inplay, struct records *out,
                                struct fault *fault)
{
    return ask_for_list(inplay, (const char *[]){"game", "list", "--status=active", NULL}, SIZE_MAX,
                        out, fault);
}

void records_free(struct records *records)
{
    for (size_t i = 0; i < records->count; i++)
        history_free(&records->rows[i].history);
    free(records->rows);
    *records = (struct records){0};
}

/* Whoever is to move, and whatever the rights, which are easily changed in a FEN. */
static bool stand_alike(const struct position *a, const struct position *b)
{
    return memcmp(a->by_side, b->by_side, sizeof a->by_side) == 0 &&
           memcmp(a->by_kind, b->by_kind, sizeof a->by_kind) == 0;
}

static bool is_near(const struct history *history, const struct position *position)
{
    struct move_list legal;

    for (int ply = history->plies; ply >= 0 && ply >= history->plies - RECENT_PLIES; ply--) {
        if (stand_alike(history_position(history, ply), position))
            return true;
    }
    legal_moves(history_now(history), &legal);
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = *history_now(history);

        position_play(&next, legal.moves[i]);
        if (stand_alike(&next, position))
            return true;
    }
    return false;
}

const struct record *records_near(const struct records *records, const struct position *position)
{
    struct position usual = position_start();

    for (size_t i = 0; i < records->count && !stand_alike(position, &usual); i++) {
        if (is_near(&records->rows[i].history, position))
            return &records->rows[i];
    }
    return NULL;
}
