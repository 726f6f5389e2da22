/* The commands. Each is given a call that has been checked and opened as its row in the table says,
 * prints its result, and words the call's fault if it fails. */
#ifndef ZCHESS_CLI_RUN_H
#define ZCHESS_CLI_RUN_H

#include "call.h"

#include <jansson.h>

/* door.c */
enum status run_door(struct call *call);
/* False if the first of the call's words looks more like a mistyped command than the door's. */
bool door_takes_words(const struct call *call);

/* help.c */
enum status run_help(struct call *call);
void help_print(const struct command *command);

/* setup.c */
enum status run_setup(struct call *call);
/* setup_host.c; both paths are absolute */
enum status setup_print_host(struct call *call, const char *program, const char *home);

/* config.c */
enum status run_config(struct call *call);
json_t *config_value_json(const struct settings *settings, const struct setting *row);
/* config_set.c */
enum status run_config_set(struct call *call);
void config_print_keys(void);

/* section.c */
enum status run_section_add(struct call *call);
enum status run_section_list(struct call *call);

/* player_list.c */
enum status run_player_list(struct call *call);
enum status run_player_find(struct call *call);
/* player_edit.c */
enum status run_player_add(struct call *call);
enum status run_player_rename(struct call *call);
enum status run_player_ban(struct call *call);
enum status run_player_unban(struct call *call);
enum status run_player_unbind(struct call *call);
/* player_password.c */
enum status run_player_password(struct call *call);

/* game_start.c */
enum status run_game_new(struct call *call);
enum status run_game_offer(struct call *call);
enum status run_game_join(struct call *call);
enum status run_game_withdraw(struct call *call);
/* game_play.c */
enum status run_game_move(struct call *call);
enum status run_game_claim(struct call *call);
enum status run_game_resign(struct call *call);
enum status run_game_draw(struct call *call);
enum status run_game_takeback(struct call *call);
enum status run_game_decline(struct call *call);
/* game_talk.c */
enum status run_game_message(struct call *call);
enum status run_game_note(struct call *call);
/* game_ruling.c */
enum status run_game_adjudicate(struct call *call);
enum status run_game_extend(struct call *call);
/* game_show.c */
enum status run_game_show(struct call *call);
/* game_list.c */
enum status run_game_list(struct call *call);

/* maint.c */
enum status run_maint(struct call *call);
/* pgn_export.c */
enum status run_pgn_export(struct call *call);

/* position.c */
enum status run_position(struct call *call);
/* perft.c */
enum status run_perft(struct call *call);
/* dropfile.c */
enum status run_dropfile(struct call *call);

#endif
