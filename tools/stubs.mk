.PHONY: stubs test-stubs

OUT := build/stubs/$(LANGUAGE)

# Generate gRPC stubs, as in: make stubs LANGUAGE=go OUT=../app/gen
stubs:
	@$(PYTHON) tools/stubs.py "$(LANGUAGE)" "$(OUT)"

# Build the C++ example on fresh stubs, and have it play a hand against a real server.
test-stubs: $(VENV)/installed-dev
	rm -rf build/stubs/cpp
	$(BIN)/python tools/stubs.py cpp build/stubs/cpp
	$(MAKE) --jobs 2 --directory examples/cpp
	$(BIN)/pytest tests/stubs/check_stubs.py
