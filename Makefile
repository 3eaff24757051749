PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUF := npx --yes @bufbuild/buf@1.76.0

.PHONY: serve test lint generate

# Run the service. Flags go in ARGS, as in: make serve ARGS="--workers 2"
serve: $(VENV)/installed
	$(BIN)/cardwright serve $(ARGS)

test: $(VENV)/installed-dev
	$(BIN)/pytest -n 2 $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tools/generate.py --check
	$(BUF) lint

# Write the code that is generated from the .proto files.
generate: $(VENV)/installed-dev
	$(BIN)/python tools/generate.py

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/installed
