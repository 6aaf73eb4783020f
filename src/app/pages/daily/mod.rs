//! `/daily`: three games back to back, then a result card.

mod result;

use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_query_map;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{CupId, League, Topic};
use ringtail_arcade::games::{VerifiedRun, daily};
use ringtail_arcade::play::{DailyLeg, MAX_RIVALS, Offer, Screen, Stakes};
use ringtail_arcade::progress::daily::{Day, Step};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{DailyLegs, For, Link, PageTitle, Show, Text};
use crate::app::context::{use_held, use_options, use_store};
use crate::app::hooks::{set_if_changed, use_today};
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

    Effect::watch(
        move || (asked.get(), wants_result.get()),
        move |_, _, _| step.set(first()),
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

    let go_on =
        Callback::new(move |()| step.update(|step| *step = step.next(&store.get_untracked())));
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
            Either::Left(view! {
                <For each=move || rivals.get() key=|_| () let:rivals>
                    <Leg daily rivals today is_in_run on_go_on=go_on />
                </For>
            })
        }
        None => Either::Right(view! {
            <DailyResult
                date
                today
                cup=cup.get_untracked()
                on_practise=move || step.set(Step::practice(date))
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

#[component]
fn Leg(
    daily: DailyLeg,
    rivals: Vec<VerifiedRun>,
    today: ReadSignal<Date>,
    is_in_run: RwSignal<bool>,
    on_go_on: Callback<()>,
) -> impl IntoView {
    let (store, date) = (use_store().data, daily.date);
    let run = use_game(Offer::daily(daily).beside(rivals), Some(on_go_on));
    Effect::new(move || _ = set_if_changed(is_in_run, &(run.screen() != Screen::Ready)));
    on_cleanup(move || _ = is_in_run.try_set(false));

    let about = move || {
        let stakes = match run.view.read().stakes {
            Stakes::Counts(..) => "Your first try counts.",
            Stakes::Practice | Stakes::None => "This is practice.",
        };
        format!(
            "Daily, {}: game {} of {}. {stakes}",
            date.title(),
            daily.leg + 1,
            daily::legs(date).len()
        )
    };
    let has_yesterday = move || {
        daily.leg == 0
            && date == today.get()
            && Day::of(&store.get(), date.previous()).total().is_some()
    };
    let yesterday = move || paths::result_path(date.previous());
    let intro = move || {
        view! {
            <Text class="verdict" text=about />
            <DailyLegs day=Signal::derive(move || Day::of(&store.get(), date)) />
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
    view! { <PageTitle title=Route::Daily.title() /> <GameScreen run intro /> }
}
