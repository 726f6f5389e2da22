# The simulation of kills and failing disks, and the check of the limits. Included by tests/tests.mk.

KILLS ?= 10000

.PHONY: survive limits

survive: test-deps ## kill callers, MAINT and a director KILLS times (10000) on a failing disk
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(BUILD)/obj/tests/survive/survive
	@ZCHESS_KILLS=$(KILLS) $(BUILD)/obj/tests/survive/survive

limits: test-deps ## try every limit, the large ones too, under a cap on memory and time
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(BUILD)/zchess
	@ZCHESS_PROGRAM='$(abspath $(BUILD)/zchess)' ZCHESS_CAPPED=1 tests/run.sh tests/limits/limits.sh

# The door comes first, since a few of its names are also in support.a.
survive_parts = $(patsubst %.c,$(1)/%.o,$(wildcard tests/survive/*.c)) $(1)/libdoor.a $(1)/support.a \
                $(call archives,$(1),$(filter-out door,$(USES_cli)))

$(SAN)/tests/survive/survive: $(call survive_parts,$(SAN))
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS) $(TEST_LIBS)

$(BUILD)/obj/tests/survive/survive: $(call survive_parts,$(BUILD)/obj)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(TEST_LIBS)
