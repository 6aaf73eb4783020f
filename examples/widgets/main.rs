//! The arcade's widgets on their own, with no context provided. `make widgets` serves this.

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod moon_button;
// Your own project would hold a copy of this folder.
#[cfg(target_arch = "wasm32")]
#[path = "../../src/app/widgets/mod.rs"]
mod widgets;

#[cfg(target_arch = "wasm32")]
fn main() {
    leptos::mount::mount_to_body(app::App);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This example runs in a browser. Start it with `make widgets`.");
    std::process::exit(1);
}
