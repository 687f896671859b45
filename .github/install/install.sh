#!/bin/sh
# Installs the game's engine for a workflow. Each library is locked by its version and its hash.
# "itlives setup" writes this file, and will write over your changes.
set -eu

# uv installs the libraries several times as fast as pip does.
python -m pip install --quiet --disable-pip-version-check --no-cache-dir --no-compile \
  --require-hashes --only-binary :all: --target "$RUNNER_TEMP/uv" --requirement .github/install/uv.txt
UV="$RUNNER_TEMP/uv/bin/uv"
export VIRTUAL_ENV="$RUNNER_TEMP/itlives" UV_NO_CONFIG=1

"$UV" venv --quiet --python "$(command -v python)" "$VIRTUAL_ENV"
"$UV" pip install --quiet --require-hashes --only-binary :all: --requirement requirements-lock.txt
"$UV" pip install --quiet --no-deps --no-build-isolation --requirement requirements.txt
echo "$VIRTUAL_ENV/bin" >>"$GITHUB_PATH"
