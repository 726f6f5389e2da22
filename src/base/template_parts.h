/* A template as it has been read. */
#ifndef ZCHESS_BASE_TEMPLATE_PARTS_H
#define ZCHESS_BASE_TEMPLATE_PARTS_H

#include "zchess/base/template.h"

enum part_kind {
    PART_TEXT,
    PART_COLOUR,
    PART_FIELD,
    PART_ROW_FIELD,
    PART_PICTURE,
    PART_END_LINE,
    PART_EACH,
    PART_NONE,
    PART_END,
};

struct part {
    enum part_kind kind;
    char *text;
    int number; /* the colour, the field's place, or the most rows */
    int cells;  /* 0 for as many as it takes */
    bool right;
};

struct template
{
    const struct template_form *form;
    struct part *parts;
    size_t count;
};

#endif
