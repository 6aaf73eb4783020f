use leptos::either::Either;
use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::engine::Date;
use ringtail_arcade::progress::daily::{Calendar, Month, Streaks};
use ringtail_arcade::route::Route;

use crate::app::browser::paths;
use crate::app::components::{Button, Card, For, Show, Text, Value};
use crate::app::context::{use_held, use_store};
use crate::app::hooks::use_today;

const YEAR_DAYS: usize = 366;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// The player's own days. A past one leads to its result, or to its practice.
#[component]
pub fn DailyCalendar() -> impl IntoView {
    let (store, today) = (use_store(), use_today());
    let month = RwSignal::new(Month::of(today.get_untracked()));
    use_held(move || vec![month.get().range(), Calendar::range(today.get(), YEAR_DAYS)]);
    let calendar = Memo::new(move |_| Calendar::of(&store.get(), &month.get().range()));
    let best_streak = Memo::new(move |_| Streaks::of(&store.get()).best() as i32);
    let average = move |id: &'static str, label, days| {
        let mean = Memo::new(move |_| {
            Calendar::of(&store.get(), &Calendar::range(today.get(), days)).average()
        });
        view! { <ShowLet some=mean let:mean><Value id label value=mean /></ShowLet> }
    };
    let turn = move |to: fn(Month) -> Month| move || month.set(to(month.get()));
    view! {
        <Card title="Your days">
            <div class="figures">
                <Value id="best-streak" label="Best streak" value=best_streak />
                {average("week-average", "Week’s average", 7)}
                {average("year-average", "Year’s average", YEAR_DAYS)}
            </div>
            <div class="pager">
                <Button
                    class="round quiet"
                    icon="left"
                    label="Previous month"
                    on_press=turn(Month::previous)
                />
                <div aria-live="polite"><Text text=move || month.get().title() /></div>
                <Show when=move || { month.get() < Month::of(today.get()) }>
                    <Button
                        class="round quiet"
                        icon="right"
                        label="Next month"
                        on_press=turn(Month::next)
                    />
                </Show>
            </div>
            <div class="calendar weekdays" aria-hidden="true">{WEEKDAYS.map(|day| view! { <span>{day}</span> })}</div>
            <ol class="calendar" style=("--lead-in", move || month.get().lead_in().to_string())>
                <For each=move || Vec::from_iter(month.get().days()) key=|date| *date let:date>
                    <Day date today calendar />
                </For>
            </ol>
            <p class="hint centred">"Pick a past day to share or practise it."</p>
        </Card>
    }
}

#[component]
fn Day(date: Date, today: ReadSignal<Date>, calendar: Memo<Calendar>) -> impl IntoView {
    let total = Memo::new(move |_| {
        calendar
            .read()
            .total(date)
            .map(|total| total.points.to_string())
    });
    let face = move || {
        view! {
            <span>{date.parts().2}</span>
            <small translate="no" prop:textContent=move || total.get().unwrap_or_default()></small>
        }
    };
    let label = move || match total.get() {
        Some(total) => format!("{}: total {total}", date.title()),
        None => format!("Practise {}: not played", date.title()),
    };
    let address = move || match total.read().is_some() {
        true => paths::result_path(date),
        false => format!("{}?date={date}", paths::path(Route::Daily)),
    };
    let cell = move || match date < today.get() {
        true => Either::Left(view! { <A href=address() attr:aria-label=label>{face()}</A> }),
        false => Either::Right(view! { <div>{face()}</div> }),
    };
    view! { <li class:played=move || total.read().is_some() class:today=move || date == today.get()>{cell}</li> }
}
