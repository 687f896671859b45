# Answers a Move that was sent as an issue, and the Shelley's "/land".
# "itlives setup" writes this file, and will write over your changes.
name: Issues

# Safe for strangers: an event only starts a run, and none of its text reaches a step.
on: # zizmor: ignore[dangerous-triggers]
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created]

permissions: {}

# No run here waits for another, so an unrelated comment can't cancel a waiting one. The runs that
# have work take turns in publish.yml.
concurrency:
  group: issues-${{ github.run_id }}

jobs:
  publish:
    name: Publish
    if: >-
      startsWith(github.event.issue.title, 'Move') && !github.event.issue.pull_request &&
      (github.event_name == 'issues' || contains(github.event.comment.body, '/land'))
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
