#include "door.h"

#include "zchess/base/clock.h"
#include "zchess/rules/rating.h"

#include <stdio.h>
#include <time.h>

int door_setup_bare(void **state)
{
    struct door *door = memory_new(1, sizeof *door);

    cli_setup_bare(state);
    door->cli = *state;
    door->scratch = door->cli->scratch;
    *state = door;
    return 0;
}

int door_setup_home(void **state)
{
    struct door *door;

    door_setup_bare(state);
    door = *state;
    /* The test's days must be those of the programs that the stand-in starts. */
    setenv("TZ", "UTC", 1);
    tzset();
    club_fixture_now = clock_now();
    fixture_make_home(door->scratch, "home");
    door->club = fixture_open(door->scratch, "home");
    return 0;
}

int door_setup_game(void **state)
{
    struct door *door;

    door_setup_home(state);
    door = *state;
    door_add_player(door, "Ada");
    door_add_player(door, "Bo");
    door_add_player(door, "Cy");
    fixture_pair(door->club, ADA, BO, NULL);
    return 0;
}

int door_teardown(void **state)
{
    struct door *door = *state;

    for (size_t i = 0; i < door->host_count; i++) {
        if (standin_is_running(door->hosts[i])) {
            standin_hang_up(door->hosts[i]);
            standin_wait_exit(door->hosts[i]);
        }
        standin_free(door->hosts[i]);
    }
    if (door->club)
        fixture_close(door->club);
    *state = door->cli;
    free(door->hosts);
    free(door);
    return cli_teardown(state);
}

const char *door_format(struct door *door, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    return scratch_keep(door->scratch, buf_take(&text));
}

void door_set(struct door *door, const char *key, const char *value)
{
    cli_ok(door->cli, "config", "set", key, value);
}

int64_t door_add_player(struct door *door, const char *name)
{
    struct club_fixture *club = door->club;
    struct player player;

    assert_ok(club, club_add_player(club->club, name, &club->open, RATING_START));
    assert_ok(club, club_find_player(club->club, name, &player));
    return player.id;
}

const char *door_log(struct door *door)
{
    return scratch_read(door->scratch, "home/ZCHESS.LOG");
}

const struct game *door_game(struct door *door, int64_t id)
{
    fixture_load(door->club, id);
    return &door->club->match.game;
}

const char *door_moves(struct door *door, int64_t id)
{
    const struct history *history = &door->club->match.history;
    struct buf moves = {0};

    fixture_load(door->club, id);
    for (int i = 0; i < history->plies; i++)
        buf_printf(&moves, "%s%s", i > 0 ? " " : "", history_san(history, i));
    return scratch_keep(door->scratch, buf_take(&moves));
}

void door_play(struct door *door, int64_t id, const char *moves)
{
    fixture_load(door->club, id);
    fixture_play(door->club, moves);
}

struct standin *door_line(struct door *door, struct standin_options options)
{
    const char *env[4] = {door_format(door, "ZCHESS_HOME=%s", door->cli->home)};

    for (size_t i = 0; options.env && options.env[i]; i++) {
        assert_true(i + 2 < COUNT_OF(env));
        env[i + 1] = options.env[i];
    }
    options.env = env;
    options.folder = door->cli->folder;
    door->hosts = memory_grow(door->hosts, door->host_count, sizeof(struct standin *));
    door->hosts[door->host_count] = standin_new(&options);
    return door->hosts[door->host_count++];
}

struct standin *door_dial(struct door *door, struct standin_options options,
                          const char *const *args)
{
    struct standin *host = door_line(door, options);

    standin_start(host, args);
    return host;
}

struct standin_caller door_caller(const char *name)
{
    int number = 0;

    for (const char *at = name; *at; at++)
        number = (number * 31 + (unsigned char)*at) % 30011;
    return standin_caller(name, number + 1);
}

const char *door_sys(struct door *door, const char *name)
{
    return standin_dropfile(door->scratch, door_format(door, "call%zu/DOOR.SYS", door->host_count),
                            door_caller(name));
}

void door_enter(struct standin *host)
{
    door_wait(host, OPENING);
    door_press(host, " ", MAIN_MENU);
}

struct standin *door_call(struct door *door, const char *name)
{
    struct standin *host = door_dial(door, BBS, ARGS(door_sys(door, name)));

    door_enter(host);
    return host;
}

struct standin *door_board(struct door *door, const char *name, int64_t game)
{
    const char *id = door_format(door, "%lld", (long long)game);
    struct standin *host = door_dial(door, BBS, ARGS(door_sys(door, name), "--game", id));

    door_wait(host, door_format(door, "Game %s,", id));
    return host;
}

void door_exit(struct standin *host)
{
    standin_type(host, "x");
    assert_int_equal(standin_wait_exit(host), 0);
}

/* How much of the phrase a row gives: all of it, or the most whole words that end the row. */
static size_t part_in_row(const char *row, size_t row_len, const char *phrase)
{
    size_t len = strlen(phrase);

    if (memmem(row, row_len, phrase, len))
        return len;
    while (--len > 0) {
        if (phrase[len] == ' ' && len <= row_len && memcmp(row + row_len - len, phrase, len) == 0)
            break;
    }
    return len;
}

static bool starts_in_row(const char *row, const char *phrase)
{
    for (; *row; row += strcspn(row, "\n") + 1) {
        size_t len = part_in_row(row, strcspn(row, "\n"), phrase);

        if (len == 0 || !phrase[len])
            return !phrase[len];
        phrase += len + 1;
    }
    return false;
}

bool door_says(struct standin *host, const char *phrase)
{
    struct buf text = {0};
    bool found = false;

    for (const char *at = standin_screen(host); *at; at++) {
        if (at[0] != ' ' || at[1] != ' ')
            buf_add_char(&text, *at);
    }
    for (const char *row = buf_text(&text); *row && !found; row += strcspn(row, "\n") + 1)
        found = starts_in_row(row, phrase);
    buf_free(&text);
    return found;
}

struct answer {
    const char *phrase;
    size_t least_bytes;
};

static bool has_come(struct standin *host, void *context)
{
    const struct answer *answer = context;

    return standin_output_count(host) >= answer->least_bytes && door_says(host, answer->phrase);
}

void door_wait(struct standin *host, const char *phrase)
{
    standin_wait_until(host, has_come, &(struct answer){phrase, 0}, phrase);
}

void door_press(struct standin *host, const char *keys, const char *phrase)
{
    struct answer answer = {phrase, standin_output_count(host) + 1};

    standin_type(host, keys);
    standin_wait_until(host, has_come, &answer, phrase);
}

void door_click(struct standin *host, int x, int y, const char *phrase)
{
    struct answer answer = {phrase, standin_output_count(host) + 1};

    standin_click(host, x, y);
    standin_wait_until(host, has_come, &answer, phrase);
}

void door_click_on(struct standin *host, const char *text, const char *phrase)
{
    int x = 0;
    int y = 0;

    if (!standin_find(host, text, &x, &y))
        fail_msg("There is no \"%s\" to click on:\n%s", text, standin_screen(host));
    door_click(host, x, y, phrase);
}

void door_check_phrase(struct standin *host, const char *phrase, bool wanted, const char *file,
                       int line)
{
    if (door_says(host, phrase) == wanted)
        return;
    fflush(stdout);
    fprintf(stderr, "The screen %s \"%s\":\n%s", wanted ? "lacks" : "holds", phrase,
            standin_screen(host));
    _fail(file, line);
}
