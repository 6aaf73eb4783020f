use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::keymap::Action;
use ringtail_arcade::replay::Replay;

use super::prompt::Controls;
use super::{Button, Instructions, StarfieldButton, Text, When};
use crate::hooks::{Course, Rival, RunHandle, use_arcade};

const FACES: &str = r#"<i class="face" data-face="grey"></i><i class="face"></i><i class="face" data-face="red"></i>"#;

/// What a game shows before it starts. `children` are the page's own part, such as a mode picker.
#[component]
pub fn ReadyPanel(run: RunHandle, children: Children) -> impl IntoView {
    let arcade = use_arcade();
    let game = run.game;
    let challenge = move || match &run.course.read().rival {
        Some(rival) => format!(
            "Racing \u{2068}{}\u{2069}: {} to beat",
            rival.name(),
            rival.score
        ),
        None => String::new(),
    };
    let own_best = move || {
        let setup = run.setup.get();
        let save = arcade.save();
        let best = save.best(setup.mode, setup.speed)?;
        let replay = Replay::decode(best.replay.as_deref()?).ok()?;
        Some(Rival::own_best(replay, best.score))
    };
    let is_racing = Signal::derive(move || run.course.read().rival.is_some());
    let can_choose = move || !run.course.read().is_set && own_best().is_some();
    let toggle_race = move || {
        let rival = if is_racing.get() { None } else { own_best() };
        run.switch_to(Course {
            rival,
            ..run.course.get()
        });
    };
    view! {
        <h2>{game.title()}</h2>
        <Text class="pitch" text=pitch(game) />
        {(game == GameKind::Reflex).then(|| view! { <div class="faces" aria-hidden="true" inner_html=FACES></div> })}
        {children()}
        <Text class="verdict" text=challenge />
        <Controls game />
        <StarfieldButton label="Start" icon="play" action=Action::Start on_activate=move || run.start() />
        <div class="row">
            <Instructions game />
            <When is=Signal::derive(can_choose)>
                <Button
                    icon="ghost"
                    label=move || if is_racing.get() { "Play alone" } else { "Race your best" }
                    on_press=toggle_race
                />
            </When>
        </div>
    }
    .into_any()
}

/// A game in one line.
pub fn pitch(game: GameKind) -> &'static str {
    match game {
        GameKind::Reflex => "One button. Hit the good faces, fast.",
        GameKind::CoinRush => "Catch the magpie’s hoard in 30 seconds.",
        GameKind::Raccoon => "Spin your tail, grab stars, stay up.",
    }
}
