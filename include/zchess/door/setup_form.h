/* `zchess setup`: the full-screen form for ZCHESS.CFG and the sections. */
#ifndef ZCHESS_DOOR_SETUP_FORM_H
#define ZCHESS_DOOR_SETUP_FORM_H

#include "zchess/base/config.h"

enum setup_outcome {
    SETUP_LEFT, /* without saving */
    SETUP_SAVED,
    SETUP_SAVED_OPEN_DOOR, /* and the sysop asked to go on into the door */
};

/* Runs on standard input and output. The form starts from the home's ZCHESS.CFG, or from `fresh`
 * if it has none. Saving also does all that club_setup does, for which `program` is needed. */
enum status setup_form_run(const char *home_path, const struct config *fresh, const char *program,
                           enum setup_outcome *outcome, struct fault *fault);

#endif
