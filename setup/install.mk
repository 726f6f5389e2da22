# Installing and packaging. Included by the top-level Makefile.

PREFIX  ?= /usr/local
UNITDIR ?= $(PREFIX)/lib/systemd/system

VERSION  := $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' include/zchess/base/version.h)
PROGRAMS := zchess zchess-maint zchessd zchess-spar
MANUALS  := $(PROGRAMS:%=$(BUILD)/man/%.1)
TARBALL  := $(BUILD)/zchess-$(VERSION).tar.gz
# Named one by one, so that a home in this folder is never packed.
SOURCES  := .ci .clang-format .clang-tidy .gitignore LICENSE Makefile README.md \
            bulletins docs include pgn sections setup src tests
# The last commit's time; in an unpacked tarball, its files'.
STAMP     = $(or $(SOURCE_DATE_EPOCH),$(shell { test -e .git && git log -1 --format=%ct; } 2>/dev/null || \
                                              stat -c %Y Makefile))
INSTALLER = BUILD='$(BUILD)' DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' UNITDIR='$(UNITDIR)' \
            PROGRAMS='$(PROGRAMS)' setup/install.sh

.PHONY: install uninstall dist deb

all: $(MANUALS)

install: all ## install under PREFIX (/usr/local), staged in DESTDIR if that is set
	@$(INSTALLER) install

uninstall: ## remove that again; a home is never touched
	@$(INSTALLER) uninstall

dist: $(TARBALL) ## pack the source as build/zchess-VERSION.tar.gz

deb: $(TARBALL) ## build a Debian package in build/
	@CC='$(CC)' setup/install-packages.sh build deb
	-@$(MAKE) --no-print-directory -s web
	@SOURCE_DATE_EPOCH=$(STAMP) setup/debian/build.sh '$(BUILD)' $(VERSION) $(JOBS)

$(TARBALL): FORCE
	@mkdir -p $(@D)
	tar -c -I 'gzip -9n' -f $@ --exclude=node_modules --sort=name --mtime=@$(STAMP) \
	    --owner=0 --group=0 --numeric-owner --mode=go=rX --transform='s,^,zchess-$(VERSION)/,S' $(SOURCES)

$(MANUALS): $(BUILD)/man/%.1: setup/man/%.in setup/man/page.sh setup/man/help.awk $(BUILD)/% $(BUILD)/zchess
	@mkdir -p $(@D)
	SOURCE_DATE_EPOCH=$(STAMP) setup/man/page.sh $(BUILD)/$* <$< >$@
