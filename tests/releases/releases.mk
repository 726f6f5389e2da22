# Recorded releases. Included by tests/tests.mk.

RELEASE_TEST     := $(if $(filter releases,$(or $(ONLY),releases)),tests/releases/test_releases.sh)
RELEASE_PROGRAMS := $(addprefix $(SAN)/,zchess zchessd promised pinned.so)

.PHONY: record-release

record-release: test-deps ## keep this version's home and answers for `make test` (AGAIN=1 replaces them)
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(RELEASE_PROGRAMS)
	@ZCHESS_PROGRAM='$(abspath $(SAN)/zchess)' AGAIN='$(AGAIN)' tests/releases/record.sh $(VERSION)

$(SAN)/promised: $(SAN)/tests/releases/promised.o $(call archives,$(SAN),cli $(USES_cli))
	$(CC) $(SANITIZE) -o $@ $^ $(LIBS)

$(SAN)/pinned.so: tests/releases/pinned.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -U_FORTIFY_SOURCE -shared -fPIC -o $@ $<
