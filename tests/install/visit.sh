#!/bin/bash
# Usage: visit.sh SECONDS COMMAND
# Runs a shell command that opens the door, on a terminal. Signs up as Cleo there, and leaves.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

# A dumb terminal is sent whole lines, where others get only the cells that change.
mkfifo "$work/keys"
: >"$work/screen"
TERM=dumb SHELL=/bin/sh timeout "$1" script -qec "stty rows 24 cols 80; $2" /dev/null \
    <"$work/keys" >"$work/screen" &
door=$!
exec 3>"$work/keys"

give_up() {
    tail -n 40 "$work/screen" | cat -v >&2
    fail "$1"
}

# answer TEXT KEYS
answer() {
    until grep -aqF -- "$1" "$work/screen"; do
        kill -0 "$door" 2>/dev/null || give_up "the door never showed '$1'"
        sleep 0.1
    done
    printf '%b' "$2" >&3
}

answer 'Name:' 'Cleo\r'
answer 'New password:' 'a long gambit\r'
answer 'again:' 'a long gambit\r'
answer 'Practice' X
wait "$door" || give_up "the door ended with status $?"
echo "ok    a caller signs up in the door and leaves"
