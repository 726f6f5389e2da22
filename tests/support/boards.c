#include "boards.h"

#include "play.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/chess/score.h"
#include "zchess/club/recovery.h"
#include "zchess/rules/rating.h"
#include "zchess/store/audit.h"

#include <dirent.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MOST_ROUNDS = 40,
    SOME_NOON = 2000030400,
};

struct boards *boards_new(void)
{
    struct boards *boards = memory_new(1, sizeof *boards);

    boards->scratch = scratch_new();
    club_fixture_now = SOME_NOON;
    return boards;
}

void boards_free(struct boards *boards)
{
    for (size_t i = 0; i < boards->count; i++)
        fixture_close(boards->at[i]);
    scratch_free(boards->scratch);
    free(boards);
}

struct club_fixture *boards_add(struct boards *boards, const char *id, const char *player)
{
    struct club_fixture *board;
    struct fault fault;

    fixture_make_home(boards->scratch, id);
    board = boards->at[boards->count++] = fixture_open(boards->scratch, id);
    assert_int_equal(
        settings_save(&board->home.config.settings,
                      scratch_keep(boards->scratch, home_config_path(board->home.path)), "bbs_id",
                      id, &fault),
        STATUS_OK);
    assert_ok(board, club_add_player(board->club, player, &board->open, RATING_START));
    return board;
}

int boards_setup(void **state)
{
    struct boards *boards = *state = boards_new();
    struct club_fixture *first = boards_add(boards, "AAAA", "Ada");

    boards_link(first, boards_add(boards, "BBBB", "Bo"), false);
    boards_settle(boards);
    return 0;
}

int boards_teardown(void **state)
{
    boards_free(*state);
    return 0;
}

const char *board_id(const struct club_fixture *board)
{
    return board->home.config.bbs_id;
}

static const char *box(struct club_fixture *board, const char *kind, struct club_fixture *other)
{
    struct buf name = {0};

    buf_printf(&name, "%s/%s-%s", board_id(board), kind, board_id(other));
    return scratch_keep(board->scratch, buf_take(&name));
}

const char *board_inbox(struct club_fixture *board, struct club_fixture *other)
{
    return box(board, "from", other);
}

const char *board_outbox(struct club_fixture *board, struct club_fixture *other)
{
    return box(board, "to", other);
}

void board_link(struct club_fixture *board, struct club_fixture *other, bool watches)
{
    struct link link;
    struct fault fault;

    link_init(&link);
    text_copy(link.id, sizeof link.id, board_id(other));
    text_copy(link.inbox, sizeof link.inbox, path_name(board_inbox(board, other)));
    text_copy(link.outbox, sizeof link.outbox, path_name(board_outbox(board, other)));
    link.watch_only = watches;
    if (net_public_key(other->club, false, link.key, &fault) != STATUS_OK ||
        net_link(board->club, &board->open, link.id, &link, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
}

void boards_link(struct club_fixture *one, struct club_fixture *other, bool other_watches)
{
    board_link(one, other, other_watches);
    board_link(other, one, false);
}

struct net_report board_run(struct club_fixture *board)
{
    struct net_report report = {0};

    net_run(board->club, &report);
    assert_string_equal(buf_text(&report.failures), "");
    if (report.warnings.data)
        scratch_keep(board->scratch, report.warnings.data);
    return report;
}

const char *board_collect(struct club_fixture *from, struct club_fixture *to)
{
    const char *outbox = board_outbox(from, to);
    DIR *dir = opendir(scratch_path(from->scratch, outbox));
    const char *packet = NULL;
    char first[300] = "";

    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        if (entry->d_name[0] != '.' && (!*first || strcmp(entry->d_name, path_name(first)) < 0))
            text_format(first, sizeof first, "%s/%s", outbox, entry->d_name);
    }
    if (dir)
        closedir(dir);
    if (*first) {
        packet = scratch_read(from->scratch, first);
        assert_int_equal(unlink(scratch_path(from->scratch, first)), 0);
    }
    return packet;
}

void board_deliver(struct club_fixture *from, struct club_fixture *to, const char *packet)
{
    char name[64];
    int number = 0;

    do
        text_format(name, sizeof name, "%s/%08d.zcn", board_inbox(to, from), number++);
    while (file_exists(scratch_path(to->scratch, name)));
    scratch_write(to->scratch, name, packet);
}

static bool carry(struct club_fixture *from, struct club_fixture *to)
{
    bool any = false;

    for (const char *packet; (packet = board_collect(from, to)); any = true)
        board_deliver(from, to, packet);
    return any;
}

static void reload(struct club_fixture *board)
{
    if (board->match.game.id)
        fixture_load(board, board->match.game.id);
}

void boards_pass(struct club_fixture *from, struct club_fixture *to)
{
    board_run(from);
    carry(from, to);
    board_run(to);
    reload(to);
}

void boards_settle(struct boards *boards)
{
    bool busy = true;

    for (int round = 0; busy; round++) {
        assert_true(round < MOST_ROUNDS);
        busy = false;
        for (size_t i = 0; i < boards->count; i++) {
            board_run(boards->at[i]);
            for (size_t n = 0; n < boards->count; n++)
                busy |= carry(boards->at[i], boards->at[n]);
        }
    }
    for (size_t i = 0; i < boards->count; i++)
        reload(boards->at[i]);
}

static const char *backup_path(struct club_fixture *board)
{
    return scratch_keep(board->scratch, path_join(board->home.path, "backup.db"));
}

void board_back_up(struct club_fixture *board)
{
    struct fault fault;

    if (club_backup(board->club, backup_path(board), &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
}

void board_restore(struct club_fixture *board)
{
    struct account account = {0};
    struct fault fault;

    club_close(board->club);
    board->club = NULL;
    board->match.game.id = 0;
    if (club_restore(&board->home, club_fixture_clock, backup_path(board), &account, &fault) !=
            STATUS_OK ||
        club_open(&board->home, club_fixture_clock, &board->club, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    account_free(&account);
}

void board_recover(struct club_fixture *board, bool with_backup)
{
    static const char *const lost[] = {"zchess.db", "JOURNAL.LOG"};
    struct account account = {0};
    struct fault damage;
    struct fault fault;
    char name[64];

    club_close(board->club);
    board->club = NULL;
    board->match.game.id = 0;
    for (size_t i = 0; i < COUNT_OF(lost); i++) {
        text_format(name, sizeof name, "%s/players/%s", board_id(board), lost[i]);
        assert_int_equal(unlink(scratch_path(board->scratch, name)), 0);
    }
    if (with_backup) {
        const char *folder = scratch_keep(board->scratch, path_join(board->home.path, "backups"));

        assert_int_equal(folder_make(folder, 0700, &fault), STATUS_OK);
        assert_int_equal(
            rename(backup_path(board), scratch_keep(board->scratch, path_join(folder, "own.db"))),
            0);
    }
    if (club_recover(&board->home, club_fixture_clock, false, &damage, &account, &fault) !=
            STATUS_OK ||
        club_open(&board->home, club_fixture_clock, &board->club, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    account_free(&account);
}

int64_t board_player(struct club_fixture *board, const char *name)
{
    struct player player;

    assert_ok(board, club_find_opponent(board->club, &board->open, name, &player));
    return player.id;
}

const struct game *board_latest(struct club_fixture *board)
{
    struct games games;

    assert_ok(board, club_games(board->club, &(struct game_filter){0}, &games));
    assert_true(games.count > 0);
    fixture_load(board, games.rows[games.count - 1].id);
    free(games.rows);
    return &board->match.game;
}

void boards_start_game(struct boards *boards, const char *fen)
{
    struct club_fixture *first = boards->at[0];
    struct club_fixture *second = boards->at[1];

    fixture_pair(first, board_player(first, "Ada"), board_player(first, "Bo@BBBB"), fen);
    boards_settle(boards);
    board_latest(second);
    assert_ok(second, club_join(second->club, &second->match, board_player(second, "Bo")));
    boards_settle(boards);
}

void boards_play(struct boards *boards, const char *moves)
{
    for (; *moves; moves += strspn(moves, " ")) {
        size_t len = strcspn(moves, " ");
        char move[16];

        fixture_play(boards->at[history_now(&boards->at[0]->match.history)->turn],
                     text_format(move, sizeof move, "%.*s", (int)len, moves));
        boards_settle(boards);
        moves += len;
    }
}

static void add_seat(struct buf *out, struct club_fixture *board, const struct game *game,
                     enum side side)
{
    const struct seat *seat = &game->seat[side];

    buf_printf(out, " [%s", seat->name);
    if (seat->player && !strchr(seat->name, '@'))
        buf_printf(out, "@%s", board_id(board));
    if (game->status != GAME_OPEN)
        buf_printf(out, " %d to %d%s%s%s", seat->rating,
                   seat->rating_after ? seat->rating_after : seat->rating,
                   game->awaited == seat->player ? ", to move" : "",
                   game->draw_offer == seat->player ? ", offers a draw" : "",
                   game->takeback_request == seat->player ? ", asks to take back" : "");
    buf_add_char(out, ']');
}

/* NULL if it is not to be listed. */
static char *describe(struct club_fixture *board, int64_t id)
{
    struct match match = {0};
    const struct game *game = &match.game;
    struct league_tie tie;
    struct buf line = {0};

    assert_ok(board, club_load_match(board->club, id, &match));
    if (game->status != GAME_CANCELLED && store_get_tie(club_store(board->club), id, &tie)) {
        buf_printf(&line, "%.6s/%.6s %s", tie.offer, tie.pairing, game_status_name(game->status));
        add_seat(&line, board, game, WHITE);
        add_seat(&line, board, game, BLACK);
        history_add_moves(&line, &match.history, 0, true);
        buf_printf(&line, " %s %s %s\n", game->fen, game_result_name(game->ending.result),
                   game->ending.reason ? game_reason_name(game->ending.reason) : "");
    }
    match_free(&match);
    return line.data;
}

static int by_text(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

const char *board_games(struct club_fixture *board)
{
    struct buf text = {0};
    struct games games;
    char **lines;
    size_t count = 0;

    assert_ok(board, club_games(board->club, &(struct game_filter){0}, &games));
    lines = memory_new(games.count + 1, sizeof *lines);
    for (size_t i = 0; i < games.count; i++) {
        lines[count] = describe(board, games.rows[i].id);
        count += lines[count] != NULL;
    }
    qsort(lines, count, sizeof *lines, by_text);
    for (size_t i = 0; i < count; i++)
        buf_add_text(&text, scratch_keep(board->scratch, lines[i]));
    free(lines);
    free(games.rows);
    return scratch_keep(board->scratch, buf_take(&text));
}

void boards_check(struct boards *boards)
{
    const char *first = board_games(boards->at[0]);

    for (size_t i = 0; i < boards->count; i++) {
        struct store *store = club_store(boards->at[i]->club);
        const char *games = board_games(boards->at[i]);
        struct audit audit = {0};

        if (strcmp(games, first) != 0) {
            fprintf(stderr, "%s has\n%s%s has\n%s", board_id(boards->at[0]), first,
                    board_id(boards->at[i]), games);
            fail_msg("the boards' games differ");
        }
        store_audit_references(store, &audit);
        store_audit_games(store, &audit);
        store_audit_ledger(store, &audit);
        assert_string_equal(buf_text(&audit.listed), "");
    }
}
