# libFuzzer targets. Included by tests/tests.mk.

FUZZ         ?= *
FUZZ_SECONDS ?= 300
FUZZ_CC      ?= clang
FUZZING      := $(BUILD)/fuzz
FUZZERS      := $(call programs,$(FUZZING),$(foreach name,$(FUZZ),tests/fuzz/fuzz_$(name).c))

.PHONY: fuzz

fuzz: ## run each fuzzer under ASan and UBSan for FUZZ_SECONDS (FUZZ=name picks some)
	@setup/install-packages.sh build fuzz
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(FUZZERS)
	@printf '%s\n' $(FUZZERS) | xargs -P $(JOBS) -n 1 tests/fuzz/run.sh $(FUZZ_SECONDS)

$(call programs,$(FUZZING),tests/fuzz/fuzz_*.c): %: %.o $(FUZZING)/tests/fuzz/support.o \
        $(call archives,$(FUZZING),$(filter-out cli spar,$(MODULES)))
	$(FUZZ_CC) $(SANITIZE) -fsanitize=fuzzer -o $@ $^ $(LIBS_server) $(LIBS)

$(FUZZING)/libbase.a: $(FUZZING)/$(BUILD)/embedded.o
$(FUZZING)/libchess.a: $(TABLES:%=$(FUZZING)/%.o)

$(FUZZING)/lib%.a: $$(call objects,$(FUZZING),$$*) $(BUILD)/inputs
	$(ARCHIVE)

$(FUZZING)/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) $(LANGUAGE) $(CPPFLAGS) $(SANITIZE) -fsanitize=fuzzer-no-link -MMD -MP -c -o $@ $<
