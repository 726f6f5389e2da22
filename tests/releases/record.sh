#!/bin/bash
# Usage: record.sh VERSION
# Has $ZCHESS_PROGRAM write a home and answer the steps in steps/, and keeps both in VERSION/.
# A version that is there already is replaced only if $AGAIN is set.
releases=$(realpath "$(dirname "$0")")
# shellcheck source=tests/releases/steps.bash
. "$releases/steps.bash"

kept=$releases/${1:?names the version}
draft=$scratch/$1

refuse() {
    echo "record.sh: $*" >&2
    exit 1
}

[ ! -e "$kept" ] || [ -n "${AGAIN:-}" ] ||
    refuse "$1 is recorded already. Raise the version, or give AGAIN=1 if $1 is not yet released."
mkdir "$draft"

start
run_steps <"$releases/home.txt" >/dev/null || refuse "home.txt could not make the home."
empty=$(rows | sed -n 's/|0$//p') || refuse "the home's rows cannot be counted."
[ -z "$empty" ] || refuse "home.txt stores nothing in these tables:" "$empty"
tar -c --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$now" home | gzip -9n >"$draft/home.tar.gz" ||
    refuse "the home cannot be packed."

"$programs/promised" >"$draft/promised.txt" || refuse "the commands cannot be listed."
unused=$(grep '^zchess ' "$draft/promised.txt" | grep -v -e ' --' | while read -r command; do
    grep -qw "$command" "$releases"/steps/*.txt || echo "$command"
done)
[ -z "$unused" ] || refuse "no step runs these commands:" "$unused"

failed=
for steps in "$releases"/steps/*.txt; do
    start "$draft"
    name=$(basename "$steps" .txt)
    run_steps <"$steps" >"$draft/$name.jsonl" || failed="$failed $name.txt"
done
[ -z "$failed" ] || refuse "steps failed in$failed."

"$releases/test_releases.sh" "$draft" || refuse "a second run gave other answers."
rm -rf "$kept" && cp -r "$draft" "$kept" && echo "Recorded $1."
