name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, file: petworld }
          - { os: windows-latest, name: windows-x86_64, file: petworld.exe }
          - { os: macos-latest, name: macos-arm64, file: petworld }
    runs-on: ${{ matrix.os }}
    env:
      NAME: petworld-${{ matrix.name }}
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo build --locked --release
      - name: Check that a run has the same hash as everywhere else
        run: |
          "target/release/$FILE" run classic --ticks 500 | grep d729285b5c9bc7df
      - name: Pack
        run: |
          mkdir "$NAME" packed
          cp "target/release/$FILE" README.md LICENSE web/icon.png "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "packed/$NAME.zip" "$NAME"; else tar czf "packed/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: web/build
      - name: Pack
        run: |
          mkdir packed
          cp dist/petworld.html packed
          cd dist && zip -r ../packed/petworld-site.zip site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: packed

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packed
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packed/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
