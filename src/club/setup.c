#include "zchess/club/setup.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/section.h"
#include "zchess/base/text.h"
#include "zchess/club/recovery.h"
#include "zchess/files/third_party.h"
#include "zchess/store/homes.h"

#include <sodium.h>
#include <stdlib.h>

struct setup {
    struct home home;
    struct store *store;
    char uid[HOME_ID_CHARS + 2];
    bool first_time;
    struct buf *report;
    struct fault *fault;
};

static enum status need_config(const char *path, const struct config *config, struct setup *setup)
{
    char *file = home_config_path(path);
    enum status status = folder_make(path, 02775, setup->fault);

    if (status == STATUS_OK && !file_exists(file)) {
        status = config_save(config, file, setup->fault);
        buf_add_text(setup->report, CONFIG_FILE "\n");
    }
    free(file);
    return status;
}

static enum status need_database(struct setup *setup)
{
    char *folder = home_resolve(&setup->home, setup->home.config.players_path);
    char *file = path_join(folder, STORE_FILE);
    enum status status;

    if (!file_exists(file))
        buf_printf(setup->report, "%s/" STORE_FILE "\n", setup->home.config.players_path);
    status = store_create(folder, &setup->store, setup->fault);
    free(file);
    free(folder);
    return status;
}

static bool register_home(void *context)
{
    struct setup *setup = context;

    store_put_home(setup->store, setup->uid, setup->home.path);
    return true;
}

static bool has_sections(const struct home *home)
{
    struct section_names present = section_list(home);

    free(present.name);
    return present.count > 0;
}

/* A home that has lost its id gets the old one back, and with it its games. One with no sections is
 * new, and must not take the id of a home that has moved away from this path. */
static enum status write_id(struct setup *setup, const char *file)
{
    unsigned char random[HOME_ID_CHARS / 2];
    char line[HOME_ID_CHARS + 2];

    if (!has_sections(&setup->home) || !store_home_at(setup->store, setup->home.path, setup->uid)) {
        if (sodium_init() < 0)
            return fault_set(setup->fault, STATUS_SYSTEM, "cannot start libsodium");
        randombytes_buf(random, sizeof random);
        sodium_bin2hex(setup->uid, sizeof setup->uid, random, sizeof random);
        setup->first_time = true;
    }
    if (store_check(setup->store, setup->fault) != STATUS_OK)
        return STATUS_SYSTEM;
    buf_add_text(setup->report, HOME_ID_FILE "\n");
    text_format(line, sizeof line, "%s\n", setup->uid);
    return file_replace(file, line, HOME_ID_CHARS + 1, 0644, setup->fault);
}

static enum status need_id(struct setup *setup)
{
    char *file = path_join(setup->home.path, HOME_ID_FILE);
    enum status status = file_exists(file) ? home_read_id(&setup->home, setup->uid, setup->fault)
                                           : write_id(setup, file);

    free(file);
    if (status != STATUS_OK)
        return status;
    store_write(setup->store, register_home, setup);
    return store_check(setup->store, setup->fault);
}

/* A section that the sysop has removed does not come back. */
static enum status need_sections(struct setup *setup)
{
    static const char *const names[] = {"OPEN",  "REAL1", "REAL2", "REAL3",
                                        "REAL4", "REAL5", "REAL6"};
    bool wanted = setup->first_time || !has_sections(&setup->home);
    enum status status = STATUS_OK;

    for (size_t i = 0; wanted && status == STATUS_OK && i < COUNT_OF(names); i++) {
        bool made;

        status = section_create(&setup->home, names[i], &made, setup->fault);
        if (made)
            buf_printf(setup->report, "sections/%s\n", names[i]);
    }
    return status;
}

static enum status need_bulletins_folder(struct setup *setup)
{
    char *folder = home_resolve(&setup->home, setup->home.config.bulletins_path);
    enum status status;

    if (!folder_exists(folder))
        buf_printf(setup->report, "%s\n", setup->home.config.bulletins_path);
    status = folder_make(folder, 02775, setup->fault);
    free(folder);
    return status;
}

static enum status need_local_script(struct setup *setup, const char *program)
{
    char *file = path_join(setup->home.path, "local.sh");
    struct buf script = {0};
    enum status status = STATUS_OK;

    if (!file_exists(file)) {
        buf_add_text(&script, "#!/bin/sh\n# Enters the door as the sysop.\nprogram=");
        text_add_shell_word(&script, program);
        buf_add_text(&script, "\n[ -x \"$program\" ] || program=zchess\n"
                              "exec \"$program\" --home \"$(dirname -- \"$0\")\" --local \"$@\"\n");
        status = file_replace(file, script.data, script.len, 0770, setup->fault);
        buf_add_text(setup->report, "local.sh\n");
    }
    buf_free(&script);
    free(file);
    return status;
}

enum status club_setup(const char *path, const struct config *config, const char *program,
                       struct buf *report, struct fault *fault)
{
    struct setup setup = {.report = report, .fault = fault};
    enum status status = need_config(path, config, &setup);
    char *real_path = status == STATUS_OK ? realpath(path, NULL) : NULL;

    if (status == STATUS_OK)
        status = home_load(&setup.home, real_path ? real_path : path, NULL, fault);
    if (status == STATUS_OK)
        status = club_refuse_if_lost(&setup.home, fault);
    if (status == STATUS_OK)
        status = need_database(&setup);
    if (status == STATUS_OK)
        status = need_id(&setup);
    if (status == STATUS_OK)
        status = need_sections(&setup);
    if (status == STATUS_OK)
        status = need_bulletins_folder(&setup);
    if (status == STATUS_OK)
        status = need_local_script(&setup, program);
    if (status == STATUS_OK)
        status = third_party_create(setup.home.path, report, fault);
    store_close(setup.store);
    home_free(&setup.home);
    free(real_path);
    return status;
}
