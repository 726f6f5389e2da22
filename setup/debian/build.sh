#!/bin/sh
# Usage: build.sh BUILD VERSION JOBS
# Builds BUILD/zchess_VERSION_ARCH.deb from the tarball in BUILD, with BUILD/web if that is built.
set -eu

build=$(realpath "$1")
version=$2
tree=$build/deb/zchess-$version

rm -rf "$build/deb"
mkdir "$build/deb"
tar -xzf "$build/zchess-$version.tar.gz" -C "$build/deb"
cd "$tree"
cp -R setup/debian debian
cp LICENSE debian/copyright
if [ -f "$build/web/play.js" ]; then
    mkdir build
    cp -R "$build/web" build/
    printf '\nxterm.js, xterm.css and webgl.js in /usr/share/zchess/web are from xterm.js:\n\n' |
        cat - build/web/licences.txt >>debian/copyright
fi
cat >debian/changelog <<CHANGELOG
zchess ($version) unstable; urgency=medium

  * ZCHESS $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -u -R -d "@$SOURCE_DATE_EPOCH")
CHANGELOG

# The calling make's settings, such as BUILD, are not for the package's own.
env -u MAKEFLAGS -u MAKELEVEL -u MFLAGS -u BUILD \
    dpkg-buildpackage --build=binary --no-sign --no-pre-clean --jobs="$3"
mv ../zchess_*.deb "$build/"
ls "$build"/zchess_"$version"_*.deb
