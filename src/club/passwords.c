/* Argon2id passwords, and the waits that follow wrong ones. */
#include "internal.h"

#include "hash_turn.h"
#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/club/served.h"
#include "zchess/store/accounts.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>
#include <unistd.h>

static_assert(PASSWORD_HASH_BYTES >= crypto_pwhash_STRBYTES, "room for libsodium's hash");

enum {
    FIRST_WAIT_SECONDS = 30,
    MOST_DOUBLINGS = 5,
    LONGEST_WAIT_SECONDS = FIRST_WAIT_SECONDS << MOST_DOUBLINGS,
    STAMP_BYTES = 12,
};

enum club_result passwords_hash(struct club *club, const char *password,
                                char out[PASSWORD_HASH_BYTES])
{
    size_t length = text_length(password);
    enum club_result result;
    int turn;

    if (length < PASSWORD_LEAST_CHARS || length > PASSWORD_MOST_CHARS)
        return club_refuse(club, CLUB_BAD_PASSWORD, "A password needs %d to %d characters.",
                           PASSWORD_LEAST_CHARS, PASSWORD_MOST_CHARS);
    if (!text_is_utf8(password, strlen(password)) || !text_is_printable(password))
        return club_refuse(club, CLUB_BAD_PASSWORD, "A password must be printable text.");
    result = hash_turn_take(club, &turn);
    if (result != CLUB_OK)
        return result;
    if (sodium_init() < 0 ||
        crypto_pwhash_str(out, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
        result = club_refuse(club, CLUB_FAULT, "not enough memory to hash a password");
    close(turn);
    return result;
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

void club_set_address(struct club *club, const char *address)
{
    club->address = *address ? address : NULL;
}

/* Adds a wrong try to a tally, unless that is still waiting after the last. */
static enum club_result add_try(struct club *club, int free_tries, int *failed, int64_t *retry_at)
{
    int64_t now = club->now();
    int64_t wait = *retry_at - now;
    int64_t minutes = (wait + MINUTE_SECONDS - 1) / MINUTE_SECONDS;
    int doublings;

    /* A wait beyond the longest means that the clock has been set back. */
    if (wait > 0 && wait <= LONGEST_WAIT_SECONDS)
        return club_refuse(club, CLUB_TRY_LATER,
                           "Too many wrong passwords. Try again in %lld minute%s.",
                           (long long)minutes, text_plural(minutes));
    doublings = ++*failed - free_tries;
    if (doublings >= 0)
        *retry_at = now + (doublings < MOST_DOUBLINGS ? FIRST_WAIT_SECONDS << doublings
                                                      : LONGEST_WAIT_SECONDS);
    return CLUB_OK;
}

/* A try counts as wrong until it proves right, so hanging up or calling on many lines at once
 * earns no extra ones. */
static enum club_result count_try(struct club *club, struct player *player, const void *unused)
{
    enum club_result result =
        add_try(club, PASSWORD_FREE_TRIES, &player->failed_logins, &player->retry_at);
    struct address_tries tries;

    (void)unused;
    if (result != CLUB_OK || !club->address)
        return result;
    store_forget_address_tries(club->store, club->now() - ADDRESS_MEMORY_SECONDS);
    tries = store_address_tries(club->store, club->address);
    tries.at = club->now();
    result = add_try(club, ADDRESS_FREE_TRIES, &tries.failed, &tries.retry_at);
    store_put_address_tries(club->store, club->address, tries);
    return result;
}

/* The address gets back only this try, or one account would buy guesses at all the others. */
static enum club_result count_success(struct club *club, struct player *player, const void *unused)
{
    (void)unused;
    if (club->address) {
        struct address_tries tries = store_address_tries(club->store, club->address);

        tries.failed--;
        tries.retry_at = 0;
        store_put_address_tries(club->store, club->address, tries);
    }
    return forgive_tries(club, player, NULL);
}

static enum club_result verify(struct club *club, const struct player *stored, const char *password)
{
    enum club_result result = roster_edit(club, stored->id, count_try, NULL);

    if (result != CLUB_OK)
        return result;
    if (sodium_init() < 0 ||
        crypto_pwhash_str_verify(stored->password_hash, password, strlen(password)) != 0) {
        if (club->home->config.logging)
            log_write(club->home->path, stored->name, "wrong password%s%s",
                      club->address ? " from " : "", club->address ? club->address : "");
        return CLUB_WRONG_PASSWORD;
    }
    return roster_edit(club, stored->id, count_success, NULL);
}

enum club_result club_check_password(struct club *club, int64_t player, const char *password)
{
    struct player stored;
    enum club_result result = roster_get_active(club, player, &stored);
    int turn;

    if (result == CLUB_OK && !stored.password_hash[0])
        return CLUB_NO_PASSWORD;
    /* The turn comes first, or those who only wait for one would all count as wrong. */
    if (result == CLUB_OK)
        result = hash_turn_take(club, &turn);
    if (result != CLUB_OK)
        return result;
    result = verify(club, &stored, password);
    close(turn);
    return result;
}

char *player_proof(const struct player *player, char out[PROOF_BYTES])
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    char stamp[2 * STAMP_BYTES + 1];

    crypto_hash_sha256(hash, (const unsigned char *)player->password_hash,
                       strlen(player->password_hash));
    return text_format(out, PROOF_BYTES, "%lld-%s", (long long)player->id,
                       sodium_bin2hex(stamp, sizeof stamp, hash, STAMP_BYTES));
}
