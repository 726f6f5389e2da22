#include "public.h"

#include "output.h"
#include "player_commands.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

static json_t *sections_json(const struct public_sections *sections)
{
    json_t *list = json_array();

    for (const struct section *row = sections->rows; row < sections->rows + sections->count; row++)
        json_array_append_new(list, json_pack("{s:s, s:s, s:s, s:b}", "name", row->name, "title",
                                              row->title, "rating_list", row->rating_list,
                                              "tournament", row->kind == SECTION_TOURNAMENT));
    return list;
}

enum status public_print(struct call *call, public_fill *fill)
{
    struct public_sections sections = public_sections(call->club);
    json_t *document = json_pack("{s:o}", "sections", sections_json(&sections));
    enum status status = fill(call, &sections, document);

    if (status == STATUS_OK)
        output_json(document);
    else
        json_decref(document);
    free(sections.rows);
    return status;
}

enum status public_need_section(struct call *call, const struct public_sections *sections,
                                const char *name, const struct section **out)
{
    *out = public_section_find(sections, name);
    if (*out)
        return STATUS_OK;
    fault_set(&call->fault, STATUS_REFUSED, "there is no public section %s", TEXT_START(name, 40));
    return STATUS_REFUSED;
}

json_t *public_pick(json_t *object, const char *const *keys)
{
    json_t *picked = json_object();

    for (; *keys; keys++)
        json_object_set(picked, *keys, json_object_get(object, *keys));
    json_decref(object);
    return picked;
}

json_t *public_take_text(struct buf *text)
{
    json_t *string = json_string(buf_text(text));

    buf_free(text);
    return string;
}

static enum status fill_ratings(struct call *call, const struct public_sections *sections,
                                json_t *document)
{
    static const char *const keys[] = {"name", "rating", "wins", "losses", "draws", NULL};
    const char *name = call->option[OPTION_SECTION];
    const struct section *section;
    struct standings list = {0};
    json_t *players;
    json_t *ranks;
    enum status status;

    if (!name)
        name = public_section_find(sections, SECTION_DEFAULT) || sections->count == 0
                   ? SECTION_DEFAULT
                   : sections->rows[0].name;
    status = public_need_section(call, sections, name, &section);
    if (status != STATUS_OK)
        return status;
    status = call_check(call, club_standings(call->club, section, &list));
    players = json_array();
    ranks = json_array();
    for (size_t i = 0; i < list.count; i++) {
        json_array_append_new(players, public_pick(player_standing_json(&list.rows[i]), keys));
        json_array_append_new(ranks, json_integer(list.rows[i].rank));
    }
    json_object_update_new(document,
                           json_pack("{s:s, s:o, s:o}", "rating_list", section->rating_list,
                                     "players", players, "ranks", ranks));
    free(list.rows);
    return status;
}

enum status run_public_ratings(struct call *call)
{
    return public_print(call, fill_ratings);
}
