# Bash completion for the ZCHESS programs. It reads their help, so it knows what they know.
# shellcheck shell=bash

# The first word of each row under a heading of the help on standard input.
_zchess_rows() {
    sed -n "/^$1:\$/,/^\$/s/^  \([^ ][^ ]*\).*/\1/p"
}

# Sets `help` to that of the command typed so far.
_zchess_find_command() {
    local word before='' path=()

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word != help && $help != *$'\n'"  $before "[A-Z]* ]] &&
            _zchess_rows Commands <<<"$help" | grep -qxF -- "$word"; then
            path+=("$word")
            help=$("$program" help "${path[@]}" 2>/dev/null)
        fi
        [[ $word == = ]] || before=$word
    done
}

# The values of option $1, where its help lists them as "a, b or c".
_zchess_values() {
    grep -E -- "^  $1 " <<<"$help" | grep -oE '([a-z0-9]+, )*[a-z0-9]+ or [a-z0-9]+' |
        sed 's/,//g; s/ or / /'
}

_zchess() {
    local program=${1/#\~\//$HOME/} typed=${2#=} before=$3 help words

    help=$("$program" --help 2>/dev/null) || return
    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
    _zchess_find_command
    if [[ $before == --* && $help == *"$before "[A-Z]* ]]; then
        words=$(_zchess_values "$before")
    elif [[ $typed == -* ]]; then
        words=$({ sed -n '/^Usage:/,/^$/p' <<<"$help" && _zchess_rows Options <<<"$help"; } |
            grep -oE -- '--[a-z0-9-]+' | sort -u)
    else
        # Commands, settings or rules.
        words=$(sed '/^Options:$/,/^$/d; /^Example/,$d' <<<"$help" | _zchess_rows '.*')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -o default -F _zchess zchess zchess-maint zchessd zchess-spar
