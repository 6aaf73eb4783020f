use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{Group, Topic, or_friend};
use ringtail_arcade::games::VerifiedRun;
use ringtail_arcade::progress::daily::{Day, Leg};
use ringtail_arcade::route::Route;

use crate::app::browser::paths;
use crate::app::components::{DailyLegs, DailyTables, Link, Page, Show, Span, Value};
use crate::app::context::use_store;
use crate::app::hooks::use_today;

/// A friend's whole Daily: its verified total, and that day's table.
#[component]
pub(super) fn DailyLink(date: Date, runs: Vec<VerifiedRun>) -> impl IntoView {
    let (store, today, day) = (
        use_store(),
        use_today(),
        Day::of_runs(date, &runs, Leg::UNTIMED),
    );
    let (name, total) = (
        or_friend(&runs[0].player().name).to_owned(),
        day.total().map_or(0, |total| total.points),
    );
    let (span, sender, now) = (
        RwSignal::new(Span::day(date)),
        runs[0].player().clone(),
        store.untracked(),
    );
    store.keep_runs(Topic::Day(date), runs);
    spawn_local(async move {
        let group = Group::of_player(&now, &sender).await;
        span.try_update(|span| span.group = Some(group));
    });
    let has_played = move || Day::of(&store.get(), today.get()).total().is_some();
    let own_result =
        || view! { <Link icon="calendar" label="Your result" href=paths::path(Route::Daily) /> };
    view! {
        <Page title=Route::Daily.title() class="daily-result">
            <div class="cards">
                <section class="card summary">
                    <h2><bdi translate="no">{name}</bdi></h2>
                    <Value class="total" id="daily-total" label="Total" value=total />
                    <DailyLegs day />
                    <p class="hint">{date.title()}</p>
                    <Show when=move || !has_played() fallback=own_result>
                        <Link
                            class="primary large"
                            icon="play"
                            label="Play today’s Daily"
                            href=paths::path(Route::Daily)
                        />
                    </Show>
                </section>
                <DailyTables span on_move=move |to| span.set(to) />
            </div>
        </Page>
    }
}
