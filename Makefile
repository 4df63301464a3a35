# `make run` and `make test` set up their own virtual environment in .venv.

PYTHON ?= python3
VENV := .venv
PY := $(VENV)/bin/python
INSTALL := $(PY) -m pip install --quiet --disable-pip-version-check --constraint requirements.txt

.PHONY: run test lint check-install check-rules bench tournament screenshots

run: $(VENV)/installed-run
	$(PY) app.py $(ARGS)

test: $(VENV)/installed-test
	$(PY) -m pytest $(ARGS)

lint: $(VENV)/installed-dev
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy

check-install: $(VENV)/installed-test
	$(PY) -m scripts.check_install

check-rules: $(VENV)/installed-dev
	$(PY) -m scripts.check_openspiel $(ARGS)

bench: $(VENV)/installed-dev
	$(PY) -m scripts.bench $(ARGS)

tournament: $(VENV)/installed-dev
	$(PY) -m scripts.tournament $(ARGS)

screenshots: $(VENV)/installed-test
	$(PY) -m scripts.screenshots

$(PY):
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed-test: EXTRAS := [test]
$(VENV)/installed-dev: EXTRAS := [test,dev]
$(VENV)/installed-%: pyproject.toml requirements.txt | $(PY)
	$(INSTALL) --editable ".$(EXTRAS)"
	touch $@
