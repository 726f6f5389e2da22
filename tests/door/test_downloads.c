/* D: downloads, received by a real rz. */
#include "../support/door_links.h"
#include "../support/served.h"
#include "zchess/base/child.h"
#include "zchess/base/embedded.h"
#include "zchess/base/file.h"

#include <libtelnet.h>
#include <sys/socket.h>
#include <unistd.h>

#define DOWNLOADS "Any chess program reads PGN"
#define HOW "Send it by ZMODEM"

/* The caller's terminal, while rz has its line. */
struct receiver {
    struct standin *host;
    bool speaks_telnet;
    telnet_t *telnet;
    bool text_only; /* a telnet client that drops the NUL after a CR */
    bool after_cr;
    pid_t rz;
    int fd;
    size_t passed;
};

static void give_to_rz(struct receiver *receiver, const char *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        if (!(receiver->text_only && receiver->after_cr && bytes[i] == '\0'))
            send(receiver->fd, bytes + i, 1, MSG_NOSIGNAL);
        receiver->after_cr = bytes[i] == '\r';
    }
}

static void on_telnet(telnet_t *telnet, telnet_event_t *event, void *context)
{
    struct receiver *receiver = context;

    (void)telnet;
    if (event->type == TELNET_EV_DATA)
        give_to_rz(receiver, event->data.buffer, event->data.size);
    else if (event->type == TELNET_EV_SEND)
        standin_send(receiver->host, event->data.buffer, event->data.size);
}

static bool rz_has_ended(struct standin *host, void *context)
{
    struct receiver *receiver = context;
    size_t count = standin_output_count(host);
    const char *output = standin_output(host) + receiver->passed;
    char answer[1024];
    ssize_t got;

    if (receiver->telnet)
        telnet_recv(receiver->telnet, output, count - receiver->passed);
    else
        give_to_rz(receiver, output, count - receiver->passed);
    receiver->passed = count;
    while ((got = recv(receiver->fd, answer, sizeof answer, MSG_DONTWAIT)) > 0) {
        if (receiver->telnet)
            telnet_send(receiver->telnet, answer, (size_t)got);
        else
            standin_send(host, answer, (size_t)got);
    }
    return got == 0 || child_has_ended(receiver->rz, 0);
}

/* Presses `key`, which starts a transfer, and checks the file that arrives. */
static void receive(struct door *door, struct receiver receiver, const char *key, const char *name,
                    const char *bytes, size_t len)
{
    const char *path = scratch_path(door->scratch, name);
    struct buf arrived = {0};
    struct fault fault;
    int ends[2];

    standin_mark(receiver.host);
    standin_type(receiver.host, key);
    standin_wait_output(receiver.host, "**\x18"
                                       "B00");
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);
    assert_int_equal(child_start(&(struct child_plan){.words = (char *[]){"rz", "--binary", NULL},
                                                      .folder = scratch_path(door->scratch, ""),
                                                      .in = ends[1],
                                                      .out = ends[1],
                                                      .errors = CHILD_NOTHING},
                                 &receiver.rz, &fault),
                     STATUS_OK);
    close(ends[1]);
    receiver.fd = ends[0];
    if (receiver.speaks_telnet)
        receiver.telnet = telnet_init(NULL, on_telnet, TELNET_FLAG_PROXY, &receiver);
    standin_wait_until(receiver.host, rz_has_ended, &receiver, "rz to end");
    assert_true(child_has_ended(receiver.rz, STANDIN_DEADLINE_MS));
    assert_int_equal(child_finish(receiver.rz, 0), 0);
    close(receiver.fd);
    if (receiver.telnet)
        telnet_free(receiver.telnet);
    door_wait(receiver.host, door_format(door, "Sent %s.", name));
    assert_int_equal(file_read(path, SIZE_MAX, &arrived, &fault), STATUS_OK);
    assert_int_equal(arrived.len, len);
    assert_memory_equal(arrived.data, bytes, len);
    buf_free(&arrived);
    unlink(path);
}

static void receive_pgn(struct door *door, struct standin *host, const char *name, const char *pgn)
{
    receive(door, (struct receiver){.host = host}, "z", name, pgn, strlen(pgn));
}

static struct standin *open_downloads(struct door *door, struct standin_options options)
{
    struct standin *host;

    options.cp437 = options.no_reports = true;
    host = door_call_over(door, "Ada", options);
    door_press(host, "d", DOWNLOADS);
    return host;
}

TEST(pgn_arrives_as_the_command_exports_it)
{
    struct door *door = *state;
    struct standin *host = open_downloads(door, BBS);

    door_play(door, 1, "e4 e5");
    cli_ok(door->cli, "game", "new", "--white", "Bo", "--black", "Cy");
    door_press(host, "g", "Enter alone takes game 1");
    door_press(host, "9\n", "no game 9");
    door_press(host, "\n", "GAME1.PGN holds 1 game");
    receive_pgn(door, host, "GAME1.PGN", cli_ok(door->cli, "pgn", "export", "--game", "1"));
    door_press(host, "m", "MYGAMES.PGN holds 1 game");
    receive_pgn(door, host, "MYGAMES.PGN", cli_ok(door->cli, "pgn", "export", "--player", "Ada"));
    door_press(host, "s", "OPEN.PGN holds 2 games");
    receive_pgn(door, host, "OPEN.PGN", cli_ok(door->cli, "pgn", "export", "--section", "OPEN"));
    door_press(host, "x", MAIN_MENU);
}

TEST(the_icons_arrive)
{
    struct door *door = *state;
    const struct embedded *zip = embedded_find("icons/ZC_RB.ZIP");

    receive(door, (struct receiver){.host = open_downloads(door, BBS)}, "r", "ZC_RB.ZIP", zip->text,
            zip->len);
}

TEST(a_caller_of_zchessd_downloads_and_runs_an_addon)
{
    const struct embedded *zip = embedded_find("icons/ZC_BW.ZIP");
    struct served *served = *state;
    struct door *door = served->door;

    scratch_write(door->scratch, "home/3RDPARTY.DAT", "0\nWho\nsh -c 'head -1 $0' {inplay}\n");
    served_set_password(served, "Ada");
    served_start(served, ARGS("ssh", "telnet"));
    for (int ssh = 0; ssh <= 1; ssh++) {
        struct standin *host =
            ssh ? served_ssh(served, "new", NULL) : served_telnet(served, DIRECT);

        served_log_in(host, "Ada");
        door_press(host, "d", DOWNLOADS);
        receive(door, (struct receiver){.host = host}, "b", "ZC_BW.ZIP", zip->text, zip->len);
        door_press(host, "x", MAIN_MENU);
        door_press(host, "o", "1 Who");
        door_press(host, "1\n", "player=Ada");
        door_wait(host, "Press a key");
        door_press(host, " ", "always brings you back");
    }
}

/* A sysop's own icon file, with each byte after each of those that telnet and ZMODEM care about. */
TEST(every_byte_survives_every_kind_of_line)
{
    static const struct {
        enum standin_link link;
        bool telnet, text_only;
    } lines[] = {{STANDIN_PTY, false, false},
                 {STANDIN_PIPES, false, false},
                 {STANDIN_SOCKET, false, false},
                 {STANDIN_SOCKET, true, false},
                 {STANDIN_SOCKET, true, true}};
    struct door *door = *state;
    struct buf bytes = {0};

    for (const char *special = "\xff\r\n\x18\x11@"; *special; special++) {
        for (int byte = 0; byte < 256; byte++)
            buf_add(&bytes, (char[]){*special, (char)byte}, 2);
    }
    scratch_write_bytes(door->scratch, "home/screens/ZC_BW.ZIP", bytes.data, bytes.len);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct receiver receiver = {
            .host = open_downloads(
                door, (struct standin_options){.link = lines[i].link, .telnet = lines[i].telnet}),
            .speaks_telnet = lines[i].telnet,
            .text_only = lines[i].text_only};

        if (receiver.text_only)
            standin_send(receiver.host,
                         (unsigned char[]){TELNET_IAC, TELNET_DONT, TELNET_TELOPT_BINARY}, 3);
        receive(door, receiver, "b", "ZC_BW.ZIP", bytes.data, bytes.len);
    }
    buf_free(&bytes);
}

TEST(a_caller_without_zmodem_cancels_and_reads_it_on_screen)
{
    struct door *door = *state;
    struct standin *host = open_downloads(door, BBS);

    door_play(door, 1, "e4 e5");
    door_press(host, "m", HOW);
    door_press(host, "z", "Sending MYGAMES.PGN");
    door_press(host, "\x18\x18\x18\x18\x18", "The download was stopped");
    door_press(host, "s", "1. e4 e5 *");
    assert_says(host, "[White \"Ada\"]");
}

TEST(without_sz_the_door_says_so)
{
    struct door *door = *state;
    struct standin *host =
        open_downloads(door, (struct standin_options){.env = ARGS("PATH=/none")});

    door_press(host, "m", HOW);
    door_press(host, "z", "has not installed sz");
    assert_contains(door_log(door), "cannot run sz");
    door_press(host, "s", "[White \"Ada\"]");
}

TEST(download_command_replaces_sz_unless_it_cannot_run)
{
    struct door *door = *state;
    struct standin *host;

    door_set(door, "download_command", "grep -c White");
    host = open_downloads(door, BBS);
    door_press(host, "m", HOW);
    door_press(host, "z", "Sent MYGAMES.PGN");
    assert_lacks(standin_output(host), "**\x18");
    door_set(door, "download_command", "C:\\BBS\\DSZ.EXE");
    host = open_downloads(door, BBS);
    door_press(host, "m", HOW);
    receive_pgn(door, host, "MYGAMES.PGN", cli_ok(door->cli, "pgn", "export"));
    assert_contains(door_log(door), "download_command: cannot run C:\\BBS\\DSZ.EXE");
}

TEST(a_closed_section_stays_closed)
{
    struct door *door = *state;
    struct standin *host = open_downloads(door, BBS);

    cli_ok(door->cli, "section", "add", "OPEN2");
    cli_ok(door->cli, "game", "new", "--white", "Bo", "--black", "Cy", "--section", "OPEN2");
    cli_ok(door->cli, "config", "set", "min_security", "99", "--section", "OPEN2");
    door_press(host, "g", "Game number");
    door_press(host, "2\n", "OPEN2 needs security level 99");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(pgn_arrives_as_the_command_exports_it, game),
        door_test(the_icons_arrive, game),
        served_test(a_caller_of_zchessd_downloads_and_runs_an_addon),
        door_test(every_byte_survives_every_kind_of_line, game),
        door_test(a_caller_without_zmodem_cancels_and_reads_it_on_screen, game),
        door_test(without_sz_the_door_says_so, game),
        door_test(download_command_replaces_sz_unless_it_cannot_run, game),
        door_test(a_closed_section_stays_closed, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
