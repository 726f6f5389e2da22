#!/bin/bash
# Usage: test_releases.sh [RELEASE...]
# Holds $ZCHESS_PROGRAM to each recorded release, or to those in these folders. Reports as cmocka does.
# shellcheck disable=SC2317 # try calls the functions
releases=$(realpath "$(dirname "$0")")
# shellcheck source=tests/releases/steps.bash
. "$releases/steps.bash"

# Usage: differences RECORDED PRESENT
differences() {
    jq -nr --slurpfile old "$1" --slurpfile new "$2" -f "$releases/differences.jq"
}

is_empty() {
    ! grep . >&2
}

keeps_its_tables() {
    "$programs/promised" >"$scratch/promised" && test -s "$1/promised.txt" &&
        awk 'NR == FNR { present[$0]; next } !($0 in present) { print "gone or changed: " $0 }' \
            "$scratch/promised" "$1/promised.txt" | is_empty
}

answers_alike() {
    start "${1%/*}" &&
        jq -r '"\(.exit) \(.run)"' "$1" >"$scratch/steps" && test -s "$scratch/steps" &&
        run_steps <"$scratch/steps" >"$scratch/present" &&
        differences "$1" "$scratch/present" | is_empty
}

# Usage: finds COUNT JSON. Whether so many differences are found between a known answer and JSON.
finds() {
    local known='{"id": 1, "reason": null, "moves": [{"san": "e4"}], "done": ["Done."]}'
    [ "$(differences <(echo "{\"json\": $known}") <(jq "{json: ($2)}" <<<"$known") | wc -l)" -eq "$1" ]
}

only_additions_pass() {
    finds 0 '.more = 1 | .moves[0].uci = "e2e4" | .done = ["Reworded.", "More."]' &&
        finds 2 '.why = .reason | del(.reason) | .moves[0] = {move: "e4"}' &&
        finds 3 '.id = "1" | .moves += [{}] | .done = "Done."'
}

status=0
try() {
    echo "[ RUN      ] $1"
    if "${@:2}"; then echo "[       OK ] $1"; else echo "[  FAILED  ] $1" && status=1; fi
}

[ $# -gt 0 ] || set -- "$releases"/[0-9]*/
mapfile -t recorded < <(realpath "$@")
try "only additions pass" only_additions_pass
for release in "${recorded[@]}"; do
    try "${release##*/}: commands, options and migrations" keeps_its_tables "$release"
    for answers in "$release"/*.jsonl; do
        try "${release##*/}: $(basename "$answers" .jsonl)" answers_alike "$answers"
    done
done
exit "$status"
