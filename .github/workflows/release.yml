name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  test:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - run: sudo apt-get update && sudo apt-get install -y xvfb xauth poppler-utils
      - run: bash .ci/run
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, targets: tar.gz AppImage deb }
          - { os: windows-latest, targets: nsis }
          - { os: macos-latest, targets: dmg }
    runs-on: ${{ matrix.os }}
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y 7zip
      - run: >-
          npm run package -- ${{ matrix.targets }}
          --config.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: gh release upload "$GITHUB_REF_NAME" dist/bothy-*
        env:
          GH_TOKEN: ${{ github.token }}
