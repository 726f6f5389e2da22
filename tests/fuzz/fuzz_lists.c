/* The sysop's smaller files: 3RDPARTY.DAT, NET.CFG, themes and piece sets. */
#include "fuzz.h"

#include "zchess/files/third_party.h"
#include "zchess/look/pieces.h"
#include "zchess/net/links.h"

static void read_addons(const uint8_t *data, size_t size)
{
    struct addons addons = {0};
    struct fault fault;

    fuzz_accepted(third_party_parse((const char *)data, size, &addons, &fault), &fault);
    for (size_t i = 0; i < addons.count; i++)
        assert(text_is_printable(addons.rows[i].title) && addons.rows[i].command.count > 0);
    addons_free(&addons);
}

static void read_links(const struct lines *lines)
{
    struct buf warnings = {0};
    struct links links;
    struct fault fault;

    if (fuzz_accepted(links_parse(lines, "input", &links, &warnings, &fault), &fault))
        assert(links.count <= LINKS_MOST);
    links_free(&links);
    buf_free(&warnings);
}

static void read_look(const struct lines *lines)
{
    struct piece_sets sets = {0};
    struct theme theme = {0};
    struct fault fault;

    fuzz_accepted(theme_parse(lines, "input", &theme, &fault), &fault);
    if (fuzz_accepted(pieces_parse(lines, "input", &sets, &fault), &fault)) {
        for (const struct piece_set *set = sets.sizes; set && set < sets.sizes + sets.count; set++)
            assert(set->width <= PIECE_MOST_WIDTH && set->height <= PIECE_MOST_HEIGHT);
    }
    free(sets.sizes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct lines lines;

    read_addons(data, size);
    if (fuzz_lines(data, size, &lines)) {
        read_links(&lines);
        read_look(&lines);
    }
    lines_free(&lines);
    return 0;
}
