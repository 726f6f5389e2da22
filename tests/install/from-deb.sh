#!/bin/bash
# Usage: from-deb.sh PACKAGE
# Has lintian read the package, then unpacks and uses it. The machine's own packages stay as they are.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

lintian --fail-on error,warning --allow-root "$1"
echo "ok    lintian"
dpkg-deb --extract "$1" "$work/root"
expect "the unit names the program" '^ExecStart=/usr/bin/zchessd$' \
    "$(<"$work/root/lib/systemd/system/zchessd.service")"
use_installed "$work/root/usr" "$work/user"
