# The TypeScript client and the web table. These targets, and no others, need Node.
STATIC := service/cardwright_service/static
TYPES := clients/typescript/src/generated
FRESH := build/web
NODE_MODULES := clients/node_modules/.package-lock.json
NPX := cd clients && npx --no --

.PHONY: web offline bench-offline local-line lint-web test-web fresh-types

# Write the generated types and the built table, which are both committed.
web: fresh-types
	rm -rf $(TYPES)
	cp -R $(FRESH)/cardwright_api/v1 $(TYPES)
	cd clients && npm run build --workspaces

# The table with no server, as a static folder: build/offline.
offline: local-line
	$(NPX) vite build --config web/offline/vite.config.ts

bench-offline: offline
	cd clients && node -e 'import("vite").then((vite) => vite.runnerImport("./web/offline/bench.ts"))'

# The package cardwright-local, with every game that is installed in the virtual environment.
local-line: $(VENV)/installed $(NODE_MODULES)
	cd clients && npm run build --workspace typescript
	cd clients && CARDWRIGHT_PYTHON=$(abspath $(BIN))/python npm run prepack --workspace local

lint-web: fresh-types
	diff -r $(FRESH)/cardwright_api/v1 $(TYPES) || (echo "Stale types. Run 'make web'." && false)
	cd clients && npm run build --workspace typescript --workspace local
	$(NPX) tsc
	$(NPX) eslint
	$(NPX) prettier --check .
	cd clients && npm run build --workspace web -- --outDir ../../$(FRESH)/static
	diff -rq $(FRESH)/static $(STATIC) || (echo "Stale table. Run 'make web'." && false)

# The browser tests play on the committed table; docs/web-table.md lists their browsers.
test-web: $(VENV)/installed-dev offline
	export CARDWRIGHT=$(abspath $(BIN))/cardwright && $(NPX) vitest run $(ARGS)

# The routes are read from the generated Python, so that must be fresh.
fresh-types: $(VENV)/installed-dev $(NODE_MODULES)
	$(BIN)/python tools/generate.py --check
	rm -rf $(FRESH)
	clients/node_modules/.bin/buf generate
	$(BIN)/python tools/typescript.py $(FRESH)/cardwright_api/v1

$(NODE_MODULES): clients/package-lock.json
	cd clients && npm ci
	touch $@
