#include "look.h"

#include "art.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/door/looks.h"

#include <stdlib.h>

struct screen_file {
    bool looked_for;
    struct art *art;
};

struct gallery {
    struct screen_file screens[OWN_SCREENS][ART_FORMATS];
};

struct gallery *gallery_new(void)
{
    return memory_new(1, sizeof(struct gallery));
}

void gallery_free(struct gallery *gallery)
{
    for (int i = 0; i < OWN_SCREENS * ART_FORMATS; i++)
        art_free(gallery->screens[i / ART_FORMATS][i % ART_FORMATS].art);
    free(gallery);
}

/* `*out` is NULL if the home has no such file. `name` gets the file's. */
static enum status load_art(const struct home *home, enum own_screen which, enum art_format format,
                            char name[LOOK_NAME_BYTES], struct art **out, struct fault *fault)
{
    static const char *const names[OWN_SCREENS] = {"OPENING", "MENU", "HELP", "GOODBYE"};
    char *folder = home_resolve(home, "screens");
    char *path = path_find(folder, text_format(name, LOOK_NAME_BYTES, "%s.%s", names[which],
                                               format == ART_ANSI ? "ANS" : "TXT"));
    struct buf bytes = {0};
    bool there = file_exists(path);
    enum status status = there ? file_read(path, ART_FILE_LIMIT, &bytes, fault) : STATUS_OK;

    *out = NULL;
    if (there && status == STATUS_OK)
        status = art_parse(buf_text(&bytes), bytes.len, format, path, out, fault);
    buf_free(&bytes);
    free(path);
    free(folder);
    return status;
}

static const struct art *art_of(struct gallery *gallery, const struct home *home,
                                enum own_screen which, enum art_format format)
{
    struct screen_file *file = &gallery->screens[which][format];
    char name[LOOK_NAME_BYTES];
    struct fault fault;

    if (!file->looked_for && load_art(home, which, format, name, &file->art, &fault) != STATUS_OK)
        look_log_mistake(home, fault.text);
    file->looked_for = true;
    return file->art;
}

const struct art *gallery_art(struct gallery *gallery, const struct home *home,
                              enum own_screen which, bool plain)
{
    const struct art *art = art_of(gallery, home, which, plain ? ART_TEXT : ART_ANSI);

    return art ? art : art_of(gallery, home, which, plain ? ART_ANSI : ART_TEXT);
}

static void check_screens(const struct home *home, struct look_names *screens, struct buf *mistakes)
{
    *screens = (struct look_names){0};
    for (unsigned i = 0; i < OWN_SCREENS * ART_FORMATS; i++) {
        char name[LOOK_NAME_BYTES];
        struct fault fault;
        struct art *art;

        if (load_art(home, i / ART_FORMATS, i % ART_FORMATS, name, &art, &fault) != STATUS_OK)
            buf_printf(mistakes, "%s\n", fault.text);
        if (!art)
            continue;
        screens->name = memory_grow(screens->name, screens->count, sizeof *screens->name);
        text_copy(screens->name[screens->count++], LOOK_NAME_BYTES, name);
        art_free(art);
    }
}

void look_check(const struct home *home, struct look_names *screens, struct buf *mistakes)
{
    look_add_mistakes(home, mistakes);
    check_screens(home, screens, mistakes);
}
