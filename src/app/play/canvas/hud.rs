use leptos::either::Either;
use leptos::prelude::*;
use ringtail_arcade::engine::Status;
use ringtail_arcade::games::{Badge, Counter, GameKind, Meter, describe};
use ringtail_arcade::play::Readout;

use crate::app::components::{For, Picture, RacePlace, Show, Value};

const URGENT_SECONDS: u32 = 5;

/// One line of `children`, a game's counters and meters, and any race; and a banner for each level.
#[component]
pub(super) fn Hud(game: GameKind, readout: Signal<Readout>, children: Children) -> impl IntoView {
    let game = describe(game);
    let status = Memo::new(move |_| readout.read().status);
    let number = move |pick: fn(Status) -> i32| Signal::derive(move || pick(status.get()));
    let counter = move |counter: &Counter| {
        let (id, label, class, value) = match counter {
            Counter::TimeLeft => ("time", "Time", "time", number(|it| it.seconds as i32)),
            Counter::TimePlayed => (
                "time",
                "Time",
                "time-played",
                number(|it| it.seconds as i32),
            ),
            Counter::Level => ("level", "Level", "level", number(|it| it.level.into())),
            Counter::Lives => ("lives", "Lives", "lives", number(|it| it.lives.into())),
        };
        view! { <Value id label class value attr:data-icon=(*counter == Counter::TimeLeft).then_some("clock") /> }
    };
    let meter = move |(index, &meter)| {
        let percent = Memo::new(move |_| -> Option<i32> { readout.read().meters[index] });
        view! { <Dial meter percent /> }
    };
    let is_urgent = move || {
        game.counters.contains(&Counter::TimeLeft) && status.get().seconds <= URGENT_SECONDS
    };
    let level = move || {
        let level = usize::from(status.get().level);
        let name = game.levels.get(level.checked_sub(1)?)?;
        let readout = readout.read();
        (!readout.awaits_first_press && readout.journey.is_none()).then_some((level, *name))
    };
    let level = Memo::new(move |_| level());
    view! {
        <div class="hud">
            <div class="hud-line">
                {children()}
                <div
                    class="counters"
                    data-pace=move || is_urgent().then_some("urgent")
                    data-lives=move || status.get().lives
                >
                    {game.counters.iter().map(counter).collect_view()}
                </div>
                <RacePlace readout />
                <div class="meters">{game.meters.iter().enumerate().map(meter).collect_view()}</div>
            </div>
        </div>
        <For each=move || level.get() key=|(level, _)| *level let((level, name))>
            <div class="banner" aria-hidden="true">
                <p>{format!("Level {level}")}</p>
                <p>{name}</p>
            </div>
        </For>
    }
}

#[component]
fn Dial(meter: Meter, percent: Memo<Option<i32>>) -> impl IntoView {
    let now = move || percent.get().unwrap_or(0).to_string();
    let badge = move || match meter.badge {
        Badge::Sprite(art) => Either::Left(view! { <Picture art /> }),
        Badge::Words(words) => Either::Right(view! { <small>{words}</small> }),
    };
    view! {
        <Show when=move || percent.get().is_some()>
            <div class="meter" role="meter" aria-label=meter.label aria-valuenow=now style=("--percent", now)>
                {badge()}
            </div>
        </Show>
    }
}
