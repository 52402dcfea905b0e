# Builds the installers for a version tag, into a draft release. It has never been run.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/check

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04 }
          - { runner: macos-latest, bundle: dmg }
          - { runner: windows-latest, bundle: nsis }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: scripts/package
      - if: runner.os != 'Linux'
        run: |
          npm ci
          npm run tauri -- build --bundles ${{ matrix.bundle }}
          cargo build --release --locked --package tagloom-cli
          program=tagloom${{ runner.os == 'Windows' && '.exe' || '' }}
          tar -czf "target/release/bundle/tagloom-cli-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C target/release "$program"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/dmg/*.dmg
            target/release/bundle/nsis/*.exe
            target/release/bundle/*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - env:
          GH_TOKEN: ${{ github.token }}
        run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes {} +
