#include "zchess/files/player_lists.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

bool player_list_is_shared(const char *list)
{
    return strcmp(list, SECTION_DEFAULT) == 0;
}

static bool find_list_of(const struct home *home, const char *name, char list[SECTION_BYTES])
{
    struct section section;
    struct fault fault;

    if (section_load(&section, home, name, NULL, &fault) != STATUS_OK)
        return false;
    text_copy(list, SECTION_BYTES, section.rating_list);
    return true;
}

static char *folder_if_on(const struct home *home, const char *section, const char *list)
{
    char used[SECTION_BYTES];
    char path[64];

    if (!find_list_of(home, section, used) || strcmp(used, list) != 0)
        return NULL;
    return home_resolve(home, text_format(path, sizeof path, "sections/%s", section));
}

char *player_list_folder(const struct home *home, const char *list)
{
    char *folder = player_list_is_shared(list) ? home_resolve(home, home->config.players_path)
                                               : folder_if_on(home, list, list);
    struct section_names sections = folder ? (struct section_names){0} : section_list(home);

    for (size_t i = 0; !folder && i < sections.count; i++)
        folder = folder_if_on(home, sections.name[i], list);
    free(sections.name);
    return folder;
}

static void add_once(struct section_names *names, const char *name)
{
    if (section_is_listed(names, name))
        return;
    names->name = memory_grow(names->name, names->count, sizeof *names->name);
    text_copy(names->name[names->count++], SECTION_BYTES, name);
}

struct section_names player_list_names(const struct home *home)
{
    struct section_names sections = section_list(home);
    struct section_names lists = {0};
    char list[SECTION_BYTES];

    add_once(&lists, SECTION_DEFAULT);
    for (size_t i = 0; i < sections.count; i++) {
        if (find_list_of(home, sections.name[i], list))
            add_once(&lists, list);
    }
    free(sections.name);
    return lists;
}
