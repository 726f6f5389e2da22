#include "zchess/rules/trf.h"

#include "trf_format.h"

#include <string.h>

#define END "\r\n"

/* Right-aligned, with the decimal that the format asks for. */
static void add_score(struct buf *out, int width, int score)
{
    buf_printf(out, "%*.*f", width, score % (EVENT_POINT / 10) ? 2 : 1,
               (double)score / EVENT_POINT);
}

/* At most `width` characters, none of which can end the line. Returns their number. */
static int add_text(struct buf *out, const char *text, int width)
{
    struct buf clean = {0};
    int count = 0;

    text_add_clean(&clean, text);
    for (const char *at = buf_text(&clean); *at && count < width; count++)
        buf_add_rune(out, text_next(&at));
    buf_free(&clean);
    return count;
}

static void add_points(const struct event *event, struct buf *out)
{
    static const struct {
        char letter;
        enum outing_kind kind;
    } values[] = {{'W', OUTING_WIN},
                  {'D', OUTING_DRAW},
                  {'L', OUTING_LOSS},
                  {'Z', OUTING_ABSENT},
                  {'P', OUTING_PAIRING_BYE}};
    struct event usual;

    event_init(&usual, event->system, 0);
    if (memcmp(usual.points, event->points, sizeof usual.points) == 0)
        return;
    buf_add_text(out, "162");
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        buf_printf(out, "%s%c", i ? "    " : "  ", values[i].letter);
        add_score(out, TRF_NUMBER_WIDTH, event->points[values[i].kind]);
    }
    if (event->points[OUTING_FORFEIT_LOSS] != event->points[OUTING_ABSENT]) {
        buf_add_text(out, END "BBF ");
        add_score(out, TRF_NUMBER_WIDTH, event->points[OUTING_FORFEIT_LOSS]);
    }
    buf_add_text(out, END);
}

static bool meets_anyone_twice(const struct event *event, int player)
{
    for (int round = 2; round <= event->players[player].outing_count; round++) {
        int opponent = event_outing(event, player, round).opponent;

        for (int earlier = 1; opponent != NOBODY && earlier < round; earlier++) {
            if (event_outing(event, player, earlier).opponent == opponent)
                return true;
        }
    }
    return false;
}

/* The players may be those of several groups, so their number says nothing of the cycles. */
static const char *system_code(const struct event *event)
{
    if (event->system == EVENT_SWISS)
        return "FIDE_DUTCH_2025";
    return event->player_count > 0 && meets_anyone_twice(event, 0) ? "FIDE_DOUBLEROUNDROBIN"
                                                                   : "FIDE_ROUNDROBIN";
}

static void add_settings(const struct event *event, struct buf *out)
{
    buf_add_text(out, "012 ");
    add_text(out, event->name, NAME_CHARS);
    buf_printf(out, END "062 %d" END, event->player_count);
    if (event->rounds)
        buf_printf(out, "142 %d" END, event->rounds);
    buf_printf(out, "152 %c" END, event->initial_colour == WHITE ? 'W' : 'B');
    add_points(event, out);
    buf_printf(out, "192 %s" END, system_code(event));
    for (int player = 1; player < event->player_count; player++) {
        if (event->players[player].number < event->players[player - 1].number) {
            buf_add_text(out, "XXC rank" END);
            break;
        }
    }
}

static void add_round(const struct event *event, struct outing outing, struct buf *out)
{
    const char *letters = outing.unrated ? TRF_UNRATED_RESULTS : TRF_RESULTS;

    if (outing.opponent == NOBODY)
        buf_printf(out, "  0000 - %c",
                   letters[outing.kind == OUTING_NONE ? OUTING_ABSENT : outing.kind]);
    else
        buf_printf(out, "  %4d %c %c", event->players[outing.opponent].number,
                   outing.colourless ? '-' : "wb"[outing.colour], letters[outing.kind]);
}

static void add_player(const struct event *event, const struct placing *row, int paired,
                       struct buf *out)
{
    const struct entrant *entrant = &event->players[row->player];
    bool goes_on = event->system == EVENT_SWISS && (!event->rounds || paired < event->rounds);
    bool out_next = event_outing(event, row->player, paired + 1).kind != OUTING_NONE ||
                    (entrant->withdrawn && goes_on && paired < EVENT_MAX_ROUNDS);
    int name_chars;

    buf_printf(out, "001 %4d%*s", entrant->number,
               TRF_NAME_COLUMN - TRF_NUMBER_COLUMN - TRF_NUMBER_WIDTH, "");
    name_chars = add_text(out, entrant->name, TRF_NAME_WIDTH);
    buf_printf(out, "%*s%4.0d", TRF_RATING_COLUMN - TRF_NAME_COLUMN - name_chars, "",
               entrant->rating);
    add_score(out, TRF_POINTS_COLUMN + TRF_POINTS_WIDTH - TRF_RATING_COLUMN - TRF_NUMBER_WIDTH,
              event_score(event, row->player, paired));
    buf_printf(out, " %4.0d", row->place);
    for (int round = 1; round <= paired + out_next; round++)
        add_round(event, event_outing(event, row->player, round), out);
    buf_add_text(out, END);
}

/* Acceleration, and byes beyond the next round, which other programs misread in the columns. */
static void add_notes(const struct entrant *entrant, int paired, struct buf *out)
{
    for (int round = 1; round <= entrant->outing_count; round++) {
        struct outing outing = entrant->outings[round - 1];

        if (round > paired + 1 && outing.kind != OUTING_NONE)
            buf_printf(out, "240 %c %03d %4d" END, TRF_RESULTS[outing.kind], round,
                       entrant->number);
        if (outing.bonus) {
            buf_add_text(out, "250      ");
            add_score(out, TRF_NUMBER_WIDTH, outing.bonus);
            buf_printf(out, " %3d %3d %4d %4d" END, round, round, entrant->number, entrant->number);
        }
    }
}

void trf_write(const struct event *event, const struct placings *standings, struct buf *out)
{
    int paired = event_paired_rounds(event);

    add_settings(event, out);
    for (int player = 0; player < event->player_count; player++)
        add_player(event, standings_of(standings, player), paired, out);
    for (int player = 0; player < event->player_count; player++)
        add_notes(&event->players[player], paired, out);
    for (size_t i = 0; i < event->forbidden_count; i++) {
        struct forbidden_pair pair = event->forbidden[i];

        buf_printf(out, "260 %3d %3d %4d %4d" END, pair.first,
                   pair.last < EVENT_MAX_ROUNDS ? pair.last : EVENT_MAX_ROUNDS,
                   event->players[pair.a].number, event->players[pair.b].number);
    }
}
