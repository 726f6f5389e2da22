/* O: the sysop's add-ons. */
#ifndef ZCHESS_DOOR_ADDONS_H
#define ZCHESS_DOOR_ADDONS_H

#include "visit.h"

#define ADDON_DROPFILE "DOOR.SYS"
#define ADDON_INPLAY "INPLAY.DAT"

void addons_screen(struct visit *visit);

/* addon_files.c */

/* Writes DOOR.SYS, DOOR32.SYS and INPLAY.DAT. They are made afresh, since the BBS's own drop file
 * may hold a password. `program` is the path of zchess. */
enum status addon_write_files(struct visit *visit, const char *folder, const char *program,
                              struct fault *fault);

#endif
