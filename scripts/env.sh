# shellcheck shell=bash
# Puts the tools that set-up installed on PATH. From the project's root: `. scripts/env.sh`

RINGTAIL_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/ringtail-arcade"
# The wasm-bindgen command must match the crate exactly.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)

PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
# Where Trunk keeps the one that it downloads, on Linux and on macOS. The sound tests run it too.
for ringtail_tool in "${XDG_CACHE_HOME:-$HOME/.cache}/trunk" "$HOME/Library/Caches/dev.trunkrs.trunk"; do
  PATH="$ringtail_tool/wasm-bindgen-$WASM_BINDGEN_VERSION:$PATH"
done
for ringtail_tool in zip actionlint node binaryen trunk conda "wasm-bindgen-$WASM_BINDGEN_VERSION"; do
  PATH="$RINGTAIL_CACHE/$ringtail_tool/bin:$PATH"
done
unset ringtail_tool
export PATH
