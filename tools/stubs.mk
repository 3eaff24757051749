.PHONY: stubs test-stubs

OUT := build/stubs/$(LANGUAGE)

# Generate gRPC stubs, as in: make stubs LANGUAGE=go OUT=../app/gen
stubs:
	@$(PYTHON) tools/stubs.py "$(LANGUAGE)" "$(OUT)"

# Build the C++ and TypeScript examples on fresh stubs, and have each play on a real server.
test-stubs: $(VENV)/installed-dev $(NODE_MODULES) examples/typescript/node_modules
	rm -rf build/stubs/cpp
	$(BIN)/python tools/stubs.py cpp build/stubs/cpp
	$(MAKE) --jobs 2 --directory examples/cpp
	$(BIN)/pytest tests/stubs/check_stubs.py tests/stubs/check_other_clients.py

examples/typescript/node_modules: examples/typescript/package-lock.json
	cd examples/typescript && npm ci --ignore-scripts
	touch $@
