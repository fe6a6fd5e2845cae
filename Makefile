PYTHON ?= python3
BIN := .venv/bin
WORKERS ?= 2
PYTEST := $(BIN)/pytest -q -n $(WORKERS) --dist worksteal
SOURCES := index.html pyscript.toml LICENSE $(shell find casino static tools -not -path '*__pycache__*' -not -name __pycache__)

.PHONY: run site test answers lint unit e2e test-browsers test-spreadsheet screenshots bench wheel browser

run: site
	$(BIN)/python -m casino.serve $(ARGS)

site: dist/index.html

# In stages that each keep two cores busy. NumPy's own threads would only compete for them.
test: export OPENBLAS_NUM_THREADS := 1
test:
	$(MAKE) --no-print-directory -j2 .venv/test.done node_modules/.package-lock.json
	$(MAKE) --no-print-directory -j2 answers browser
	$(MAKE) --no-print-directory -j2 site lint
	$(PYTEST) $(ARGS) e2e tests

answers: .venv/site.done
	$(BIN)/python -m tools.answers

lint: .venv/test.done node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx biome ci casino e2e static tools

unit: site .venv/test.done
	$(PYTEST) $(ARGS) tests

e2e: site browser
	$(PYTEST) $(ARGS) e2e

test-browsers: site browser
	xvfb-run -a $(BIN)/pytest -q -s e2e/other_browsers.py

test-spreadsheet: .venv/test.done
	$(BIN)/pytest -q tests/libreoffice.py

screenshots: site browser
	$(BIN)/python -m tools.screenshots

bench: site browser
	$(BIN)/python -m tools.bench $(ARGS)

wheel: site .venv/test.done
	CASINO_SITE=dist $(BIN)/python -m build --wheel --outdir build

browser: .venv/test.done
	$(BIN)/python -m tools.find_browser

dist/index.html: $(SOURCES) .venv/site.done node_modules/.package-lock.json
	$(BIN)/python -m tools.site dist
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci

# Dependency groups need a newer pip than some Pythons bring.
.venv/pip.done:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q 'pip>=25.1'
	@touch $@

# Where a pin has no wheel for this Python, pip should say so and not start compiling.
.venv/site.done .venv/test.done: .venv/%.done: pyproject.toml .venv/pip.done
	$(BIN)/pip install -q --no-compile --only-binary :all: --group $*
	@touch $@
