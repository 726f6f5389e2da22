/* Where each rating list keeps its player files. */
#ifndef ZCHESS_FILES_PLAYER_LISTS_H
#define ZCHESS_FILES_PLAYER_LISTS_H

#include "zchess/base/section.h"

/* Whether it is the list that all homes with one players_path have in common. */
bool player_list_is_shared(const char *list);

/* players_path for the shared list. For another, the folder of a section that is rated on it: the
 * one of the same name, or else the first. NULL if there is none. The caller frees it. */
char *player_list_folder(const struct home *home, const char *list);

/* The names of the lists that the home's sections use, the shared one first in any case. The caller
 * frees `name`. */
struct section_names player_list_names(const struct home *home);

#endif
