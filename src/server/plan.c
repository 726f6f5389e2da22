#include "plan.h"

#include "zchess/base/text.h"

#include <string.h>

static enum status add_ports(struct plan *plan, const struct protocol *protocol, const char *what,
                             const char *list, struct fault *fault)
{
    char word[2 * ADDRESS_BYTES];
    enum status status = STATUS_OK;

    while (status == STATUS_OK && list_next_word(&list, word, sizeof word)) {
        if (plan->count == MOST_PORTS)
            return fault_set(fault, STATUS_REFUSED, "%s: at most %d addresses can be served", what,
                             MOST_PORTS);
        plan->port[plan->count].protocol = protocol;
        status = endpoint_parse(what, word, &plan->port[plan->count++].at, fault);
    }
    return status;
}

static const struct protocol *find_protocol(const char *option)
{
    const struct protocol *const *protocol = protocols;

    while (*protocol &&
           (strncmp(option, "--", 2) != 0 || strcmp(option + 2, (*protocol)->name) != 0))
        protocol++;
    return *protocol;
}

enum status plan_read_options(struct plan *plan, const char *const *words, struct fault *fault)
{
    enum status status = STATUS_OK;

    for (; status == STATUS_OK && *words; words++) {
        size_t len = strcspn(*words, "=");
        const struct protocol *protocol;
        const char *value;
        char option[64];

        text_format(option, sizeof option, "%.*s", (int)len, *words);
        protocol = find_protocol(option);
        plan->help = strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0;
        plan->version = strcmp(option, "--version") == 0;
        if (plan->help || plan->version)
            break;
        if (!protocol && strcmp(option, "--home") != 0)
            return fault_set(fault, STATUS_USAGE, "there is no option '%s'", option);
        value = (*words)[len] ? *words + len + 1 : *++words;
        if (!value || !value[strspn(value, ", \t")])
            return fault_set(fault, STATUS_USAGE, "%s needs %s", option,
                             protocol ? "ADDR:PORT" : "a folder");
        if (protocol)
            status = add_ports(plan, protocol, option, value, fault);
        else
            plan->home = value;
    }
    return status;
}

enum status plan_read_settings(struct plan *plan, const struct config *config, struct fault *fault)
{
    enum status status = STATUS_OK;

    if (plan->count > 0)
        return status;
    for (const struct protocol *const *each = protocols; status == STATUS_OK && *each; each++) {
        char key[64];

        text_format(key, sizeof key, "%s_listen in " CONFIG_FILE, (*each)->name);
        status = add_ports(plan, *each, key, (const char *)config + (*each)->setting, fault);
    }
    if (plan->count > 0)
        return status;
    for (const struct protocol *const *each = protocols; status == STATUS_OK && *each; each++) {
        if ((*each)->usual)
            status = add_ports(plan, *each, (*each)->name, (*each)->usual, fault);
    }
    return status;
}

enum status plan_check_user(const struct plan *plan, uid_t user, struct fault *fault)
{
    for (size_t i = 0; user == 0 && i < plan->count; i++) {
        char where[ADDRESS_BYTES];

        if (!address_is_loopback(&plan->port[i].at.address))
            return fault_set(fault, STATUS_REFUSED,
                             "will not serve the public address %s as root. Run it as an ordinary "
                             "user, as zchessd.service does",
                             endpoint_text(&plan->port[i].at, where));
    }
    return STATUS_OK;
}
