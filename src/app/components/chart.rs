use leptos::prelude::*;

/// More values than this get a line without dots.
const MAX_DOTS: usize = 40;
const SIDE: f64 = 1000.0;

/// A small line chart, with a `caption` that says the same in words.
#[component]
pub fn Chart(caption: String, values: Vec<i32>) -> impl IntoView {
    let low = f64::from(values.iter().copied().min().unwrap_or(0));
    let high = f64::from(values.iter().copied().max().unwrap_or(0));
    let points = || {
        values.iter().enumerate().map(|(index, &value)| {
            let x = along(index as f64, (values.len() - 1) as f64);
            (x, SIDE - along(f64::from(value) - low, high - low))
        })
    };
    let line: String = points().map(|(x, y)| format!("{x},{y} ")).collect();
    let dots = (values.len() <= MAX_DOTS)
        .then(|| String::from_iter(points().map(|(x, y)| format!("M{x} {y}h0"))));
    view! {
        <figure class="chart">
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" aria-hidden="true">
                <polyline points=line></polyline>
                <path d=dots></path>
            </svg>
            <figcaption prop:textContent=caption></figcaption>
        </figure>
    }
}

/// Where `part` of `whole` lies on a side. With nothing to divide, the middle.
fn along(part: f64, whole: f64) -> f64 {
    if whole == 0.0 {
        SIDE / 2.0
    } else {
        (SIDE * part / whole).round()
    }
}
