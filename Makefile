# ZCHESS. `make help` lists the targets.

BUILD    ?= build
RUN_HOME ?= home
CFLAGS   ?= -O2 -g
HOST_CC  ?= cc
JOBS     ?= $(shell nproc 2>/dev/null || echo 2)

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla $(if $(WERROR),-Werror)
LANGUAGE := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -Iinclude
# A packager's own level of FORTIFY stands. Some compilers lack clash protection on Arm.
FORTIFY  := $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
CLASH     = $(shell $(CC) -Werror -fstack-clash-protection -fsyntax-only -x c /dev/null 2>/dev/null && \
                    echo -fstack-clash-protection)
HARDEN   := $(FORTIFY) -fPIE -fstack-protector-strong $(CLASH)
LINK      = $(CC) $(CFLAGS) -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed $(LDFLAGS)
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
LIBS     := -lsqlite3 -lpcre2-8 -lutf8proc -lsodium -ltelnet -ljansson -lm -pthread
# For zchessd alone: a door would pay for them in memory.
LIBS_server := -lssh -lwebsockets -lssl -lcrypto

# What each module may use, in link order. `make layers` holds the #include lines to this.
MODULES    := cli spar server door host look term maint net club files wake store rules chess base
USES_base  :=
USES_chess := base
USES_rules := chess base
USES_store := rules chess base
USES_files := store rules chess base
USES_wake  := base
USES_club  := files wake store rules chess base
USES_net   := club $(USES_club)
USES_maint := net $(USES_net)
USES_term  := base
USES_look  := term chess base
USES_host  := base
USES_door  := host look term club $(USES_club)
USES_server := base
USES_spar  := host look term chess base
USES_cli   := door host look term maint $(USES_maint)

# Compiled into the program, so that one copied binary works.
EMBEDDED := $(sort $(wildcard sections/*/section.cfg pgn/*.pgn setup/pieces/*.txt setup/themes/*.txt \
                              setup/screens/*.txt setup/hosts/* bulletins/*.tpl \
                              setup/3RDPARTY.DAT setup/web/static/*))

ICON_SETS := $(BUILD)/icons/ZC_BW.ZIP $(BUILD)/icons/ZC_RB.ZIP

TABLES  := $(patsubst setup/%.c,$(BUILD)/%,$(wildcard setup/tables/*.c))
INPUTS  := $(sort $(wildcard src/*/*.c setup/tables/*.c tests/support/*.c)) $(EMBEDDED)
ARCHIVE  = @rm -f $@ && $(AR) rcs $@ $(filter %.o,$^)
SAN     := $(BUILD)/san
objects  = $(patsubst %.c,$(1)/%.o,$(filter-out %/main.c,$(wildcard src/$(2)/*.c)))
archives = $(foreach module,$(2),$(1)/lib$(module).a)

.PHONY: all run serve deps extras clean help FORCE
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(BUILD)/zchess $(BUILD)/zchess-maint $(BUILD)/zchessd $(BUILD)/zchess-spar ## build the programs in build/

run: deps extras ## install what is missing, build, make a home in ./home and open the door
	@$(MAKE) --no-print-directory -s -j$(JOBS) all
	@$(BUILD)/zchess --home '$(RUN_HOME)' setup --defaults
	@$(BUILD)/zchess --home '$(RUN_HOME)'

serve: deps extras ## the same, but serve ./home on loopback by SSH, telnet and browser
	@$(MAKE) --no-print-directory -s -j$(JOBS) all
	-@$(MAKE) --no-print-directory -s web
	@$(BUILD)/zchess --home '$(RUN_HOME)' setup --defaults
	@exec $(BUILD)/zchessd --home '$(RUN_HOME)'

deps:
	@CC='$(CC)' setup/install-packages.sh build

# Opening names, downloads and the sparring room. The door works without them.
extras: deps
	@setup/install-packages.sh extras || echo 'Going on without them.' >&2

clean: ## remove build/; a home is never touched
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/  make \1\t\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | expand -t 22

$(BUILD)/zchess: $(BUILD)/obj/src/cli/main.o $(call archives,$(BUILD)/obj,cli $(USES_cli))
	$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/zchess-maint: | $(BUILD)/zchess
	ln -sf zchess $@

$(SAN)/zchess: $(SAN)/src/cli/main.o $(call archives,$(SAN),cli $(USES_cli))
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS)

# zchessd runs the zchess that lies beside it.
$(BUILD)/zchessd: $(BUILD)/obj/src/server/main.o $(call archives,$(BUILD)/obj,server $(USES_server))
	$(LINK) -o $@ $^ $(LIBS_server) $(LIBS)

$(SAN)/zchessd: $(SAN)/src/server/main.o $(call archives,$(SAN),server $(USES_server)) | $(SAN)/zchess
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS_server) $(LIBS)

# The example add-on. The door finds it beside zchess.
$(BUILD)/zchess-spar: $(BUILD)/obj/src/spar/main.o $(call archives,$(BUILD)/obj,spar $(USES_spar))
	$(LINK) -o $@ $^ $(LIBS)

$(SAN)/zchess-spar: $(SAN)/src/spar/main.o $(call archives,$(SAN),spar $(USES_spar)) | $(SAN)/zchess
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS)

$(BUILD)/obj/libbase.a: $(BUILD)/obj/$(BUILD)/embedded.o
$(SAN)/libbase.a: $(SAN)/$(BUILD)/embedded.o

# Each setup/tables/NAME.c prints a source file of constant tables for the chess module.
$(BUILD)/obj/libchess.a: $(TABLES:%=$(BUILD)/obj/%.o)
$(SAN)/libchess.a: $(TABLES:%=$(SAN)/%.o)

$(TABLES:%=%.c): $(BUILD)/tables/%.c: setup/tables/%.c $(wildcard src/chess/*.h)
	@mkdir -p $(@D)
	$(HOST_CC) $(LANGUAGE) $(WARNINGS) -O2 -o $(@:.c=) $<
	$(@:.c=) >$@

$(BUILD)/obj/lib%.a: $$(call objects,$(BUILD)/obj,$$*) $(BUILD)/inputs
	$(ARCHIVE)

$(SAN)/lib%.a: $$(call objects,$(SAN),$$*) $(BUILD)/inputs
	$(ARCHIVE)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(HARDEN) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(SAN)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(SANITIZE) -MMD -MP -c -o $@ $<

$(BUILD)/embedded.c: setup/embed.sh $(EMBEDDED) $(ICON_SETS) $(BUILD)/inputs
	BUILD='$(BUILD)' setup/embed.sh $(EMBEDDED) $(ICON_SETS) >$@

$(BUILD)/make-icons: $(wildcard setup/icons/*.[ch]) include/zchess/term/icon.h | $(BUILD)/inputs
	$(HOST_CC) $(LANGUAGE) $(WARNINGS) -O1 -o $@ $(filter %.c,$^) -lminizip

$(ICON_SETS): $(BUILD)/icons/%.ZIP: $(BUILD)/make-icons setup/icons/pieces.txt setup/icons/%.txt
	@mkdir -p $(@:.ZIP=)
	$^ $(@:.ZIP=)

# Changes only when a file is added, renamed or removed, which no time stamp would show.
$(BUILD)/inputs: FORCE
	@mkdir -p $(@D)
	@echo '$(INPUTS)' | cmp -s - $@ || echo '$(INPUTS)' >$@

include tests/tests.mk
include setup/web/web.mk
include setup/install.mk
include tests/install/checks.mk

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
