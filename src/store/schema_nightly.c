/* Tables for MAINT's own records. */
#include "schema.h"

const char schema_nightly[] =
    "ALTER TABLE homes ADD maint_at INT;"
    "ALTER TABLE telegrams ADD forwarded INT;"

    /* What is still owed to ended games, in the order that they ended. */
    "CREATE TABLE chores(id INTEGER PRIMARY KEY, kind INT, game INT NOT NULL REFERENCES games,"
    " UNIQUE(kind, game));"

    /* A row holds for the turn that began at turn_at. */
    "CREATE TABLE reminders(game INTEGER PRIMARY KEY REFERENCES games, turn_at INT, sent_at INT,"
    " grace_seconds INT);";
