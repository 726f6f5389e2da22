/* Callers, MAINT and a director, each a process, on a system that kills them and fails their
 * writes. A run is one home's life. Runs follow one another until ZCHESS_KILLS processes have been
 * killed. A run's seed fixes every choice, but not how the processes interleave; ZCHESS_SEED is the
 * first.
 */
#include "../support/standin_dropfile.h"
#include "../support/wreck.h"
#include "actor.h"
#include "checks.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/club/recovery.h"
#include "zchess/club/tourney.h"
#include "zchess/rules/rating.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SHORT_KILLS = 150,
    ROUGH_ROUNDS = 20,
    LATER_ROUNDS = 12, /* the journal is spared, so it must bring everything back */
    MOST_ROOM_BYTES = 300000,
    RECOVERY_STEPS = 400,
    MOST_SECONDS = 300, /* of one process */
};

/* A round starts these at once. Each is killed within its `steps`, if it takes as many. */
static const struct part {
    void (*run)(struct actor *actor);
    int steps;
    int one_round_in;
} parts[] = {
    {caller_run, 400, 1},      {caller_run, 200, 1},      {caller_run, 80, 1},
    {caller_run, 80, 1},       {caller_run, 40, 1},       {door_caller_run, 100, 1},
    {door_caller_run, 100, 2}, {maint_actor_run, 700, 3}, {director_run, 250, 2},
};

struct run {
    struct club_fixture *fixture;
    uint64_t seed;
    int kills;
    int recovery_kills;
    int64_t games;
};

static int draw(struct run *run, int count)
{
    return (int)(unit_random(&run->seed) % (uint32_t)count);
}

static void set_section(struct club_fixture *fixture, const char *name, const char *key,
                        const char *value)
{
    assert_int_equal(section_save(&fixture->home, name, key, value, &(struct fault){0}), STATUS_OK);
}

/* The club sees the date that the mishaps give. */
static void open_club(struct club_fixture *fixture)
{
    club_fixture_now = clock_now();
    wreck_return(fixture);
}

static void found_club(struct run *run, struct scratch *scratch, uint64_t number)
{
    struct agent agent = {.section = TOURNEY_SECTION};
    struct club_fixture *fixture;
    struct fault fault;
    bool made;

    fixture_make_home(scratch, "home");
    wreck_shell(&(struct club_fixture){.scratch = scratch}, "rm -r home/sections/REAL[2-6]");
    club_fixture_now = clock_now();
    run->fixture = fixture = fixture_open(scratch, "home");
    fixture->home.config.rate_in_maint = (int)(number % 2);
    fixture->home.config.max_days = 3;
    fixture->home.config.backups_kept = 2;
    assert_int_equal(
        config_save(&fixture->home.config, scratch_path(scratch, "home/ZCHESS.CFG"), &fault),
        STATUS_OK);
    assert_int_equal(section_create(&fixture->home, TOURNEY_SECTION, &made, &fault), STATUS_OK);
    set_section(fixture, TIMED_SECTION, "clock_seconds", "30");
    set_section(fixture, TIMED_SECTION, "takebacks", "1");
    agent.club = fixture->club;
    assert_ok(fixture, tourney_set(&agent, "system", draw(run, 2) ? "swiss" : "groups"));
    for (int player = 1; player <= PLAYERS; player++) {
        char name[32];
        char file[32];

        text_format(name, sizeof name, "Player %d", player);
        assert_ok(fixture, club_add_player(fixture->club, name, &fixture->open, RATING_START));
        standin_dropfile(scratch, text_format(file, sizeof file, "node%d/DOOR.SYS", player),
                         standin_caller(name, player));
        if (player <= PLAYERS / 2 + 1)
            assert_ok(fixture, tourney_enter(&agent, player));
    }
    wreck_leave(fixture);
}

static void start(struct run *run, void (*part)(struct actor *), struct mishap mishap)
{
    struct actor actor = {&run->fixture->home, mishap, .seed = unit_random(&run->seed)};
    pid_t child;

    actor.mishap.seed = 1 + unit_random(&run->seed);
    child = fork();
    assert_true(child >= 0);
    if (child > 0)
        return;
    /* cmocka would catch these, and go on with the tests in this process. */
    signal(SIGSEGV, SIG_DFL);
    signal(SIGBUS, SIG_DFL);
    signal(SIGFPE, SIG_DFL);
    alarm(MOST_SECONDS);
    part(&actor);
    _exit(0);
}

/* Waits for all who were started, and returns how many were killed. */
static int gather(void)
{
    int killed = 0;
    int failure = 0;

    for (int status; wait(&status) > 0;) {
        if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
            killed++;
        else if (status != 0)
            failure = status;
    }
    if (failure)
        fail_msg("A process ended with wait status %#x.", (unsigned)failure);
    return killed;
}

static void play_round(struct run *run, bool rough)
{
    const char *journal = scratch_path(run->fixture->scratch, WRECK_JOURNAL);
    const char *pgn = scratch_path(run->fixture->scratch, "home/sections/OPEN/GAMES.PGN");

    mishap_pass_time(draw(run, DAY_SECONDS), draw(run, 10));
    mishap_disk()->room = draw(run, MOST_ROOM_BYTES);
    mishap_disk()->limited = rough && draw(run, 3) == 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        struct mishap mishap = {.spared = rough ? NULL : journal};

        mishap.steps_to_live = draw(run, 12) ? 1 + draw(run, parts[i].steps) : 0;
        mishap.fatal = draw(run, 4) ? NULL : pgn;
        mishap.write_odds = draw(run, 3) ? 0 : 10 + draw(run, 200);
        mishap.flush_odds = draw(run, 3) ? 0 : 3 + draw(run, 30);
        if (draw(run, parts[i].one_round_in) == 0)
            start(run, parts[i].run, mishap);
    }
    run->kills += gather();
    mishap_disk()->limited = false;
}

static void run_calm_maint(struct run *run)
{
    start(run, maint_actor_run, (struct mishap){0});
    gather();
}

static void recover(struct actor *actor)
{
    struct account account = {0};
    struct fault damage;
    struct fault fault;

    mishap_arm(actor->mishap);
    if (club_recover(actor->home, clock_now, false, &damage, &account, &fault) != STATUS_OK &&
        !mishap_struck())
        actor_complain("No recovery: %s", fault.text);
    if (strstr(buf_text(&account.warnings), "Lost:"))
        actor_complain("%s", account.warnings.data);
}

static void check_rebuilding(struct run *run)
{
    struct club_fixture *fixture = run->fixture;
    const char *before;

    /* Else a last record that was never committed would be replayed, as the manual says. */
    assert_ok(fixture, club_add_player(fixture->club, "Late", &fixture->open, RATING_START));
    wreck_leave(fixture);
    before = check_contents(fixture);
    wreck_file(fixture, WRECK_DATABASE, draw(run, 2) ? WRECK_DELETE : WRECK_START);
    for (int i = 0; i < 3; i++) {
        start(run, recover,
              (struct mishap){.steps_to_live = 1 + draw(run, RECOVERY_STEPS),
                              .write_odds = draw(run, 2) * RECOVERY_STEPS});
        run->recovery_kills += gather();
    }
    start(run, recover, (struct mishap){0});
    gather();
    check_same(before, check_contents(fixture));
}

static void live_through(struct run *run, uint64_t number)
{
    struct scratch *scratch = scratch_new();

    run->seed = number;
    witness_begin();
    found_club(run, scratch, number);
    for (int round = 0; round < ROUGH_ROUNDS; round++)
        play_round(run, true);
    run_calm_maint(run);
    for (int round = 0; round < LATER_ROUNDS; round++)
        play_round(run, false);

    open_club(run->fixture);
    check_acknowledged(run->fixture);
    check_audit(run->fixture);
    check_rebuilding(run);
    run_calm_maint(run);
    open_club(run->fixture);
    run->games += check_audit(run->fixture);
    check_saved(run->fixture);
    fixture_close(run->fixture);
    run->fixture = NULL;
    scratch_free(scratch);
}

static void sum_up(const struct run *run, int runs)
{
    static const char *const feats[FEATS] = {
        [FEAT_MOVE] = "moves",
        [FEAT_DOOR_MOVE] = "moves through the door",
        [FEAT_TIMED_MOVE] = "timed moves",
        [FEAT_TEAM_MOVE] = "teams' moves",
        [FEAT_TOURNEY_MOVE] = "tournament moves",
        [FEAT_CONDITIONAL_MOVE] = "conditional moves",
        [FEAT_TAKEBACK] = "take-backs",
        [FEAT_CORRECTION] = "corrections",
        [FEAT_MAINT] = "whole runs of MAINT",
        [FEAT_BACKUP] = "backups by hand",
    };
    const struct disk *disk = mishap_disk();

    printf("# %d homes, %lld games: %d kills, and %d in recoveries\n", runs, (long long)run->games,
           run->kills, run->recovery_kills);
    printf("# %d writes to a full disk, %d failed writes, %d failed flushes\n",
           disk->refused_writes, disk->failed_writes, disk->failed_flushes);
    for (enum feat feat = 0; feat < FEATS; feat++)
        printf("%s %d %s", feat ? "," : "# acknowledged:", witness_counted(feat), feats[feat]);
    printf("\n");
}

static bool has_tried_everything(void)
{
    const struct disk *disk = mishap_disk();

    for (enum feat feat = 0; feat < FEATS; feat++) {
        if (witness_counted(feat) == 0)
            return false;
    }
    return disk->refused_writes && disk->failed_writes && disk->failed_flushes;
}

static int64_t number_from(const char *variable, int64_t usual)
{
    const char *text = getenv(variable);

    assert_true(!text || text_to_number(text, &usual));
    return usual;
}

static struct run run;
static int64_t seed;

TEST(nothing_acknowledged_is_lost_and_everything_can_be_rebuilt)
{
    int64_t kills = number_from("ZCHESS_KILLS", SHORT_KILLS);
    int runs = 0;

    /* As the program does. */
    signal(SIGPIPE, SIG_IGN);
    seed = number_from("ZCHESS_SEED", 1);
    do {
        live_through(&run, (uint64_t)seed++);
        runs++;
    } while (run.kills < kills || (runs < 10 && !has_tried_everything()));
    sum_up(&run, runs);
    assert_true(has_tried_everything());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_acknowledged_is_lost_and_everything_can_be_rebuilt),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);

    if (run.fixture)
        fprintf(stderr, "That was seed %lld. Its home is left in %s.\n", (long long)seed - 1,
                run.fixture->home.path);
    return failed;
}
