# Pushing a tag such as v0.1.0 builds, tests and publishes. docs/releasing.md has the set-up.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, parts: page linux windows sdist }
          - { system: macos-latest, parts: macos }
    runs-on: ${{ matrix.system }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'macOS'
        run: rustup target add {x86_64,aarch64}-apple-darwin && rustup component add rust-src
      - run: scripts/dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v5
        with:
          name: dist-${{ matrix.system }}
          path: dist

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v6
        with: { pattern: dist-*, path: dist, merge-multiple: true }
      - run: scripts/test-dist

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v6
        with: { pattern: dist-*, path: dist, merge-multiple: true }
      - run: scripts/publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with: { name: dist-ubuntu-latest, path: dist }
      - run: install -D dist/kibitzer.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
