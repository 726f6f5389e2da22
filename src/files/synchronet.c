#include "zchess/files/synchronet.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/files/bbs_text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LOCK_WAIT_MS = 2000,
    WAITING_LIMIT_BYTES = 1024 * 1024,
};

static void add_telegram(struct buf *out, const struct remark *telegram, const struct buf *waiting)
{
    size_t start = out->len;
    char time[TIME_BYTES];

    buf_printf(out, "ZCHESS, %s: ", clock_format(telegram->at, CLOCK_SHORT, time));
    bbs_text_add_inert(out, telegram->text);
    buf_add_text(out, "\r\n");
    /* A run that was killed may have written it. */
    if (memmem(buf_text(waiting), waiting->len, out->data + start, out->len - start))
        buf_cut(out, start);
}

enum status synchronet_post(const char *data_folder, int64_t user, const struct remark *telegrams,
                            size_t count, struct fault *fault)
{
    char name[40];
    char *path =
        path_join(data_folder, text_format(name, sizeof name, "msgs/%04lld.msg", (long long)user));
    struct buf waiting = {0};
    struct buf text = {0};
    int fd;
    enum status status = file_open_to_add(path, 0660, LOCK_WAIT_MS, &fd, fault);

    if (status == STATUS_OK)
        status = file_read(path, WAITING_LIMIT_BYTES, &waiting, fault);
    for (size_t i = 0; i < count; i++)
        add_telegram(&text, &telegrams[i], &waiting);
    if (status == STATUS_OK)
        status = file_add(fd, path, &text, fault);
    if (fd >= 0)
        close(fd);
    buf_free(&text);
    buf_free(&waiting);
    free(path);
    return status;
}
