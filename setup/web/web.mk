# The browser's scripts, which alone need npm. Included by the top-level Makefile.

WEB          := setup/web
WEB_PACKAGES := $(WEB)/node_modules
WEB_XTERM    := $(WEB_PACKAGES)/@xterm
WEB_BIN      := $(abspath $(WEB_PACKAGES))/.bin

.PHONY: web lint-web

web: $(BUILD)/web/play.js ## fetch @xterm/xterm with npm and build the browser's terminal

lint: lint-web

lint-web: $(WEB_PACKAGES)/.package-lock.json
	cd $(WEB) && $(WEB_BIN)/tsc --noEmit && $(WEB_BIN)/eslint --max-warnings 0 .

$(WEB_PACKAGES)/.package-lock.json: $(WEB)/package-lock.json
	@setup/install-packages.sh web
	cd $(WEB) && npm ci --include=dev

# zchessd takes play.js as the sign that all is there, so tsc comes last.
$(BUILD)/web/play.js: $(wildcard $(WEB)/src/*.ts) $(WEB)/tsconfig.json $(WEB_PACKAGES)/.package-lock.json
	@rm -rf $(@D) && mkdir -p $(@D)
	@cp $(WEB_XTERM)/xterm/lib/xterm.mjs $(@D)/xterm.js
	@cp $(WEB_XTERM)/xterm/css/xterm.css $(@D)/xterm.css
	@cp $(WEB_XTERM)/addon-webgl/lib/addon-webgl.mjs $(@D)/webgl.js
	@cat $(WEB_XTERM)/*/LICENSE >$(@D)/licences.txt
	$(WEB_BIN)/tsc --project $(WEB) --outDir $(@D)

$(SAN)/web: $(BUILD)/web/play.js
	@mkdir -p $(@D) && ln -sfn ../web $@
