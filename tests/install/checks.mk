# Checks of installing, and of other compilers and machines. Included by the top-level Makefile.

PORTABLE := $(call programs,$(BUILD)/obj,tests/chess/test_*.c tests/rules/test_*.c)
ARM      := $(BUILD)/arm
ARM_USR  := $(abspath $(ARM))/libraries/usr

.PHONY: check-install check-deb check-clone check-clang check-arm check-bare portable

check-install: check-deb check-clone ## use ZCHESS as installed from the .deb and from a clone

check-deb: deb
	@setup/install-packages.sh check-install
	tests/install/from-deb.sh $(BUILD)/zchess_$(VERSION)_$$(dpkg --print-architecture).deb

check-clone: deps
	@setup/install-packages.sh check-install
	tests/install/from-clone.sh $(JOBS)

check-clang: test-deps ## build the programs and compile the tests with clang, warnings as errors
	@setup/install-packages.sh clang
	@$(MAKE) --no-print-directory -s -j$(JOBS) BUILD=$(BUILD)/clang CC=clang HOST_CC=clang WERROR=1 all
	@printf '%s\n' $(wildcard tests/*/*.c) | \
	    xargs -P $(JOBS) -n 20 clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only

check-arm: deps ## run the chess and rules tests for 64-bit Arm under qemu
	@setup/install-packages.sh arm
	@test -d $(ARM_USR) || tests/install/arm-libraries.sh $(ARM)/libraries
	@$(MAKE) --no-print-directory -s -j$(JOBS) BUILD=$(ARM) CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar \
	    CPPFLAGS='-isystem $(ARM_USR)/include' LDFLAGS=-L$(ARM_USR)/lib/aarch64-linux-gnu portable
	@QEMU_LD_PREFIX=/usr/aarch64-linux-gnu QEMU_SET_ENV=LD_LIBRARY_PATH=$(ARM_USR)/lib/aarch64-linux-gnu \
	    EMULATOR=qemu-aarch64 tests/run.sh $(PORTABLE:$(BUILD)/%=$(ARM)/%)

check-bare: $(TARBALL) ## as root: `make run` and `make test` on a bare Debian 12 (BARE=run for the first)
	@setup/install-packages.sh bare
	JOBS=$(JOBS) tests/install/on-bare-debian.sh $(TARBALL) $(or $(BARE),run test)

portable: $(PORTABLE)

$(PORTABLE): %: %.o $(patsubst %,$(BUILD)/obj/tests/support/%.o,unit mating event_fixture) \
        $(call archives,$(BUILD)/obj,rules $(USES_rules))
	$(LINK) -o $@ $^ -lcmocka -lpcre2-8 -lutf8proc -lm -pthread
