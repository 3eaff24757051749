PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUF := npx --yes @bufbuild/buf@1.76.0

SECONDS ?= 600
PARSERS := card move snapshot record seal connect frame socket

.PHONY: serve host-app test test-slow test-cluster test-compiled lint generate bench bench-bots lint-bench fuzz fuzz-briefly

# Run the service. Flags go in ARGS, as in: make serve ARGS="--workers 2"
serve: $(VENV)/installed
	$(BIN)/cardwright serve $(ARGS)

# Run the example site, with a service of its own.
host-app: $(VENV)/installed
	$(BIN)/pip install --quiet --requirement examples/host_app/requirements.txt
	$(BIN)/python -m examples.host_app $(ARGS)

# The tests that start store servers or released servers, wait for clocks, or play many games.
SLOW := tests/stored tests/compat tests/packaged/test_hosting.py \
  $(patsubst %,tests/service/test_%.py,whole_games limits operating unread_replies) \
  $(patsubst %,tests/hosting/test_%.py,sore_loser seat_walks) \
  $(patsubst %,tests/client/test_%.py,watching recovery)

test: $(VENV)/installed-dev
	$(BIN)/pytest -n 2 $(SLOW:%=--ignore=%) $(ARGS)

test-slow: $(VENV)/installed-dev
	$(BIN)/pytest -n 3 $(SLOW) $(ARGS)

# The stored and hosting tests on a Redis cluster, and the kill tests of a cluster and of Sentinel.
# They mostly wait, so more of them run at once than there are cores.
test-cluster: $(VENV)/installed-dev
	$(BIN)/pytest -n 4 -p tests.cluster.plugin tests/cluster/check_*.py tests/stored tests/hosting $(ARGS)

# The engine's tests on the compiled build, which must also make the same moves as plain Python.
test-compiled: $(VENV)/installed-dev build/compiled
	PYTHONPATH=build/compiled $(BIN)/pytest -n 2 tests/engine tests/compiled/check_same_moves.py

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python tools/generate.py --check
	$(BUF) lint

# Write the code that is generated from the .proto files.
generate: $(VENV)/installed-dev
	$(BIN)/python tools/generate.py

# Some of them, as in: make bench ARGS="library doors"
bench: $(VENV)/installed-bench build/compiled benchmarks/boardgame/node_modules
	GRPC_VERBOSITY=error $(BIN)/python -m benchmarks $(ARGS)

# Today's bots against the released ones, as in: make bench-bots ARGS="makao -o players=2"
bench-bots: $(VENV)/installed-dev
	$(BIN)/python -m benchmarks.strength $(ARGS)

lint-bench: benchmarks/boardgame/node_modules
	cd benchmarks/boardgame && npm run lint

fuzz: ATHERIS = -max_total_time=$(SECONDS)
fuzz-briefly: ATHERIS = -seed=1 -runs=3000
fuzz-briefly: SECONDS = 0
fuzz fuzz-briefly: $(VENV)/installed-fuzz
	mkdir -p build
	for parser in $(PARSERS); do \
	  $(BIN)/python -m tests.fuzz.parsers $$parser -verbosity=0 $(ATHERIS) || exit; \
	done
	$(BIN)/python -m tests.fuzz.rest_door $(SECONDS)

include clients/clients.mk deploy/deploy.mk tools/compat.mk tools/stubs.mk

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/installed

$(VENV)/installed-bench: benchmarks/requirements.txt $(VENV)/installed-dev
	$(BIN)/pip install --quiet --requirement $<
	touch $@

$(VENV)/installed-fuzz: tests/fuzz/requirements.txt $(VENV)/installed-dev
	$(BIN)/pip install --quiet --requirement $<
	touch $@

build/compiled: pyproject.toml $(shell find engine -name '*.py') | $(BIN)/pip
	rm -rf $@
	HATCH_BUILD_HOOKS_ENABLE=1 $(BIN)/pip install --quiet --no-deps --target $@ .

benchmarks/boardgame/node_modules: benchmarks/boardgame/package-lock.json
	cd benchmarks/boardgame && npm ci
	touch $@
