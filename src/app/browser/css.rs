//! Numbers for styles. The browser writes them, since Rust's own code for that is 8 kB of download.

pub fn number(value: impl Into<f64>) -> String {
    let text = js_sys::Number::from(value.into()).to_string_with_radix(10);
    text.map(String::from).unwrap_or_default()
}

pub fn px(length: f32) -> String {
    number(length) + "px"
}
