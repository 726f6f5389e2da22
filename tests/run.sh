#!/bin/sh
# Usage: run.sh PROGRAM...
# Runs cmocka programs, JOBS at a time, shows the output of those that fail, and totals the tests.
# EMULATOR names a program to run them under.
set -u

# Prints its report in one piece, and adds "PASSED FAILED" to the file of counts.
run_one() {
    output=$(mktemp -p "$1")
    timeout 1200 ${EMULATOR:+"$EMULATOR"} "$2" >"$output" 2>&1 </dev/null
    status=$?
    good=$(grep -c '^\[       OK \]' "$output")
    bad=$(($(grep -c '^\[ RUN      \]' "$output") - good))
    # A sanitizer can fail a program whose tests all passed.
    if [ "$status" -ne 0 ] && [ "$bad" -eq 0 ]; then
        bad=1
    fi
    {
        flock 9
        if [ "$bad" -eq 0 ]; then
            printf 'ok    %s (%d)\n' "${2##*/tests/}" "$good"
            grep '^# ' "$output"
        else
            cat "$output"
            printf 'FAIL  %s\n' "${2##*/tests/}"
        fi
        echo "$good $bad" >&9
    } 9>>"$1/counts"
}

if [ "${1-}" = --one ]; then
    run_one "$2" "$3"
    exit 0
fi

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
printf '%s\n' "$@" | xargs -d '\n' -n 1 -P "${JOBS:-1}" "$0" --one "$folder"
awk -v programs=$# '
    { passed += $1; failed += $2 }
    END {
        failed += programs - NR
        printf "%d passed, %d failed\n", passed, failed
        exit failed > 0 || passed == 0
    }' "$folder/counts"
