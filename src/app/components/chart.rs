use leptos::prelude::*;
use ringtail_arcade::play::Gap;
use ringtail_arcade::sound::Sound;

use crate::app::context::use_audio;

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

/// The player's lead over the course of a race, with their worst stretch marked. It is a button.
#[component]
pub fn GapChart(gap: Gap, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let audio = use_audio();
    let press = move |_| {
        audio.play(Sound::Select);
        on_press.run(());
    };
    // Level pegging is always in view, with a little room on both sides of it.
    let (low, high) =
        (gap.leads.iter()).fold((0, 0), |(low, high), &it| (it.min(low), it.max(high)));
    let room = f64::from(high - low).max(1.0) * 0.15;
    let (low, high) = (f64::from(low) - room, f64::from(high) + room);
    let y = |lead: i32| SIDE - along(f64::from(lead) - low, high - low);
    let point = |(step, &lead): (usize, &i32)| {
        format!(
            "{},{} ",
            along(step as f64, (gap.leads.len() - 1) as f64),
            y(lead)
        )
    };
    let side = |pick: fn(i32) -> i32| {
        let leads = Vec::from_iter(gap.leads.iter().map(|&lead| pick(lead)));
        format!(
            "{}{SIDE},{}",
            String::from_iter(leads.iter().enumerate().map(point)),
            y(0)
        )
    };
    let (ahead, behind) = (side(|lead| lead.max(0)), side(|lead| lead.min(0)));
    let (line, level) = (
        String::from_iter(gap.leads.iter().enumerate().map(point)),
        format!("M0 {}H{SIDE}", y(0)),
    );
    let worst = gap
        .worst
        .map(|(from, to)| view! { <i style=format!("--from: {from}; --to: {to}")></i> });
    view! {
        <button type="button" class="gap" data-testid="gap" data-value=gap.leads.last().copied() on:click=press>
            <span class="plot" aria-hidden="true">
                {worst}
                <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                    <polygon class="ahead" points=ahead></polygon>
                    <polygon class="behind" points=behind></polygon>
                    <path d=level></path>
                    <polyline points=line></polyline>
                </svg>
            </span>
            <span class="unseen">"Watch: "</span>
            <span class="sentence">{gap.sentence}</span>
            <span class="cue" data-icon="play"></span>
        </button>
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
