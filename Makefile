# `make run` and `make test` set up their own virtual environment in .venv.

PYTHON ?= python3
VENV := .venv
PY := $(VENV)/bin/python

.PHONY: run test test-slow lint check-install check-rules check-solver bench opponents screenshots pictures orca

run: $(VENV)/installed-run
	$(PY) app.py $(ARGS)

test: $(VENV)/installed-test
	$(PY) -m pytest -n 2 --dist worksteal -m "not slow" $(ARGS)

test-slow: $(VENV)/installed-test
	$(PY) -m pytest -n 2 --dist worksteal -m slow $(ARGS)

lint: $(VENV)/installed-dev
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy
	$(VENV)/bin/lint-imports

check-install: $(VENV)/installed-test
	$(PY) -m scripts.check_install

check-rules: $(VENV)/installed-dev
	$(PY) -m scripts.check_openspiel $(ARGS)

check-solver: $(VENV)/installed-run
	$(PY) -m scripts.check_solver $(ARGS)

bench: $(VENV)/installed-dev
	$(PY) -m scripts.bench $(ARGS)

opponents: $(VENV)/installed-dev
	$(PY) -m scripts.opponents $(ARGS)

screenshots: $(VENV)/installed-test
	$(PY) -m scripts.screenshots

pictures: $(VENV)/installed-test
	$(PY) -m scripts.pictures

orca: $(VENV)/installed-test
	$(PY) -m scripts.orca $(ARGS)

$(PY):
	$(PYTHON) -m venv $(VENV)

# Only the dependencies are installed: the project runs from this folder.
$(VENV)/installed-run: NEEDS := project["dependencies"]
$(VENV)/installed-test: NEEDS := project["dependencies"] + extras["test"]
$(VENV)/installed-dev: NEEDS := project["dependencies"] + extras["test"] + extras["dev"]
$(VENV)/installed-%: pyproject.toml requirements.txt | $(PY)
	@echo "Installing dependencies in $(VENV)"
	@$(PY) -c 'import tomllib; project = tomllib.load(open("pyproject.toml", "rb"))["project"]; extras = project["optional-dependencies"]; print(*($(NEEDS)), sep="\n")' > $@.txt
	@$(PY) -m pip install --quiet --disable-pip-version-check -c requirements.txt -r $@.txt
	@touch $@
