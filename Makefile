PYTHON ?= python3
BIN := .venv/bin
INSTALLER := $(firstword $(foreach name,micromamba mamba conda,$(shell command -v $(name))))
PYTHONS := $(foreach version,3.11 3.12 3.13 3.14,.venv/pythons/$(version))

NODE_TOOLS := @biomejs/biome@2.6.9 typescript@7.1.2 @types/node@26.6.6
NODE_MODULES := .venv/node/node_modules
# Every script is checked, unless it is in this list. Take a script off it when you rewrite it.
UNCHECKED := $(shell cat .ci/unchecked-scripts.txt)
SCRIPTS = $(filter-out $(UNCHECKED), \
	$(wildcard $(shell git ls-files --cached --others --exclude-standard '*.js' '*.cjs' '*.mjs')))
TSC_LOG := .venv/node/tsc.log
BIOME_OPTIONS := --indent-style=space --line-width=100 --error-on-warnings
STARTER := site_templates/starter
LOCK := $(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --generate-hashes \
	--no-annotate --custom-compile-command "make lock"

# Git and Chromium are quicker if temporary files are in memory. That needs 8 GB, and programs to run.
IN_MEMORY = $(shell grep -qs ' /dev/shm .*noexec' /proc/mounts \
	|| df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 && $$4 > 8000000 { print "TMPDIR=/dev/shm" }')
PYTEST = $(IN_MEMORY) $(BIN)/pytest --dist loadfile --no-loadscope-reorder -o tmp_path_retention_count=1
# One more than the cores, because the sweeps often wait for a browser or for Gitea.
SWEEP_WORKERS ?= $(shell expr $$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN) + 1)
# Otherwise each worker would compile the engine and all the tests again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve test sweeps test-all lint lint-js format-js benchmark balance chess-balance fuzz equal playthroughs manual lock screenshot link-previews

serve: .venv/engine
	$(BIN)/itlives serve

test: .venv/tools
	$(PYTEST) -n auto -m "not sweep"

sweeps: .venv/tools .venv/forge .venv/firefox
	$(PYTEST) -n $(SWEEP_WORKERS) -m sweep

test-all: .venv/tools .venv/forge .venv/firefox
	$(PYTEST) -n $(SWEEP_WORKERS)

lint: lint-js .venv/tools $(BIN)/actionlint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	PATH="$(CURDIR)/$(BIN):$$PATH" actionlint
	$(BIN)/zizmor --offline --quiet --pedantic .github/workflows

# tsc also reports on any unchecked script that a checked one imports, so grep drops those lines.
lint-js: .venv/node/tools
	$(NODE_MODULES)/.bin/biome check $(BIOME_OPTIONS) $(SCRIPTS)
	$(NODE_MODULES)/.bin/tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --pretty false \
		--target es2022 --module preserve --types node --typeRoots $(NODE_MODULES)/@types \
		$(SCRIPTS) > $(TSC_LOG) 2>&1 || [ -s $(TSC_LOG) ]
	@! grep -v -e '^ ' $(UNCHECKED:%=-e '^%(') $(TSC_LOG)

format-js: .venv/node/tools
	$(NODE_MODULES)/.bin/biome check --write $(BIOME_OPTIONS) $(SCRIPTS)

benchmark: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(OPTIONS)

balance: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m benchmarks.duels $(OPTIONS)

chess-balance: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m benchmarks.chess_cards $(OPTIONS)

fuzz: .venv/fuzzer
	PYTHONPATH=tests $(BIN)/python -m fuzz $(OPTIONS)

equal: .venv/tools $(PYTHONS:=/engine)
	PYTHONPATH=tests $(BIN)/python -m equal $(PYTHONS:%=--python %/bin/python) $(OPTIONS)

playthroughs: .venv/tools
	$(BIN)/pytest tests/games/test_playthroughs.py --record

manual: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m support.manual_tables

# The workflows install exactly these versions. Run this to take newer ones, and then the tests.
# hatchling installs an engine from its source, and a game may choose ProperDocs as its builder.
lock: .venv/tools
	printf 'hatchling\nproperdocs\n' | $(LOCK) pyproject.toml - --output-file $(STARTER)/requirements-lock.txt
	echo uv | $(LOCK) - --output-file $(STARTER)/dot.github/install/uv.txt
	cp $(STARTER)/requirements-lock.txt .
	cp $(STARTER)/dot.github/install/uv.txt .github/install/

screenshot: .venv/tools
	$(BIN)/itlives build
	PYTHONPATH=tests $(BIN)/python -m support.screenshot

link-previews: .venv/tools
	PYTHONPATH=tests $(BIN)/python -m support.preview_pictures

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

.venv/node/tools: Makefile
	@command -v npm >/dev/null || { echo "Install Node.js 18 or later, with npm." >&2; exit 1; }
	npm install --loglevel=error --no-audit --no-fund --no-package-lock --ignore-scripts \
		--prefix $(@D) $(NODE_TOOLS)
	@touch $@

.venv/fuzzer: .venv/tools
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[fuzz]'
	@touch $@

# Each Python gets the same library versions as .venv, so that only the Python differs.
.venv/pythons/%/engine: .venv/tools
	@[ -n "$(INSTALLER)" ] || { echo "Install micromamba, so that Python $* can be fetched." >&2; exit 1; }
	[ -d $(@D) ] || $(INSTALLER) create --quiet --yes --prefix "$(CURDIR)/$(@D)" --override-channels \
		--channel conda-forge python=$* pip
	$(BIN)/pip freeze --exclude-editable > $(@D)/versions.txt
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check \
		--constraint $(@D)/versions.txt --editable .
	@touch $@

# The slow tests run a real Gitea, and run the workflows under act.
.venv/forge: | .venv/engine
	@[ -n "$(INSTALLER)" ] || { echo "Install micromamba, so that Gitea can be fetched." >&2; exit 1; }
	$(INSTALLER) create --quiet --yes --prefix "$(CURDIR)/$@" --override-channels \
		--channel conda-forge gitea=1.25 act

# They also play in Firefox, and in WebKit if the system has it. .ci/run installs that on Debian.
.venv/firefox: | .venv/engine
	@[ -n "$(INSTALLER)" ] || { echo "Install micromamba, so that Firefox can be fetched." >&2; exit 1; }
	$(INSTALLER) create --quiet --yes --prefix "$(CURDIR)/$@" --override-channels \
		--channel conda-forge firefox geckodriver

# actionlint has no official Python package. It uses shellcheck on each "run" step.
$(BIN)/actionlint: | .venv/engine
	@if command -v actionlint >/dev/null; then ln -sf "$$(command -v actionlint)" $@; \
	elif [ -n "$(INSTALLER)" ]; then \
		$(INSTALLER) create --quiet --yes --prefix "$(CURDIR)/.venv/linters" --override-channels \
			--channel conda-forge actionlint shellcheck \
		&& ln -sf ../linters/bin/actionlint ../linters/bin/shellcheck $(BIN); \
	else echo "Install actionlint, or micromamba so that it can be fetched." >&2; exit 1; fi
