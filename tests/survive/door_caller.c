/* A caller who makes one move through the whole door, from the drop file on. The door runs in a
 * child, which has the mishaps, and what it prints for a screen reader is the acknowledgement. */
#include "actor.h"

#include "zchess/base/file.h"
#include "zchess/chess/words.h"
#include "zchess/door/door.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static void pick_game(struct actor *actor)
{
    actor_pick_game(actor, (struct game_filter){.statuses = GAME_STATUS_BIT(GAME_ACTIVE)});
}

static _Noreturn void be_door(struct actor *actor, int line)
{
    const struct game *game = &actor->match.game;
    struct buf dropfile = {0};
    struct fault fault;
    enum status status;

    buf_printf(&dropfile, "%s/../node%lld/DOOR.SYS", actor->home->path, (long long)game->awaited);
    dup2(line, STDIN_FILENO);
    dup2(line, STDOUT_FILENO);
    mishap_arm(actor->mishap);
    status = door_run(&(struct door_options){.home_path = actor->home->path,
                                             .dropfile = dropfile.data,
                                             .term_given = true,
                                             .term = TERM_READER,
                                             .game = game->id},
                      &fault);
    if (status != STATUS_OK && !mishap_struck())
        actor_complain("The door failed: %s", fault.text);
    _exit(0);
}

/* The game under whose heading, such as "Game 7, OPEN.", the door first said `words`; else 0. It
 * may have taken the caller to a timed game, and the keys with them. */
static int64_t game_of(const char *heard, const char *words)
{
    const char *said = strstr(heard, words);
    int64_t game = 0;

    for (const char *at = heard; said && (at = strstr(at, "Game ")) && at < said; at++) {
        char *end;
        int64_t number = strtoll(at + strlen("Game "), &end, 10);

        game = *end == ',' ? number : game;
    }
    return game;
}

static bool hear(int line, const char *words, int64_t game)
{
    struct buf heard = {0};
    char bytes[1024];
    bool said;

    for (ssize_t got; (got = read(line, bytes, sizeof bytes)) > 0;)
        buf_add(&heard, bytes, (size_t)got);
    said = game_of(buf_text(&heard), words) == game;
    buf_free(&heard);
    return said;
}

static void make_move(struct actor *actor, struct move move, int line)
{
    const struct position *position = history_now(&actor->match.history);
    struct buf keys = {0};
    struct buf shown = {0};
    char uci[UCI_BYTES];

    buf_printf(&keys, "%s\r%s", uci_write(position, move, uci),
               game_is_timed(&actor->match.game) ? "" : "y");
    buf_printf(&shown, "Move %d, %s: ", position->fullmove, side_name(position->turn));
    words_add_move(&shown, position, move);
    buf_add_char(&shown, '.');
    file_write_all(line, keys.data, keys.len);
    shutdown(line, SHUT_WR);
    if (hear(line, shown.data, actor->match.game.id)) {
        witness_move(FACT_SHOWN, &actor->match.game, move);
        witness_count(FEAT_DOOR_MOVE);
    }
    buf_free(&shown);
    buf_free(&keys);
}

/* Ends as the door did. */
void door_caller_run(struct actor *actor)
{
    const struct game *game = &actor->match.game;
    struct move move;
    int line[2];
    int status = 0;

    actor_do_deeds(actor, (const struct deed[]){{1, pick_game}, {0}}, 1);
    if (game->status != GAME_ACTIVE || game->consultation ||
        !actor_pick_move(actor, history_now(&actor->match.history), &move))
        return;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, line) != 0)
        actor_complain("No line for the door.");
    if (fork() == 0) {
        close(line[0]);
        be_door(actor, line[1]);
    }
    close(line[1]);
    make_move(actor, move, line[0]);
    wait(&status);
    if (WIFSIGNALED(status))
        raise(WTERMSIG(status));
    _exit(WEXITSTATUS(status));
}
