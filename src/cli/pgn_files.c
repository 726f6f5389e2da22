/* Each thread cuts a batch from the file, reads its games, and waits its turn to hand them over. */
#include "pgn_files.h"

#include "output.h"
#include "zchess/base/memory.h"
#include "zchess/base/threads.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    WORKER_LIMIT = 32, /* more would need more memory, and wait for the file */
    HELD_GAMES = 256,  /* by one thread */
    PROGRESS_GAMES = 20000,
};

struct job {
    struct pgn_files *files;
    const char *name;
    FILE *file;
    int error; /* errno of a failed read */

    pthread_mutex_t input; /* guards these two */
    struct pgn_stream stream;
    size_t tickets;

    pthread_mutex_t output; /* guards `turn`; the rest is for the thread whose turn it is */
    pthread_cond_t turn_changed;
    size_t turn;
    _Atomic enum status stop;
};

static size_t read_file(void *source, char *bytes, size_t len)
{
    struct job *job = source;
    size_t got = fread(bytes, 1, len, job->file);

    if (ferror(job->file))
        job->error = errno;
    return got;
}

static void hand_over(struct job *job, struct pgn_entry *entry)
{
    struct pgn_files *files = job->files;
    struct pgn_place place = {job->name, ++files->games};

    if (entry->fault) {
        files->bad_games++;
        output_progress_end();
        output_message("%s: game %zu, %s", place.file, place.number, entry->fault);
    }
    job->stop = files->take(files->context, place, entry);
    if (files->games % PROGRESS_GAMES == 0 && !(files->prints && isatty(STDOUT_FILENO)))
        output_progress("%zu games", files->games);
}

static void await_turn(struct job *job, size_t ticket)
{
    pthread_mutex_lock(&job->output);
    while (job->turn != ticket)
        pthread_cond_wait(&job->turn_changed, &job->output);
    pthread_mutex_unlock(&job->output);
}

static void end_turn(struct job *job)
{
    pthread_mutex_lock(&job->output);
    job->turn++;
    pthread_cond_broadcast(&job->turn_changed);
    pthread_mutex_unlock(&job->output);
}

static void read_batch(struct job *job, struct pgn_batch batch, size_t ticket,
                       struct pgn_entry *held)
{
    size_t count;

    do {
        for (count = 0;
             count < HELD_GAMES && pgn_batch_read(&batch, job->files->keep, &held[count]);)
            count++;
        await_turn(job, ticket);
        for (size_t i = 0; i < count; i++) {
            if (job->stop == STATUS_OK)
                hand_over(job, &held[i]);
            pgn_entry_free(&held[i]);
        }
    } while (count == HELD_GAMES);
    end_turn(job);
}

static void *work(void *argument)
{
    struct job *job = argument;
    struct pgn_entry *held = memory_resize(NULL, HELD_GAMES, sizeof *held);
    char *copy = memory_resize(NULL, PGN_BATCH_BYTES, 1);
    struct pgn_batch batch;

    pthread_mutex_lock(&job->input);
    while (job->stop == STATUS_OK && pgn_stream_next(&job->stream, &batch)) {
        size_t ticket = job->tickets++;

        /* A large batch is read where it lies, so that there is never more than one. */
        if (batch.len > PGN_BATCH_BYTES) {
            read_batch(job, batch, ticket, held);
            continue;
        }
        batch.text = memcpy(copy, batch.text, batch.len);
        pthread_mutex_unlock(&job->input);
        read_batch(job, batch, ticket, held);
        pthread_mutex_lock(&job->input);
    }
    pthread_mutex_unlock(&job->input);
    free(copy);
    free(held);
    return NULL;
}

static void run_job(struct job *job)
{
    job->stream = (struct pgn_stream){.read = read_file, .source = job};
    threads_run(job->files->threads < WORKER_LIMIT ? job->files->threads : WORKER_LIMIT, work, job);
    output_progress_end();
    pgn_stream_free(&job->stream);
}

/* Returns the status with which `take` stopped. `*trouble` rises to that of a failed read. */
static enum status read_named(struct pgn_files *files, const char *path, enum status *trouble)
{
    bool piped = strcmp(path, "-") == 0;
    size_t earlier_games = files->games;
    struct job job = {.files = files,
                      .name = piped ? "standard input" : path,
                      .input = PTHREAD_MUTEX_INITIALIZER,
                      .output = PTHREAD_MUTEX_INITIALIZER,
                      .turn_changed = PTHREAD_COND_INITIALIZER};

    job.file = piped ? stdin : fopen(path, "rbe");
    if (job.file)
        run_job(&job);
    else
        job.error = errno;
    if (job.file && !piped)
        fclose(job.file);
    if (job.error) {
        bool misnamed = job.error == ENOENT || job.error == ENOTDIR || job.error == EISDIR ||
                        job.error == ENAMETOOLONG;

        output_message("cannot read %s: %s", job.name, strerror(job.error));
        files->bad_files++;
        *trouble = misnamed && *trouble != STATUS_SYSTEM ? STATUS_REFUSED : STATUS_SYSTEM;
    } else if (files->games == earlier_games) {
        output_message("warning: %s has no games", job.name);
    }
    return job.stop;
}

enum status pgn_files_read(const struct call *call, struct pgn_files *files)
{
    enum status trouble = STATUS_OK;

    for (size_t i = 0; i < call->count; i++) {
        enum status status = read_named(files, call->words[i], &trouble);

        if (status != STATUS_OK)
            return status;
    }
    return trouble == STATUS_OK && files->bad_games > 0 ? STATUS_REFUSED : trouble;
}
