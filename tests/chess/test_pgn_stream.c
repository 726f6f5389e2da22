#include "../support/play.h"
#include "zchess/base/text.h"
#include "zchess/chess/pgn_stream.h"

#include <stdio.h>

/* Adds a line a game: its line, then its plies and result, or its fault. Or adds its export. */
static void describe(struct buf *out, struct pgn_batch batch, unsigned keep)
{
    for (struct pgn_entry entry; pgn_batch_read(&batch, keep, &entry); pgn_entry_free(&entry)) {
        if (keep & PGN_KEEP_EXPORT)
            buf_add_text(out, entry.fault ? "" : buf_text(&entry.export));
        else if (entry.fault)
            buf_printf(out, "%s\n", entry.fault);
        else
            buf_printf(out, "@%zu %d %s\n", entry.line, entry.plies,
                       pgn_result_text(entry.game.result));
    }
}

static size_t read_memory(void *source, char *bytes, size_t len)
{
    return fread(bytes, 1, len, source);
}

/* The caller frees what these two return. */
static char *streamed(const char *bytes, size_t len, unsigned keep)
{
    struct pgn_stream stream = {.read = read_memory, .source = fmemopen((char *)bytes, len, "r")};
    struct buf out = {0};

    assert_non_null(stream.source);
    for (struct pgn_batch batch; pgn_stream_next(&stream, &batch);)
        describe(&out, batch, keep);
    fclose(stream.source);
    pgn_stream_free(&stream);
    return buf_take(&out);
}

static char *read_whole(const char *bytes, size_t len, unsigned keep)
{
    struct buf out = {0};

    describe(&out, (struct pgn_batch){.text = bytes, .len = len, .line = 1}, keep);
    return buf_take(&out);
}

static void assert_games(const char *text, const char *expected)
{
    char *games = streamed(text, strlen(text), PGN_KEEP_NOTHING);

    assert_string_equal(games, expected);
    free(games);
}

/* The one game's export has `part`, and is its own export. */
static void assert_exported(const char *text, const char *part)
{
    char *first = read_whole(text, strlen(text), PGN_KEEP_EXPORT);
    char *second = read_whole(first, strlen(first), PGN_KEEP_EXPORT | PGN_KEEP_GAME);

    assert_contains(first, part);
    assert_string_equal(second, first);
    free(first);
    free(second);
}

TEST(annotations_and_variations_are_exported)
{
    assert_exported("1.e4!? +- {a} e5 $14 (1...c5?! (1...e6 2.d4) 2.Nf3) ({b} 1...d5) 2.Nf3 1-0",
                    "\n1. e4 $5 $18 {a} 1... e5 $14 (1... c5 $6 (1... e6 2. d4) 2. Nf3) ({b} 1... "
                    "d5)\n2. Nf3 1-0\n\n");
    assert_exported("1. e4 f6 2. Qh5+!+- g6 N", "2. Qh5+ $1 $18 2... g6 $146 *");
    assert_exported("$7 1. e4 (1. d4 0-1) $2 () ({only}) e5",
                    "{$7} 1. e4 (1. d4) {$2} {only} 1... e5 *");
    assert_exported("[Result \"\\\"\\\"\\\"\xAB\"]\n1. e4", "1. e4 *");
    assert_exported("1. e4 (-.) e5", "1. e4 e5 *");
    assert_exported("1. e4 Z0 2. d4 (2. -- e5) -- *", "1. e4 -- 2. d4 (2. -- e5) 2... -- *");
    assert_exported("1. e4 ; a {b}\n1-0 {on time}\n\n{bye}", "e4 {a (b)} {on time} {bye} 1-0");
    assert_exported("1. e4 {see https://example.org/a/very/long/address/that/no/line/can/hold/but/"
                    "which/must/stay/whole}",
                    "hold/but/which/must/stay/whole}");
}

TEST(other_spellings_read_like_san)
{
    static const char *const spellings[] = {
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Nf6 4.0-0 Nxe4 1/2",
        "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1 f6e4 1/2-1/2",
        "1. e2-e4, e7-e5 2. Ng1-f3, Nb8-c6 3. Bf1-c4, Ng8-f6 4. o-o, Nf6:e4. 1/2:1/2",
        "1.\u00A0e4 1…e5\u00A02.♘f3 ♞c6 3.♗c4 ♞f6 4.O–O ♞×e4 ½–½",
        "1 e4\240e5 2 Nf3 Nc6 3 Bc4 Nf6 4 O\226O N\327e4 \275-\275\032",
    };

    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_exported(spellings[i], "\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O Nxe4 1/2-1/2\n");
}

TEST(tags_are_read_as_they_were_meant)
{
    assert_exported("[Event \"Cup \\\"]\n*", "[Event \"Cup \\\\\"]");
    assert_exported("[Event \"a \\\"] b\"] *", "[Event \"a \\\"] b\"]");
    assert_exported("[white \"\x93J\xF6rg\x94\"] *", "[White \"“Jörg”\"]");
    assert_exported("[Site \"\x1b[2J\"] {\x1b[2J}", "[Site \"?[2J\"]");
    assert_exported("[Result \"½-½\"] [FEN \"\"] 1. e4", "1. e4 1/2-1/2");
    assert_exported("[FEN \"4k3/8/8/8/8/8/8/1R3K2 w B\"] 1. O-O-O", "[Variant \"Chess960\"]");
}

TEST(games_are_told_apart_without_tags_or_results)
{
    assert_games("1. e4 1-0 1. d4 d5 0-1\n\n1. c4", "@1 1 1-0\n@1 2 0-1\n@3 1 *\n");
    assert_games("[Event \"a\"]\r\r[Site \"a\"]\r\r[Event \"b\"]\r1. e4\r[White \"c\"]",
                 "@1 0 *\n@5 1 *\n@7 0 *\n");
    assert_games("1. e4 *\r\r\n\x1a" UTF8_MARK "[Event \"b\"] 1. d4 *\r\n", "@1 1 *\n@2 1 *\n");
    assert_games("1. e4 {as in\n\n[Event \"quoted\"]\n} e5 *", "@1 2 *\n");
    assert_games("\n{no game}\n", "");
}

TEST(a_bad_game_costs_only_itself)
{
    static const char *const cases[][2] = {
        {"1. e4 e4 (1... e5 1-0) {*} 2. d4 *",
         "line 1, move 1... e4: No black pawn can advance to e4."},
        {"1. e4 e5 (1... Ke7) *", "line 1, move 1... Ke7: Your own pawn is on e7."},
        {"1. e4 f6 2. Qh5+ -- *", "line 1, move 2... --: A null move cannot answer a check."},
        {"1. e4 {never closed 1-0", "line 1: a comment is never closed"},
        {"1. e4 (1. d4 1-0", "line 1: a variation is never closed"},
        {"(1. d4) 1. e4", "line 1: a variation must follow the move that it replaces"},
        {"[Event x] [Site \"y\"] 1. e4", "line 1: a tag must have the form [Name \"value\"]"},
        {"[Variant \"Atomic\"] 1. e4", "line 1: the variant is neither chess nor Chess960"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        char expected[200];

        text_format(text, sizeof text, "%s\n[Event \"b\"]\n1. d4 {c} 0-1", cases[i][0]);
        assert_games(text, text_format(expected, sizeof expected, "%s\n@2 1 0-1\n", cases[i][1]));
    }
}

TEST(a_history_stops_at_a_null_move)
{
    static const char text[] = "1. e4 {a} (1. d4 {b}) e5 2. -- d5 *";
    struct pgn_batch batch = {.text = text, .len = strlen(text), .line = 1};
    struct pgn_entry entry;

    assert_true(pgn_batch_read(&batch, PGN_KEEP_GAME, &entry));
    assert_int_equal(entry.plies, 4);
    assert_int_equal(entry.game.history.plies, 2);
    assert_int_equal(entry.game.comment_count, 1);
    assert_fen(&entry.last, "rnbqkbnr/ppp2ppp/8/3pp3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3");
    pgn_entry_free(&entry);
}

TEST(a_game_that_is_too_long_is_passed_over)
{
    static const char *const around[][2] = {{"[Event \"", "\"]\n[Site \"x\"]\n1. e4 *"},
                                            {"1. e4 {", "} e5 *"}};

    for (size_t i = 0; i < COUNT_OF(around); i++) {
        struct buf text = {0};

        buf_printf(&text, "1. d4 *\n%s%*s%s\n[Event \"b\"] 1. c4 *", around[i][0],
                   PGN_GAME_LIMIT + 3 * PGN_BATCH_BYTES, "x", around[i][1]);
        assert_games(buf_text(&text),
                     i == 0 ? "@1 1 *\nline 2: more than 4194304 bytes in one game\n@5 1 *\n"
                            : "@1 1 *\nline 2: more than 4194304 bytes in one game\n@3 1 *\n");
        buf_free(&text);
    }
}

TEST(utf16_reads_like_utf8)
{
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        struct buf text = {0};
        char *export;

        /* Long enough for some surrogate pair to lie across two reads. */
        for (int i = 0; i < 20000; i++) {
            for (const uint16_t *unit = i ? u"😀 " : u"\uFEFF1. e4 ;;;"; *unit; unit++) {
                buf_add_char(&text, (char)(*unit >> 8 * big_endian));
                buf_add_char(&text, (char)(*unit >> 8 * !big_endian));
            }
        }
        export = streamed(text.data, text.len, PGN_KEEP_EXPORT);
        assert_contains(export, "1. e4 {;;😀 😀");
        assert_lacks(export, "\uFFFD");
        free(export);
        buf_free(&text);
    }
}

/* Pieces that tempt the stream to cut in the wrong place. */
static void add_random_game(struct buf *out, uint64_t *seed, unsigned endings)
{
    static const char *const heads[] = {"[Event \"a\"]\n[Site \"1-0\"]\n\n", "[Event \"{\"]\r\n",
                                        "[Event \"a\"]\n% 1-0\n[Site \"b\"]\n", "{first}\n", ""};
    static const char *const bodies[] = {
        "1. e4 e5 2. Nf3 ",      "1. d4 {1-0\n\n[Event \"q\"]\n} d5 ",
        "1. c4 (1. e4 0-1) c5 ", "1. e4 ; 1-0\n e5 {never\n",
        "1. e4\r\ne4 ",          "1. e4 {[%clk 1]} "};
    static const char *const ends[] = {"\n", "* {last}\n", "1-0\n\n", "1/2-1/2\r\n\r\n"};

    buf_add_text(out, heads[unit_random(seed) % COUNT_OF(heads)]);
    buf_add_text(out, bodies[unit_random(seed) % COUNT_OF(bodies)]);
    buf_add_text(out, ends[unit_random(seed) % endings]);
}

TEST(where_a_file_is_cut_changes_nothing)
{
    uint64_t seed = 3;

    for (unsigned round = 0; round < 8; round++) {
        struct buf text = {0};
        char *whole;
        char *cut;

        while (text.len < (size_t)3 * PGN_BATCH_BYTES)
            add_random_game(&text, &seed, 1 + round % 4);
        whole = read_whole(text.data, text.len, PGN_KEEP_NOTHING);
        cut = streamed(text.data, text.len, PGN_KEEP_NOTHING);
        assert_true(strcmp(cut, whole) == 0);
        free(whole);
        free(cut);
        buf_free(&text);
    }
}

TEST(whatever_is_exported_exports_the_same_again)
{
    static const char whole[] = "[Event \"a \\\"b\\\"\"]\n\n{x} 1. e4!? {o\xE9 [%clk 1]} e5 $2 "
                                "(1... c5 (1... -- 2. d4) ; two\n) 2. Nf3 +- 1-0 {z}\n1. d4 *";
    uint64_t seed = 9;

    for (int round = 0; round < 3000; round++) {
        size_t len = 1 + unit_random(&seed) % (sizeof whole - 1);
        char *text = memcpy(memory_new(len, 1), whole, len);
        char *export;

        damage(text, len, "[]{}()\"\\;%$.*\n 1-e!", &seed);
        export = read_whole(text, len, PGN_KEEP_EXPORT | PGN_KEEP_GAME);
        assert_true(text_is_utf8(export, strlen(export)));
        assert_exported(export, export);
        free(export);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(annotations_and_variations_are_exported),
        cmocka_unit_test(other_spellings_read_like_san),
        cmocka_unit_test(tags_are_read_as_they_were_meant),
        cmocka_unit_test(games_are_told_apart_without_tags_or_results),
        cmocka_unit_test(a_bad_game_costs_only_itself),
        cmocka_unit_test(a_history_stops_at_a_null_move),
        cmocka_unit_test(a_game_that_is_too_long_is_passed_over),
        cmocka_unit_test(utf16_reads_like_utf8),
        cmocka_unit_test(where_a_file_is_cut_changes_nothing),
        cmocka_unit_test(whatever_is_exported_exports_the_same_again),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
