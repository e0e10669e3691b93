PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Bytecode saves each process that a test starts a second, and the two workers leave no core for BLAS.
PYTEST = PYTHONDONTWRITEBYTECODE= OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist=worksteal

.PHONY: serve report sample test test-all quick bounds lint engines installed benchmark playthroughs golden reference experts luck

report:
	@$(MAKE) --no-print-directory --silent --jobs=2 $(VENV)/.installed $(VENV)/.compiled
	@$(BIN)/blipsim report

FOLDER ?= my-game
serve:
	@$(MAKE) --no-print-directory --silent --jobs=2 $(VENV)/.installed $(VENV)/.compiled
	@$(BIN)/blipsim serve "$(FOLDER)"

sample: $(VENV)/.installed
	$(BIN)/blipsim report --out reports/sample

test: $(VENV)/.installed-dev
	$(PYTEST) -m "not slow"

# Also those that are too slow for CI.
test-all: $(VENV)/.installed-dev
	$(PYTEST)

# Skips the tests that would compile or open a browser.
quick: $(VENV)/.installed-dev
	$(PYTEST) -m "not slow" --quick

# Plays random effects with every index checked. That needs an engine of its own, so it is no test.
bounds: $(VENV)/.installed-dev
	NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(VENV)/bounds $(BIN)/python -m pytest tests/games/star_crashers/effects/test_random_effects.py

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Compiles the two slowest, which the tests' workers would otherwise each do for themselves.
engines: $(VENV)/.installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/blipsim simulate -n 1 >/dev/null
	PYTHONDONTWRITEBYTECODE= $(BIN)/blipsim simulate -n 1 --game space-crusade >/dev/null

# Installs a wheel, or else FROM=git+URL, outside the checkout, and writes a report with it.
installed:
	.ci/installed $(PYTHON) $(FROM)

benchmark: $(VENV)/.installed
	$(INSTALL) -e '.[peers,parquet]'
	$(BIN)/python -m experiments.benchmarks.speed $(PARTS)

golden: $(VENV)/.installed
	$(BIN)/python -m tests.golden.tables

# The networks of expert. The basic game leaves the least to gain, so it gets a second training.
TRAIN = $(BIN)/blipsim train --out build/experts/$@
KEEP = cp build/experts/$@/bot.toml sim/games/star_crashers/bots/networks/$(@:expert-%=%).toml
SCENARIO_EXPERTS = expert-prison-break expert-graveyard expert-hostile-takeover expert-nebula

experts: expert-none $(SCENARIO_EXPERTS)

expert-first: $(VENV)/.installed
	$(TRAIN) --bot tactician --minutes 9

expert-none: expert-first
	$(TRAIN) --bot build/experts/expert-first/bot.toml --set players=2 --minutes 7 --seed 1 -n 60000
	$(KEEP)

$(SCENARIO_EXPERTS): $(VENV)/.installed
	$(TRAIN) --bot tactician --set scenario=$(@:expert-%=%)
	$(KEEP)

luck: $(VENV)/.installed
	$(BIN)/python -m experiments.luck.fit

reference: $(VENV)/.installed
	$(BIN)/python -m docs.generate

playthroughs: $(VENV)/.installed
	$(BIN)/python -m tests.games.playthroughs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "blipsim needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

# The engine needs only Numba, so it is compiled while the rest is installed. If that fails, the
# report compiles it.
$(VENV)/.compiler: | $(BIN)/pip
	$(INSTALL) numba
	@touch $@

$(VENV)/.compiled: | $(VENV)/.compiler
	@echo "Installing blipsim and compiling its engine. This takes about a minute, just this once."
	@$(BIN)/python -c 'from sim.games.star_crashers.driver import DRIVER; DRIVER.compiled.load()' 2>/dev/null || true
	@touch $@

$(VENV)/.installed: pyproject.toml constraints.txt | $(VENV)/.compiler
	$(INSTALL) -e .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --no-compile -e '.[dev]'
	@touch $@ $(VENV)/.installed
