/* The migrations, each in schema_TOPIC.c. schema.c has their order. */
#ifndef ZCHESS_STORE_SCHEMA_H
#define ZCHESS_STORE_SCHEMA_H

extern const char schema_core[];
extern const char schema_nightly[];
extern const char schema_journal[];
extern const char schema_roster[];
extern const char schema_clocks[];
extern const char schema_lobby[];
extern const char schema_tourney[];
extern const char schema_archive[];
extern const char schema_teams[];
extern const char schema_postal[];
extern const char schema_preferences[];
extern const char schema_accounts[];
extern const char schema_league[];

#endif
