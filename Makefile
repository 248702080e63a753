PYTHON ?= python3
DATA ?= ../shared/data
BIN := .venv/bin
PIP := $(BIN)/pip
# The newest cryptography has no wheel for Intel Macs, and building it needs Rust.
export PIP_PREFER_BINARY := 1

.PHONY: install demo run test lint bench

demo: .venv/installed
	$(BIN)/run_pipeline --demo $(ARGS)

install: .venv/installed

run: .venv/installed | nightdesk.toml
	$(BIN)/run_pipeline $(ARGS)

# Many tests wait, so it takes three processes to fill two cores. xdist's own order would leave
# the files with the fewest tests, which are the slowest, to the end.
test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadgroup --no-loadscope-reorder $(ARGS)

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
	$(PIP) install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(PIP) install --quiet --editable '.[dev]'
	@touch .venv/installed $@
