#!/bin/sh
# Usage: check-links.sh FILE.md...
# Names each link or picture whose file or heading is not there. Links to other sites are not tried.
set -eu

# Without fenced blocks, in which nothing is a heading or a link.
prose() {
    awk '/^ *```/ { fenced = !fenced } { print fenced ? "" : $0 }' "$1"
}

anchors() {
    prose "$1" | sed -n 's/^#\{1,6\} //p' | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'
}

broken() {
    prose "$1" | grep -no ']([^):]*)' | sed 's/:](/ /; s/)$//' | while read -r line link; do
        file=${link%%#*}
        target=$(dirname "$1")/${file:-${1##*/}}
        if [ ! -e "$target" ]; then
            echo "$1:$line: no file $file"
        elif [ "$file" != "$link" ] && ! anchors "$target" | grep -qxF -e "${link#*#}"; then
            echo "$1:$line: no heading for $link"
        fi
    done
}

! for page; do broken "$page"; done | grep . >&2
