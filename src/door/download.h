/* D: games and icons for the caller to keep. */
#ifndef ZCHESS_DOOR_DOWNLOAD_H
#define ZCHESS_DOOR_DOWNLOAD_H

#include "visit.h"

void downloads_screen(struct visit *visit);

/* download_send.c */

/* Sends the bytes as a file by ZMODEM, and sets the notice to how that went. True if they went. */
bool download_send(struct visit *visit, const char *name, const char *bytes, size_t len);

#endif
