use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{Shareable, Topic};
use ringtail_arcade::progress::daily::{Day, Streaks};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, CopyButton, DailyCalendar, DailyLegs, DailyTables, Link, Page, PictureButton,
    ShareButton, Show, Span, Text, Value, use_message,
};
use crate::app::context::{use_league, use_store};
use crate::app::hooks::use_interval;

const COUNTDOWN_CHECK_MS: u32 = 10_000;

/// One day's result, the league and the calendar.
#[component]
pub(super) fn DailyResult(
    date: Date,
    today: ReadSignal<Date>,
    #[prop(into)] on_practise: Callback<()>,
    #[prop(into)] on_today: Callback<()>,
) -> impl IntoView {
    let store = use_store();
    let is_loaded = use_league(move || vec![Topic::Day(date)]);
    let day = Memo::new(move |_| Day::of(&store.get(), date));
    let total = Memo::new(move |_| day.read().total().map(|total| total.points));
    let has_legs = move || is_loaded.get() && day.read().next_leg().is_none();
    let span = RwSignal::new(Span::day(date));
    view! {
        <Page title=Route::Daily.title() class="daily-result">
            <div class="cards">
                <section class="card summary">
                    <h2>{date.title()}</h2>
                    <ShowLet some=total fallback=|| view! { <p>"That was practice, so it has no total."</p> } let:total>
                        <Value class="total" id="daily-total" label="Total" value=total />
                    </ShowLet>
                    <Show when=has_legs><Sharing day=day.get_untracked() /></Show>
                    <Show when=move || date != today.get() fallback=Countdown>
                        <Button class="primary" icon="calendar" label="Play today’s Daily" on_press=on_today />
                    </Show>
                    <Button class="quiet" icon="again" label="Play again as practice" on_press=on_practise />
                </section>
                <DailyTables span on_move=move |to| span.set(to)>
                    <Link
                        class="quiet"
                        icon="friends"
                        label="Paste friends’ results"
                        href=paths::board_path(Topic::Day(date))
                    />
                </DailyTables>
                <DailyCalendar />
            </div>
        </Page>
    }
}

#[component]
fn Sharing(day: Day) -> impl IntoView {
    let store = use_store();
    let (streak, runs) = untrack(|| {
        (
            Streaks::of(&store.get()).current(day.date),
            store.league(|league| league.own_daily(day.date)),
        )
    });
    let shareable = Signal::stored(Some(Shareable::Daily {
        day: day.clone(),
        streak,
        runs,
    }));
    let message = use_message(shareable);
    let text = move || {
        message
            .get()
            .map(|message| message.for_clipboard())
            .unwrap_or_default()
    };
    view! {
        <DailyLegs day />
        <Value
            class="streak"
            id="streak"
            label=if streak == 1 { "day in a row" } else { "days in a row" }
            value=streak as i32
        />
        <div class="row tight">
            <ShareButton class="primary large" label="Share result" shareable />
            <CopyButton class="round" shareable />
            <PictureButton class="round" shareable />
        </div>
        <details class="share-link">
            <summary>"What you will send"</summary>
            <pre data-testid="daily-text" translate="no" prop:textContent=text></pre>
        </details>
    }
}

#[component]
fn Countdown() -> impl IntoView {
    let minutes = RwSignal::new(device::minutes_to_midnight());
    use_interval(
        || true,
        COUNTDOWN_CHECK_MS,
        move || minutes.set(device::minutes_to_midnight()),
    );
    let text = move || match (minutes.get() / 60, minutes.get() % 60) {
        (0, minutes) => format!("Next Daily in {minutes} min"),
        (hours, minutes) => format!("Next Daily in {hours} h {minutes} min"),
    };
    view! { <div class="next-daily" data-icon="clock" role="timer"><Text text /></div> }
}
