# Turns one --help text into roff: whole sections for a program, or a subsection for the command
# that the variable `command` names. The text is blocks with blank lines between them.

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    while (match(text, /`[^`]*`/))
        text = substr(text, 1, RSTART - 1) "\\fB" substr(text, RSTART + 1, RLENGTH - 2) "\\fR" \
               substr(text, RSTART + RLENGTH)
    return text ~ /^\./ ? "\\&" text : text
}

function heading(title) {
    if (command == "")
        print ".SH " toupper(title)
    else
        print ".PP\n" escaped(title) ":"
}

function usage(    i, line) {
    print command == "" ? ".SH SYNOPSIS" : ".SS zchess " escaped(command)
    for (i = 1; i <= NF; i++) {
        line = $i
        sub(/^(Usage:)? +/, "", line)
        if (line ~ /^zchess/ && i > 1)
            print ".br"
        print "\\fB" escaped(line) "\\fR"
    }
    opening = command == "" ? ".SH DESCRIPTION" : ".PP"
}

# Rows of a term and its text, which may run on over deeper lines.
function list(    i, line, term) {
    for (i = 2; i <= NF; i++) {
        line = $i
        if (sub(/^   +/, "", line) == 0) {
            line = substr(line, 3)
            if (!match(line, /  +/) && !match(line, / +/))
                match(line, /$/)
            term = substr(line, 1, RSTART - 1)
            line = substr(line, RSTART + RLENGTH)
            print ".TP 18n\n\\fB" escaped(term) "\\fR"
        }
        if (line != "")
            print escaped(line)
    }
}

function examples(    i) {
    print ".RS 4n"
    for (i = 2; i <= NF; i++)
        print (i == 2 ? "" : ".br\n") escaped(substr($i, 3))
    print ".RE"
}

function paragraph(    i) {
    print opening
    opening = ".PP"
    for (i = 1; i <= NF; i++)
        print escaped($i)
}

BEGIN { RS = ""; FS = "\n" }
/^Usage:/ { usage(); next }
opening == "" { next } # a title, which the frame has as NAME
$1 == "Commands:" { next } # each gets a subsection instead
$1 ~ /^Example.*:$/ { heading($1 ~ /^Examples/ ? "Examples" : "Example"); examples(); next }
$1 ~ /:$/ && $2 ~ /^  / { heading(substr($1, 1, length($1) - 1)); list(); next }
{ paragraph() }
