name: Test

on:
  pull_request:
  workflow_call:
    inputs:
      url:
        description: Where the site will be, for the picture in a link's preview
        type: string
        required: true

permissions:
  contents: read

jobs:
  test:
    # Packages are renamed from one Ubuntu to the next.
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The sizes in bench/sizes.json are those of one compiler, so it is pinned here.
      - run: rustup default 1.96.0
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/deduce
            ~/.cargo/registry
          key: deduce-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - run: scripts/test
        env:
          CHROMIUM: /usr/bin/google-chrome
          DEDUCE_URL: ${{ inputs.url }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
