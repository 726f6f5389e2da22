# shellcheck shell=bash
# Runs steps in a scratch folder where the time, the boot, the zone and the locale are fixed.
# Recorded steps call the functions below, so those must keep their names and meanings.
set -uo pipefail

programs=$(realpath "$(dirname "${ZCHESS_PROGRAM:?names the zchess to run}")")
# Not in $TMPDIR: a database holds its home's path, which must tell nothing of the machine.
scratch=$(mktemp -d /tmp/zchess.XXXXXX) || exit 1
scratch=$(realpath "$scratch")
trap 'stop_serving; rm -rf "$scratch"' EXIT
ln -s "$programs/pinned.so" "$scratch/" # LD_PRELOAD takes no path with a blank in it
umask 002
export LC_ALL=C.UTF-8 TZ=UTC0

first_day=1767614400
home_day=12 # on which the home is packed

# Usage: at DAYS [SECONDS]
at() { now=$((first_day + $1 * 86400 + ${2:-0})); }
new_boot() { boot=second; }

pinned() {
    exec timeout 120 env -i PATH="$PATH" LC_ALL="$LC_ALL" TZ="$TZ" ZCHESS_HOME="$scratch/work/home" \
        PINNED_TIME="$now" PINNED_BOOT="$boot" LD_PRELOAD="$scratch/pinned.so" \
        ASAN_OPTIONS=verify_asan_link_order=0:exitcode=99 UBSAN_OPTIONS=exitcode=99 "$@"
}

zchess() { (pinned "$programs/zchess" "$@"); }

# Usage: door NAME NUMBER KEYS [OPTION...]. A call from a BBS; prints its screens.
door() {
    printf '%s\r\n' 0 0 38400 BBS "$2" "$1" "$1" 50 60 0 1 >door32.sys
    printf '%b' "$3" >keys
    (pinned PINNED_CREEP=1 "$programs/zchess" door32.sys --term ascii "${@:4}" <keys)
}

# Succeeds if its input has each of these texts.
has() {
    local input text
    input=$(cat)
    for text; do
        [[ $input == *"$text"* ]] || { printf 'no "%s" in:\n%s\n' "$text" "$input" >&2 && return 1; }
    done
}

# Usage: serve [OPTION...]. Starts zchessd, and waits until its web side listens.
serve() {
    local line
    mkfifo listening
    pinned "$programs/zchessd" --web 127.0.0.1:0 "$@" >listening </dev/null &
    server=$!
    exec 4<listening
    while read -r line <&4; do
        [[ $line =~ ^web\ .*(127\.0\.0\.1:[0-9]+) ]] && site=${BASH_REMATCH[1]} && return
    done
    return 1
}

stop_serving() {
    local running=${server:-}
    server=
    [ -z "$running" ] || { kill "$running" && wait "$running"; }
}

# Usage: get PATH. Prints the reply's status and type, and leaves its body in the file `body`.
get() {
    curl -q -sS --noproxy '*' -m 60 -o body -w '%{http_code} %{content_type}\n' "http://$site$1"
}

# Counts the rows of every table, in a copy of the database.
rows() {
    zchess backup rows.db >/dev/null &&
        sqlite3 -init /dev/null -batch rows.db "SELECT printf('SELECT %Q, count(*) FROM %s;', name, name)
            FROM sqlite_master WHERE type = 'table'" |
        sqlite3 -init /dev/null -batch rows.db
}

# Usage: start [RELEASE]. Enters a new folder, with a copy of that release's home if one is named.
start() {
    stop_serving
    cd "$scratch" && rm -rf work && mkdir work && cd work || exit 1
    boot=first
    at "$home_day" 60
    [ $# -eq 0 ] || tar -xzf "$1/home.tar.gz" --no-same-owner -p
}

# Runs each line "STATUS COMMAND" of its input, and prints a line of JSON for each. A step that
# exits with another status is reported, and is left out.
run_steps() {
    local expected step status
    while read -r expected step; do
        [[ $expected =~ ^[0-9]+$ ]] || continue
        eval "$step" >"$scratch/out" 2>"$scratch/err" </dev/null
        status=$?
        if [ "$status" -eq "$expected" ]; then
            printf '%s\n%s\n%s\036' "$status" "$step" "$(<"$scratch/out")"
        else
            printf '%s\n    exited with %s, not %s\n' "$step" "$status" "$expected" >&2
            cat "$scratch/err" >&2
            touch "$scratch/failed"
        fi
    done >"$scratch/answers"
    jq -Rsc --arg work "$scratch/work/" 'split($work) | join("") | split("\u001e")[:-1][] | split("\n") |
        (.[2:] | join("\n")) as $out | {run: .[1], exit: (.[0] | tonumber)} +
        if $out == "" then {} elif $out | test("^(\\{|\\[[]{\"])") then {json: ($out | fromjson)}
        else {text: $out} end' "$scratch/answers" &&
        ! rm "$scratch/failed" 2>/dev/null
}
