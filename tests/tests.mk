# Tests, benchmarks and linters. Included by the top-level Makefile.

SHARED ?= ../shared
ONLY   ?=

# Where Debian puts pgn-extract, stockfish and binkd.
export PATH := $(PATH):/usr/games:/usr/sbin

TEST_LIBS := -lcmocka -lvterm -lutil
programs   = $(patsubst %.c,$(1)/%,$(wildcard $(2)))
support    = $(patsubst %.c,$(1)/%.o,$(wildcard tests/support/*.c))

TESTS       := $(call programs,$(SAN),$(foreach m,$(or $(ONLY),$(MODULES)),tests/$(m)/test_*.c))
TESTS       += $(if $(filter survive,$(or $(ONLY),survive)),$(SAN)/tests/survive/survive)
LIMITS_TEST := $(if $(filter cli,$(or $(ONLY),cli)),tests/limits/limits.sh)
CONFORMANCE := $(call programs,$(BUILD)/obj,tests/conformance/check_*.c)
SIMULATION  := $(BUILD)/obj/tests/net/test_simulation
BENCHES     := $(call programs,$(BUILD)/obj,tests/bench/bench_$(or $(BENCH),*).c)
PRODUCT     := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard src/*/*.c))
C_FILES     := $(sort $(wildcard src/*/*.[ch] include/zchess/*/*.h tests/*/*.[ch] setup/*/*.[ch]))
SCRIPTS     := .ci/run $(wildcard setup/*.sh setup/*/*.sh setup/*.bash tests/*.sh tests/*/*.sh tests/*/*.bash)
TIDY        := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: test simulate conformance bench lint format layers headers unused test-deps $(TIDY)

# These each start a parallel make of their own, and two of those must not share a folder at once.
ifneq ($(word 2,$(filter all test simulate survive limits conformance bench lint,$(MAKECMDGOALS))),)
.NOTPARALLEL:
endif

test-deps:
	@CC='$(CC)' setup/install-packages.sh build extras test

test: test-deps ## install what is missing and run every test under ASan and UBSan (ONLY=module)
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(TESTS) $(if $(filter cli door maint net server,$(or $(ONLY),cli)),$(SAN)/zchess $(SAN)/zchessd) \
	    $(if $(filter door,$(or $(ONLY),door)),$(SAN)/web $(SAN)/zchess-spar) $(if $(RELEASE_TEST),$(RELEASE_PROGRAMS))
	@JOBS=$(JOBS) ZCHESS_PROGRAM='$(abspath $(SAN)/zchess)' tests/run.sh $(TESTS) $(LIMITS_TEST) $(RELEASE_TEST)

simulate: test-deps ## run the simulation of boards on bad links for SEEDS seeds (1000)
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(SIMULATION)
	@ZCHESS_SEEDS=$(or $(SEEDS),1000) $(SIMULATION)

conformance: test-deps ## check against the outside data in SHARED/data
	@test -d '$(SHARED)/data' || { echo "No $(SHARED)/data: set SHARED to the folder that holds data/." >&2; exit 1; }
	@$(MAKE) --no-print-directory -s -j$(JOBS) all $(CONFORMANCE)
	@ZCHESS_PROGRAM='$(abspath $(BUILD)/zchess)' ZCHESS_DATA='$(abspath $(SHARED)/data)' \
	    JOBS=$(JOBS) tests/run.sh $(CONFORMANCE)

bench: test-deps ## measure the figures in docs/measurements.md (BENCH=name picks one)
	@setup/install-packages.sh bench
	@$(MAKE) --no-print-directory -s -j$(JOBS) all $(BENCHES) $(BUILD)/empty $(BUILD)/slow_flush.so
	@status=0; for bench in $(BENCHES); do \
	    ZCHESS_PROGRAM='$(abspath $(BUILD)/zchess)' ZCHESS_EMPTY='$(abspath $(BUILD)/empty)' \
	    ZCHESS_DATA='$(abspath $(SHARED)/data)' \
	    ZCHESS_SLOW_FLUSH='$(abspath $(BUILD)/slow_flush.so)' $$bench || status=1; \
	done; exit $$status

lint: layers headers unused ## clang-format, clang-tidy, shellcheck, the module rules, dead code and the manual's links
	tests/check-links.sh README.md docs/*.md
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	@$(MAKE) --no-print-directory -s -k -j$(JOBS) $(TIDY)

format: ## lay out every C file
	clang-format -i $(C_FILES)

layers:
	@$(foreach m,$(MODULES),tests/check-layers.sh $(m) $(USES_$(m)) &&) true

headers:
	@for header in $(filter %.h,$(C_FILES)); do \
	    $(CC) $(LANGUAGE) $(WARNINGS) -Wno-unused-function -fsyntax-only -x c $$header || exit 1; \
	done

unused:
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(PRODUCT)
	@tests/check-unused.sh $(PRODUCT)

$(TIDY): tidy/%:
	@clang-tidy --quiet $* -- $(LANGUAGE) -fno-caret-diagnostics

# A module's tests link only what that module may use.
module_of = $(notdir $(patsubst %/,%,$(dir $(1))))
linked    = $(call archives,$(SAN),$(call module_of,$(1)) $(USES_$(call module_of,$(1))))

$(call programs,$(SAN),tests/*/test_*.c): %: %.o $(SAN)/support.a $$(call linked,$$@)
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS_$(call module_of,$@)) $(LIBS) $(TEST_LIBS)

$(CONFORMANCE) $(SIMULATION) $(BENCHES): %: %.o $(BUILD)/obj/support.a $(call archives,$(BUILD)/obj,cli $(USES_cli))
	$(LINK) -o $@ $^ $(LIBS) $(TEST_LIBS)

$(SAN)/support.a $(BUILD)/obj/support.a: %/support.a: $$(call support,$$*) $(BUILD)/inputs
	$(ARCHIVE)

$(BUILD)/empty: | $(BUILD)/inputs
	echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) $(LDFLAGS) -x c -o $@ -

$(BUILD)/slow_flush.so: tests/bench/slow_flush.c | $(BUILD)/inputs
	$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -shared -fPIC -o $@ $<

include tests/fuzz/fuzz.mk
include tests/survive/survive.mk
include tests/releases/releases.mk
