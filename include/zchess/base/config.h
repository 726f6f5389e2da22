/* ZCHESS.CFG: 1.7's sixteen lines by position, then `key = value` by name. */
#ifndef ZCHESS_BASE_CONFIG_H
#define ZCHESS_BASE_CONFIG_H

#include "zchess/base/settings.h"

#define CONFIG_FILE "ZCHESS.CFG"

enum {
    LEAVE_MOST_DAYS = 366
};

enum config_name_from {
    CONFIG_NAME_AUTO, /* line 10 of DOOR.SYS, the alias in other formats */
    CONFIG_NAME_ALIAS,
    CONFIG_NAME_REAL,
};

struct config {
    struct settings settings;
    int database_rev;
    char sysop[SETTING_BYTES];
    char bbs_name[SETTING_BYTES];
    char bbs_id[SETTING_BYTES];
    int max_games;
    int max_days;
    char bulletins_path[SETTING_BYTES];
    char players_path[SETTING_BYTES];
    char nodes[SETTING_BYTES];
    char unzip_command[SETTING_BYTES];
    char download_command[SETTING_BYTES];
    int logging;
    int status_seconds;
    int daily_minutes;
    char time_zone[SETTING_BYTES];
    char time_slices[SETTING_BYTES];
    int name_from; /* enum config_name_from */
    int idle_seconds;
    int key_check_seconds;
    int host_idle_seconds;
    int sysop_security;
    int leave_days;
    int rate_in_maint;
    int save_pgn;
    int backups_kept;
    char synchronet_data[SETTING_BYTES];
    char openings_file[SETTING_BYTES];
    char theme[SETTING_BYTES];
    char pieces[SETTING_BYTES];
    char notify_command[SETTING_BYTES];
    int notify_seconds;
    char telnet_listen[SETTING_BYTES];
    char ssh_listen[SETTING_BYTES];
    char rlogin_listen[SETTING_BYTES];
    char web_listen[SETTING_BYTES];
    char rlogin_boards[SETTING_BYTES];
    char web_certificate[SETTING_BYTES];
    char web_key[SETTING_BYTES];
    char web_origins[SETTING_BYTES];
    char web_proxy[SETTING_BYTES];
    char web_assets[SETTING_BYTES];
    int web_pages;
    int max_callers;
    int callers_per_address;
    int login_seconds;
    int stall_seconds;
    int sign_up;
    int guests;
    int hashes_at_once;
};

void config_init(struct config *config);

/* `warnings` may be NULL. */
enum status config_load(struct config *config, const char *path, struct buf *warnings,
                        struct fault *fault);

/* Writes into the file at `path` each value that differs from what that file gives now. A missing
 * file is made whole. */
enum status config_save(const struct config *config, const char *path, struct fault *fault);

#endif
