//! Starts the browser half of Ringtail Arcade. It exists only on wasm; see `docs/architecture.md`.

#[cfg(target_arch = "wasm32")]
mod app;

#[cfg(target_arch = "wasm32")]
fn main() {
    app::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The arcade runs in a browser. Start it with `make run`.");
    std::process::exit(1);
}
