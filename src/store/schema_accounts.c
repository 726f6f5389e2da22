/* Tables for callers who come over the network. */
#include "schema.h"

const char schema_accounts[] =
    "CREATE TABLE ssh_keys(player INT, fingerprint TEXT, type TEXT, comment TEXT,"
    " PRIMARY KEY(player, fingerprint));"

    "CREATE TABLE address_tries(address TEXT PRIMARY KEY, failed INT, at INT, retry_at INT)"
    " WITHOUT ROWID;";
