#include "cli.h"

#include "zchess/base/buf.h"
#include "zchess/base/memory.h"

int cli_setup_bare(void **state)
{
    struct cli *cli = memory_new(1, sizeof *cli);
    char *folder;

    cli->scratch = scratch_new();
    /* The program prints paths without links, and $TMPDIR may have one. */
    folder = realpath(scratch_path(cli->scratch, ""), NULL);
    assert_non_null(folder);
    cli->folder = scratch_keep(cli->scratch, folder);
    cli->home = scratch_path(cli->scratch, "home");
    *state = cli;
    return 0;
}

int cli_setup_home(void **state)
{
    cli_setup_bare(state);
    cli_ok(*state, "setup", "--defaults");
    return 0;
}

int cli_setup_game(void **state)
{
    cli_setup_home(state);
    cli_ok(*state, "player", "add", "Ada");
    cli_ok(*state, "player", "add", "Bo");
    cli_ok(*state, "player", "add", "Cy");
    cli_ok(*state, "game", "new", "--white", "Ada", "--black", "Bo");
    return 0;
}

int cli_teardown(void **state)
{
    struct cli *cli = *state;

    json_decref(cli->json);
    scratch_free(cli->scratch);
    free(cli);
    return 0;
}

static const char *joined(struct cli *cli, const char *first, const char *second)
{
    struct buf text = {0};

    buf_printf(&text, "%s%s", first, second);
    return scratch_keep(cli->scratch, buf_take(&text));
}

/* `env` holds the list that the options point to. */
static struct standin_options surroundings(struct cli *cli, const char *env[4])
{
    env[0] = joined(cli, "HOME=", scratch_path(cli->scratch, ""));
    env[1] = cli->home ? joined(cli, "ZCHESS_HOME=", cli->home) : "ZCHESS_HOME";
    env[2] = cli->env;
    env[3] = NULL;
    return (struct standin_options){.folder = cli->folder, .env = env};
}

static int run(struct cli *cli, const char *program, const char *const *args, const char **out)
{
    const char *env[4];
    struct standin_options options = surroundings(cli, env);
    struct standin_result result;

    options.program = program;
    result = standin_run(&options, args, cli->input);
    cli->input = NULL;
    cli->err = scratch_keep(cli->scratch, result.err);
    *out = scratch_keep(cli->scratch, result.out);
    return result.status;
}

const char *cli_expect(struct cli *cli, int status, const char *const *args, const char *file,
                       int line)
{
    const char *out;
    int actual = run(cli, NULL, args, &out);

    if (actual != status || (status != 0 && (*out || strncmp(cli->err, "zchess: ", 8) != 0))) {
        print_error("Expected status %d, got %d.\nstdout: %.400s\nstderr: %.400s\n", status, actual,
                    out, cli->err);
        _fail(file, line);
    }
    return status == 0 ? out : cli->err;
}

int cli_shell(struct cli *cli, const char *line, const char **out)
{
    const char *script = joined(cli, "zchess() { \"$0\" \"$@\"; }; ", line);
    const char *unwanted;

    return run(cli, "/bin/sh", ARGS("-c", script, getenv("ZCHESS_PROGRAM")), out ? out : &unwanted);
}

struct standin *cli_start(struct cli *cli, const char *const *args)
{
    const char *env[4];
    struct standin_options options = surroundings(cli, env);
    struct standin *host = standin_new(&options);

    standin_start(host, args);
    return host;
}

void cli_play(struct cli *cli, const char *id, const char *moves)
{
    for (int ply = 0; *moves; ply++) {
        size_t len = strcspn(moves, " ");

        cli_ok(cli, "game", "move", id, scratch_keep(cli->scratch, strndup(moves, len)), "--as",
               ply % 2 == 0 ? "Ada" : "Bo");
        moves += len + (moves[len] == ' ');
    }
}

json_t *cli_parse(struct cli *cli, const char *text)
{
    json_error_t error;

    json_decref(cli->json);
    cli->json = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    if (!cli->json)
        fail_msg("%s in: %.400s", error.text, text);
    return cli->json;
}

void cli_check_fields(const json_t *object, const char *expected, const char *file, int line)
{
    char *text = memory_copy_text(expected);
    json_t *fields;
    bool same;

    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    fields = json_loads(text, 0, NULL);
    free(text);
    same = json_object_size(fields) > 0;
    for (void *at = json_object_iter(fields); at; at = json_object_iter_next(fields, at))
        same &= json_equal(json_object_iter_value(at),
                           json_object_get(object, json_object_iter_key(at))) != 0;
    json_decref(fields);
    if (same)
        return;
    text = json_dumps(object, 0);
    print_error("Expected %s\nin %s\n", expected, text ? text : "nothing");
    free(text);
    _fail(file, line);
}
