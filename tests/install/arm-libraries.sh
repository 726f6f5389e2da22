#!/bin/sh
# Usage: arm-libraries.sh FOLDER
# Unpacks Debian's arm64 builds of what the chess and rules tests link. apt gets a state of its
# own, so the machine's architectures and packages stay as they are.
set -eu

mkdir -p "$(dirname "$1")"
work=$(mktemp -d "$(realpath "$1").XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"
: >"$work/status"
cat >"$work/apt.conf" <<CONF
#clear APT::Architectures;
#clear APT::Update;
#clear Acquire::IndexTargets::deb::DEP-11;
APT::Architecture "arm64";
APT::Architectures { "arm64"; };
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
Dir::State "$work";
Dir::State::lists "$work/lists";
Dir::State::status "$work/status";
Dir::Cache "$work";
CONF

(
    cd "$work"
    apt-get -c apt.conf -qq update
    # A -dev package has the headers, and names the package with the shared library.
    wanted='libcmocka-dev libutf8proc-dev libpcre2-dev'
    # shellcheck disable=SC2046,SC2086 # one word a package
    apt-get -c apt.conf -qq download $wanted $(apt-cache -c apt.conf depends $wanted |
        awk '$1 == "Depends:" && $2 ~ /^lib(cmocka|utf8proc|pcre2-8)/ { print $2 }')
    for package in *.deb; do
        dpkg-deb --extract "$package" unpacked
    done
)
mv "$work/unpacked" "$1"
