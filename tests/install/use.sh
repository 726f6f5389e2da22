#!/bin/bash
# Usage: use.sh PREFIX
# What a sysop does with a new installation, whose programs are on the PATH.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

prefix=$1
home=$HOME/.local/share/zchess

check_files() {
    local program

    for program in zchess zchess-maint zchessd zchess-spar; do
        expect "$program is the installed one" "^$prefix/bin/" "$(command -v "$program")"
        expect "$program --version" '^ZCHESS [0-9]+\.[0-9]+\.[0-9]+$' "$("$program" --version)"
        check_hardening "$prefix/bin/$program"
        gzip -cdf "$prefix/share/man/man1/$program.1"* >"$work/$program.1"
        mandoc -T lint -W warning "$work/$program.1"
    done
    expect "the manual has the commands" '^\.SS zchess game move' "$(<"$work/zchess.1")"
    expect "Synchronet's entries name the program" "^cmd = $prefix/bin/zchess %f|^cmd = /usr/bin/zchess %f" \
        "$(<"$prefix/share/doc/zchess/examples/install-xtrn.ini")"
}

check_hardening() {
    local facts mark

    facts=$(readelf --wide --segments --dynamic --dyn-syms "$1")
    for mark in 'Flags:.* PIE' GNU_RELRO BIND_NOW 'GNU_STACK.* RW ' __stack_chk_fail 'printf_chk'; do
        grep -qE "$mark" <<<"$facts" || fail "$1 lacks $mark"
    done
}

# completed WORD...: what Tab offers for the last one.
completed() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _zchess "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

check_completion() {
    # shellcheck source=/dev/null
    . "$prefix/share/bash-completion/completions/zchessd"
    set +e +o pipefail
    expect "Tab: a command" '^tourney$' "$(completed zchess tou)"
    expect "Tab: one in a group" '^move$' "$(completed zchess --home team game mo)"
    expect "Tab: an option" '^--ply$' "$(completed zchess game move 1 e4 --p)"
    expect "Tab: its value" '^synchronet enigma mystic wwiv$' "$(completed zchess setup --host '')"
    expect "Tab: a setting" '^max_days$' "$(completed zchess config set max_da)"
    expect "Tab: files for a folder" '^$' "$(completed zchess --home '')"
    expect "Tab: the server" '^--rlogin$' "$(completed zchessd --rl)"
    set -e -o pipefail
}

check_play() {
    local move

    zchess setup --defaults --sysop Ada >/dev/null
    "$here/visit.sh" 30 zchess
    zchess player add Bo >/dev/null
    zchess game new --white Bo --black Cleo >/dev/null
    for move in Bo:f3 Cleo:e5 Bo:g4 Cleo:Qh4; do
        zchess game move 1 "${move#*:}" --as "${move%:*}" >/dev/null
    done
    zchess-maint >/dev/null
    expect "the game is in GAMES.PGN" '1\. f3 e5 2\. g4 Qh4# .*0-1' "$(<"$home/sections/OPEN/GAMES.PGN")"
    expect "MAINT made a backup" . "$(ls "$home/backups")"
    zchess check >/dev/null
}

# fetch PORT PATH
fetch() {
    exec 4<>"/dev/tcp/127.0.0.1/$1"
    printf 'GET %s HTTP/1.0\r\nHost: 127.0.0.1:%s\r\n\r\n' "$2" "$1" >&4
    cat <&4
}

check_server() {
    local line='' server page script

    exec 3< <(exec timeout 60 zchessd --web 127.0.0.1:0 2>&1)
    server=$!
    until [[ $line =~ 127\.0\.0\.1:([0-9]+) ]]; do
        read -r line <&3 || fail "zchessd did not start: $line"
    done
    page=$(fetch "${BASH_REMATCH[1]}" /games/1)
    script=$(fetch "${BASH_REMATCH[1]}" /assets/play.js)
    kill "$server"
    expect "zchessd shows the game" Cleo "$page"
    if [ -d "$prefix/share/zchess/web" ]; then
        expect "zchessd finds its scripts" '^HTTP/1\.. 200' "$script"
    fi
}

[ "$(id -u)" -ne 0 ] || fail "this must run as an ordinary user"
check_files
check_completion
check_play
check_server
