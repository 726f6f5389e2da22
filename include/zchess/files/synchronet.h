/* Synchronet's telegrams, which it shows to a user at their next logon. */
#ifndef ZCHESS_FILES_SYNCHRONET_H
#define ZCHESS_FILES_SYNCHRONET_H

#include "zchess/base/fault.h"
#include "zchess/store/talk.h"

/* Adds to msgs/NNNN.msg in Synchronet's data folder those of the telegrams that are not there. */
enum status synchronet_post(const char *data_folder, int64_t user, const struct remark *telegrams,
                            size_t count, struct fault *fault);

#endif
