/* Tables for sections that are shared with other boards. */
#include "schema.h"

const char schema_league[] =
    /* This board has a row too, whose id is the `league` of the tables below. */
    "CREATE TABLE net_boards(id INTEGER PRIMARY KEY, home INT, section TEXT, name TEXT, key TEXT,"
    " kind INT, watches INT, watched INT, since INT, heard_at INT, sent_at INT, sent INT,"
    " acked INT, serial INT, owed INT, unanswered INT, told INT, stamp INT, files TEXT,"
    " errors INT, error_at INT, error TEXT);"

    "CREATE TABLE net_events(league INT, number INT, id TEXT, topic TEXT, mark TEXT,"
    " signature TEXT, text TEXT, PRIMARY KEY(league, number), UNIQUE(league, id)) WITHOUT ROWID;"
    "CREATE INDEX net_topic ON net_events(league, topic, id);"

    /* Beginnings of a linked board's log that are held here, in the order they were last heard of.
     */
    "CREATE TABLE net_marks(link INT, mark TEXT, turn INT, PRIMARY KEY(link, mark)) WITHOUT ROWID;"

    "CREATE TABLE net_seen(home INT, digest TEXT, at INT, PRIMARY KEY(home, digest)) WITHOUT ROWID;"

    /* pairing is '' and the ratings are NULL until someone joins. */
    "CREATE TABLE net_games(game INTEGER PRIMARY KEY REFERENCES games, league INT, offer TEXT,"
    " pairing TEXT, white_rating INT, black_rating INT);"
    "CREATE INDEX net_offer ON net_games(offer, pairing);"

    /* rating is 0 for one who has left. player is NULL for this board's own. */
    "CREATE TABLE net_people(league INT, board TEXT, name TEXT, rating INT, serial INT, event TEXT,"
    " player INT, PRIMARY KEY(league, board, name)) WITHOUT ROWID;";
