# A first answer for a player: the job summary, and notes on the Move's lines.
# A pull request can alter this workflow, so the one to believe is verdict.yml.
# "itlives setup" writes this file, and will write over your changes.
name: Check

on:
  pull_request:
    branches: ["main"]
    types: [opened, synchronize, reopened, ready_for_review]

permissions: {}

concurrency:
  group: check-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  check:
    name: Check the Moves
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: "main"
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.13"
      - run: sh .github/install/install.sh
      - run: itlives workflow check --contributions
        env:
          GITHUB_TOKEN: ${{ github.token }}
