/* `zchess player show`. */
#include "archive.h"
#include "output.h"
#include "zchess/base/clock.h"
#include "zchess/club/archive_words.h"

enum {
    GRAPH_COLUMNS = 79,
    GRAPH_ROWS = 10,
    NAME_CELLS = 30,
};

static json_t *score_json(const char *name, struct score score)
{
    return json_pack("{s:s, s:i, s:i, s:i}", "name", name, "wins", score.wins, "losses",
                     score.losses, "draws", score.draws);
}

static void print_json(const struct profile *profile)
{
    json_t *document = score_json(profile->standing.name, profile->standing.score);
    json_t *history = json_array();
    json_t *rivals = json_array();
    char time[TIME_BYTES];

    for (size_t i = 0; i < profile->ratings.count; i++) {
        const struct rating_point *point = &profile->ratings.rows[i];

        json_array_append_new(history, json_pack("{s:s, s:i}", "at",
                                                 clock_format(point->at, CLOCK_ISO_8601, time),
                                                 "rating", point->rating));
    }
    for (size_t i = 0; i < profile->rivals.count; i++)
        json_array_append_new(
            rivals, score_json(profile->rivals.rows[i].name, profile->rivals.rows[i].score));
    json_object_update_new(document,
                           json_pack("{s:i, s:o, s:o}", "rating", profile->standing.rating,
                                     "history", history, "opponents", rivals));
    output_json(document);
}

static void print_text(const struct profile *profile, const char *list)
{
    const struct standing *standing = &profile->standing;
    struct buf graph = {0};

    output_line("%s: %d on the %s list. Won %d, lost %d, drawn %d.", standing->name,
                standing->rating, list, standing->score.wins, standing->score.losses,
                standing->score.draws);
    ratings_add_graph(&graph, &profile->ratings, GRAPH_COLUMNS, GRAPH_ROWS, false);
    ratings_add_sentence(&graph, &profile->ratings);
    output_blank_line();
    output_lines("", graph.data);
    if (profile->rivals.count > 0) {
        output_blank_line();
        output_line("%-*s    Won   Lost  Drawn", NAME_CELLS, "Against");
    }
    for (size_t i = 0; i < profile->rivals.count; i++) {
        const struct rival *rival = &profile->rivals.rows[i];

        output_line("%-*s %6d %6d %6d", output_pad(rival->name, NAME_CELLS), rival->name,
                    rival->score.wins, rival->score.losses, rival->score.draws);
    }
    buf_free(&graph);
}

enum status run_player_show(struct call *call)
{
    struct profile profile = {0};
    struct section section;
    struct player player;
    enum status status = call_section(call, &section);

    if (status == STATUS_OK)
        status = call_find_player(call, call->words[0], &player);
    if (status == STATUS_OK)
        status = call_check(call, club_profile(call->club, NULL, &section, &player, &profile));
    if (status == STATUS_OK && call->option[OPTION_JSON])
        print_json(&profile);
    else if (status == STATUS_OK)
        print_text(&profile, section.rating_list);
    profile_free(&profile);
    return status;
}
