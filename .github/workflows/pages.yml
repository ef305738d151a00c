name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    # The same system that the browser and screen-reader tests were written on.
    container: node:22-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/nim-web
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      # Firefox will not run in a home folder that belongs to another user.
      - run: chown "$(id -u)" "$HOME"
      - run: bash .ci/run
      - name: Package the site for its address on Pages
        run: NIM_SITE_URL="${SITE_URL:-$(scripts/lib/pages-address "$GITHUB_REPOSITORY")}" scripts/package
        env:
          SITE_URL: ${{ vars.SITE_URL }}
          NIM_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/package-site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
