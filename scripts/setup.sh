#!/usr/bin/env bash
# Usage: scripts/setup.sh TOOL...
# Makes sure of each tool, by the `need_` function of that name. What is already there is left alone.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/env.sh

WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_TRUNK=$(sed -n 's/^trunk-version = ">=\(.*\)"/\1/p' Trunk.toml)
OLDEST_BINARYEN=121
OLDEST_NODE=20.9
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
ACTIONLINT_VERSION=1.7.12
# Behind some firewalls rustup neither succeeds nor fails. It is stopped after this long without progress.
RUSTUP_SECONDS=${RUSTUP_SECONDS:-60}
RELEASES_URL=${RELEASES_URL:-https://github.com}

say() { echo "setup: $*" >&2; }
has() { command -v "$1" >/dev/null; }

give_up() {
  say "cannot go on. Please install $*, then run this again."
  exit 1
}

# at_least VERSION COMMAND: whether COMMAND runs, and is of that version or a later one.
at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p) || return 1
  printf '%s\n' "$1" "$found" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

# Ways to install. Each one fails where it is not available, so that the next can be tried.

# How much rustup has fetched or unpacked so far.
rustup_progress() {
  du -sk "${RUSTUP_HOME:-$HOME/.rustup}"/{downloads,tmp} 2>/dev/null || true
}

from_rustup() {
  has rustup || return 1
  say "running rustup $* (a minute or so; longer on a slow line)"
  rustup "$@" &
  local job=$! still=0 before='' now
  while kill -0 "$job" 2>/dev/null; do
    now=$(rustup_progress)
    if [[ $now == "$before" ]]; then still=$((still + 1)); else still=0; fi
    before=$now
    if ((still == RUSTUP_SECONDS)); then
      say "rustup has made no progress for $RUSTUP_SECONDS s; trying another way"
      kill "$job"
    fi
    sleep 1
  done
  wait "$job"
}

# fetch ADDRESS [OPTION...]: gives up on a download that stalls, and never on a slow one.
fetch() {
  has curl && curl --fail --silent --location --connect-timeout 10 --speed-limit 1 --speed-time 30 "$@"
}

# on_github OWNER/PROJECT TAG: whether that release can be reached from here.
on_github() {
  fetch "$RELEASES_URL/$1/releases/tag/$2" --head >/dev/null
}

# from_github TOOL OWNER/PROJECT TAG ARCHIVE: the makers' own build, if it runs on this machine.
from_github() {
  local tool=$1 bin="$RINGTAIL_CACHE/$1/bin" scratch status=0
  say "downloading $tool $3 into $bin (a few seconds)"
  scratch=$(mktemp -d)
  fetch "$RELEASES_URL/$2/releases/download/$3/$4" | tar -xzf - -C "$scratch" 2>/dev/null &&
    "$scratch/$tool" --version >/dev/null 2>&1 &&
    mkdir -p "$bin" && mv "$scratch/$tool" "$bin/" && hash -r || status=1
  rm -rf "$scratch"
  if ((status != 0)); then say "that download is out of reach or does not run here; trying another way"; fi
  return $status
}

# from_conda FOLDER PACKAGE...: the folder must be one that scripts/env.sh lists.
from_conda() {
  local prefix="$RINGTAIL_CACHE/$1" conda action=create
  shift
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  if [[ -d $prefix/conda-meta ]]; then action=install; fi
  say "installing $* from conda-forge into $prefix (a minute or two)"
  "$conda" "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" && hash -r
}

# from_cargo FOLDER CRATE VERSION [OPTION...]
from_cargo() {
  local root="$RINGTAIL_CACHE/$1" crate=$2 version=$3
  shift 3
  say "building $crate $version into $root (once; about five minutes on two cores)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "$crate" --version "$version" --root "$root" "$@" && hash -r
}

from_apt() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    has sudo || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "installing $* with apt-get (a minute or two)"
  "${as_root[@]}" apt-get update -qq || say "apt-get update failed; trying the lists at hand"
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

rust_from_conda() {
  from_conda conda "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION"
}

# The tools.

need_cargo() {
  at_least "$OLDEST_RUST" rustc ||
    { from_rustup toolchain install stable && at_least "$OLDEST_RUST" rustc; } ||
    rust_from_conda ||
    give_up "Rust $OLDEST_RUST or later (https://rustup.rs)"
  [[ $(command -v rustc) == "$RINGTAIL_CACHE"/* ]] || has cc || from_apt gcc libc6-dev ||
    give_up "a C compiler, which Rust links with (on macOS: xcode-select --install)"
}

has_wasm_target() {
  compgen -G "$(rustc --print target-libdir --target $WASM_TARGET)/libstd-*" >/dev/null
}

need_rust() {
  need_cargo
  has_wasm_target ||
    { from_rustup target add $WASM_TARGET && has_wasm_target; } ||
    rust_from_conda ||
    give_up "Rust's wasm target (rustup target add $WASM_TARGET)"
  [[ -d ${CARGO_TARGET_DIR:-target}/$WASM_TARGET ]] ||
    say "the first build compiles every dependency, which takes some minutes; later ones are much quicker"
}

need_clippy() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    from_rustup component add clippy rustfmt ||
    rust_from_conda ||
    give_up "clippy and rustfmt (rustup component add clippy rustfmt)"
}

need_trunk() {
  local system=unknown-linux-gnu processor
  if [[ $(uname) == Darwin ]]; then system=apple-darwin; fi
  processor=$(uname -m | sed s/arm64/aarch64/)
  at_least "$OLDEST_TRUNK" trunk ||
    from_github trunk trunk-rs/trunk v$TRUNK_VERSION "trunk-$processor-$system.tar.gz" ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_cargo trunk trunk $TRUNK_VERSION --locked ||
    give_up "Trunk $OLDEST_TRUNK or later (https://trunkrs.dev)"
}

need_wasm_bindgen() {
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $WASM_BINDGEN_VERSION" ]] ||
    { on_github rustwasm/wasm-bindgen "$WASM_BINDGEN_VERSION" && say "Trunk will download wasm-bindgen"; } ||
    from_cargo "wasm-bindgen-$WASM_BINDGEN_VERSION" wasm-bindgen-cli "$WASM_BINDGEN_VERSION" --bin wasm-bindgen ||
    give_up "wasm-bindgen-cli $WASM_BINDGEN_VERSION"
}

need_wasm_opt() {
  at_least $OLDEST_BINARYEN wasm-opt ||
    # Trunk downloads wasm-opt if there is none, but would use one that is too old.
    { ! has wasm-opt && on_github WebAssembly/binaryen version_$OLDEST_BINARYEN && say "Trunk will download wasm-opt"; } ||
    from_conda binaryen "binaryen=$OLDEST_BINARYEN" ||
    give_up "binaryen $OLDEST_BINARYEN or later (https://github.com/WebAssembly/binaryen)"
}

need_node() {
  { at_least $OLDEST_NODE node && has npm; } ||
    from_conda node "nodejs>=$OLDEST_NODE" ||
    give_up "Node.js $OLDEST_NODE or later, with npm (https://nodejs.org)"
  local installed=node_modules/.installed-lock.json
  if ! cmp -s package-lock.json $installed; then
    say "installing the npm packages (under a minute)"
    npm ci --no-audit --no-fund
    cp package-lock.json $installed
  fi
}

need_actionlint() {
  local platform
  platform=$(uname -sm | tr 'A-Z ' a-z_ | sed 's/x86_64/amd64/; s/aarch64/arm64/')
  has actionlint ||
    from_github actionlint rhysd/actionlint v$ACTIONLINT_VERSION "actionlint_${ACTIONLINT_VERSION}_$platform.tar.gz" ||
    from_conda actionlint actionlint ||
    give_up "actionlint (https://github.com/rhysd/actionlint)"
}

has_chromium() {
  node --input-type=module --eval \
    'import { findChromium } from "./tests/browser/support/chromium.js"; findChromium();' 2>/dev/null
}

need_chromium() {
  # The tests are quicker in the headless shell, which not every distribution has.
  has_chromium || { { from_apt chromium chromium-headless-shell || from_apt chromium; } && has_chromium; } ||
    give_up "Chromium or Chrome (set CHROMIUM to its path if it is not on PATH)"
}

need_firefox() {
  has firefox-esr || has firefox || from_apt firefox-esr || give_up "Firefox, on PATH"
}

need_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } || from_apt webkit2gtk-driver xvfb xauth ||
    give_up "WebKitWebDriver and xvfb-run (on Debian: webkit2gtk-driver, xvfb and xauth)"
}

need_zip() {
  has zip || from_apt zip || from_conda zip zip || give_up zip
}

for tool in "$@"; do
  "need_${tool//-/_}"
done
