#!/bin/sh
# Usage: page.sh PROGRAM <FRAME >PAGE
# Fills a manual page's frame from the program's help. In the frame, a line "@help" stands for
# that help, and "@commands" for the help of every command.
set -eu

program=$1
here=$(dirname "$0")
version=$("$program" --version)

# members [GROUP]
members() {
    "$program" "$@" --help | sed -n '/^Commands:$/,/^$/s/^  \([^ ][^ ]*\).*/\1/p'
}

describe() {
    "$program" "$@" --help | awk -v command="$*" -f "$here/help.awk"
}

printf '.TH %s 1 %s "%s" "ZCHESS Manual"\n.nh\n.ad l\n' "$(basename "$program" | tr '[:lower:]' '[:upper:]')" \
    "$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)" "$version"
while IFS= read -r line; do
    case $line in
    @help) describe ;;
    @commands)
        for group in $(members); do
            describe "$group"
            for member in $(members "$group"); do
                describe "$group" "$member"
            done
        done
        ;;
    *) printf '%s\n' "$line" ;;
    esac
done
