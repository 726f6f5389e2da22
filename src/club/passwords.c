/* Argon2id passwords, and the waits that follow wrong ones. */
#include "internal.h"

#include "zchess/base/clock.h"
#include "zchess/club/accounts.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

static_assert(PASSWORD_HASH_BYTES >= crypto_pwhash_STRBYTES, "room for libsodium's hash");

enum {
    FIRST_WAIT_SECONDS = 30,
    MOST_DOUBLINGS = 5
};

enum club_result passwords_hash(struct club *club, const char *password,
                                char out[PASSWORD_HASH_BYTES])
{
    size_t length = text_length(password);

    if (length < PASSWORD_LEAST_CHARS || length > PASSWORD_MOST_CHARS)
        return club_refuse(club, CLUB_BAD_PASSWORD, "A password needs %d to %d characters.",
                           PASSWORD_LEAST_CHARS, PASSWORD_MOST_CHARS);
    if (!text_is_utf8(password, strlen(password)) || !text_is_printable(password))
        return club_refuse(club, CLUB_BAD_PASSWORD, "A password must be printable text.");
    if (sodium_init() < 0 ||
        crypto_pwhash_str(out, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
        return club_refuse(club, CLUB_FAULT, "not enough memory to hash a password");
    return CLUB_OK;
}

static enum club_result forgive_tries(struct club *club, struct player *player,
                                      const void *new_hash)
{
    (void)club;
    if (new_hash)
        text_copy(player->password_hash, sizeof player->password_hash, new_hash);
    player->failed_logins = 0;
    player->retry_at = 0;
    return CLUB_OK;
}

enum club_result club_set_password(struct club *club, int64_t player, const char *password)
{
    char hash[PASSWORD_HASH_BYTES];
    enum club_result result = passwords_hash(club, password, hash);

    return result == CLUB_OK ? roster_edit(club, player, forgive_tries, hash) : result;
}

/* A try counts as wrong until it proves right, so hanging up or calling on many lines at once
 * earns no extra ones. */
static enum club_result count_try(struct club *club, struct player *player, const void *unused)
{
    const int64_t longest_wait = (int64_t)FIRST_WAIT_SECONDS << MOST_DOUBLINGS;
    int64_t now = club->now();
    int64_t wait = player->retry_at - now;
    int64_t minutes = (wait + MINUTE_SECONDS - 1) / MINUTE_SECONDS;
    int doublings;

    (void)unused;
    /* A wait beyond the longest means that the clock has been set back. */
    if (wait > 0 && wait <= longest_wait)
        return club_refuse(club, CLUB_TRY_LATER,
                           "Too many wrong passwords. Try again in %lld minute%s.",
                           (long long)minutes, text_plural(minutes));
    doublings = ++player->failed_logins - PASSWORD_FREE_TRIES;
    if (doublings >= 0)
        player->retry_at =
            now + (doublings < MOST_DOUBLINGS ? FIRST_WAIT_SECONDS << doublings : longest_wait);
    return CLUB_OK;
}

enum club_result club_check_password(struct club *club, int64_t player, const char *password)
{
    struct player stored;
    enum club_result result = roster_get_active(club, player, &stored);

    if (result == CLUB_OK && !stored.password_hash[0])
        return CLUB_NO_PASSWORD;
    if (result == CLUB_OK)
        result = roster_edit(club, player, count_try, NULL);
    if (result != CLUB_OK)
        return result;
    if (sodium_init() < 0 ||
        crypto_pwhash_str_verify(stored.password_hash, password, strlen(password)) != 0)
        return CLUB_WRONG_PASSWORD;
    return roster_edit(club, player, forgive_tries, NULL);
}
