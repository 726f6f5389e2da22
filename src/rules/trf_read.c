/* Reading a TRF file: its words and numbers, the passes over it, and what it leaves unsaid. */
#include "trf_reader.h"
#include "zchess/base/memory.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    MAX_WHOLE_POINTS = 9999,
};

bool trf_refuse(struct trf_reader *reader, const char *format, ...)
{
    struct buf why = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&why, format, args);
    va_end(args);
    fault_set(reader->fault, STATUS_REFUSED, "%s line %zu: %s", reader->origin, reader->line,
              buf_text(&why));
    buf_free(&why);
    return false;
}

/* Steps past the characters that are blanks, or those that are not. */
static const char *skip(const char *text, bool blanks)
{
    for (const char *next = text;; text = next) {
        uint32_t rune = text_next(&next);

        if (!rune || (rune == ' ' || rune == '\t' || rune == NO_BREAK_SPACE) != blanks)
            return text;
    }
}

bool trf_more(struct trf_reader *reader)
{
    reader->rest = skip(reader->rest, true);
    return *reader->rest != '\0';
}

char *trf_word(struct trf_reader *reader, char out[TRF_WORD_BYTES])
{
    const char *start = skip(reader->rest, true);

    reader->rest = skip(start, false);
    return text_format(out, TRF_WORD_BYTES, "%.*s", (int)(reader->rest - start), start);
}

bool trf_number(struct trf_reader *reader, const char *what, const char *word, int least, int most,
                int *out)
{
    int64_t number;

    if (!text_to_number(word, &number) || number < least || number > most)
        return trf_refuse(reader, "%s must be a number from %d to %d, not \"%s\"", what, least,
                          most, word);
    *out = (int)number;
    return true;
}

bool trf_score(struct trf_reader *reader, const char *what, const char *word, int *out)
{
    const char *at = word;
    int score = 0;

    for (; isdigit((unsigned char)*at) && score <= MAX_WHOLE_POINTS / 10; at++)
        score = 10 * score + (*at - '0');
    score *= EVENT_POINT;
    if ((*at == '.' || *at == ',') && isdigit((unsigned char)at[1]))
        for (int unit = EVENT_POINT / 10; isdigit((unsigned char)*++at) && unit > 0; unit /= 10)
            score += unit * (*at - '0');
    if (at == word || *at)
        return trf_refuse(reader, "%s must be a score such as 2.5, not \"%s\"", what, word);
    *out = score;
    return true;
}

bool trf_find_player(struct trf_reader *reader, int number, int *out)
{
    *out = reader->index_of[number] - 1;
    return *out != NOBODY || trf_refuse(reader, "there is no player %d", number);
}

/* A round that was paired without a player is an absence, and earns what one does. */
static void fill_absences(struct event *event)
{
    int paired = event_paired_rounds(event);

    for (int player = 0; player < event->player_count; player++) {
        for (int round = 1; round <= paired; round++) {
            if (event_outing(event, player, round).kind == OUTING_NONE)
                event_set_bye(event, round, player, OUTING_ABSENT);
        }
    }
}

/* From the first player who was given a colour: the other one at an even place in the field. */
static enum side infer_initial_colour(const struct event *event)
{
    int paired = event_paired_rounds(event);

    for (int round = 1; round <= paired; round++) {
        int before = 0;

        for (int player = 0; player < event->player_count; player++) {
            struct outing outing = event_outing(event, player, round);

            if (outing.opponent != NOBODY && !outing.colourless)
                return (outing.colour == WHITE) == (before % 2 == 0) ? WHITE : BLACK;
            before += event_was_paired(event, player, round);
        }
    }
    return WHITE;
}

/* The upper half, rounded up to an even number, gets a win's points for a quarter of the rounds
 * and then a draw's up to half. */
static void accelerate_as_baku(struct event *event)
{
    int rounds = ((event->rounds ? event->rounds : event_paired_rounds(event)) + 1) / 2;
    int upper = 2 * ((event->player_count + 3) / 4);

    for (int player = 0; player < upper && player < event->player_count; player++) {
        for (int round = 1; round <= rounds; round++)
            event_entry(event, player, round)->bonus =
                event->points[round <= (rounds + 1) / 2 ? OUTING_WIN : OUTING_DRAW];
    }
}

static bool read_pass(struct trf_reader *reader, const struct lines *lines, enum trf_pass pass)
{
    for (size_t i = 0; i < lines->count; i++) {
        reader->line = i + 1;
        reader->text = reader->rest = skip(lines->line[i], true);
        if (!trf_read_record(reader, pass))
            return false;
    }
    return true;
}

static bool read_lines(struct trf_reader *reader, const struct lines *lines)
{
    struct event *event = reader->event;

    if (!read_pass(reader, lines, TRF_SETTINGS))
        return false;
    if (reader->player_count == 0) {
        fault_set(reader->fault, STATUS_REFUSED,
                  "%s has no players: in a TRF file each has a line that starts with 001",
                  reader->origin);
        return false;
    }
    trf_seed_players(reader);
    if (!read_pass(reader, lines, TRF_RESULTS_OF_PLAYERS) ||
        !read_pass(reader, lines, TRF_NOTES_ON_PLAYERS))
        return false;
    fill_absences(event);
    if (reader->baku && !reader->bonus_given)
        accelerate_as_baku(event);
    if (!reader->colour_given)
        event->initial_colour = infer_initial_colour(event);
    return trf_check_players(reader);
}

enum status trf_read(const struct lines *lines, const char *origin, struct event *out,
                     struct fault *fault)
{
    struct trf_reader *reader = memory_new(1, sizeof *reader);
    bool ok;

    event_init(out, EVENT_SWISS, 0);
    reader->event = out;
    reader->origin = origin;
    reader->fault = fault;
    ok = read_lines(reader, lines);
    if (!ok)
        event_free(out);
    free(reader);
    return ok ? STATUS_OK : STATUS_REFUSED;
}
