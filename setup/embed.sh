#!/bin/sh
# Usage: embed.sh FILE...
# Prints the C source of the table that zchess/base/embedded.h declares.
set -eu

echo '#include "zchess/base/embedded.h"'
number=0
for file in "$@"; do
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const struct embedded embedded_files[] = {'
number=0
for file in "$@"; do
    echo "{\"$file\", (const char *)file_$number, sizeof file_$number - 1},"
    number=$((number + 1))
done
echo '{NULL, NULL, 0}};'
