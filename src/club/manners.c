#include "manners.h"

#include "zchess/club/chat.h"

enum club_result manners_check_length(struct club *club, const char *text, int most_chars)
{
    size_t length = text_length(text);

    if (length > (size_t)most_chars)
        return club_refuse(club, CLUB_TEXT_TOO_LONG,
                           "That has %zu characters, and the limit is %d.", length, most_chars);
    return length > 0 ? CLUB_OK : CLUB_EMPTY_TEXT;
}

enum club_result manners_check_pace(struct club *club, int64_t player, int64_t game)
{
    int64_t now = club->now();

    if (store_count_chat(club->store, player, game, now - CHAT_BURST_SECONDS + 1, now) < CHAT_BURST)
        return CLUB_OK;
    return club_refuse(club, CLUB_REFUSED, "Too fast: the limit is %d lines in %d seconds.",
                       CHAT_BURST, CHAT_BURST_SECONDS);
}

enum club_result manners_check_welcome(struct club *club, int64_t player, int64_t to)
{
    struct player other;

    if (store_ignores(club->store, to, player) && store_get_player(club->store, to, &other))
        return club_refuse(club, CLUB_REFUSED, "%s is not taking messages or challenges from you.",
                           other.name);
    return CLUB_OK;
}
