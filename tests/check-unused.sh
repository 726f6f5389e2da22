#!/bin/sh
# Usage: check-unused.sh OBJECT...
# Given every object of the programs, fails if one defines a global name that no other uses. Such a
# name is dead, or should be static.
set -eu

# Ways in for tests and fuzzers, which the programs reach only from the same file or not at all.
for_tests='
club_use_steady_clock
history_repetitions
links_parse
perft_at_level
start_chess960
third_party_parse
'

symbols=$(nm --print-file-name --portability --extern-only "$@")
printf '%s\n' "$symbols" | FOR_TESTS=$for_tests awk '
    BEGIN {
        split("main " ENVIRON["FOR_TESTS"], names)
        for (i in names)
            used[names[i]]
    }
    $3 == "U" { used[$2] }
    $3 ~ /^[BDRT]$/ { defined[$2] = $1 }
    END {
        for (name in defined) {
            if (!(name in used)) {
                print defined[name], name, "is used by no other file of the programs"
                failed = 1
            }
        }
        exit failed
    }' >&2
