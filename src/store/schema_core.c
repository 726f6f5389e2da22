/* Homes, players, ratings, games and talk. */
#include "schema.h"

const char schema_core[] =
    "CREATE TABLE homes(id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, path TEXT NOT NULL,"
    " drop_format TEXT);"

    /* origin is '' for this board. name_key is the name folded by text_add_folded. */
    "CREATE TABLE players(id INTEGER PRIMARY KEY AUTOINCREMENT, origin TEXT NOT NULL DEFAULT '',"
    " name TEXT NOT NULL, name_key TEXT, password_hash TEXT, host_user TEXT, security INT,"
    " banned INT, display INT, compact_board INT, mouse INT, skip_opening INT, created_at INT,"
    " last_on INT, failed_logins INT, retry_at INT, vouched INT,"
    " UNIQUE(origin, name_key));"

    "CREATE TABLE time_used(home INT REFERENCES homes, player INT REFERENCES players, day INT,"
    " seconds INT, PRIMARY KEY(home, player)) WITHOUT ROWID;"

    /* home is 0 for the list that all homes share. */
    "CREATE TABLE rating_lists(id INTEGER PRIMARY KEY, home INT NOT NULL, name TEXT NOT NULL,"
    " UNIQUE(home, name));"

    "CREATE TABLE standings(list INT REFERENCES rating_lists, player INT REFERENCES players,"
    " rating INT, wins INT, losses INT, draws INT, PRIMARY KEY(list, player)) WITHOUT ROWID;"

    /* wins, losses and draws are what the entry adds to the standing. */
    "CREATE TABLE ledger(id INTEGER PRIMARY KEY, list INT NOT NULL REFERENCES rating_lists,"
    " player INT NOT NULL REFERENCES players, kind INT, game INT REFERENCES games,"
    " rating_before INT, rating_after INT, wins INT, losses INT, draws INT, at INT);"
    "CREATE INDEX ledger_game ON ledger(game, player);"

    "CREATE TABLE games(id INTEGER PRIMARY KEY AUTOINCREMENT, home INT NOT NULL REFERENCES homes,"
    " section TEXT NOT NULL, list INT REFERENCES rating_lists, white INT REFERENCES players,"
    " black INT REFERENCES players, creator INT, colours_by_lot INT, status INT, result INT,"
    " reason INT, start_fen TEXT, fen TEXT, ply INT, takebacks INT, awaited INT, draw_offer INT,"
    " takeback_request INT, created_at INT, started_at INT, turn_at INT, extra_seconds INT,"
    " ended_at INT, unrated INT, imported INT, chess960 INT, stage INT, stage_group INT,"
    " round INT);"
    "CREATE INDEX games_white ON games(white, status);"
    "CREATE INDEX games_black ON games(black, status);"
    "CREATE INDEX games_status ON games(status, ended_at);"

    /* ply counts from 1. */
    "CREATE TABLE moves(game INT REFERENCES games, ply INT, uci TEXT NOT NULL, at INT,"
    " PRIMARY KEY(game, ply)) WITHOUT ROWID;"

    "CREATE TABLE remarks(id INTEGER PRIMARY KEY, game INT NOT NULL REFERENCES games, kind INT,"
    " ply INT, author INT REFERENCES players, text TEXT NOT NULL, at INT, seen INT);"
    "CREATE INDEX remarks_game ON remarks(game, kind, seen);"

    "CREATE TABLE telegrams(id INTEGER PRIMARY KEY, home INT NOT NULL REFERENCES homes,"
    " player INT NOT NULL REFERENCES players, game INT REFERENCES games, text TEXT NOT NULL,"
    " at INT, seen INT);"
    "CREATE INDEX telegrams_player ON telegrams(player, home, seen);";
