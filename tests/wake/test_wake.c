/* Presence and wake-ups, between real processes. */
#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/buf.h"
#include "zchess/base/memory.h"
#include "zchess/wake/wake.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct wake *arrive(const char *folder, struct presence presence)
{
    struct wake *wake;
    struct fault fault;

    assert_int_equal(wake_open(folder, &presence, &wake, &fault), STATUS_OK);
    return wake;
}

static int exit_status(pid_t child)
{
    int status;

    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

/* Returns how many were reached. */
static int send_from_afar(const char *folder, struct wake_call call)
{
    pid_t child = fork();

    if (child == 0)
        _exit((int)wake_send(folder, call));
    return exit_status(child);
}

static size_t counted(struct presences presences)
{
    free(presences.rows);
    return presences.count;
}

TEST(only_those_who_are_called_wake)
{
    const char *folder = scratch_path(*state, "wake");
    struct wake *player = arrive(folder, (struct presence){.player = 1, .game = 7});
    struct wake *watcher = arrive(folder, (struct presence){2, 7, .topics = WAKE_GAME});
    struct wake *other = arrive(folder, (struct presence){3, 8, .topics = WAKE_GAME | WAKE_LISTS});

    assert_int_equal(send_from_afar(folder, (struct wake_call){WAKE_GAME, .player = 1}), 1);
    assert_int_equal(send_from_afar(folder, (struct wake_call){WAKE_MAIL, .player = 1}), 1);
    assert_int_equal(send_from_afar(folder, (struct wake_call){WAKE_GAME, .game = 7}), 1);
    assert_int_equal(send_from_afar(folder, (struct wake_call){.topic = WAKE_LISTS}), 1);
    assert_int_equal(wake_take(player), WAKE_GAME | WAKE_MAIL);
    assert_int_equal(wake_take(player), 0);
    assert_int_equal(wake_take(watcher), WAKE_GAME);
    assert_int_equal(wake_take(other), WAKE_LISTS);

    wake_update(other, &(struct presence){.game = 7, .topics = WAKE_GAME});
    wake_close(watcher);
    assert_int_equal(send_from_afar(folder, (struct wake_call){WAKE_GAME, .game = 7}), 1);
    assert_int_equal(wake_take(other), WAKE_GAME);
    wake_close(other);
    wake_close(player);
}

TEST(a_process_wakes_itself_only_for_mail)
{
    const char *folder = scratch_path(*state, "wake");
    struct wake *wake = arrive(folder, (struct presence){.player = 1});

    wake_send(folder, (struct wake_call){WAKE_GAME, .player = 1});
    wake_send(folder, (struct wake_call){WAKE_MAIL, .player = 1});
    assert_int_equal(wake_take(wake), WAKE_MAIL);
    wake_close(wake);
}

/* A child that is here as that player, and has stopped itself. */
static pid_t start_caller(const char *folder, int64_t player)
{
    pid_t child = fork();
    int status;

    if (child == 0) {
        arrive(folder, (struct presence){.player = player});
        _exit(raise(SIGSTOP));
    }
    assert_int_equal(waitpid(child, &status, WUNTRACED), child);
    return child;
}

TEST(a_sweep_frees_the_slots_of_the_dead_alone)
{
    const char *folder = scratch_path(*state, "wake");
    pid_t child = start_caller(folder, 5);
    struct wake *wake = arrive(folder, (struct presence){.player = 6});
    struct presences dead;

    assert_int_equal(counted(wake_sweep(folder, 0)), 0);
    assert_int_equal(counted(wake_callers(folder)), 2);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    assert_int_equal(counted(wake_sweep(folder, INT32_MAX)), 0);
    dead = wake_sweep(folder, 0);
    assert_int_equal(dead.count, 1);
    assert_int_equal(dead.rows[0].player, 5);
    assert_int_equal(dead.rows[0].pid, child);
    free(dead.rows);
    wake_close(wake);
    assert_int_equal(counted(wake_callers(folder)), 0);

    /* The dead one's socket is still there. */
    wake = arrive(folder, (struct presence){.player = 7});
    assert_int_equal(wake_presence(wake)->number, 1);
    assert_int_equal(wake_send(folder, (struct wake_call){WAKE_MAIL, .player = 7}), 1);
    wake_close(wake);
}

TEST(stalled_callers_keep_nothing_from_the_last_and_a_crowd_is_bounded)
{
    enum {
        CALLERS = 400 /* more unread datagrams than one socket may have sent */
    };
    const char *folder = scratch_path(*state, "wake");
    struct wake *callers[CALLERS];

    for (int i = 0; i < CALLERS; i++)
        callers[i] = arrive(folder, (struct presence){.player = i + 1, .topics = WAKE_MAIL});
    for (int round = 0; round < 20; round++) {
        wake_send(folder, (struct wake_call){.topic = WAKE_MAIL});
        assert_int_equal(wake_take(callers[CALLERS - 1]), WAKE_MAIL);
    }
    for (int i = 0; i < CALLERS; i++) {
        wake_take(callers[i]);
        wake_update(callers[i], &(struct presence){.topics = WAKE_LOBBY});
    }
    assert_int_equal(send_from_afar(folder, (struct wake_call){.topic = WAKE_LOBBY}),
                     WAKE_MOST_OF_A_CROWD);
    for (int i = 0; i < CALLERS; i++)
        wake_close(callers[i]);
}

TEST(a_folder_may_be_longer_than_a_sockets_address)
{
    struct buf name = {0};

    for (int length = 1; length < 200; length++) {
        const char *folder;
        struct wake *wake;

        buf_add_char(&name, 'w');
        folder = scratch_path(*state, name.data);
        wake = arrive(folder, (struct presence){.player = 1});
        assert_int_equal(wake_send(folder, (struct wake_call){WAKE_MAIL, .player = 1}), 1);
        assert_int_equal(wake_take(wake), WAKE_MAIL);
        wake_close(wake);
    }
    buf_free(&name);
}

TEST(everything_is_open_to_the_group_whatever_the_umask)
{
    static const char *const names[] = {"wake/callers", "wake/locks", "wake/1"};
    mode_t before = umask(077);
    struct wake *wake = arrive(scratch_path(*state, "wake"), (struct presence){.player = 1});
    struct stat file;

    umask(before);
    assert_int_equal(stat(scratch_path(*state, "wake"), &file), 0);
    assert_int_equal(file.st_mode & 07777, 02770);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(stat(scratch_path(*state, names[i]), &file), 0);
        assert_int_equal(file.st_mode & 0777, 0660);
    }
    wake_close(wake);
}

TEST(a_table_of_rubbish_is_swept_clean)
{
    const char *folder = scratch_path(*state, "wake");
    char rubbish[1001];
    uint64_t seed = 1;
    struct wake *wake;

    for (size_t i = 0; i < sizeof rubbish; i++)
        rubbish[i] = (char)unit_random(&seed);
    scratch_write_bytes(*state, "wake/callers", rubbish, sizeof rubbish);
    assert_int_equal(wake_send(folder, (struct wake_call){.topic = WAKE_MAIL}), 0);
    assert_int_equal(counted(wake_sweep(folder, 0)), 24);
    wake = arrive(folder, (struct presence){.player = 1});
    assert_int_equal(counted(wake_callers(folder)), 1);
    wake_close(wake);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_those_who_are_called_wake),
        scratch_test(a_process_wakes_itself_only_for_mail),
        scratch_test(a_sweep_frees_the_slots_of_the_dead_alone),
        scratch_test(stalled_callers_keep_nothing_from_the_last_and_a_crowd_is_bounded),
        scratch_test(a_folder_may_be_longer_than_a_sockets_address),
        scratch_test(everything_is_open_to_the_group_whatever_the_umask),
        scratch_test(a_table_of_rubbish_is_swept_clean),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
