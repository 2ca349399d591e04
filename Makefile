# Every target sets up .venv by itself, with only the extras that it needs.
PYTHON ?= python3
BIN := .venv/bin
STORED := tests/store tests/flows tests/faults tests/hosting

.PHONY: demo web run test test-long test-postgres lint bench

demo: .venv/.play
	$(BIN)/mettle play examples/demo.txt --stay

web: .venv/.web
	$(BIN)/mettle play --web --db play.db

run: .venv/.postgres
	$(BIN)/mettle run

test: .venv/.test
	$(BIN)/pytest -n auto -m "not long" $(ARGS)

test-long: .venv/.test
	$(BIN)/pytest -n auto -m long $(ARGS)

# On a private server, which it starts and stops. PostgreSQL must be installed.
test-postgres: .venv/.test
	$(BIN)/python -m tests.postgres $(BIN)/pytest -n auto $(or $(ARGS),$(STORED))

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Mettle needs Python 3.11 or later. Name one: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@
