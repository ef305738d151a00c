# shellcheck shell=bash
# Finds or installs what builds the site. Sourced by the scripts, from the project's root.
# What is already installed comes first.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/nim-web
tools=$cache/tools
wasm=wasm32-unknown-unknown
# The Rust to install where none is ready. The lints were set with it.
rust=1.96.0
binaryen=123.0.0
export PATH=$tools/bin:$cache/cargo/bin:$cache/node/bin:$PATH:$HOME/.cargo/bin
if [[ -d $cache/rustup ]]; then export RUSTUP_HOME=$cache/rustup; fi
# The convention is any text, but Trunk exits on all but "true" and "false".
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

have() { command -v "$1" >/dev/null; }
say() { printf '%s\n' "==> $*" >&2; }
fail() { say "$*"; exit 1; }

# Usage: from_conda PACKAGE...
from_conda() {
  have micromamba || return 1
  say "Installing $* from conda-forge into $tools"
  # Creating an environment would empty the folder, and adding to one needs only this.
  mkdir -p "$tools/conda-meta" && touch "$tools/conda-meta/history"
  micromamba install --quiet --yes --root-prefix "$cache/mamba" --prefix "$tools" --channel conda-forge "$@" >&2 &&
    hash -r
}

rust_is_ready() {
  have cargo && have rustc || return 1
  local minor least
  minor=$(rustc --version 2>/dev/null | cut -d. -f2)
  least=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  ((${minor:-0} >= least)) && [[ -d $(rustc --print target-libdir --target $wasm) ]]
}

use_pinned_rust() {
  [[ $(rustup toolchain list 2>/dev/null) == *$rust* ]] && export RUSTUP_TOOLCHAIN=$rust
}

from_rustup() {
  if ! have rustup; then
    say "Installing rustup into $cache"
    local installer
    installer=$(curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs) || return 1
    export RUSTUP_HOME=$cache/rustup
    CARGO_HOME=$cache/cargo sh -c "$installer" rustup -y --no-modify-path --default-toolchain none >&2
    hash -r
  fi
  say "Installing Rust $rust with rustup into ${RUSTUP_HOME:-$HOME/.rustup}"
  rustup toolchain install $rust --no-self-update --profile minimal --component clippy,rustfmt --target $wasm >&2 &&
    use_pinned_rust
}

download_node() {
  local version=v22.11.0 system machine
  system=$(uname | tr '[:upper:]' '[:lower:]')
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  say "Installing Node.js $version into $cache/node"
  mkdir -p "$cache/node"
  curl --silent --show-error --fail "https://nodejs.org/dist/$version/node-$version-$system-$machine.tar.gz" |
    tar -xzf - --strip-components 1 -C "$cache/node" && hash -r
}

need_npm() {
  if ! have npm || (($(node -p 'parseInt(process.versions.node)') < 20)); then
    from_conda nodejs || download_node || fail "This needs Node.js 20 or later."
  fi
}

# Older versions, such as Debian 12's 108, reject the flags in index.html.
wasm_opt_is_ready() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p')
  ((${version:-0} >= 116))
}

need_wasm_opt() {
  wasm_opt_is_ready || from_conda 'binaryen>=116' && return
  need_npm
  say "Installing Binaryen from npm into $tools"
  npm install --global --prefix "$tools" --no-audit --no-fund binaryen@$binaryen >&2 && hash -r
  wasm_opt_is_ready || fail "Could not install wasm-opt 116 or later."
}

need_build_tools() {
  have cc || fail "Rust needs a C compiler to link with. Install build-essential, or on macOS run xcode-select --install."
  use_pinned_rust || true
  rust_is_ready || from_rustup || from_conda rust=$rust rust-std-$wasm=$rust ||
    fail "Could not install Rust $rust with the $wasm target. Check the connection and run this again."
  if ! have trunk && ! from_conda trunk; then
    say "Building Trunk into $tools, which takes several minutes"
    cargo install --locked trunk --version '^0.21' --root "$tools"
  fi

  # Trunk can download its two helpers, but not where only package registries are in reach.
  export TRUNK_OFFLINE=true
  need_wasm_opt
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    say "Building wasm-bindgen $version into $tools, which takes a few minutes"
    cargo install --locked wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$tools"
  fi
}

# Panic messages hold source paths. This keeps the builder's home folder out of the site.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src="
