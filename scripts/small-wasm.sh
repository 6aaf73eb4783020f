#!/usr/bin/env bash
# Usage: scripts/small-wasm.sh COMMAND...
# Runs a wasm build with std recompiled for size, and with panics as bare traps, which the page
# reports as it does any other. docs/performance.md says what that saves.
#
# These options are unstable. Where the compiler refuses them, the build is an ordinary one.
set -euo pipefail

flags=(-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none)

if RUSTC_BOOTSTRAP=1 rustc "${flags[@]}" --print cfg >/dev/null 2>&1 &&
  [[ -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]]; then
  export RUSTC_BOOTSTRAP=1
  export CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="${flags[*]}"
else
  echo "warning: this Rust cannot rebuild std for size, so the site will be over its budget" >&2
fi
exec "$@"
