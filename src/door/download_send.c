#include "download.h"

#include "handout.h"
#include "relay.h"
#include "zchess/base/log.h"

#include <errno.h>

/* Not --escape, which needs a ZSINIT frame that Synchronet's receiver does not answer. */
#define USUAL_COMMAND "sz --zmodem --binary --quiet"

static enum relay_end send_by(struct visit *visit, const char *command, const char *name,
                              struct relay_job *job)
{
    struct arguments words;
    enum relay_end end;
    int cause;

    errno = EINVAL;
    if (arguments_split(command, &words, &job->fault) != STATUS_OK)
        return RELAY_NOT_STARTED;
    arguments_add(&words, name);
    job->plan.words = words.word;
    end = relay_run(visit, job);
    cause = errno;
    arguments_free(&words);
    errno = cause;
    return end;
}

/* A setting that cannot be run is passed over, since one from 1.7 names a DOS program. */
static enum relay_end send_file(struct visit *visit, const char *name, struct relay_job *job)
{
    const char *command = visit->config->download_command;

    if (*command) {
        enum relay_end end = send_by(visit, command, name, job);

        if (end != RELAY_NOT_STARTED)
            return end;
        log_write(visit->options->home_path, visit_name(visit), "download_command: %s",
                  job->fault.text);
    }
    return send_by(visit, USUAL_COMMAND, name, job);
}

bool download_send(struct visit *visit, const char *name, const char *bytes, size_t len)
{
    char greeting[200];
    struct relay_job job = {.kind = RELAY_TRANSFER, .greeting = greeting};
    char *folder = handout_open(&job.fault);
    enum relay_end end = RELAY_NOT_STARTED;
    bool no_sender = false;
    bool sent;

    text_format(greeting, sizeof greeting,
                "Sending %s, %zu bytes, by ZMODEM.\n"
                "Start your terminal's download now, or press Ctrl-X three times to go back.",
                name, len);
    job.plan.folder = folder;
    if (folder && handout_add(folder, name, bytes, len, &job.fault) == STATUS_OK) {
        end = send_file(visit, name, &job);
        no_sender = end == RELAY_NOT_STARTED && errno == ENOENT;
    }
    handout_close(folder);
    relay_explain(visit, &job, end, "The download");
    sent = end == RELAY_EXITED && job.code == 0;
    if (sent)
        ui_tell(visit->ui, "Sent %s.", name);
    else if (no_sender)
        ui_refuse(visit->ui,
                  "This door cannot send files: the sysop has not installed sz (lrzsz).");
    return sent;
}
