/* What the parts of the TRF reader share. Whatever returns false has worded the fault. */
#ifndef ZCHESS_RULES_TRF_READER_H
#define ZCHESS_RULES_TRF_READER_H

#include "trf_format.h"
#include "zchess/rules/trf.h"

enum {
    TRF_WORD_BYTES = 40,
};

/* A 001 line. */
struct trf_player {
    int number;
    size_t line;
    int points;
};

struct trf_reader {
    struct event *event;
    const char *origin;
    struct fault *fault;

    size_t line;      /* from 1 */
    const char *text; /* of that line */
    const char *rest; /* what trf_word has not yet taken */

    struct trf_player players[EVENT_MAX_PLAYERS]; /* as the event's, once those are added */
    int player_count;
    int index_of[TRF_MAX_NUMBER + 1]; /* by pairing number: the index plus one, or 0 */

    bool seeded_by_line;
    bool colour_given;
    bool bye_points_given;
    bool bonus_given;
    bool baku;
};

bool trf_refuse(struct trf_reader *reader, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* True if the line has another word. */
bool trf_more(struct trf_reader *reader);
/* Takes the next word, or "" at the end of the line. Returns `out`. */
char *trf_word(struct trf_reader *reader, char out[TRF_WORD_BYTES]);
/* `what` names the value in a fault. */
bool trf_number(struct trf_reader *reader, const char *what, const char *word, int least, int most,
                int *out);
bool trf_score(struct trf_reader *reader, const char *what, const char *word, int *out);
/* The index of the player with this pairing number. */
bool trf_find_player(struct trf_reader *reader, int number, int *out);

/* The 001 lines are listed, then seeded, then read. */
bool trf_list_player(struct trf_reader *reader);
void trf_seed_players(struct trf_reader *reader);
bool trf_read_player(struct trf_reader *reader);
/* That opponents' entries agree, and each total with its results. */
bool trf_check_players(struct trf_reader *reader);

enum trf_pass {
    TRF_SETTINGS,
    TRF_RESULTS_OF_PLAYERS,
    TRF_NOTES_ON_PLAYERS,
};

/* Reads the current line if its kind of record belongs to `pass`. */
bool trf_read_record(struct trf_reader *reader, enum trf_pass pass);

#endif
