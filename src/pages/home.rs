//! `/`. `src/shell/home.html` mirrors this page's markup, for the first paint.

use leptos::prelude::*;
use ringtail_arcade::game::GameKind;

use crate::browser::site;
use crate::components::{DailyLegs, Headline, MedalBadge, Page, Text, Value, anew, pitch};
use crate::hooks::{use_arcade, use_art, use_today};

pub fn home() -> AnyView {
    use_art(
        GameKind::ALL
            .map(|game| format!("art/card-{}.svg", game.slug()))
            .into(),
    );
    view! {
        <Page title="" class="home">
            <Headline />
            <div class="game-cards">{Vec::from(GameKind::ALL.map(game_card))}</div>
            {daily_card()}
        </Page>
    }
    .into_any()
}

fn game_card(game: GameKind) -> AnyView {
    let arcade = use_arcade();
    let best = move || {
        let save = arcade.save();
        // Modes and speeds keep separate records; the card shows that of the latest run.
        let latest = save.history().iter().rfind(|run| run.mode.game() == game);
        match latest.and_then(|run| save.best(run.mode, run.speed)) {
            None => view! { <Text class="hint" text="No score yet" /> }.into_any(),
            Some(best) => view! {
                <MedalBadge mode=best.mode score=Some(best.score) />
                <Value id="best" label="Best" value=best.score />
                <Text class="hint" text=best.mode.variant_at(best.speed) />
            }
            .into_any(),
        }
    };
    view! {
        <a class="game-card" data-game=game.slug() href=site::address(game.slug())>
            <h2>{game.title()}</h2>
            <Text text=pitch(game) />
            <div class="card-best">{anew(best)}</div>
        </a>
    }
    .into_any()
}

fn daily_card() -> AnyView {
    let arcade = use_arcade();
    let today = use_today();
    let status = move || {
        let date = today.get().title();
        match arcade.save().streak(today.get()) {
            0 => format!("{date}: all three games, the same course for everyone."),
            streak => format!("{date}: your streak is {streak}."),
        }
    };
    view! {
        <a class="daily-card" data-icon="calendar" href=site::address("daily")>
            <div>
                <h2>"Today’s Daily"</h2>
                <Text text=status />
            </div>
            {anew(move || view! { <DailyLegs legs=arcade.save().daily(today.get()) /> }.into_any())}
        </a>
    }
    .into_any()
}
