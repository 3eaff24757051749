.PHONY: test-compat test-install

# The checks against each release that need Node. `make test-slow` runs the rest of tests/compat.
test-compat: $(VENV)/installed-dev $(NODE_MODULES)
	$(BIN)/pytest tests/compat/check_with_node.py

# Install the engine alone, and the whole, into fresh environments. Git installs the last commit.
test-install: $(VENV)/installed-dev
	$(BIN)/pytest tests/install/check_install.py
