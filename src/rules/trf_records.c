/* The kinds of TRF record, and all but the players' own. One that is not listed is passed over. */
#include "trf_reader.h"
#include "zchess/base/memory.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    CODE_CHARS = 3,
    XXA_FIRST_END = 13, /* the last column of round 1 */
    XXA_WIDTH = 5,
};

static bool take_round(struct trf_reader *reader, int least, int *out)
{
    char word[TRF_WORD_BYTES];

    return trf_number(reader, "a round", trf_word(reader, word), least, EVENT_MAX_ROUNDS, out);
}

static bool take_player(struct trf_reader *reader, int *out)
{
    char word[TRF_WORD_BYTES];
    int number;

    return trf_number(reader, "a player", trf_word(reader, word), 1, TRF_MAX_NUMBER, &number) &&
           trf_find_player(reader, number, out);
}

static bool take_score(struct trf_reader *reader, int *out)
{
    char word[TRF_WORD_BYTES];

    return trf_score(reader, "the value", trf_word(reader, word), out);
}

static bool at_end(struct trf_reader *reader)
{
    return !trf_more(reader) ||
           trf_refuse(reader, "\"%s\" does not belong here", TEXT_START(reader->rest, 20));
}

static bool read_name(struct trf_reader *reader)
{
    struct buf name = {0};

    text_add_clean(&name, reader->rest);
    text_copy(reader->event->name, NAME_BYTES, buf_text(&name));
    buf_free(&name);
    return true;
}

static bool read_rounds(struct trf_reader *reader)
{
    int before = reader->event->rounds;

    if (!take_round(reader, 1, &reader->event->rounds) || !at_end(reader))
        return false;
    return !before || before == reader->event->rounds ||
           trf_refuse(reader, "an earlier line gives the event %d rounds", before);
}

static bool set_colour(struct trf_reader *reader, enum side colour)
{
    if (reader->colour_given && reader->event->initial_colour != colour)
        return trf_refuse(reader, "both colours are given as the initial one");
    reader->colour_given = true;
    reader->event->initial_colour = colour;
    return true;
}

static bool read_choices(struct trf_reader *reader)
{
    char word[TRF_WORD_BYTES];
    bool ok = true;

    while (ok && *trf_word(reader, word)) {
        if (strcasecmp(word, "rank") == 0)
            reader->seeded_by_line = true;
        else if (strcasecmp(word, "white1") == 0 || strcasecmp(word, "W") == 0)
            ok = set_colour(reader, WHITE);
        else if (strcasecmp(word, "black1") == 0 || strcasecmp(word, "B") == 0)
            ok = set_colour(reader, BLACK);
        else
            ok = trf_refuse(reader, "\"%s\" is not W, B, white1, black1 or rank", word);
    }
    return ok;
}

/* Takes the value for the results that `letter` stands for. */
static bool take_points(struct trf_reader *reader, int letter)
{
    int *points = reader->event->points;
    int value;

    if (!take_score(reader, &value))
        return false;
    switch (toupper(letter)) {
    case 'W':
        points[OUTING_WIN] = points[OUTING_FORFEIT_WIN] = points[OUTING_FULL_BYE] = value;
        if (!reader->bye_points_given)
            points[OUTING_PAIRING_BYE] = value;
        return true;
    case 'D':
        points[OUTING_DRAW] = points[OUTING_HALF_BYE] = value;
        return true;
    case 'L':
        points[OUTING_LOSS] = value;
        return true;
    case 'Z':
        points[OUTING_ABSENT] = value;
        return true;
    case 'F':
        points[OUTING_FORFEIT_LOSS] = value;
        return true;
    default:
        reader->bye_points_given = true;
        points[OUTING_PAIRING_BYE] = value;
        return true;
    }
}

static bool read_point_system(struct trf_reader *reader)
{
    int *points = reader->event->points;

    while (trf_more(reader)) {
        int letter = toupper((unsigned char)*reader->rest++);

        if (!strchr("WDLZAP", letter))
            return trf_refuse(reader, "points can be set only for W, D, L, Z and P");
        if (letter == 'A')
            letter = 'Z';
        if (!take_points(reader, letter))
            return false;
        if (letter == 'Z')
            points[OUTING_FORFEIT_LOSS] = points[OUTING_ABSENT];
    }
    return true;
}

static bool read_one_value(struct trf_reader *reader)
{
    return take_points(reader, reader->text[CODE_CHARS - 1]) && at_end(reader);
}

static bool read_system(struct trf_reader *reader)
{
    static const char *const dutch[] = {"FIDE_DUTCH", "FIDE_DUTCH_2025", "FIDE_DUTCH_2026"};
    char word[TRF_WORD_BYTES];

    if (strcasestr(trf_word(reader, word), "ROUNDROBIN")) {
        reader->event->system = EVENT_ROUND_ROBIN;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(dutch); i++) {
        size_t len = strlen(dutch[i]);

        if (strncasecmp(word, dutch[i], len) != 0)
            continue;
        reader->baku = strcasecmp(word + len, "_BAKU") == 0;
        if (reader->baku || !word[len])
            return true;
    }
    return !*word ||
           trf_refuse(reader, "the system is \"%s\", and only FIDE_DUTCH can be paired", word);
}

static bool take_absentees(struct trf_reader *reader, int round, enum outing_kind kind)
{
    while (trf_more(reader)) {
        struct outing entered;
        int player;

        if (!take_player(reader, &player))
            return false;
        entered = event_outing(reader->event, player, round);
        if (outing_is_paired(entered))
            return trf_refuse(reader, "player %d is absent in round %d, but paired on line %zu",
                              reader->players[player].number, round, reader->players[player].line);
        if (entered.kind == OUTING_NONE)
            event_set_bye(reader->event, round, player, kind);
    }
    return true;
}

static bool read_byes(struct trf_reader *reader)
{
    const char *letters = TRF_RESULTS;
    const char *kind = NULL;
    int round;

    if (trf_more(reader))
        kind = strchr(letters + OUTING_FULL_BYE, toupper((unsigned char)*reader->rest));
    reader->rest += kind != NULL;
    return take_round(reader, 1, &round) &&
           take_absentees(reader, round, kind ? (enum outing_kind)(kind - letters) : OUTING_ABSENT);
}

static bool read_next_absentees(struct trf_reader *reader)
{
    int round = event_paired_rounds(reader->event) + 1;

    return round > EVENT_MAX_ROUNDS || take_absentees(reader, round, OUTING_ABSENT);
}

static int count_words(struct trf_reader *reader)
{
    const char *start = reader->rest;
    char word[TRF_WORD_BYTES];
    int count = 0;

    while (*trf_word(reader, word))
        count++;
    reader->rest = start;
    return count;
}

/* Match points, which only teams have and may be blank; game points; two rounds; two players. */
static bool read_group_bonus(struct trf_reader *reader)
{
    int match_points = 0, bonus, first_round, last_round, first, last;

    if ((count_words(reader) > 5 && !take_score(reader, &match_points)) ||
        !take_score(reader, &bonus) || !take_round(reader, 1, &first_round) ||
        !take_round(reader, first_round, &last_round) || !take_player(reader, &first) ||
        !take_player(reader, &last) || !at_end(reader))
        return false;
    first = reader->players[first].number;
    last = reader->players[last].number;
    if (match_points)
        return trf_refuse(reader, "match points are for teams, which cannot be paired");
    if (last < first)
        return trf_refuse(reader, "the players run backwards, from %d to %d", first, last);
    reader->bonus_given = true;
    for (int player = 0; player < reader->player_count; player++) {
        int number = reader->players[player].number;

        for (int round = first_round; number >= first && number <= last && round <= last_round;
             round++)
            event_entry(reader->event, player, round)->bonus = bonus;
    }
    return true;
}

/* A value a round. One may be left blank, so its column counts too. */
static bool read_player_bonus(struct trf_reader *reader)
{
    int player, bonus;

    if (!take_player(reader, &player))
        return false;
    reader->bonus_given = true;
    for (int round = 1; trf_more(reader); round++) {
        int by_column;

        if (!take_score(reader, &bonus))
            return false;
        by_column = (int)(reader->rest - reader->text - XXA_FIRST_END) / XXA_WIDTH + 1;
        round = by_column > round ? by_column : round;
        if (round > EVENT_MAX_ROUNDS)
            return trf_refuse(reader, "more rounds than the limit of %d", EVENT_MAX_ROUNDS);
        event_entry(reader->event, player, round)->bonus = bonus;
    }
    return true;
}

/* No two of the players on the rest of the line may meet. */
static bool take_forbidden(struct trf_reader *reader, int first, int last)
{
    bool listed[EVENT_MAX_PLAYERS] = {false};

    while (trf_more(reader)) {
        int player;

        if (!take_player(reader, &player))
            return false;
        for (int other = 0; !listed[player] && other < reader->player_count; other++) {
            if (listed[other])
                event_forbid(reader->event, (struct forbidden_pair){other, player, first, last});
        }
        listed[player] = true;
        if (reader->event->forbidden_count > TRF_MAX_FORBIDDEN_PAIRS)
            return trf_refuse(reader, "more forbidden pairs than the limit of %d",
                              TRF_MAX_FORBIDDEN_PAIRS);
    }
    return true;
}

static bool read_forbidden_in_rounds(struct trf_reader *reader)
{
    int first, last;

    return take_round(reader, 1, &first) && take_round(reader, first, &last) &&
           take_forbidden(reader, first, last);
}

static bool read_forbidden(struct trf_reader *reader)
{
    return take_forbidden(reader, 1, EVENT_MAX_ROUNDS);
}

static bool refuse_teams(struct trf_reader *reader)
{
    return trf_refuse(reader, "this is a team event, which cannot be paired");
}

static bool refuse_special_points(struct trf_reader *reader)
{
    return trf_refuse(reader, "points set by a %.3s record cannot be used; 162 can", reader->text);
}

static const struct record {
    const char *code;
    enum trf_pass pass;
    bool (*read)(struct trf_reader *);
} records[] = {
    {"001", TRF_SETTINGS, trf_list_player},
    {"012", TRF_SETTINGS, read_name},
    {"142", TRF_SETTINGS, read_rounds},
    {"XXR", TRF_SETTINGS, read_rounds},
    {"152", TRF_SETTINGS, read_choices},
    {"XXC", TRF_SETTINGS, read_choices},
    {"162", TRF_SETTINGS, read_point_system},
    {"BBW", TRF_SETTINGS, read_one_value},
    {"BBD", TRF_SETTINGS, read_one_value},
    {"BBL", TRF_SETTINGS, read_one_value},
    {"BBZ", TRF_SETTINGS, read_one_value},
    {"BBF", TRF_SETTINGS, read_one_value},
    {"BBU", TRF_SETTINGS, read_one_value},
    {"192", TRF_SETTINGS, read_system},
    {"013", TRF_SETTINGS, refuse_teams},
    {"310", TRF_SETTINGS, refuse_teams},
    {"299", TRF_SETTINGS, refuse_special_points},
    {"XXS", TRF_SETTINGS, refuse_special_points},
    {"001", TRF_RESULTS_OF_PLAYERS, trf_read_player},
    {"240", TRF_NOTES_ON_PLAYERS, read_byes},
    {"XXZ", TRF_NOTES_ON_PLAYERS, read_next_absentees},
    {"250", TRF_NOTES_ON_PLAYERS, read_group_bonus},
    {"XXA", TRF_NOTES_ON_PLAYERS, read_player_bonus},
    {"260", TRF_NOTES_ON_PLAYERS, read_forbidden_in_rounds},
    {"XXP", TRF_NOTES_ON_PLAYERS, read_forbidden},
};

bool trf_read_record(struct trf_reader *reader, enum trf_pass pass)
{
    for (const struct record *record = records; record < records + COUNT_OF(records); record++) {
        if (record->pass == pass && strncasecmp(reader->text, record->code, CODE_CHARS) == 0) {
            reader->rest += CODE_CHARS;
            return record->read(reader);
        }
    }
    return true;
}
