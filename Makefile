PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo run test lint bench tune constraints

demo: $(VENV)/.with-demo
	$(BIN)/plybot demo

run: $(VENV)/.with-postgres
	$(BIN)/plybot

test: $(VENV)/.with-test
	$(BIN)/python -m pytest -n 2 $(ARGS)

lint: $(VENV)/.with-test $(VENV)/.with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.with-bench $(VENV)/slidingpuzzle/.ready
	$(BIN)/python -m benchmarks $(ARGS)

# Tune the sentence encoder on the examples again. No other target needs PyTorch.
tune: $(VENV)/.with-test
	$(BIN)/python -m pip install --quiet torch safetensors
	$(BIN)/python -m tuning

# Pin the newest versions that fit pyproject.toml, for every platform.
constraints: $(VENV)/.with-lint
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--upgrade --no-header --no-annotate --quiet --output-file constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# This peer pins a NumPy that needs Python 3.11. Without it, the benchmark leaves out its row.
$(VENV)/slidingpuzzle/.ready: benchmarks/workers/puzzle_peer.txt | $(BIN)/python
	$(PYTHON) -m venv $(@D)
	-$(@D)/bin/python -m pip install --quiet --only-binary numpy --requirement $< && touch $@

# Installs one extra, fetches the sentence encoder, and remembers that it has.
$(VENV)/.with-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[$*]"
	$(if $(filter lint,$*),,$(BIN)/plybot prepare)
	touch $@
