#include "zchess/base/config.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <string.h>

#define KEY(field) .key = #field, .offset = offsetof(struct config, field)

static const char *const name_sources[] = {"auto", "alias", "real", NULL};

/* The first sixteen rows are 1.7's lines, in its order. */
static const struct setting rows[] = {
    {KEY(database_rev), SETTING_NUMBER, 1, 1, .inert = true, .fallback = "1", .help = "Always 1"},
    {KEY(sysop), SETTING_TEXT, 0, NAME_CHARS, .fallback = "Sysop",
     .help = "The sysop's player name, which local.sh enters as"},
    {KEY(bbs_name), SETTING_TEXT, 0, 64, .fallback = "ZCHESS",
     .help = "The board's name, shown to callers and in PGN"},
    {KEY(bbs_id), SETTING_CODE, 0, 4, .fallback = "",
     .help = "Four letters or digits that name this board among others"},
    {KEY(max_games), SETTING_NUMBER, 0, 32767, .fallback = "25",
     .help = "Unfinished games a player may have; 0 lets nobody start or join one"},
    {KEY(max_days), SETTING_NUMBER, 0, 32767, .fallback = "14",
     .help = "Days for a move; 0 for no deadline"},
    {KEY(bulletins_path), SETTING_FOLDER, 0, 1024, .fallback = "bulletins",
     .help = "The folder for bulletins"},
    {KEY(players_path), SETTING_FOLDER, 0, 1024, .fallback = "players",
     .help = "The database's folder; homes that name the same one share players"},
    {KEY(nodes), SETTING_TEXT, 0, 256, .inert = true, .fallback = "1", .help = "Limits nothing"},
    {KEY(unzip_command), SETTING_TEXT, 0, 256, .inert = true, .fallback = "", .help = "Not used"},
    {KEY(download_command), SETTING_TEXT, 0, 256, .fallback = "",
     .help = "The command that sends a file to the caller; empty for sz"},
    {KEY(logging), SETTING_SWITCH, .fallback = "1",
     .help = "Log every exit but X, and ask BBS callers for a key on arrival"},
    {KEY(status_seconds), SETTING_NUMBER, 0, 32767, .fallback = "1",
     .help = "Seconds between repaints of the status line; 0 hides it"},
    {KEY(daily_minutes), SETTING_NUMBER, 0, 32767, .fallback = "0",
     .help = "Minutes a player may spend in the door each day; 0 for no limit"},
    {KEY(time_zone), SETTING_TEXT, 0, 64, .inert = true, .fallback = "UTC",
     .help = "Not used; times follow the system's zone"},
    {KEY(time_slices), SETTING_TEXT, 0, 256, .inert = true, .fallback = "1", .help = "Not used"},
    {KEY(name_from), SETTING_CHOICE, .fallback = "auto", .choices = name_sources,
     .help = "Which name in a drop file is the player's: auto, alias or real"},
    {KEY(idle_seconds), SETTING_NUMBER, 1, 86400, .fallback = "600",
     .help = "Seconds without a key before the visit ends"},
    {KEY(key_check_seconds), SETTING_NUMBER, 1, 600, .fallback = "15",
     .help = "Seconds a BBS caller has for the first key, when logging is on"},
    {KEY(host_idle_seconds), SETTING_NUMBER, 0, 86400, .fallback = "300",
     .help = "Seconds without a key before the BBS hangs up; 0 if it never does"},
    {KEY(sysop_security), SETTING_NUMBER, 0, INT32_MAX, .fallback = "90",
     .help = "The security level that the sysop's drop file must show, to manage"},
    {KEY(leave_days), SETTING_NUMBER, 0, LEAVE_MOST_DAYS, .fallback = "30",
     .help = "Days of leave that a player may take in a calendar year"},
    {KEY(rate_in_maint), SETTING_SWITCH, .fallback = "0",
     .help = "Games are rated by MAINT, and not as they end"},
    {KEY(save_pgn), SETTING_SWITCH, .fallback = "1",
     .help = "Each ended game is added to its section's GAMES.PGN"},
    {KEY(backups_kept), SETTING_NUMBER, 1, 366, .fallback = "7",
     .help = "Nightly backups that MAINT keeps"},
    {KEY(synchronet_data), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "Synchronet's data folder, to copy telegrams to its users; empty for none"},
    {KEY(openings_file), SETTING_TEXT, 0, 1024, .fallback = "/usr/share/pgn-extract/eco.pgn",
     .help = "A PGN file that names the openings; without it they have no names"},
    {KEY(theme), SETTING_TEXT, 0, 32, .fallback = "classic",
     .help = "The colours, for players who have chosen none; add your own in screens/themes"},
    {KEY(pieces), SETTING_TEXT, 0, 32, .fallback = "classic",
     .help = "The piece set, for players who have chosen none; add your own in screens/pieces"},
    {KEY(notify_command), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "A program that tells a player of their move or deadline; empty for none"},
    {KEY(notify_seconds), SETTING_NUMBER, 1, 600, .fallback = "30",
     .help = "Seconds that notify_command may take for one notice"},
    {KEY(telnet_listen), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "Where zchessd answers telnet, as ADDR:PORT; several may be listed"},
    {KEY(ssh_listen), SETTING_TEXT, 0, 1024, .fallback = "", .help = "Where zchessd answers SSH"},
    {KEY(rlogin_listen), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "Where zchessd answers rlogin from other boards"},
    {KEY(web_listen), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "Where zchessd answers browsers"},
    {KEY(rlogin_boards), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "The boards that may call by rlogin, as a list of TAG=ADDRESS"},
    {KEY(web_certificate), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "A PEM certificate chain, for zchessd to serve HTTPS"},
    {KEY(web_key), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "The PEM file with that certificate's private key"},
    {KEY(web_origins), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "Other sites whose pages may open the door in a browser"},
    {KEY(web_proxy), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "Addresses of proxies whose word for the caller's address is believed"},
    {KEY(web_assets), SETTING_TEXT, 0, 1024, .fallback = "",
     .help = "The folder with the browser's terminal; empty for the usual places"},
    {KEY(web_pages), SETTING_SWITCH, .fallback = "1",
     .help = "zchessd shows ratings and games to anyone on the web"},
    {KEY(max_callers), SETTING_NUMBER, 1, 10000, .fallback = "200",
     .help = "Callers that zchessd takes at once"},
    {KEY(callers_per_address), SETTING_NUMBER, 1, 10000, .fallback = "10",
     .help = "Callers that zchessd takes at once from one address"},
    {KEY(login_seconds), SETTING_NUMBER, 1, 3600, .fallback = "120",
     .help = "Seconds that a caller of zchessd has to log in"},
    {KEY(stall_seconds), SETTING_NUMBER, 1, 60, .fallback = "30",
     .help = "Seconds until zchessd hangs up on a caller who takes no output"},
    {KEY(sign_up), SETTING_SWITCH, .fallback = "1",
     .help = "A caller with no BBS may make an account"},
    {KEY(guests), SETTING_SWITCH, .fallback = "1",
     .help = "A caller of zchessd may watch as guest, with no account"},
    {KEY(hashes_at_once), SETTING_NUMBER, 1, 64, .fallback = "2",
     .help = "Passwords that are checked at once; each check takes 64 MB"},
};

static const struct settings_table table = {rows, COUNT_OF(rows), .positional = 16};

void config_init(struct config *config)
{
    memset(config, 0, sizeof *config);
    settings_init(&config->settings, &table);
}

enum status config_load(struct config *config, const char *path, struct buf *warnings,
                        struct fault *fault)
{
    struct lines lines;
    enum status status = lines_load(path, SETTINGS_FILE_LIMIT, &lines, fault);

    config_init(config);
    if (status == STATUS_OK && lines.count == 0 && warnings)
        buf_printf(warnings, "%s is empty, so every setting has its default\n", path);
    if (status == STATUS_OK)
        status = settings_apply(&config->settings, &lines, path, warnings, fault);
    lines_free(&lines);
    return status;
}

enum status config_save(const struct config *config, const char *path, struct fault *fault)
{
    bool fresh = !file_exists(path);
    bool changed = false;
    struct lines lines = {0};
    struct config old;
    enum status status = fresh ? STATUS_OK : lines_load(path, SETTINGS_FILE_LIMIT, &lines, fault);

    config_init(&old);
    if (status == STATUS_OK)
        status = settings_apply(&old.settings, &lines, path, NULL, fault);
    for (size_t i = 0; status == STATUS_OK && i < COUNT_OF(rows); i++) {
        char was[SETTING_BYTES];
        char now[SETTING_BYTES];

        settings_text(&old.settings, &rows[i], was);
        settings_text(&config->settings, &rows[i], now);
        if (fresh || strcmp(was, now) != 0) {
            settings_edit(&table, &lines, &rows[i], now);
            changed = true;
        }
    }
    if (changed)
        status = lines_save(&lines, path, fault);
    lines_free(&lines);
    return status;
}
