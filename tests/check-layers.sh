#!/bin/sh
# Usage: check-layers.sh MODULE [USED...]
# Fails if MODULE includes a header of any module but itself and those named, or if a module
# other than the store includes SQLite.
set -u

module=$1
allowed=$(printf '%s|' "$@")
lines=$(grep -rsn '^#include' "src/$module" "include/zchess/$module")
wrong=$(
    printf '%s\n' "$lines" | grep -E '#include "(zchess|\.\.)/' | grep -Ev "\"zchess/(${allowed%|})/"
    [ "$module" = store ] || printf '%s\n' "$lines" | grep '<sqlite3\.h>'
)

if [ -n "$wrong" ]; then
    printf '%s\n%s may use only: %s\n' "$wrong" "$module" "$*" >&2
    exit 1
fi
