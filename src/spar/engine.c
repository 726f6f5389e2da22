#include "engine.h"

#include "zchess/base/clock.h"
#include "zchess/base/prefix.h"
#include "zchess/base/text.h"
#include "zchess/chess/fen.h"

#include <string.h>
#include <sys/socket.h>

enum {
    PATIENCE_MS = 15000, /* beyond the time that it was given */
    QUIT_MS = 200,
    LINE_LIMIT_BYTES = 256 * 1024,
};

/* A failure shows as the lack of an answer. */
static void say(const struct engine *engine, const char *text)
{
    send(engine->talker.fd, text, strlen(text), MSG_NOSIGNAL | MSG_DONTWAIT);
}

static bool hear_line(struct engine *engine, int64_t deadline_ms, struct buf *line)
{
    struct buf *heard = &engine->talker.heard;
    const char *end;
    size_t len;

    while (!(end = memchr(buf_text(heard), '\n', heard->len))) {
        if (!talker_listen(&engine->talker, deadline_ms, LINE_LIMIT_BYTES))
            return false;
    }
    len = (size_t)(end - heard->data) + 1;
    buf_cut(line, 0);
    buf_add(line, heard->data, len);
    memmove(heard->data, heard->data + len, heard->len - len);
    buf_cut(heard, heard->len - len);
    return true;
}

void engine_stop(struct engine *engine)
{
    if (engine->talker.child)
        say(engine, "quit\n");
    talker_stop(&engine->talker, QUIT_MS);
}

enum status engine_start(struct engine *engine, struct fault *fault)
{
    int64_t deadline_ms = clock_steady_ms() + PATIENCE_MS;
    struct buf line = {0};
    struct buf clean = {0};
    bool ready = false;

    if (talker_start(&engine->talker, engine->command, fault) != STATUS_OK)
        return STATUS_SYSTEM;
    text_copy(engine->name, sizeof engine->name, "The engine");
    say(engine, "uci\n");
    while (!ready && hear_line(engine, deadline_ms, &line)) {
        buf_cut(&clean, 0);
        text_add_clean(&clean, buf_text(&line));
        if (has_prefix_any_case(buf_text(&clean), "id name "))
            text_copy(engine->name, sizeof engine->name, clean.data + strlen("id name "));
        engine->has_skill |= has_prefix_any_case(buf_text(&clean), "option name Skill Level type");
        engine->has_chess960 |=
            has_prefix_any_case(buf_text(&clean), "option name UCI_Chess960 type");
        if (has_prefix_any_case(buf_text(&clean), "uciok"))
            say(engine, "ucinewgame\nisready\n");
        ready = has_prefix_any_case(buf_text(&clean), "readyok");
    }
    buf_free(&clean);
    buf_free(&line);
    if (ready)
        return STATUS_OK;
    engine_stop(engine);
    return fault_set(fault, STATUS_SYSTEM, "%s does not answer as a UCI engine",
                     engine->command[0]);
}

/* With the moves since the last capture or pawn move, so that the engine sees repetitions. */
static void ask(const struct engine *engine, const struct history *history, int ply,
                struct effort effort)
{
    int reversible = history_position(history, ply)->halfmove;
    int from = ply > reversible ? ply - reversible : 0;
    struct buf text = {0};
    char fen[FEN_BYTES];
    char move[UCI_BYTES];

    if (engine->has_skill)
        buf_printf(&text, "setoption name Skill Level value %d\n", effort.skill);
    if (engine->has_chess960)
        buf_printf(&text, "setoption name UCI_Chess960 value %s\n",
                   history->start.chess960 ? "true" : "false");
    buf_printf(&text, "position fen %s%s", fen_write(history_position(history, from), fen),
               from < ply ? " moves" : "");
    for (int i = from; i < ply; i++)
        buf_printf(&text, " %s",
                   uci_write(history_position(history, i), history_move(history, i), move));
    buf_printf(&text, "\ngo depth %d movetime %d\n", effort.depth, effort.think_ms);
    say(engine, text.data);
    buf_free(&text);
}

enum status engine_search(struct engine *engine, const struct history *history, int ply,
                          struct effort effort, struct evaluation *out, struct fault *fault)
{
    struct buf line = {0};
    bool answered = false;
    int64_t deadline_ms;

    *out = (struct evaluation){0};
    if (!engine->talker.child && engine_start(engine, fault) != STATUS_OK)
        return STATUS_SYSTEM;
    if (history->start.chess960 && !engine->has_chess960)
        return fault_set(fault, STATUS_REFUSED, "%s does not play Chess960.", engine->name);
    deadline_ms = clock_steady_ms() + effort.think_ms + PATIENCE_MS;
    ask(engine, history, ply, effort);
    while (!answered && hear_line(engine, deadline_ms, &line))
        answered = uci_take_line(history_position(history, ply), line.data, line.len, out);
    buf_free(&line);
    if (out->has_best)
        return STATUS_OK;
    engine_stop(engine);
    return fault_set(fault, STATUS_SYSTEM, "%s %s.", engine->name,
                     answered ? "gave no legal move" : "has stopped answering");
}
