name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# Whole runs take turns, so a slow test of an older commit cannot publish after a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: tip # An old run can also be started again by hand.
        run: gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq '"sha=" + .sha' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deploy
        if: steps.tip.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
