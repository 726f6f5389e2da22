/* Text in files that a BBS shows to its users. */
#ifndef ZCHESS_FILES_BBS_TEXT_H
#define ZCHESS_FILES_BBS_TEXT_H

#include "zchess/base/buf.h"

/* Adds one line's text as CP437. */
void bbs_text_add(struct buf *out, const char *text);

/* The same for what a player wrote, which must not become one of the codes that hosts obey in such
 * files: |07, @HANGUP@ or %UN. Each character keeps its one cell. */
void bbs_text_add_inert(struct buf *out, const char *text);

#endif
