PYTHON ?= python3
DATA ?= ../shared/data
BIN := .venv/bin

.PHONY: install demo run test lint bench

demo: .venv/installed
	$(BIN)/run_pipeline --demo $(ARGS)

install: .venv/installed

run: .venv/installed | nightdesk.toml
	$(BIN)/run_pipeline $(ARGS)

test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.speed $(DATA) $(ARGS)
	$(BIN)/python -m benchmarks.scale $(DATA)
	$(BIN)/python -m benchmarks.nights $(DATA)
	$(BIN)/python -m benchmarks.clustering $(DATA)

nightdesk.toml: | .venv/installed
	$(BIN)/nightdesk init

$(BIN)/pip:
	@$(PYTHON) .ci/check_platform.py
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	@echo "Installing nightdesk into .venv. The first time takes a few minutes."
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet $(PIP_ARGS) --editable '.[dev]'
	@touch .venv/installed $@
