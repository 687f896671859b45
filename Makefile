PYTHON ?= python3
BIN := .venv/bin
INSTALLER := $(firstword $(foreach name,micromamba mamba conda,$(shell command -v $(name))))
PYTHONS := $(foreach version,3.11 3.12 3.13,.venv/pythons/$(version))

.PHONY: serve test sweeps test-all lint benchmark balance fuzz equal playthroughs screenshot

serve: .venv/engine
	$(BIN)/itlives serve

test: .venv/tools
	$(BIN)/pytest -n auto --dist loadfile -m "not sweep"

sweeps: .venv/tools
	$(BIN)/pytest -n auto --dist loadfile -m sweep

test-all: .venv/tools
	$(BIN)/pytest -n auto --dist loadfile

lint: .venv/tools $(BIN)/actionlint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	PATH="$(CURDIR)/$(BIN):$$PATH" actionlint
	$(BIN)/zizmor --offline --quiet --pedantic .github/workflows

benchmark: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(OPTIONS)

balance: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m benchmarks.duels $(OPTIONS)

fuzz: .venv/fuzzer
	PYTHONPATH=tests $(BIN)/python -m fuzz $(OPTIONS)

equal: .venv/tools $(PYTHONS:=/engine)
	PYTHONPATH=tests $(BIN)/python -m equal $(PYTHONS:%=--python %/bin/python) $(OPTIONS)

playthroughs: .venv/tools
	$(BIN)/pytest tests/test_playthroughs.py --record

screenshot: .venv/tools
	$(BIN)/itlives build
	PYTHONPATH=tests $(BIN)/python -m support.screenshot

.venv/engine: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("It Lives! needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/tools: .venv/engine
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
		|| $(BIN)/playwright install --only-shell chromium \
		|| echo "No Chromium could be installed, so the browser tests will be skipped."
	@touch $@

.venv/fuzzer: .venv/tools
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[fuzz]'
	@touch $@

# Each has the libraries at this one's versions, so that only the Python differs.
.venv/pythons/%/engine: .venv/tools
	@[ -n "$(INSTALLER)" ] || { echo "Install micromamba, so that Python $* can be fetched." >&2; exit 1; }
	[ -d $(@D) ] || $(INSTALLER) create --quiet --yes --prefix "$(CURDIR)/$(@D)" --override-channels \
		--channel conda-forge python=$* pip
	$(BIN)/pip freeze --exclude-editable > $(@D)/versions.txt
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check \
		--constraint $(@D)/versions.txt --editable .
	@touch $@

# actionlint's makers publish no Python package. It calls shellcheck on each "run".
$(BIN)/actionlint: | .venv/engine
	@if command -v actionlint >/dev/null; then ln -sf "$$(command -v actionlint)" $@; \
	elif [ -n "$(INSTALLER)" ]; then \
		$(INSTALLER) create --quiet --yes --prefix "$(CURDIR)/.venv/linters" --override-channels \
			--channel conda-forge actionlint shellcheck \
		&& ln -sf ../linters/bin/actionlint ../linters/bin/shellcheck $(BIN); \
	else echo "Install actionlint, or micromamba so that it can be fetched." >&2; exit 1; fi
