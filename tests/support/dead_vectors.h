/* The labelled positions of dead/vectors.txt in the outside data. */
#ifndef ZCHESS_TESTS_DEAD_VECTORS_H
#define ZCHESS_TESTS_DEAD_VECTORS_H

#include "data.h"
#include "play.h"

struct dead_vector {
    struct position pos;
    bool winnable[SIDE_COUNT];
};

/* The caller frees them. */
static inline struct dead_vector *dead_vectors(size_t *count)
{
    struct lines lines = data_lines("dead/vectors.txt");
    struct dead_vector *vectors = memory_new(lines.count, sizeof *vectors);

    *count = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.line[i];

        if (line[0] != '#' && strlen(line) > 3)
            vectors[(*count)++] =
                (struct dead_vector){position_from(line + 3), {line[0] == 'W', line[1] == 'B'}};
    }
    lines_free(&lines);
    assert_true(*count > 0);
    return vectors;
}

#endif
