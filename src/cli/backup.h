/* The commands of table_backup.c. */
#ifndef ZCHESS_CLI_BACKUP_H
#define ZCHESS_CLI_BACKUP_H

#include "call.h"

enum status run_backup(struct call *call);
enum status run_restore(struct call *call);
enum status run_check(struct call *call);
enum status run_lock(struct call *call);
enum status run_unlock(struct call *call);

#endif
