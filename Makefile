# Needs only Python 3.11 or later. If uv is missing, it is installed into .tools/.
# Pass options to the server with ARGS: make demo ARGS="--host 0.0.0.0 --port 8080"

UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --frozen
PYTEST := pytest --numprocesses auto --maxprocesses 4 --dist worksteal
ON_POSTGRES := $(RUN) python -m tests.support.postgres $(PYTEST) --ignore tests/browser

# Without cached bytecode, every process that a test starts compiles Django again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo run test lint test-sqlite test-postgres test-postgres-rest bench stress

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{printf "make %-19s %s\n", $$1, $$2}'

demo: export RENOWN_DATA_DIR ?= .data/demo
demo: | $(UV) ## Serve the demo campaign, kept in .data/demo
	$(RUN) --no-dev renown serve --demo $(ARGS)

run: | $(UV) ## Serve your own installation
	$(RUN) --no-dev renown serve $(ARGS)

test: lint test-sqlite test-postgres ## Run every check

lint: export RENOWN_DATA_DIR = .data/lint
lint: export DATABASE_URL =
lint: | $(UV) ## Check style, types, imports and migrations
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	$(RUN) renown makemigrations --check --dry-run

test-sqlite: | $(UV) ## Run the suite on SQLite, and the browser tests
	DATABASE_URL= $(RUN) $(PYTEST)

test-postgres: | $(UV) ## Run the tests for which the database matters on a private PostgreSQL
	$(ON_POSTGRES) -m postgres

test-postgres-rest: | $(UV) ## Run the other database tests there, as CI does
	$(ON_POSTGRES) -m "not postgres"

bench: | $(UV) ## Measure speed and memory against a bare Django view
	$(RUN) python -m tests.benchmarks.latency
	$(RUN) python -m tests.benchmarks.open_table
	$(RUN) python -m tests.benchmarks.footprint
	$(RUN) python -m tests.benchmarks.imports

stress: | $(UV) ## Race, kill, crowd and fuzz real servers, on both databases
	$(RUN) pytest -s $(addprefix tests/stress/,races.py outages.py crowd.py limits.py previews.py fuzz.py)

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv
