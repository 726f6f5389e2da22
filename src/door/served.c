#include "served.h"

#include "zchess/club/served.h"

#include <string.h>
#include <sys/socket.h>

enum status served_begin(struct visit *visit, struct caller *caller, struct fault *fault)
{
    char message[CALLER_MESSAGE_BYTES];
    ssize_t got = recv(visit->options->caller_fd, message, sizeof message, MSG_DONTWAIT);

    if (got < 0 || !caller_decode(message, (size_t)got, caller))
        return fault_set(fault, STATUS_REFUSED,
                         "--caller %d is no socket from this version of zchessd",
                         visit->options->caller_fd);
    visit->caller = caller;
    return STATUS_OK;
}

void served_report(const struct visit *visit, const struct player *player)
{
    char proof[PROOF_BYTES];

    if (visit->caller) {
        player_proof(player, proof);
        send(visit->options->caller_fd, proof, strlen(proof), MSG_DONTWAIT | MSG_NOSIGNAL);
    }
}

bool served_by_browser(const struct visit *visit)
{
    return visit->caller && strcmp(visit->caller->way, CALLER_BROWSER) == 0;
}
