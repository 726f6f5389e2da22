/* The 001 lines of a TRF file. */
#include "trf_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIELD_BYTES = TRF_NAME_WIDTH * 4 + 1,
};

/* Where a column starts, or the end of a line that is shorter. Some programs pad a name to its
 * width in bytes, not characters; the decimal point of the total shows which was done. */
static const char *column_at(const char *text, int column)
{
    size_t len = strlen(text), before = (size_t)column - 1;

    if (column >= TRF_NAME_COLUMN && len >= TRF_DECIMAL_COLUMN &&
        text[TRF_DECIMAL_COLUMN - 1] == '.' && isdigit((unsigned char)text[TRF_DECIMAL_COLUMN]))
        return text + (before < len ? before : len);
    while (before-- > 0 && *text)
        text_next(&text);
    return text;
}

/* The text in some columns, without blanks around it. Returns `out`. */
static char *field(const struct trf_reader *reader, int column, int width, char out[FIELD_BYTES])
{
    const char *start = column_at(reader->text, column);
    const char *end = column_at(reader->text, column + width);
    struct buf clean = {0};

    text_add_clean(&clean, text_format(out, FIELD_BYTES, "%.*s", (int)(end - start), start));
    text_copy(out, FIELD_BYTES, buf_text(&clean));
    buf_free(&clean);
    return out;
}

/* A number of four columns, which is 0 where they are blank. */
static bool number_field(struct trf_reader *reader, const char *what, int column, int least,
                         int *out)
{
    char text[FIELD_BYTES], place[TRF_WORD_BYTES];

    *out = 0;
    if (!*field(reader, column, TRF_NUMBER_WIDTH, text) && least == 0)
        return true;
    text_format(place, sizeof place, "%s at column %d", what, column);
    return trf_number(reader, place, text, least, TRF_MAX_NUMBER, out);
}

static bool pairing_number(struct trf_reader *reader, int *out)
{
    return number_field(reader, "the pairing number", TRF_NUMBER_COLUMN, 1, out);
}

bool trf_list_player(struct trf_reader *reader)
{
    struct trf_player player = {.line = reader->line};

    if (!pairing_number(reader, &player.number))
        return false;
    if (reader->index_of[player.number])
        return trf_refuse(reader, "pairing number %d is on line %zu too", player.number,
                          reader->players[reader->index_of[player.number] - 1].line);
    if (reader->player_count == EVENT_MAX_PLAYERS)
        return trf_refuse(reader, "more players than the limit of %d", EVENT_MAX_PLAYERS);
    reader->players[reader->player_count++] = player;
    reader->index_of[player.number] = reader->player_count;
    return true;
}

static int by_number(const void *a, const void *b)
{
    return ((const struct trf_player *)a)->number - ((const struct trf_player *)b)->number;
}

void trf_seed_players(struct trf_reader *reader)
{
    if (!reader->seeded_by_line)
        qsort(reader->players, (size_t)reader->player_count, sizeof *reader->players, by_number);
    for (int i = 0; i < reader->player_count; i++) {
        event_add_player(reader->event, "", 0);
        reader->event->players[i].number = reader->players[i].number;
        reader->index_of[reader->players[i].number] = i + 1;
    }
}

/* One column, in capitals; a blank past the end of the line. */
static char letter_at(const struct trf_reader *reader, int column)
{
    const char *at = column_at(reader->text, column);
    uint32_t rune = text_next(&at);

    if (rune == 0 || rune == '\t' || rune == NO_BREAK_SPACE)
        return ' ';
    return (char)(rune >= ' ' && rune <= '~' ? toupper((int)rune) : '?');
}

/* What a game's result means where no opponent is named. OUTING_NONE if it has no meaning. */
static enum outing_kind without_opponent(enum outing_kind kind)
{
    switch (kind) {
    case OUTING_WIN: /* could be either kind of bye */
        return OUTING_NONE;
    case OUTING_FORFEIT_WIN:
        return OUTING_PAIRING_BYE;
    case OUTING_DRAW:
        return OUTING_HALF_BYE;
    case OUTING_PENDING:
    case OUTING_LOSS:
    case OUTING_FORFEIT_LOSS:
        return OUTING_ABSENT;
    default:
        return kind;
    }
}

static bool read_result(struct trf_reader *reader, int round, char letter, struct outing *out)
{
    const char *rated = TRF_RESULTS, *unrated = TRF_UNRATED_RESULTS;
    const char *letters = strchr(rated, letter) ? rated : unrated;
    const char *found = strrchr(letters, letter);

    if (!found)
        return trf_refuse(reader, "round %d has the unknown result \"%c\"", round, letter);
    out->kind = (enum outing_kind)(found - letters);
    out->unrated = letters == unrated;
    if (out->opponent != NOBODY && out->kind >= OUTING_PAIRING_BYE)
        return trf_refuse(reader, "round %d has both an opponent and a bye", round);
    if (out->opponent == NOBODY && (out->kind = without_opponent(out->kind)) == OUTING_NONE)
        return trf_refuse(reader, "round %d has a win but no opponent; a bye is U or F", round);
    return true;
}

static bool read_colour(struct trf_reader *reader, int round, char letter, struct outing *out)
{
    bool forfeit = out->kind == OUTING_FORFEIT_WIN || out->kind == OUTING_FORFEIT_LOSS;
    bool given = letter == 'W' || letter == 'B';

    if (!given && letter != '-' && letter != ' ')
        return trf_refuse(reader, "round %d has the unknown colour \"%c\"", round, letter);
    if (given && out->opponent == NOBODY)
        return trf_refuse(reader, "round %d has a colour but no opponent", round);
    if (!given && out->opponent != NOBODY && !forfeit)
        return trf_refuse(reader, "round %d has a game but no colour", round);
    out->colour = letter == 'B' ? BLACK : WHITE;
    out->colourless = !given && forfeit;
    return true;
}

static bool read_round(struct trf_reader *reader, int player, int round, int column)
{
    struct outing outing = {.opponent = NOBODY};
    char text[FIELD_BYTES];
    int number, planned = reader->event->rounds;

    if (!*field(reader, column - 1, TRF_ROUND_WIDTH, text))
        return true;
    for (int gap = -1; gap < TRF_ROUND_WIDTH - 1; gap++) {
        bool used = (gap >= 0 && gap < TRF_NUMBER_WIDTH) || gap == TRF_COLOUR_OFFSET ||
                    gap == TRF_RESULT_OFFSET;

        if (!used && letter_at(reader, column + gap) != ' ')
            return trf_refuse(reader, "round %d must fill columns %d to %d, like \"  12 w 1\"",
                              round, column, column + TRF_RESULT_OFFSET);
    }
    if (!number_field(reader, "the opponent", column, 0, &number) ||
        (number && !trf_find_player(reader, number, &outing.opponent)) ||
        !read_result(reader, round, letter_at(reader, column + TRF_RESULT_OFFSET), &outing) ||
        !read_colour(reader, round, letter_at(reader, column + TRF_COLOUR_OFFSET), &outing))
        return false;
    if (outing.opponent == player)
        return trf_refuse(reader, "in round %d player %d is their own opponent", round, number);
    if (planned && round > planned && outing_is_paired(outing))
        return trf_refuse(reader, "round %d is paired, but the event has only %d", round, planned);
    *event_entry(reader->event, player, round) = outing;
    return true;
}

bool trf_read_player(struct trf_reader *reader)
{
    char text[FIELD_BYTES];
    struct entrant *entrant;
    int number, player;

    if (!pairing_number(reader, &number) || !trf_find_player(reader, number, &player))
        return false;
    entrant = &reader->event->players[player];
    text_copy(entrant->name, NAME_BYTES, field(reader, TRF_NAME_COLUMN, TRF_NAME_WIDTH, text));
    if (!number_field(reader, "the rating", TRF_RATING_COLUMN, 0, &entrant->rating))
        return false;
    if (*field(reader, TRF_POINTS_COLUMN, TRF_POINTS_WIDTH, text) &&
        !trf_score(reader, "the total in columns 81 to 84", text, &reader->players[player].points))
        return false;
    for (int round = 1, column = TRF_ROUND_COLUMN;; round++, column += TRF_ROUND_WIDTH) {
        reader->rest = column_at(reader->text, column - 1);
        if (!trf_more(reader))
            return true;
        if (round > EVENT_MAX_ROUNDS)
            return trf_refuse(reader, "more rounds than the limit of %d", EVENT_MAX_ROUNDS);
        if (!read_round(reader, player, round, column))
            return false;
    }
}

/* An arbiter may score a game 0-0 or 1/2-0, but never give more than the whole point. */
static bool results_agree(enum outing_kind mine, enum outing_kind theirs)
{
    switch (mine) {
    case OUTING_WIN:
        return theirs == OUTING_LOSS;
    case OUTING_DRAW:
        return theirs == OUTING_DRAW || theirs == OUTING_LOSS;
    case OUTING_LOSS:
        return outing_is_played(theirs);
    case OUTING_FORFEIT_WIN:
        return theirs == OUTING_FORFEIT_LOSS;
    case OUTING_FORFEIT_LOSS:
        return theirs == OUTING_FORFEIT_WIN || theirs == OUTING_FORFEIT_LOSS;
    default:
        return theirs == mine;
    }
}

static bool check_game(struct trf_reader *reader, int player, int round)
{
    struct outing mine = event_outing(reader->event, player, round), theirs;
    const char *wrong;

    if (mine.opponent == NOBODY)
        return true;
    theirs = event_outing(reader->event, mine.opponent, round);
    if (theirs.opponent != player)
        wrong = "opponent";
    else if (!mine.colourless && !theirs.colourless && theirs.colour == mine.colour)
        wrong = "colour";
    else if (!results_agree(mine.kind, theirs.kind))
        wrong = "result";
    else
        return true;
    return trf_refuse(reader, "the %s of player %d in round %d contradicts player %d on line %zu",
                      wrong, reader->players[player].number, round,
                      reader->players[mine.opponent].number, reader->players[mine.opponent].line);
}

/* Programs differ on whether a total includes byes to come, or the next round's acceleration. */
static bool check_total(struct trf_reader *reader, int player, int paired)
{
    const struct event *event = reader->event;
    const int through[] = {paired, paired + 1, EVENT_MAX_ROUNDS};
    int stated = reader->players[player].points;

    for (size_t i = 0; i < sizeof through / sizeof *through; i++) {
        int extra = stated - event_score(event, player, through[i]);

        if (extra == 0 || extra == event_outing(event, player, paired + 1).bonus)
            return true;
    }
    return trf_refuse(reader, "player %d has a total of %s, but the results add up to %s",
                      reader->players[player].number, SCORE_TEXT(stated),
                      SCORE_TEXT(event_score(event, player, paired)));
}

bool trf_check_players(struct trf_reader *reader)
{
    int paired = event_paired_rounds(reader->event);

    for (int player = 0; player < reader->player_count; player++) {
        reader->line = reader->players[player].line;
        for (int round = 1; round <= paired; round++) {
            if (!check_game(reader, player, round))
                return false;
        }
        if (!check_total(reader, player, paired))
            return false;
    }
    return true;
}
