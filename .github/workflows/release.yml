# Tests on each system, and builds its binary and its wheel. A version tag also gathers them in a draft release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, os: ubuntu-22.04 }
          - { name: linux-arm64, os: ubuntu-22.04-arm }
          - { name: macos-arm64, os: macos-15 }
          - { name: macos-x86_64, os: macos-15-intel }
          - { name: windows-x86_64, os: windows-2025 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --workspace --locked

      - name: Build the binary, and pack it with its notices
        run: |
          cargo build --release --locked
          mkdir -p dist hotter
          cp "target/release/hotter$(python -c 'import sysconfig; print(sysconfig.get_config_var("EXE"))')" README.md LICENSE-* hotter
          hotter/hotter notices > hotter/NOTICES.txt
          python -m zipfile --create dist/hotter-${{ matrix.name }}.zip hotter
          rm -r hotter

      # On Linux this builds in a manylinux container, so that the wheel runs on older systems too.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: auto
          rust-toolchain: "1.95"
      - name: Test the wheel
        run: |
          python -m pip install pytest dist/*.whl
          cp -r crates/python/tests "$RUNNER_TEMP"
          cd "$RUNNER_TEMP" && python -m pytest tests

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
