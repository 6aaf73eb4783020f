//! `/reflex`, `/coin-rush` and `/raccoon`.

use leptos::prelude::*;
use ringtail_arcade::game::Mode;
use ringtail_arcade::game::reflex::ReflexMode;
use ringtail_arcade::play::Query;

use crate::browser::site;
use crate::components::{GameScreen, ModePicker, PageTitle};
use crate::hooks::{Course, use_arcade, use_query, use_run};

pub fn reflex() -> AnyView {
    let arcade = use_arcade();
    let (asked_for, seed) = use_query(|query| (query.reflex_mode(), query.seed()));
    let mode = RwSignal::new(asked_for.unwrap_or(arcade.settings().reflex));
    let run = use_run(Course::new(Mode::Reflex(mode.get()), seed));
    let pick = move |picked: ReflexMode| {
        mode.set(picked);
        arcade.change_settings(&|settings| settings.reflex = picked);
        site::replace_query(&Query::for_reflex(picked, seed));
        run.switch_to(Course::new(Mode::Reflex(picked), seed));
    };
    view! {
        <PageTitle title="Reflex" />
        <GameScreen run intro=move || view! { <ModePicker mode on_pick=pick /> } />
    }
    .into_any()
}

pub fn coin_rush() -> AnyView {
    canvas_game(Mode::CoinRush)
}

pub fn raccoon() -> AnyView {
    canvas_game(Mode::Raccoon)
}

fn canvas_game(mode: Mode) -> AnyView {
    let run = use_run(Course::new(mode, use_query(|query| query.seed())));
    view! { <PageTitle title=mode.game().title() /> <GameScreen run /> }.into_any()
}
