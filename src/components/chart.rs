use std::fmt::Write;

use leptos::prelude::*;

/// More values than this get a line without dots.
const MAX_DOTS: usize = 40;

/// A small line chart. `values` must not be empty.
#[component]
pub fn Chart(title: String, values: Vec<i32>, unit: &'static str) -> impl IntoView {
    let low = values.iter().copied().min().unwrap_or(0);
    let high = values.iter().copied().max().unwrap_or(0);
    let (mut line, mut dots) = (String::new(), String::new());
    for (index, &value) in values.iter().enumerate() {
        let x = share(index as i64, values.len() as i64 - 1);
        let y = 1000
            - share(
                i64::from(value) - i64::from(low),
                i64::from(high) - i64::from(low),
            );
        let _ = write!(line, "{x},{y} ");
        if values.len() <= MAX_DOTS {
            let _ = write!(dots, "M{x} {y}h0");
        }
    }
    let range = if low == high {
        format!("{low}{unit}")
    } else {
        format!("{low} to {high}{unit}")
    };
    view! {
        <figure class="chart">
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <polyline points=line></polyline>
                <path d=dots></path>
            </svg>
            <figcaption>{format!("{title}: {range}")}</figcaption>
        </figure>
    }
    .into_any()
}

/// `part` of `whole` in thousandths. With nothing to divide, the middle.
fn share(part: i64, whole: i64) -> i64 {
    (part * 1000).checked_div(whole).unwrap_or(500)
}
