/* `zchess dropfile`: what the door makes of a drop file. */
#include "zchess/host/dropfile.h"

#include "output.h"
#include "run.h"

static json_t *number_or_null(int64_t number, bool stated)
{
    return stated ? json_integer(number) : json_null();
}

static json_t *describe(const struct dropfile *drop, const char *player)
{
    static const char *const graphics[] = {
        [DROPFILE_ASCII] = "ascii", [DROPFILE_ANSI] = "ansi", [DROPFILE_RIP] = "rip"};
    static const char *const charsets[] = {[DROPFILE_CHARSET_CP437] = "cp437",
                                           [DROPFILE_CHARSET_UTF8] = "utf8",
                                           [DROPFILE_CHARSET_ASCII] = "ascii"};
    json_t *facts = json_object();

    json_object_set_new(facts, "format", json_string(dropfile_format_name(drop->format)));
    json_object_set_new(facts, "player", json_string(player));
    json_object_set_new(facts, "real_name", output_text_or_null(drop->real_name));
    json_object_set_new(facts, "alias", output_text_or_null(drop->alias));
    json_object_set_new(facts, "user_id", output_text_or_null(drop->user_id));
    json_object_set_new(facts, "node", number_or_null(drop->node, drop->node > 0));
    json_object_set_new(facts, "security", json_integer(drop->security));
    json_object_set_new(facts, "seconds_left",
                        number_or_null(drop->seconds_left, !drop->unlimited));
    json_object_set_new(facts, "graphics", json_string(graphics[drop->graphics]));
    json_object_set_new(facts, "charset", output_text_or_null(charsets[drop->charset]));
    json_object_set_new(facts, "columns", number_or_null(drop->columns, drop->columns > 0));
    json_object_set_new(facts, "rows", number_or_null(drop->rows, drop->rows > 0));
    json_object_set_new(facts, "socket", number_or_null(drop->socket, drop->socket >= 0));
    return facts;
}

static void print_text(json_t *facts)
{
    for (void *at = json_object_iter(facts); at; at = json_object_iter_next(facts, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);

        if (json_is_integer(value))
            output_line("%-13s %lld", key, (long long)json_integer_value(value));
        else
            output_line("%-13s %s", key,
                        json_is_string(value) ? json_string_value(value) : "(not stated)");
    }
    json_decref(facts);
}

enum status run_dropfile(struct call *call)
{
    struct dropfile drop;
    enum status status = dropfile_load(call->words[0], &drop, &call->fault);
    json_t *facts;

    config_init(&call->home.config);
    if (status == STATUS_OK && home_exists(call->home_path))
        status = home_load(&call->home, call->home_path, NULL, &call->fault);
    if (status != STATUS_OK)
        return status;
    facts = describe(
        &drop, dropfile_player_name(&drop, (enum config_name_from)call->home.config.name_from));
    if (call->option[OPTION_JSON])
        output_json(facts);
    else
        print_text(facts);
    return STATUS_OK;
}
