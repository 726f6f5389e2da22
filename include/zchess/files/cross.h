/* A stage for people and other programs to read. All text is UTF-8. */
#ifndef ZCHESS_FILES_CROSS_H
#define ZCHESS_FILES_CROSS_H

#include "zchess/files/stage.h"

#define CROSS_FILE "CROSS.TXT"

enum {
    CROSS_GAP = 2, /* blanks before each cell */
};

/* cross_table.c: one group's table as cells, best player first. */

enum cross_kind {
    CROSS_ROW,
    CROSS_NAME,
    CROSS_RATING,
    CROSS_RESULT, /* against one opponent, or in a Swiss of one round */
    CROSS_POINTS,
    CROSS_FIGURE,
    CROSS_PLACE,
};

struct cross_column {
    enum cross_kind kind;
    int width;    /* of its widest cell */
    char **cells; /* the heading, then one for each of the group's placings */
};

struct cross {
    struct cross_column *columns;
    size_t count;
    int rows; /* with the heading */
};

void cross_make(const struct stage *stage, const struct group *group, struct cross *out);
void cross_free(struct cross *cross);
/* One cell, padded to its column and after a gap. */
void cross_add_cell(struct buf *out, const struct cross_column *column, int row);
/* "12w1": the opponent's row, the colour and the result. Or a bye's letter. */
void cross_add_round(struct buf *out, const struct group *group, int player, int round);
/* What the marks in the cells mean. */
const char *cross_legend(const struct stage *stage);

/* cross_words.c */

/* Where the tournament stands, in a sentence or two, with its champion once there is one. */
void cross_add_state(struct buf *out, const struct stage *stage);
/* "Ada is the champion.", "Ada and Bo share the title." */
void cross_add_champions(struct buf *out, const struct stage *stage);
/* "Stage 1, group 2", or "Swiss". */
void cross_add_group_title(struct buf *out, const struct stage *stage, const struct group *group);
/* "Ada - Bo", or "Ada: half-point bye". */
void cross_add_meeting(struct buf *out, const struct competitors *players,
                       const struct meeting *meeting);
/* The same with its round, result and game. */
void cross_add_record(struct buf *out, const struct stage *stage, const struct meeting *meeting);
/* "Ada: 2.5 points, shares place 1" */
void cross_add_placing(struct buf *out, const struct stage *stage, const struct competitor *player);
/* A player's rounds and how each tie-break was worked out, as lines. Headings start with "# ". */
void cross_add_working(struct buf *out, const struct stage *stage, const struct competitor *player);

/* cross_export.c */

/* With no title. Before the start it lists the entries. */
void cross_add_text(struct buf *out, const struct stage *stage);

enum cross_format {
    CROSS_TRF,
    CROSS_CSV,
    CROSS_HTML,
};

/* A whole file, of a stage that has begun. */
void cross_export(struct buf *out, struct stage *stage, enum cross_format format);

#endif
