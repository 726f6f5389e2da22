# shellcheck shell=sh disable=SC2016
# The stated limits that the command line can reach; limits.sh reads this. A row is a name, the limit,
# words of the refusal, and shell that makes an input of size $n. Ada is to move against Bo in game 1.

KIB=1024
MIB=$((1024 * KIB))

# Players and games

most "name" 64 "64 characters" 'zchess player add "$(repeat $n é)"'
most "new name" 64 "64 characters" 'zchess player rename Ada "$(repeat $n x)"'
least "short password" 4 "4 to 128" 'repeat $n x | zchess player password Ada'
most "long password" 128 "4 to 128" 'repeat $n é | zchess player password Ada'
least "low rating" 1200 "1200" 'zchess player add Cy --rating $n'
most "high rating" 2800 "2800" 'zchess player edit Ada --rating $n'
most "wins" 1000000 "1000000" 'zchess player edit Ada --wins $n'
most "leave" 30 "30" 'zchess player leave Ada $n'
most "message" 2000 "2000" 'zchess game message 1 "$(repeat $n é)" --as Ada'
most "note" 2000 "2000" 'zchess game note 1 "$(repeat $n é)" --as Ada'
most "move" 32 "32" 'zchess game move 1 "e2$(repeat $((n - 4)) " ")e4" --as Ada'
least "short extension" 1 "1 to 3650" 'zchess game extend 1 $n'
most "long extension" 3650 "1 to 3650" 'zchess game extend --all $n'
most "pattern" 1000 "1000" 'zchess player find "Ada|$(repeat $((n - 4)) x)"'
most "stdin" $((64 * KIB)) "64 KiB" 'echo Hello >in && pad $n in && zchess game note 1 - --as Ada <in'
most "address for notices" 254 "254" 'zchess notices address Ada "$(repeat $n x)"'
most "team's name" 64 "64" 'zchess team new "$(repeat $n é)" --as Ada'
most "team's talk" 2000 "2000" 'zchess team new --as Ada && zchess team say 2 "$(repeat $n é)" --as Ada'
most "SSH key's line" 3000 "3000" \
    'echo "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI$(repeat 43 A) $(repeat $((n - 81)) x)" |
        zchess player keys Ada -'

# Positions and PGN

most "FEN" 256 "256" 'zchess position --fen "k7/8/8/8/8/8/8/K6R$(repeat $((n - 27)) " ")w - - 0 1"'
most "FEN's counter" 65535 "65535" 'zchess position --fen "k7/8/8/8/8/8/8/K6R w - - 0 $n"'
most "perft's depth" 20 "20" 'zchess perft $n --fen "k7/2Q5/1K6/8/8/8/8/8 b - - 0 1"'
most "perft's threads" 256 "256" 'zchess perft 3 --threads $n'
most "mateable's nodes" 16000000 "16000000" 'echo "k7/8/1K6/8/8/8/8/7R w" | zchess mateable --nodes $n'
large "mateable's input" $((16 * MIB)) "16384 KiB" \
    'repeat 9000 "k7/8/8/8/8/8/8/K7 w\n" >in && pad $n in " " && zchess mateable in'
most "PGN tags" 256 "256" '{ repeat $n "[Tag%d \"x\"]\n" && echo "1. e4 *"; } >in && zchess pgn clean in'
most "PGN variations" 256 "256" \
    'echo "1. e4 $(repeat $n "(1. d4 ") $(repeat $n ")") *" >in && zchess pgn clean in'
large "PGN half-moves" 20000 "20000" \
    '{ repeat 5000 "Nf3 Nf6 Ng1 Ng8\n" && repeat $((n - 20000)) "e4 " && echo "*"; } >in &&
        zchess pgn import in'
large "PGN game" $((4 * MIB)) "4194304 bytes" \
    'echo "1. e4 {" >in && pad $((n - 3)) in x && printf "} *" >>in &&
        zchess pgn check in && zchess pgn clean in && zchess pgn import in'

# Settings and the sysop's files

setting() { most "$1" "$2" "$2" "zchess config set $1 \$n --section OPEN"; }
setting clock_seconds 86400
setting increment_seconds 600
setting delay_seconds 600
setting bank_days 3650
setting bank_moves 200
setting bank_increment_days 365
most "path" 1024 "1024" 'zchess config set openings_file "$(repeat $n x)"'
most "board's id" 4 "4" 'zchess config set bbs_id "$(repeat $n X)"'
most "section's name" 16 "16" 'zchess section add "OPEN$(repeat $((n - 4)) X)"'
most "drop file" $((64 * KIB)) "64 KiB" \
    'printf "%s\n" 0 0 0 BBS 1 Ada Ada 50 60 1 1 >door32.sys && pad $n door32.sys && zchess dropfile door32.sys'
large "ZCHESS.CFG" $MIB "1024 KiB" 'pad $n home/ZCHESS.CFG && zchess config set max_days 9'
large "section.cfg" $MIB "1024 KiB" 'pad $n home/sections/OPEN/section.cfg && zchess config --section OPEN'
large "BADNAMES.TXT" $MIB "1024 KiB" \
    'repeat 50000 "^bad%d$\n" >home/BADNAMES.TXT && pad $n home/BADNAMES.TXT && zchess team new Ours --as Ada'
large "openings_file" $((8 * MIB)) "8192 KiB" \
    'repeat 200000 "[ECO \"A00\"]\n1. e4 e5 2. Nf3 Nc6 *\n" >home/none.pgn && pad $n home/none.pgn &&
        unless_said limit zchess pgn export'
large "PLAYERS.TXT" $((64 * MIB)) "65536 KiB" \
    'cap_mb=512 && zchess maint && pad $n home/players/PLAYERS.TXT " " && zchess import home/players/PLAYERS.TXT'
large "lines of a text file" 4000000 "4000000" 'pad $n PLAYERS.TXT && zchess import --dry-run PLAYERS.TXT'
most "template" $((16 * KIB)) "16 KiB" \
    'echo Results >home/bulletins/results.tpl && pad $n home/bulletins/results.tpl &&
        unless_said results.tpl zchess maint --dry-run'
most "template's rows" 10000 "10000" \
    'printf "{each $n}\nx\n{end}\n" >home/bulletins/results.tpl && unless_said results.tpl zchess maint --dry-run'
most "template's field" 200 "200" \
    'echo "{bbs:$n}" >home/bulletins/results.tpl && unless_said results.tpl zchess maint --dry-run'
most "screen's lines" 200 "200 lines" 'repeat $n "x\n" >home/screens/HELP.TXT && zchess look check'
most "screen" $((256 * KIB)) "256 KiB" 'printf "x\032" >home/screens/HELP.TXT && pad $n home/screens/HELP.TXT && zchess look check'
look() {
    most "$1" $((64 * KIB)) "64 KiB" "mkdir -p home/screens/$2 && zchess look $1 classic >home/screens/$2/mine.txt &&
        pad \$n home/screens/$2/mine.txt && zchess look check"
}
look theme themes
look pieces pieces
most "theme's name" 32 "32" \
    'mkdir -p home/screens/themes && zchess look theme classic >"home/screens/themes/$(repeat $n x).txt" &&
        zchess look check'

# Tournaments

# trf PLAYERS: a file before its first round.
trf() { repeat "$1" "001 %4d      Player %-26d 1500$(repeat 28 " ") 0.0\n"; }
# field PLAYERS: enters so many in TOURN1. It goes on from the last call's home, which had fewer.
entered=../entered
field() {
    [ ! -d ../field ] || { rm -r home && mv ../field home; }
    for number in $(seq $(($(cat $entered 2>/dev/null || echo 0) + 1)) "$1"); do
        zchess player add "P$number" && zchess tourney join TOURN1 "P$number" || return
    done
    echo "$1" >$entered && cp -a home ../field
}

most "Swiss rounds" 50 "50" 'zchess tourney set TOURN1 rounds $n'
large "group" 40 "40" 'field $n && zchess tourney start TOURN1 --groups 1'
large "Swiss field" 1000 "1000" 'field $n && zchess tourney start TOURN1 --system swiss'
large "TRF players" 1000 "1000" 'trf $n >in && zchess tourney pair in'
most "TRF rounds" 200 "200" '{ echo "XXR $n" && trf 4; } >in && zchess tourney pair in'
large "TRF forbidden pairs" 500000 "500000" '{ trf 4 && repeat $n "XXP 1 2\n"; } >in && zchess tourney pair in'
large "TRF file" $((8 * MIB)) "limit of 8" 'trf 4 >in && pad $n in " " && zchess tourney pair in'

# NETCHESS

key_of() { zchess --home "$1" net key | awk '{ print $NF }'; }
# links COUNT
links() {
    repeat "$1" "[B%d]\nkey = $(key_of home)\n" >home/sections/OPEN/NET.CFG
}
# inbox: of a link to another home.
inbox() {
    zchess --home far setup --defaults --id FAR && mkdir in out &&
        zchess net link FAR "$(key_of far)" --inbox "$PWD/in" --outbox "$PWD/out"
}

most "links" 64 "64" 'links $n && zchess net status'
least "small packet_kb" 4 "4 to 4000" 'echo "packet_kb = $n" >home/sections/OPEN/NET.CFG && zchess net status'
most "large packet_kb" 4000 "4 to 4000" 'echo "packet_kb = $n" >home/sections/OPEN/NET.CFG && zchess net status'
large "packet" $((4 * MIB)) "4 MiB" 'inbox && pad $n in/A.ZCN && unless_said limit zchess net run'
large "packets kept in netbad" 200 "dropped" \
    'inbox && for i in $(seq $n); do echo "$i" >"in/$i.ZCN"; done && { zchess net run || true; } &&
        [ "$(find home -path "*/netbad/*.ZCN" | wc -l)" -eq $n ] || { echo dropped && false; }'
