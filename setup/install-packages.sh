#!/bin/sh
# Usage: install-packages.sh GROUP...
# Groups: build, extras, web, test, bench, fuzz, lint, deb, check-install, clang, arm, bare
# Installs the Debian packages that are missing for those groups, through sudo unless run as root.
# Without apt-get it names them and fails.
set -eu

compiler=${CC:-cc}
missing=
PATH=$PATH:/usr/games:/usr/sbin

need_program() {
    command -v "$1" >/dev/null 2>&1 || missing="$missing $2"
}

need_header() {
    echo "#include <$1>" | $compiler -DPCRE2_CODE_UNIT_WIDTH=8 -E - >/dev/null 2>&1 ||
        missing="$missing $2"
}

for group in "$@"; do
    case $group in
    build)
        need_program "${compiler%% *}" gcc
        need_header stdio.h libc6-dev
        need_header sqlite3.h libsqlite3-dev
        need_header pcre2.h libpcre2-dev
        need_header utf8proc.h libutf8proc-dev
        need_header sodium.h libsodium-dev
        need_header libtelnet.h libtelnet-dev
        need_header jansson.h libjansson-dev
        need_header minizip/zip.h libminizip-dev
        need_header libssh/server.h libssh-dev
        need_header libwebsockets.h libwebsockets-dev
        need_header openssl/ssl.h libssl-dev
        ;;
    extras)
        need_program pgn-extract pgn-extract
        need_program sz lrzsz
        need_program stockfish stockfish
        ;;
    test)
        need_header cmocka.h libcmocka-dev
        need_header vterm.h libvterm-dev
        need_program binkd binkd
        need_program unzip unzip
        need_program ssh openssh-client
        need_program telnet inetutils-telnet
        need_program curl curl
        need_program jq jq
        need_program sqlite3 sqlite3
        need_program openssl openssl
        need_program chromium chromium
        ;;
    web)
        need_program node nodejs
        need_program npm npm
        ;;
    bench)
        need_program stockfish stockfish
        ;;
    fuzz)
        need_program clang clang
        ls "$(clang -print-resource-dir 2>/dev/null)"/lib/linux/libclang_rt.fuzzer-* >/dev/null 2>&1 ||
            missing="$missing libclang-rt-dev"
        ;;
    lint)
        need_program clang-format clang-format
        need_program clang-tidy clang-tidy
        need_program shellcheck shellcheck
        ;;
    deb)
        need_program dh debhelper
        need_program g++ build-essential
        ;;
    check-install)
        need_program git git
        need_program lintian lintian
        need_program mandoc mandoc
        ;;
    clang)
        need_program clang clang
        ;;
    arm)
        need_program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
        [ -e /usr/aarch64-linux-gnu/include/stdio.h ] || missing="$missing libc6-dev-arm64-cross"
        need_program qemu-aarch64 qemu-user
        ;;
    bare)
        need_program debootstrap debootstrap
        ;;
    *)
        echo "install-packages.sh: no group named '$group'" >&2
        exit 2
        ;;
    esac
done

[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null 2>&1; then
    echo "Install your system's equivalents of these Debian packages, then try again:$missing" >&2
    exit 1
fi

echo "Installing:$missing"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
