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
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: release/pack
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/packed

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: web/build
      - name: Pack
        run: |
          mkdir packed
          cp dist/petworld.html packed
          cd dist && zip -r ../packed/petworld-site.zip site
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
        with:
          path: packed
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packed/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
