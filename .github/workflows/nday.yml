# The clock. It stands apart because GitHub turns a scheduled workflow off after 60 idle days.
# "itlives setup" writes this file, and will write over your changes.
name: Nday

on:
  schedule:
    # An Nday begins with the first run after midnight UTC. GitHub often starts these hours late.
    - cron: "17 0,6 * * *"

permissions: {}

concurrency:
  group: nday

jobs:
  publish:
    name: Publish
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
