use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::or_friend;
use ringtail_arcade::progress::daily::{self, Leg, Legs};
use ringtail_arcade::route::Route;

use super::Checked;
use crate::app::browser::paths;
use crate::app::components::{DailyLegs, DailyTables, Link, Page, Span, Value};
use crate::app::context::{use_league, use_remembering, use_save};
use crate::app::hooks::use_today;

/// A friend's whole Daily: its verified total, and that day's table.
#[component]
pub(super) fn DailyLink(code: String, date: Date, runs: Vec<Checked>) -> impl IntoView {
    let (save, league, today) = (use_save(), use_league(), use_today());
    let played = Vec::from_iter(
        runs.iter()
            .map(|(run, verified)| (run.replay.clone(), verified.score)),
    );
    let legs: Legs = std::array::from_fn(|leg| {
        played.get(leg).map(|(replay, score)| Leg {
            score: *score,
            speed: replay.setup().speed,
        })
    });
    let (name, total) = (
        or_friend(&played[0].0.name).to_owned(),
        daily::total(&legs).map_or(0, |total| total.points),
    );
    use_remembering(code, played);

    let span = RwSignal::new(Span::day(date));
    let has_played = move || daily::total(&save.data.read().daily(today.get())).is_some();
    let own_result =
        || view! { <Link icon="calendar" label="Your result" href=paths::path(Route::Daily) /> };
    view! {
        <Page title=Route::Daily.title() class="daily-result">
            <div class="cards">
                <section class="card summary">
                    <h2><bdi translate="no">{name}</bdi></h2>
                    <Value class="total" id="daily-total" label="Total" value=total />
                    <DailyLegs legs />
                    <p class="hint">{format!("{} · verified", date.title())}</p>
                    <Show when=move || !has_played() fallback=own_result>
                        <Link
                            class="primary large"
                            icon="play"
                            label="Play today’s Daily"
                            href=paths::path(Route::Daily)
                        />
                    </Show>
                </section>
                <DailyTables league span on_move=move |to| span.set(to) />
            </div>
        </Page>
    }
}
