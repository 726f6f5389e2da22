#include "server.h"

#include "seats.h"
#include "zchess/base/log.h"
#include "zchess/base/text.h"

const char *connection_take_seat(const struct connection *connection, const struct address *from)
{
    switch (seats_take(connection->server->seats, connection->slot, from)) {
    case SEAT_FULL:
        connection_log(connection, "turned away: max_callers are here");
        return FULL_WORDS;
    case SEAT_CROWDED:
        connection_log(connection, "turned away: callers_per_address are here from there");
        return "There are too many calls from your address. Please end one first.";
    default:
        return NULL;
    }
}

void connection_log(const struct connection *connection, const char *format, ...)
{
    char peer[ADDRESS_BYTES];
    char who[2 * ADDRESS_BYTES];
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    text_format(who, sizeof who, "%s %s", connection->protocol->name,
                address_text(&connection->peer, peer));
    log_write(connection->server->home.path, who, "%s", buf_text(&text));
    buf_free(&text);
}
