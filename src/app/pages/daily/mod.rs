//! `/daily`: three games back to back, with nothing between them but the steps that fill, and one result.

mod result;

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{CupId, League, Topic};
use ringtail_arcade::games::{VerifiedRun, daily};
use ringtail_arcade::play::{DailyLeg, MAX_RIVALS, Offer, Outcome, Screen};
use ringtail_arcade::progress::daily::{Day, Leg, Step};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{DailyLegs, For, Link, PageTitle, Show};
use crate::app::context::{use_held, use_options, use_query_map, use_store};
use crate::app::hooks::{set_if_changed, use_back_step, use_today};
use crate::app::play::{GameScreen, use_game};
use result::DailyResult;

#[component]
pub fn DailyPage() -> impl IntoView {
    let (store, today) = (use_store().data, use_today());
    let asked = use_options(move |query| query.date(today.get()));
    use_held(move || Vec::from_iter(asked.get().map(|date| Day::range(date, date))));
    let query = use_query_map();
    let wants_result = Memo::new(move |_| query.read().get_str("result").is_some());
    let cup = Memo::new(move |_| query.read().get_str("cup").and_then(CupId::parse));
    let first = move || {
        if let Some(date) = asked
            .get_untracked()
            .filter(|_| wants_result.get_untracked())
        {
            return Step::result(date);
        }
        Step::first(
            &store.get_untracked(),
            today.get_untracked(),
            asked.get_untracked(),
        )
    };
    let step = RwSignal::new(first());
    let is_in_run = RwSignal::new(false);
    // The day whose result the player left to practise it.
    let left_result = RwSignal::new(None);

    Effect::watch(
        move || (asked.get(), wants_result.get()),
        move |_, _, _| {
            left_result.set(None);
            step.set(first());
        },
        false,
    );
    // A page that is left open follows midnight and other tabs, but never away from a run.
    Effect::new(move |last_today: Option<Date>| {
        let (now, store, today) = (step.get_untracked(), store.get(), today.get());
        if !is_in_run.get() {
            let is_new_day =
                last_today.is_some_and(|last| last != today) && !now.is_fresh_result(&store);
            set_if_changed(
                step,
                &if is_new_day {
                    first()
                } else {
                    now.following(&store)
                },
            );
        }
        today
    });

    let (practice, last_race) = (RwSignal::new(None::<Day>), RwSignal::new(None));
    let on_end = Callback::new(move |outcome: Arc<Outcome>| {
        let now = step.get_untracked();
        if let (true, Some(leg)) = (now.is_practice, now.leg) {
            let so_far = practice
                .get_untracked()
                .filter(|_| leg > 0)
                .unwrap_or(Day::new(now.date));
            practice.set(Some(
                so_far.with_leg(leg, Leg::of(&outcome.run, Leg::UNTIMED)),
            ));
        }
        last_race.set(outcome.race.as_ref().map(|race| race.verdict.clone()));
        step.set(now.next(&store.get_untracked()));
    });
    use_back_step(
        move || left_result.get().is_some() && step.get().is_practice,
        move || {
            _ = left_result
                .get_untracked()
                .map(|date| step.set(Step::result(date)))
        },
    );
    let practise = move |date| {
        left_result.set(Some(date));
        step.set(Step::practice(date));
    };
    let screen = move |Step {
                           date,
                           leg,
                           is_practice,
                       }| match leg {
        Some(leg) => {
            let daily = DailyLeg {
                date,
                leg,
                is_practice,
            };
            let rivals = use_rivals(daily, cup.get_untracked());
            let day = Signal::derive(move || match is_practice {
                true => practice.get().filter(|_| leg > 0).unwrap_or(Day::new(date)),
                false => Day::of(&store.get(), date),
            });
            let news = move || last_race.get_untracked().filter(|_| leg > 0);
            Either::Left(view! {
                <For each=move || rivals.get() key=|_| () let:rivals>
                    <LegPage daily day news=news() rivals today is_in_run on_end />
                </For>
            })
        }
        None => Either::Right(view! {
            <DailyResult
                date
                today
                cup=cup.get_untracked()
                practice=practice.get_untracked().filter(|day| day.date == date && day.next_leg().is_none())
                on_practise=move || practise(date)
                on_today=move || step.set(Step::first(&store.get(), today.get(), Some(today.get())))
            />
        }),
    };
    view! {
        <For each=move || [step.get()] key=|step| (step.date.to_string(), step.leg, step.is_practice) children=screen />
    }
}

/// The best runs on a leg of the group that `cup` is for, once they have been read.
fn use_rivals(daily: DailyLeg, cup: Option<CupId>) -> ReadSignal<Option<Vec<VerifiedRun>>> {
    let ((rivals, set_rivals), store) = (
        signal(cup.is_none().then(Vec::new)),
        use_store().untracked(),
    );
    spawn_local(async move {
        let Some(cup) = cup else { return };
        let topic = Topic::Track(daily::track(daily.date, daily.leg).id());
        let league = League::new(&store, device::today());
        set_rivals.try_set(Some(league.rivals(topic, cup.group(), MAX_RIVALS).await));
    });
    rivals
}

/// It ends without a result of its own, once the player's finger has come to rest.
#[component]
fn LegPage(
    daily: DailyLeg,
    day: Signal<Day>,
    /// How the last leg's race went.
    news: Option<String>,
    rivals: Vec<VerifiedRun>,
    today: ReadSignal<Date>,
    is_in_run: RwSignal<bool>,
    on_end: Callback<Arc<Outcome>>,
) -> impl IntoView {
    let (
        store,
        DailyLeg {
            date,
            leg,
            is_practice,
        },
    ) = (use_store().data, daily);
    let run = use_game(Offer::daily(daily).beside(rivals), None);
    let screen = Memo::new(move |_| run.screen());
    Effect::new(
        move || match (screen.get(), run.view.read_untracked().outcome.clone()) {
            (Screen::Over, Some(outcome)) => on_end.run(outcome),
            (screen, _) => _ = set_if_changed(is_in_run, &(screen != Screen::Ready)),
        },
    );
    on_cleanup(move || _ = is_in_run.try_set(false));

    let has_yesterday = move || {
        leg == 0 && date == today.get() && Day::of(&store.get(), date.previous()).total().is_some()
    };
    let yesterday = move || paths::result_path(date.previous());
    let opening = match leg == 0 && !is_practice {
        true => format!("{} · one try", date.title()),
        false => date.title(),
    };
    let intro = move || {
        view! {
            <p class="hint daily-date">{opening.clone()}</p>
            {news.clone().map(|news| view! { <p class="verdict">{news}</p> })}
            <DailyLegs day current=leg />
            <Show when=has_yesterday>
                <Link class="quiet" icon="share" label="Yesterday’s result" href=yesterday() />
            </Show>
            <Show when=move || date != today.get()>
                <Link
                    class="quiet"
                    icon="calendar"
                    label="Skip to today’s"
                    href=format!("{}?date={}", paths::path(Route::Daily), today.get())
                />
            </Show>
        }
    };
    view! {
        <PageTitle title=Route::Daily.title() />
        <GameScreen run intro has_results=false />
        <Show when=move || screen.get().shows_result()>
            <p class="leg-done" data-icon="check" aria-hidden="true">{run.readout.read_untracked().status.score}</p>
        </Show>
    }
}
