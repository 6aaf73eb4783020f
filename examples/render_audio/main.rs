//! The audio engine alone, exported to JavaScript for `tests/browser/audio-render.spec.js`.

#[cfg(target_arch = "wasm32")]
#[path = "../../src/app/browser/audio/mod.rs"]
#[expect(dead_code, reason = "the synthesiser never loads late here")]
mod audio;
#[cfg(target_arch = "wasm32")]
mod exports;

fn main() {}
