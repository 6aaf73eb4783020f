name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: write
  pages: read

env:
  # Pinned, so that a new lint cannot stop a deployment.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  zip:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # If the repository has a Pages site, links shared from a portal lead there.
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy -c rustfmt -t wasm32-unknown-unknown
      - run: make test package
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      # A tag made on GitHub's Releases page has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ringtail-arcade.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
