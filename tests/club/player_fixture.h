/* The player files of a club fixture. */
#ifndef ZCHESS_TESTS_PLAYER_FIXTURE_H
#define ZCHESS_TESTS_PLAYER_FIXTURE_H

#include "../support/club_fixture.h"
#include "zchess/base/file.h"
#include "zchess/club/player_files.h"

#include <stdio.h>

#define TXT "home/players/PLAYERS.TXT"
#define DAT "home/players/PLAYERS.DAT"
#define NAM "home/players/PLAYERS.NAM"

/* The deeds, then "!" and the problems if there are any. */
static inline const char *words_of(struct club_fixture *f, struct player_report *report)
{
    struct buf words = {0};

    buf_printf(&words, "%s%s%s", buf_text(&report->done), report->problems.len ? "!" : "",
               buf_text(&report->problems));
    player_report_free(report);
    return scratch_keep(f->scratch, buf_take(&words));
}

static inline const char *maintain_or_rehearse(struct club_fixture *f, bool dry_run)
{
    struct player_report report = {0};

    assert_ok(f, club_maintain_players(f->club, dry_run, &report));
    return words_of(f, &report);
}

static inline const char *maintain(struct club_fixture *f)
{
    return maintain_or_rehearse(f, false);
}

/* The report's words, or "refused: " and why. */
static inline const char *import_with(struct club_fixture *f, const char *name,
                                      struct import_request request)
{
    struct player_report report = {0};
    char list[SECTION_BYTES];
    enum club_result result;

    request.path = scratch_path(f->scratch, name);
    result = club_import_players(f->club, &request, list, &report);
    if (result != CLUB_OK)
        buf_printf(&report.done, "refused: %s", club_explain(f->club, result));
    assert_int_not_equal(result, CLUB_FAULT);
    return words_of(f, &report);
}

static inline const char *import(struct club_fixture *f, const char *name)
{
    return import_with(f, name, (struct import_request){0});
}

/* "Ada 1416 1-0-0, Bo ...", best first. */
static inline const char *list_of(struct club_fixture *f, const char *section_name)
{
    struct standings list;
    struct section section;
    struct buf text = {0};

    assert_ok(f, club_section(f->club, section_name, &section));
    assert_ok(f, club_standings(f->club, &section, &list));
    for (size_t i = 0; i < list.count; i++) {
        const struct standing *row = &list.rows[i];

        buf_printf(&text, "%s%s %d %d-%d-%d", i ? ", " : "", row->name, row->rating,
                   row->score.wins, row->score.losses, row->score.draws);
    }
    free(list.rows);
    return scratch_keep(f->scratch, buf_take(&text));
}

#define assert_list(f, wanted) assert_string_equal(list_of(f, "OPEN"), wanted)

/* Replaces the first `from` that follows `after`. */
static inline void edit_file(struct club_fixture *f, const char *name, const char *after,
                             const char *from, const char *to)
{
    const char *text = scratch_read(f->scratch, name);
    const char *at = strstr(text, after);
    struct buf edited = {0};

    assert_non_null(at);
    at = strstr(at, from);
    assert_non_null(at);
    buf_printf(&edited, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    scratch_write(f->scratch, name, edited.data);
    buf_free(&edited);
}

/* The caller frees it. */
static inline struct buf bytes_of(struct club_fixture *f, const char *name)
{
    struct buf bytes = {0};
    struct fault fault;

    assert_int_equal(file_read(scratch_path(f->scratch, name), 1 << 24, &bytes, &fault), STATUS_OK);
    return bytes;
}

static inline void copy_file(struct club_fixture *f, const char *from, const char *to)
{
    struct buf bytes = bytes_of(f, from);

    scratch_write_bytes(f->scratch, to, buf_text(&bytes), bytes.len);
    buf_free(&bytes);
}

static inline void assert_same_bytes(struct club_fixture *f, const char *one, const char *other)
{
    struct buf first = bytes_of(f, one);
    struct buf second = bytes_of(f, other);

    assert_int_equal(first.len, second.len);
    assert_memory_equal(buf_text(&first), buf_text(&second), first.len);
    buf_free(&second);
    buf_free(&first);
}

static inline size_t count_lines(struct club_fixture *f, const char *name)
{
    size_t count = 0;

    for (const char *at = scratch_read(f->scratch, name); *at; at++)
        count += *at == '\n';
    return count;
}

static inline void beat(struct club_fixture *f, int64_t winner, int64_t loser)
{
    fixture_pair(f, winner, loser, NULL);
    assert_ok(f, club_resign(f->club, &f->match, loser));
}

static inline int64_t id_of(struct club_fixture *f, const char *name)
{
    struct player player;

    assert_ok(f, club_find_player(f->club, name, &player));
    return player.id;
}

static inline void delete_player(struct club_fixture *f, int64_t player)
{
    int64_t cancelled;

    assert_ok(f, club_delete_player(f->club, player, &cancelled));
}

#endif
