//! The maker playing their course. It has no Game Over: the Maker comes back by itself.

use leptos::prelude::*;
use ringtail_arcade::games::{Phase, editable};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::maker::{Purpose, Trial};
use ringtail_arcade::play::{Command, Offer, Screen};
use ringtail_arcade::sound::Music;

use super::Maker;
use crate::app::components::Button;
use crate::app::context::{Intent, use_intents, use_music};
use crate::app::hooks::use_timeout;
use crate::app::play::{GameScreen, use_game};

/// Taps that were meant for the game go on for a moment, and must not land on the course.
const LINGER_MS: u32 = 900;

/// `went_back` is the browser's Back.
#[component]
pub fn TrialScreen(maker: Maker, trial: Trial, went_back: Trigger) -> impl IntoView {
    let Trial {
        purpose,
        track,
        from,
    } = trial;
    let is_quick_way = purpose == Purpose::QuickWay;
    let prompt = is_quick_way.then(|| editable(track.game()).outline().quick_way.prompt);
    let run = use_game(Offer::trial(track, from), None);
    let is_over = move || run.screen().phase() == Phase::Over;
    let come_back = move || {
        // Leaving the quick way half done keeps the course as it was.
        let report = (!is_quick_way || untrack(is_over)).then(|| run.report());
        run.send(Command::Pause);
        if let Some(report) = report {
            maker.land(purpose, report);
        }
        maker.trial.set(None);
    };
    use_timeout(is_over, LINGER_MS, come_back);
    Effect::watch(move || went_back.track(), move |_, _, _| come_back(), false);
    if is_quick_way {
        // It has no goal to fall short of.
        use_music(move || {
            if is_over() {
                Some(Music::CLEARED)
            } else {
                run.music.get()
            }
        });
    }

    // The key that pauses a game is the way back.
    use_intents(move |intent| {
        let is_back = matches!(
            intent,
            Intent::Press {
                action: Action::Pause,
                ..
            }
        );
        let is_back = is_back && run.view.read_untracked().screen == Screen::Paused;
        is_back.then(come_back).is_some()
    });

    view! {
        <aside class="trial" class:quick=is_quick_way aria-label="Maker">
            <Button class="back-to-maker" icon="pencil" label="Back" on_press=come_back />
            {prompt.map(|prompt| view! { <p class="quick-prompt" role="status">{prompt}</p> })}
        </aside>
        <GameScreen run has_results=false />
    }
}
