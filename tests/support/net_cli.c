#include "net_cli.h"

static const char *make_home(struct cli *cli, const char *name, const char *id, const char *player)
{
    const char *line;

    net_ok(cli, name, "setup", "--defaults", "--id", id);
    net_ok(cli, name, "player", "add", player);
    line = net_ok(cli, name, "net", "key");
    assert_int_equal(strlen(line), strlen(id) + 66);
    return scratch_keep(cli->scratch, strndup(line + strlen(id) + 1, 64));
}

void net_cli_link(struct cli *cli, const char *sun_inbox, const char *sun_outbox,
                  const char *moon_inbox, const char *moon_outbox)
{
    const char *sun = make_home(cli, "home", "SUN", "Ada");
    const char *moon = make_home(cli, "moon", "MOON", "Bo");

    net_ok(cli, "home", "net", "link", "MOON", moon, "--section", "OPEN", "--inbox", sun_inbox,
           "--outbox", sun_outbox);
    net_ok(cli, "moon", "net", "link", "sun", sun, "--section", "open", "--inbox", moon_inbox,
           "--outbox", moon_outbox);
}
