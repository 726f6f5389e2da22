#!/bin/sh
# Usage: embed.sh FILE...
# Prints the C source of the table that zchess/base/embedded.h declares.
# A file that the build made is named from the top of $BUILD.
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
    echo "{\"${file#"$BUILD"/}\", (const char *)file_$number, sizeof file_$number - 1},"
    number=$((number + 1))
done
echo '{NULL, NULL, 0}};'
