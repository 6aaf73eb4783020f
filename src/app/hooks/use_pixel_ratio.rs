use leptos::ev;
use leptos::prelude::*;

use super::{use_effect, use_listener};
use crate::app::browser::{css, device};

/// Device pixels to a CSS pixel, which zooming or another screen changes. leptos-use's hook would
/// bring Rust's code for writing floats into play's download.
pub fn use_pixel_ratio() -> ReadSignal<f64> {
    let (ratio, set_ratio) = signal(window().device_pixel_ratio());
    use_effect(move || {
        let now = device::media_query(&format!("(resolution: {}dppx)", css::number(ratio.get())));
        use_listener(now, ev::change, move |_| {
            set_ratio.set(window().device_pixel_ratio())
        });
    });
    ratio
}

#[expect(dead_code, reason = "an example")]
fn example() -> impl IntoView {
    let ratio = use_pixel_ratio();
    view! { <p class:sharp=move || { ratio.get() > 1.0 }></p> }
}
