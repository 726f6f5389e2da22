/* Tables for imported games. */
#include "schema.h"

const char schema_archive[] =
    /* The digest is of the roster of tags, the start and the moves. The annotator is the author of
     * the notes that were made from the text's comments. */
    "CREATE TABLE imports(game INTEGER PRIMARY KEY REFERENCES games, digest TEXT NOT NULL UNIQUE,"
    " annotator INT REFERENCES players, pgn TEXT NOT NULL);";
