# Sourced by the other scripts. It finds the tools that are present, and installs the rest into a
# cache outside the source: $DEDUCE_CACHE, else ~/.cache/deduce.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${DEDUCE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/deduce}
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/target}
export PATH=$cache/bin:$cache/conda/bin:$PATH:$HOME/.cargo/bin:/usr/games
# Trunk reads this variable as true or false, and stops at any other value.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

# Checkouts share the build folder, and Cargo, which goes by dates, would take one's build for another's.
claim_build_folder() {
  [ "$(cat "$CARGO_TARGET_DIR/checkout" 2>/dev/null)" != "$PWD" ] || return 0
  find . \( -name node_modules -o -name target -o -name .git \) -prune -o -name '*.rs' -exec touch {} +
  mkdir -p "$CARGO_TARGET_DIR" && echo "$PWD" >"$CARGO_TARGET_DIR/checkout"
}
claim_build_folder

have() { command -v "$1" >/dev/null; }

missing() {
  echo "Cannot set up $1. Please install $2, then run this again." >&2
  exit 1
}

from_conda() {
  local conda action=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  if [ -d "$cache/conda/conda-meta" ]; then action=install; fi
  echo "Installing $* from conda-forge into $cache/conda" >&2
  "$conda" "$action" --yes --quiet --prefix "$cache/conda" --override-channels --channel conda-forge "$@" >&2 && hash -r
}

# Only as root, as in a container: nobody is asked for a password.
from_apt() {
  have apt-get && [ "$(id -u)" = 0 ] || return 1
  echo "Installing $* with apt-get" >&2
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_is_recent() { have rustc && [ "$(rustc --version | cut -d. -f2)" -ge 95 ] 2>/dev/null; }

rust_builds_wasm() {
  rust_is_recent && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  rust_builds_wasm && return
  if have rustup && rust_is_recent; then rustup target add wasm32-unknown-unknown || true; fi
  rust_builds_wasm || from_conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    missing Rust "Rust 1.95 or later with the wasm32-unknown-unknown target (https://rustup.rs), or micromamba"
}

need_node() {
  { have node && node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)'; } ||
    from_conda 'nodejs>=22' || missing Node.js "Node.js 20.19 or later, or micromamba"
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then npm ci --no-audit --no-fund; fi
}

# These tools run for seconds, so optimising them would take longer than it saves.
from_cargo() { CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --locked --force --root "$cache" "$@" && hash -r; }

# The wasm-bindgen command must be the same version as the crate.
need_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache" --force ||
    missing wasm-bindgen "wasm-bindgen-cli $version"
}

# An older one lacks some of the passes, and would say so only after the whole compile.
need_wasm_opt() {
  local version=121
  [ "$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)" -ge "$version" ] 2>/dev/null || from_conda "binaryen=$version" ||
    { npm install --global --prefix "$cache" --no-audit --no-fund "binaryen@$version" && hash -r; } ||
    missing wasm-opt "Binaryen $version or later (https://github.com/WebAssembly/binaryen)"
}

need_bundle_licenses() {
  local version=5.0.0
  grep -qs "^\"cargo-bundle-licenses $version " "$cache/.crates.toml" || from_cargo cargo-bundle-licenses --version "$version" ||
    missing cargo-bundle-licenses "a C linker, so that Cargo can build cargo-bundle-licenses $version"
}

# scripts/finish-site.js reads the loader that this version writes.
need_wasm_split() {
  local version=0.2.4
  grep -qs "^\"wasm_split_cli_support $version " "$cache/.crates.toml" ||
    from_cargo wasm_split_cli_support --version "$version" --features build-binary ||
    missing wasm-split "a C linker, so that Cargo can build wasm_split_cli_support $version"
}

need_build_tools() {
  need_rust
  need_node
  have trunk || from_conda trunk || cargo install trunk --version 0.21.14 --locked --root "$cache" ||
    missing Trunk "Trunk 0.21 (https://trunkrs.dev)"
  need_bindgen
  need_wasm_opt
  need_wasm_split
  need_bundle_licenses
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
}

# Builds a commit, given by its full hash, once and with its own script, into $cache/releases/HASH/site.
# It may install its own wasm-bindgen, so call this before need_build_tools.
need_site_of() {
  local release=$cache/releases/$1
  [ ! -d "$release/site" ] || return 0
  echo "Building $1 into $release/site" >&2
  rm -rf "$release" && mkdir -p "$release/source"
  git archive "$1" | tar -x -C "$release/source"
  need_node
  need_wasm_opt
  DEDUCE_CACHE=$cache "$release/source/scripts/build" >/dev/null
  mv "$release/source/dist" "$release/site"
  rm -rf "$release/source"
  claim_build_folder
}

need_chromium() {
  # Its headless shell opens a page sooner, and the tests open thousands.
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || from_apt chromium chromium-headless-shell || true
  node scripts/chromium.js >/dev/null || from_apt chromium ||
    missing Chromium "Chromium or Chrome, and set CHROMIUM to its path if it is not on PATH"
}
