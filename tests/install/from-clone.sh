#!/bin/bash
# Usage: from-clone.sh JOBS
# Installs the last commit from a clone, deletes the clone, uses what was installed, and uninstalls.
# The prefix is ~/.local, where the home lies among the installed files.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

prefix=$work/user/.local

make_in_clone() {
    git -c advice.detachedHead=false clone -q --depth 1 "file://$(realpath "$here/../..")" "$work/clone"
    make -s -C "$work/clone" PREFIX="$prefix" "$@" 2>&1
    rm -rf "$work/clone"
}

make_in_clone -j"$1" install | tee "$work/said"
expect "without npm, install says what is missing" "make web" "$(<"$work/said")"
use_installed "$prefix" "$work/user"

find "$prefix/share/zchess" ! -type d | sort >"$work/home"
make_in_clone uninstall
find "$prefix" ! -type d | sort | diff "$work/home" - || fail "uninstall must leave just the home"
echo "ok    uninstall leaves just the home"
