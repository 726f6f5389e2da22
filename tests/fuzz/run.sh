#!/bin/sh
# Usage: run.sh SECONDS PROGRAM
# Runs one fuzzer from its seeds and from what earlier runs found, which is kept beside the program.
# With 0 seconds it only replays those, so the outcome does not depend on chance.
set -u

program=$2
name=${program##*/fuzz_}
limit=-max_total_time=$1
[ "$1" -gt 0 ] || limit=-runs=0

mkdir -p "$program.corpus"
if "$program" "$limit" -max_len=4096 -timeout=20 -print_final_stats=1 \
    -artifact_prefix="$program." "$program.corpus" "tests/fuzz/seeds/$name" >"$program.log" 2>&1; then
    echo "ok    fuzz $name ($(sed -n 's/^stat::number_of_executed_units: *//p' "$program.log") inputs)"
else
    tail -n 60 "$program.log"
    echo "FAIL  fuzz $name"
    exit 1
fi
