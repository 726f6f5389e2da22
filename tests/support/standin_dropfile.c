#include "standin_dropfile.h"

#include "unit.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <fnmatch.h>

#define BOARD "Stand-in BBS"
#define SYSOP "Sysop"

/* In the writers '\n' ends a line; the file gets CR LF. */

static long long seconds(const struct standin_caller *caller)
{
    return (long long)caller->minutes * MINUTE_SECONDS;
}

static void add_door_sys(struct buf *out, const struct standin_caller *caller)
{
    static const char *const modes[] = {"NG", "GR", "RIP"};

    buf_printf(out, "COM1:\n38400\n8\n%d\n38400\nY\nN\nY\nY\n", caller->node);
    buf_printf(out, "%s\nAnytown\n555-0100\n555-0101\n" STANDIN_PASSWORD "\n", caller->real_name);
    buf_printf(out, "%d\n1\n01/02/26\n%lld\n%d\n%s\n24\n", caller->security,
               seconds(caller) < INT16_MAX ? seconds(caller) : INT16_MAX, caller->minutes,
               modes[caller->graphics]);
    buf_printf(out, "N\n\n0\n12/31/99\n%d\nZ\n0\n0\n0\n999\n", caller->number);
    buf_printf(out, "01/01/80\n/bbs/\n/bbs/gen/\n" SYSOP "\n%s\n", caller->name);
    buf_add_text(out, "00:00\nY\nN\nY\n7\n0\n01/02/26\n12:00\n11:00\n999\n0\n0\n0\n\n0\n0\n");
}

static void add_door32(struct buf *out, const struct standin_caller *caller)
{
    static const int emulations[] = {0, 1, 3};

    buf_printf(out, "%d\n%d\n38400\n" BOARD "\n%d\n%s\n%s\n%d\n%d\n%d\n%d\n",
               caller->socket ? 2 : 0, caller->handle, caller->number, caller->real_name,
               caller->name, caller->security, caller->minutes, emulations[caller->graphics],
               caller->node);
}

static void add_dorinfo(struct buf *out, const struct standin_caller *caller)
{
    const char *last = caller->name + strcspn(caller->name, " ");

    buf_printf(out, BOARD "\n" SYSOP "\n\nCOM1\n38400 BAUD,N,8,1\n0\n%.*s\n%s\nAnytown\n",
               (int)(last - caller->name), caller->name, *last ? last + 1 : "");
    buf_printf(out, "%d\n%d\n%d\n", caller->graphics != STANDIN_ASCII, caller->security,
               caller->minutes);
}

static void add_chain(struct buf *out, const struct standin_caller *caller)
{
    buf_printf(out, "%d\n%s\n%s\n\n40\nF\n0\n01/02/26\n80\n24\n", caller->number, caller->name,
               caller->real_name);
    buf_printf(out, "%d\n0\n0\n%d\n1\n%lld\n", caller->security, caller->graphics != STANDIN_ASCII,
               seconds(caller));
    buf_add_text(out, "/bbs/gfiles/\n/bbs/data/\nnode.log\n38400\n1\n" BOARD "\n" SYSOP "\n"
                      "43200\n0\n0\n0\n0\n0\n8N1\n");
}

static void add_bbsdev(struct buf *out, const struct standin_caller *caller)
{
    char log_off[TIME_BYTES];

    if (caller->socket)
        buf_printf(out, "1.0\nsocket\n%d\n", caller->handle);
    else
        buf_add_text(out, "1.0\nstdio\n\n");
    buf_printf(out, "%s\n%d\n80\n24\n%c\n%c\n\n", caller->name, caller->number,
               caller->graphics != STANDIN_ASCII ? 'Y' : 'N',
               caller->graphics == STANDIN_RIP ? 'Y' : 'N');
    buf_printf(out, "%s\n%s\nen-US\nStand-in 1.0\n" BOARD "\n" SYSOP "\n%d\n%d\nN\n",
               clock_format(clock_now() + seconds(caller), CLOCK_ISO_8601, log_off),
               caller->charset ? caller->charset : "IBM437", caller->security, caller->node);
}

struct standin_caller standin_caller(const char *name, int number)
{
    return (struct standin_caller){.name = name,
                                   .number = number,
                                   .node = 1,
                                   .security = 50,
                                   .minutes = 60,
                                   .graphics = STANDIN_ANSI,
                                   .handle = -1,
                                   .charset = "IBM437"};
}

const char *standin_dropfile(struct scratch *scratch, const char *name,
                             struct standin_caller caller)
{
    static const struct {
        const char *pattern;
        void (*add)(struct buf *out, const struct standin_caller *caller);
    } writers[] = {
        {"DOOR.SYS", add_door_sys}, {"DOOR32.SYS", add_door32}, {"DORINFO*.DEF", add_dorinfo},
        {"CHAIN.TXT", add_chain},   {"BBSDEV.DRP", add_bbsdev},
    };
    struct buf lines = {0};
    struct buf bytes = {0};

    if (!caller.real_name)
        caller.real_name = caller.name;
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        if (fnmatch(writers[i].pattern, path_name(name), FNM_CASEFOLD) == 0)
            writers[i].add(&lines, &caller);
    }
    if (lines.len == 0)
        fail_msg("%s is not the name of a drop file", name);
    for (const char *at = buf_text(&lines); *at; at++) {
        if (*at == '\n')
            buf_add_char(&bytes, '\r');
        buf_add_char(&bytes, *at);
    }
    buf_free(&lines);
    return scratch_write(scratch, name, scratch_keep(scratch, buf_take(&bytes)));
}
