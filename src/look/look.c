#include "zchess/look/look.h"

#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

/* A theme or a piece set that has been asked for. */
struct entry {
    enum look_kind kind;
    char *name;
    char *mistake;
    struct theme theme;
    struct piece_sets pieces;
    struct entry *next;
};

struct look {
    const struct home *home;
    bool quiet;
    char wanted[LOOK_KINDS][LOOK_NAME_BYTES];
    const struct entry *in_use[LOOK_KINDS]; /* NULL until it is needed */
    struct entry *standard[LOOK_KINDS];     /* as built in, whatever the home has */
    struct entry *entries;
};

struct look *look_new(void)
{
    return memory_new(1, sizeof(struct look));
}

static void free_entries(struct entry *entry)
{
    while (entry) {
        struct entry *next = entry->next;

        free(entry->pieces.sizes);
        free(entry->mistake);
        free(entry->name);
        free(entry);
        entry = next;
    }
}

void look_free(struct look *look)
{
    free_entries(look->entries);
    for (int kind = 0; kind < LOOK_KINDS; kind++)
        free_entries(look->standard[kind]);
    free(look);
}

void look_set_home(struct look *look, const struct home *home)
{
    look->home = home;
}

void look_keep_quiet(struct look *look)
{
    look->quiet = true;
}

void look_log_mistake(const struct home *home, const char *mistake)
{
    log_write(home->path, "", "%s. The default is used.", mistake);
}

/* A theme starts as `base`. */
static struct entry *load(const struct home *home, enum look_kind kind, const char *name,
                          const struct theme *base)
{
    struct entry *entry = memory_new(1, sizeof *entry);
    struct buf origin = {0};
    struct lines lines;
    struct fault fault;
    enum status status = look_read(home, kind, name, &lines, &origin, &fault);

    *entry = (struct entry){kind, memory_copy_text(name), .theme = *base};
    if (status == STATUS_OK)
        status = kind == LOOK_THEME ? theme_parse(&lines, origin.data, &entry->theme, &fault)
                                    : pieces_parse(&lines, origin.data, &entry->pieces, &fault);
    if (status != STATUS_OK)
        entry->mistake = memory_copy_text(fault.text);
    lines_free(&lines);
    buf_free(&origin);
    return entry;
}

static const struct entry *standard(struct look *look, enum look_kind kind)
{
    if (!look->standard[kind])
        look->standard[kind] = load(NULL, kind, LOOK_STANDARD, &(struct theme){0});
    return look->standard[kind];
}

static const struct entry *find(struct look *look, enum look_kind kind, const char *name)
{
    struct entry *entry = look->entries;

    while (entry && (entry->kind != kind || strcasecmp(entry->name, name) != 0))
        entry = entry->next;
    if (entry)
        return entry;
    entry = load(look->home, kind, name, &standard(look, LOOK_THEME)->theme);
    entry->next = look->entries;
    look->entries = entry;
    if (entry->mistake && look->home && !look->quiet)
        look_log_mistake(look->home, entry->mistake);
    return entry;
}

static const char *sysops_choice(const struct home *home, enum look_kind kind)
{
    return !home ? "" : kind == LOOK_THEME ? home->config.theme : home->config.pieces;
}

static const struct entry *in_use(struct look *look, enum look_kind kind)
{
    const char *names[] = {look->wanted[kind], sysops_choice(look->home, kind)};

    for (size_t i = 0; !look->in_use[kind] && i < COUNT_OF(names); i++) {
        if (*names[i] && !find(look, kind, names[i])->mistake)
            look->in_use[kind] = find(look, kind, names[i]);
    }
    if (!look->in_use[kind])
        look->in_use[kind] = standard(look, kind);
    return look->in_use[kind];
}

void look_choose(struct look *look, enum look_kind kind, const char *name)
{
    text_copy(look->wanted[kind], LOOK_NAME_BYTES, name);
    look->in_use[kind] = NULL;
}

const char *look_mistake(struct look *look, enum look_kind kind, const char *name)
{
    return *name ? find(look, kind, name)->mistake : NULL;
}

const char *look_name(struct look *look, enum look_kind kind)
{
    return in_use(look, kind)->name;
}

const struct theme *look_theme(struct look *look)
{
    return &in_use(look, LOOK_THEME)->theme;
}

const struct piece_sets *look_pieces(struct look *look)
{
    return &in_use(look, LOOK_PIECES)->pieces;
}

const struct piece_set *look_large_pieces(struct look *look, int width, int height)
{
    const struct piece_set *set = pieces_largest(look_pieces(look), width, height);

    return set ? set : pieces_largest(&standard(look, LOOK_PIECES)->pieces, width, height);
}

void look_colour(struct look *look, struct screen *frame)
{
    const struct style *roles = look_theme(look)->roles;
    const struct cell *end = frame->cells + (size_t)frame->width * (size_t)frame->height;

    for (struct cell *cell = frame->cells; cell < end; cell++) {
        if (cell->style.paper == PAPER_OF_ROLE)
            cell->style = roles[cell->style.ink % ROLES];
    }
}

void look_add_mistakes(const struct home *home, struct buf *mistakes)
{
    struct look *look = look_new();

    look_set_home(look, home);
    look_keep_quiet(look);
    for (enum look_kind kind = LOOK_THEME; kind < LOOK_KINDS; kind++) {
        struct look_names names = look_list(home, kind);

        look_add_bad_names(home, kind, mistakes);
        look_mistake(look, kind, sysops_choice(home, kind));
        for (size_t i = 0; i < names.count; i++)
            look_mistake(look, kind, names.name[i]);
        free(names.name);
    }
    for (const struct entry *entry = look->entries; entry; entry = entry->next) {
        if (entry->mistake)
            buf_printf(mistakes, "%s\n", entry->mistake);
    }
    look_free(look);
}
