# Every run does all that is due, so one that is cancelled or dropped is caught up by the next.
# "itlives setup" writes this file, and will write over your changes.
name: Publish

on:
  push:
    branches: ["main"]
  workflow_dispatch:
  workflow_call:
    secrets:
      CLERK_KEY:
        description: The clerk's private key, if the Shelley signs her Moves.
      SCRIBE_SECRET:
        description: The Scribe's secret, if a Match of Rumble is left to the workflows.

permissions: {}

concurrency:
  group: publish

jobs:
  sync:
    name: Sync
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: write # to push merges, rolls and Ndays
      issues: write # to comment, close and send news
      pull-requests: write # to comment
      statuses: write # to mark open pull requests
    outputs:
      commit: ${{ steps.sync.outputs.built }}
      artifact: ${{ steps.upload.outputs.artifact_id }}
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
      - id: sync
        run: itlives sync --contributions
        env:
          CLERK_KEY: ${{ secrets.CLERK_KEY }}
          SCRIBE_SECRET: ${{ secrets.SCRIBE_SECRET }}
          ITLIVES_RELAYS: ${{ vars.ITLIVES_RELAYS }}
          GITHUB_TOKEN: ${{ github.token }}
      # A site that was built is published, even if a comment could not be posted.
      - id: upload
        if: ${{ !cancelled() && steps.sync.outputs.built }}
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: site-${{ github.run_attempt }}
          path: site

  deploy:
    name: Deploy
    needs: sync
    if: ${{ !cancelled() && needs.sync.outputs.artifact }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write # to deploy the site
      id-token: write # to prove to Pages where the site comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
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
      - id: deploy
        run: itlives workflow deploy
        env:
          GITHUB_TOKEN: ${{ github.token }}
          SITE_COMMIT: ${{ needs.sync.outputs.commit }}
          SITE_ARTIFACT: ${{ needs.sync.outputs.artifact }}
