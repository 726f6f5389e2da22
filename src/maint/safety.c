#include "zchess/maint/safety.h"

#include "zchess/base/text.h"
#include "zchess/club/recovery.h"
#include "zchess/store/audit.h"

#include <string.h>

static void pass_on(struct report *report, const struct buf *lines, bool warn)
{
    for (const char *line = buf_text(lines); *line; line += strspn(line, "\n")) {
        int len = (int)strcspn(line, "\n");

        (warn ? report_warning : report_deed)(report, "%.*s", len, line);
        line += len;
    }
}

static bool close_account(struct report *report, struct account *account, enum status status,
                          const struct fault *fault)
{
    pass_on(report, &account->done, false);
    pass_on(report, &account->warnings, true);
    account_free(account);
    return report_check(report, status, fault->text);
}

bool maint_recover(const struct home *home, int64_t (*now)(void), struct report *report)
{
    struct account account = {0};
    struct fault damage;
    struct fault fault;
    enum status status = club_recover(home, now, report->dry_run, &damage, &account, &fault);
    bool damaged = damage.text[0];

    if (damaged)
        report_warning(report, "The database was damaged: %s.", damage.text);
    report_count(report, "recovered", damaged && status == STATUS_OK);
    return close_account(report, &account, status, &fault) && !(damaged && report->dry_run);
}

void maint_audit(struct club *club, struct report *report)
{
    struct audit audit = {0};
    struct fault fault;

    store_audit_games(club_store(club), &audit);
    store_audit_ledger(club_store(club), &audit);
    if (report_check(report, store_check(club_store(club), &fault), fault.text)) {
        pass_on(report, &audit.listed, true);
        if (audit.problems > 0)
            report_warning(report, "The audit found %lld problem%s, and changed nothing.",
                           (long long)audit.problems, text_plural(audit.problems));
        else
            report_deed(report,
                        "Audited the games and the ledger: every move and rating is right.");
        report_count(report, "audit_problems", audit.problems);
    }
    buf_free(&audit.listed);
}

void maint_backup(struct club *club, struct report *report)
{
    struct account account = {0};
    struct fault fault;
    enum status status = club_backup_nightly(club, report->dry_run, &account, &fault);

    report_count(report, "backups", account.done.len > 0);
    close_account(report, &account, status, &fault);
}
