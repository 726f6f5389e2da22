#include "press.h"

#include "zchess/base/clock.h"
#include "zchess/base/embedded.h"
#include "zchess/base/file.h"
#include "zchess/files/bulletin.h"

#include <assert.h>
#include <stdlib.h>

#define TEMPLATE_FOLDER "bulletins"

static struct template *read_own(struct night *night, const char *path,
                                 const struct template_form *form)
{
    struct template *template = NULL;
    struct lines lines;
    struct fault fault;
    enum status status = lines_load(path, TEMPLATE_FILE_LIMIT, &lines, &fault);

    if (status == STATUS_OK && lines.count == 0)
        status = fault_set(&fault, STATUS_REFUSED, "%s is empty", path);
    if (status == STATUS_OK)
        status = template_parse(&lines, path, form, &template, &fault);
    if (status != STATUS_OK)
        report_warning(night->report, "%s. The original template is used.", fault.text);
    lines_free(&lines);
    return template;
}

static struct template *read_original(const struct embedded *original,
                                      const struct template_form *form)
{
    struct template *template;
    struct lines lines;
    struct fault fault;

    lines_parse(original->text, original->len, original->path, &lines, &fault);
    template_parse(&lines, original->path, form, &template, &fault);
    assert(template);
    lines_free(&lines);
    return template;
}

static void offer_for_editing(struct night *night, const struct embedded *original,
                              const char *path)
{
    char *folder = home_resolve(club_home(night->club), TEMPLATE_FOLDER);
    struct fault fault;
    enum status status = folder_make(folder, 02775, &fault);

    if (status == STATUS_OK)
        status = file_replace(path, original->text, original->len, 0664, &fault);
    report_check(night->report, status, fault.text);
    free(folder);
}

struct template *press_template(struct night *night, const char *name,
                                const struct template_form *form)
{
    char file[64];
    const struct embedded *original =
        embedded_find(text_format(file, sizeof file, TEMPLATE_FOLDER "/%s.tpl", name));
    char *path = home_resolve(club_home(night->club), file);
    struct template *template = NULL;

    if (file_exists(path))
        template = read_own(night, path, form);
    else if (!night->report->dry_run)
        offer_for_editing(night, original, path);
    free(path);
    return template ? template : read_original(original, form);
}

struct template_values press_begin(const struct night *night)
{
    struct template_values values = {0};
    char date[TIME_BYTES];

    template_values_add(&values, "%s", club_home(night->club)->config.bbs_name);
    template_values_add(&values, "%s", clock_format(club_now(night->club), CLOCK_DATE, date));
    return values;
}

void press_print(struct night *night, const char *name, const char *title,
                 const struct template *template, struct template_values *values,
                 const struct position *board)
{
    const struct home *home = club_home(night->club);
    const struct bulletin bulletin = {name, title, template, values, board};
    char *folder = home_resolve(home, home->config.bulletins_path);
    bool dry_run = night->report->dry_run;
    struct fault fault;
    enum status status = dry_run ? STATUS_OK : folder_make(folder, 02775, &fault);
    int changed = 0;

    /* Yesterday's bulletin is better than one made from half a reading. */
    if (night_read_ok(night) && status == STATUS_OK)
        status = bulletin_write(&bulletin, folder, dry_run, &changed, &fault);
    report_check(night->report, status, fault.text);
    report_count(night->report, "bulletins", changed > 0);
    template_values_free(values);
    free(folder);
}
