#!/bin/sh
# Usage: run.sh PROGRAM...
# Runs cmocka programs, shows the output of those that fail, and totals the tests.
# EMULATOR names a program to run them under.
set -u

output=$(mktemp)
trap 'rm -f "$output"' EXIT
passed=0
failed=0

for program in "$@"; do
    timeout 1200 ${EMULATOR:+"$EMULATOR"} "$program" >"$output" 2>&1 </dev/null
    status=$?
    good=$(grep -c '^\[       OK \]' "$output")
    bad=$(($(grep -c '^\[ RUN      \]' "$output") - good))
    # A sanitizer can fail a program whose tests all passed.
    if [ "$status" -ne 0 ] && [ "$bad" -eq 0 ]; then
        bad=1
    fi
    if [ "$bad" -eq 0 ]; then
        printf 'ok    %s (%d)\n' "${program##*/tests/}" "$good"
        grep '^# ' "$output"
    else
        cat "$output"
        printf 'FAIL  %s\n' "${program##*/tests/}"
    fi
    passed=$((passed + good))
    failed=$((failed + bad))
done

printf '%d passed, %d failed\n' "$passed" "$failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
