#!/bin/sh
# Usage: install.sh install|uninstall
# For `make`, which sets BUILD, DESTDIR, PREFIX, UNITDIR and PROGRAMS.
set -eu
umask 022

bin=$DESTDIR$PREFIX/bin
share=$DESTDIR$PREFIX/share
doc=$share/doc/zchess
web=$share/zchess/web
completions=$share/bash-completion/completions
units='zchessd.service zchess-maint.service zchess-maint.timer'

# put MODE TARGET, from standard input. By rename, so that no caller starts half a program.
put() {
    mkdir -p "$(dirname "$2")"
    cat >"$2.new"
    chmod "$1" "$2.new"
    mv -f "$2.new" "$2"
}

put_with_paths() {
    folder=$(printf '%s\n' "$PREFIX/bin" | sed 's/[&|\\]/\\&/g')
    sed -e "s|/usr/local/bin|$folder|" -e "s|{program}|$folder/zchess|" \
        -e 's|{home}|/var/lib/zchess|' | put 644 "$1"
}

install_programs() {
    for program in $PROGRAMS; do
        if [ -L "$BUILD/$program" ]; then
            ln -sf zchess "$bin/$program"
        else
            put 755 "$bin/$program" <"$BUILD/$program"
        fi
        put 644 "$share/man/man1/$program.1" <"$BUILD/man/$program.1"
        if [ "$program" = zchess ]; then
            put 644 "$completions/zchess" <setup/completion.bash
        else
            ln -sf zchess "$completions/$program"
        fi
    done
    for unit in $units; do
        put_with_paths "$DESTDIR$UNITDIR/$unit" <"setup/$unit"
    done
}

install_docs() {
    rm -rf "$doc"
    for file in LICENSE README.md docs/*; do
        put 644 "$doc/$file" <"$file"
    done
    for file in setup/3RDPARTY.DAT setup/pieces/* setup/screens/* setup/themes/* bulletins/*; do
        put 644 "$doc/examples/${file#setup/}" <"$file"
    done
    put 755 "$doc/examples/notify-mail.sh" <setup/notify-mail.sh
    put_with_paths "$doc/examples/zchess-maint.cron" <setup/zchess-maint.cron
    put_with_paths "$doc/examples/install-xtrn.ini" <setup/hosts/synchronet.txt
}

install_web() {
    if [ ! -f "$BUILD/web/play.js" ]; then
        echo "The browser's terminal is not built, so it was left out. All else works, zchessd's" >&2
        echo "other pages too. For play in a browser, run 'make web' (needs npm) and install again." >&2
        return
    fi
    remove_web
    for file in "$BUILD"/web/*; do
        put 644 "$web/${file##*/}" <"$file"
    done
}

# With PREFIX=~/.local, share/zchess is also the usual home, so it goes only when empty.
remove_web() {
    rm -f "$web"/*.js "$web/xterm.css" "$web/licences.txt"
    rmdir "$web" "$share/zchess" 2>/dev/null || true
}

uninstall() {
    for program in $PROGRAMS; do
        rm -f "$bin/$program" "$share/man/man1/$program.1" "$completions/$program"
    done
    for unit in $units; do
        rm -f "$DESTDIR$UNITDIR/$unit"
    done
    rm -rf "$doc"
    remove_web
}

case $PREFIX in
/*) ;;
*)
    echo "PREFIX must be a full path, such as /usr/local or \$HOME/.local, and not '$PREFIX'." >&2
    exit 2
    ;;
esac

if [ "$1" = install ]; then
    install_programs
    install_docs
    install_web
    echo "Installed in $DESTDIR$PREFIX. Next: zchess setup"
else
    uninstall
    echo "Removed from $DESTDIR$PREFIX. Homes are left as they are."
fi
