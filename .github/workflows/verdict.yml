# The check again, with the game's own code, as one comment and a status.
# "itlives setup" writes this file, and will write over your changes.
name: Verdict

# Safe for forks: the pull request is fetched as data, and no artifact or cache is used.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [Check]
    types: [completed]

permissions: {}

concurrency:
  group: verdict-${{ github.event.workflow_run.head_sha }}

jobs:
  verdict:
    name: Comment
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # to comment
      statuses: write # to mark the commit
    outputs:
      autopilot: ${{ steps.verdict.outputs.autopilot }}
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
      - id: verdict
        run: itlives workflow verdict --contributions
        env:
          GITHUB_TOKEN: ${{ github.token }}

  autopilot:
    name: Autopilot
    needs: verdict
    if: needs.verdict.outputs.autopilot == 'true'
    # actionlint does not know the newer "$/". For a workflow, "./" is the same commit too.
    uses: ./.github/workflows/publish.yml # zizmor: ignore[self-repository]
    secrets:
      CLERK_KEY: ${{ secrets.CLERK_KEY }}
      SCRIBE_SECRET: ${{ secrets.SCRIBE_SECRET }}
    permissions:
      contents: write # to push merges, rolls and Ndays
      pages: write # to deploy the site
      id-token: write # to prove to Pages where the site comes from
      issues: write # to comment, close and send news
      pull-requests: write # to comment
      statuses: write # to mark open pull requests
