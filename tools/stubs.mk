.PHONY: stubs test-stubs

# gettext has an environment variable of this name, such as "en_US:en". Only make's own counts.
STUBS_LANGUAGE := $(if $(filter environment,$(origin LANGUAGE)),,$(LANGUAGE))
OUT := build/stubs/$(STUBS_LANGUAGE)

# Generate gRPC stubs, as in: make stubs LANGUAGE=go OUT=../app/gen
stubs: $(VENV)/installed
	@$(BIN)/python tools/stubs.py "$(STUBS_LANGUAGE)" "$(OUT)"

# Build the C++ example on fresh stubs, and have it play a hand against a real server.
test-stubs: $(VENV)/installed-dev
	rm -rf build/stubs/cpp
	$(BIN)/python tools/stubs.py cpp build/stubs/cpp
	$(MAKE) --jobs 2 --directory examples/cpp
	$(BIN)/pytest tests/stubs/check_stubs.py
