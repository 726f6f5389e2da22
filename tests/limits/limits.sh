#!/bin/sh
# Tries each limit in table.sh at its value and one beyond, on $ZCHESS_PROGRAM. The report is in
# cmocka's form, for tests/run.sh. With ZCHESS_CAPPED=1, which a sanitized program cannot take, it also
# tries the large inputs, and every command runs under a cap on memory and CPU time.
# ZCHESS_LIMIT picks the limits whose names have that text.
# The rows call these functions through eval.
# shellcheck disable=SC2317
set -u

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ZCHESS_HOME="$scratch/try/home"
cap_mb=256
cap_seconds=20
failed=0

zchess() (
    if [ -n "${ZCHESS_CAPPED:-}" ]; then
        exec prlimit --data=$((cap_mb * 1024 * 1024)) --cpu=$cap_seconds "$ZCHESS_PROGRAM" "$@"
    fi
    exec "$ZCHESS_PROGRAM" "$@"
)

# repeat COUNT TEXT: a %d in the text is the number of the turn, from 1.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 1; i <= count; i++) printf text, i, i }'
}

# pad BYTES FILE [CHARACTER]: fills the file up, with line ends unless told otherwise.
pad() {
    touch "$2"
    missing=$(($1 - $(wc -c <"$2")))
    head -c "$missing" /dev/zero | tr '\0' "${3:-\n}" >>"$2"
}

# unless_said WORDS COMMAND...: for input that is passed over with a warning, which counts as a refusal.
unless_said() {
    warning=$1
    shift
    "$@" >told 2>&1 || [ $? -eq 1 ] || return 2
    touch home/ZCHESS.LOG
    ! grep -hF -e "$warning" told home/ZCHESS.LOG
}

# try VALUE SHELL: in a copy of the first home, with $n as the value.
try() (
    rm -rf "$scratch/try"
    cp -a "$scratch/first" "$scratch/try"
    cd "$scratch/try" || exit
    export n="$1"
    eval "$2" >"$scratch/out" 2>"$scratch/err" </dev/null
)

complain() {
    echo "$1"
    tail -q -n 3 "$scratch/out" "$scratch/err" | cut -c 1-300
    failed=1
}

# edge NAME TAKEN REFUSED WORDS SHELL: the refusal must exit 1 and have the words.
edge() {
    case $1 in *"${ZCHESS_LIMIT:-}"*) ;; *) return ;; esac
    echo "[ RUN      ] $1"
    try "$2" "$5" || { complain "$2 gave status $?." && return; }
    try "$3" "$5"
    status=$?
    if [ "$status" -ne 1 ]; then
        complain "$3 gave status $status."
    elif ! grep -qF -e "$4" "$scratch/out" "$scratch/err"; then
        complain "The refusal of $3 does not say '$4'."
    else
        echo "[       OK ] $1"
    fi
}

# most|least|large NAME VALUE WORDS SHELL
most() { edge "$1" "$2" $(($2 + 1)) "$3" "$4"; }
least() { edge "$1" "$2" $(($2 - 1)) "$3" "$4"; }
large() { [ -z "${ZCHESS_CAPPED:-}" ] || most "$@"; }

{
    zchess setup --defaults --id HERE && zchess config set openings_file none.pgn &&
        zchess player add Ada && zchess player add Bo && zchess section add TOURN1 &&
        zchess game new --white Ada --black Bo && mkdir -p "$ZCHESS_HOME/screens"
} >/dev/null || exit 1
mv "$scratch/try" "$scratch/first"

# shellcheck source=/dev/null
. "$here/table.sh"
exit $failed
