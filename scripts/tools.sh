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
if [ "$(cat "$CARGO_TARGET_DIR/checkout" 2>/dev/null)" != "$PWD" ]; then
  find src crates -name '*.rs' -exec touch {} +
  mkdir -p "$CARGO_TARGET_DIR" && echo "$PWD" >"$CARGO_TARGET_DIR/checkout"
fi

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

# The wasm-bindgen command must be the same version as the crate.
bindgen_version() { sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock; }

need_build_tools() {
  need_rust
  need_node
  have trunk || from_conda trunk || cargo install trunk --version 0.21.14 --locked --root "$cache" ||
    missing Trunk "Trunk 0.21 (https://trunkrs.dev)"
  # Trunk downloads what it then still lacks.
  have wasm-opt || from_conda binaryen || return 0
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $(bindgen_version)" ] ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$(bindgen_version)" --bin wasm-bindgen --root "$cache" --force ||
    missing wasm-bindgen "wasm-bindgen-cli $(bindgen_version)"
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
}

need_chromium() {
  node scripts/chromium.js >/dev/null || from_apt chromium ||
    missing Chromium "Chromium or Chrome, and set CHROMIUM to its path if it is not on PATH"
}
