# shellcheck shell=bash
# Sourced by the checks in this folder. Gives them $here, and $work, which goes at the end.
set -euo pipefail

# shellcheck disable=SC2034 # for those that source this
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
chmod 755 "$work"
unset MAKEFLAGS MAKELEVEL MFLAGS BUILD

fail() {
    echo "FAIL  $*" >&2
    exit 1
}

# expect WHAT PATTERN TEXT
expect() {
    grep -qE -- "$2" <<<"$3" || fail "$1: no '$2' in: $3"
    echo "ok    $1"
}

# use_installed PREFIX HOME: runs use.sh with nothing of this tree in reach, and never as root.
use_installed() {
    local as_user=()

    mkdir -p "$2" "$work/checks"
    install -m 755 "$here"/{common,use,visit}.sh "$work/checks"
    if [ "$(id -u)" -eq 0 ]; then
        chown -R nobody: "$2"
        as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
    fi
    (cd "$2" && "${as_user[@]}" env -i HOME="$2" PATH="$1/bin:/usr/bin:/bin" "$work/checks/use.sh" "$1")
}
