/* The layout of a TRF player line, for reader and writer alike. Columns count from 1. */
#ifndef ZCHESS_RULES_TRF_FORMAT_H
#define ZCHESS_RULES_TRF_FORMAT_H

#include "zchess/rules/event.h"

enum {
    TRF_NUMBER_COLUMN = 5,
    TRF_NUMBER_WIDTH = 4, /* of a rating too */
    TRF_MAX_NUMBER = 9999,
    TRF_NAME_COLUMN = 15,
    TRF_NAME_WIDTH = 33,
    TRF_RATING_COLUMN = 49,
    TRF_POINTS_COLUMN = 80, /* the blank before the field, which 100 points or more spill into */
    TRF_POINTS_WIDTH = 5,
    TRF_DECIMAL_COLUMN = 83,
    TRF_ROUND_COLUMN = 92,
    TRF_ROUND_WIDTH = 10,
    TRF_COLOUR_OFFSET = 5,
    TRF_RESULT_OFFSET = 7,
};

/* The letter of each enum outing_kind, and the same for games that are not rated. */
#define TRF_RESULTS "  1=0+-UFHZ"
#define TRF_UNRATED_RESULTS "  WDL+-UFHZ"

#endif
