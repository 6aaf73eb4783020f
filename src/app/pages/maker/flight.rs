//! A test flight. It has no Game Over: the Maker comes back by itself.

use leptos::prelude::*;
use ringtail_arcade::games::Phase;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::maker::TestFlight;
use ringtail_arcade::play::{Command, Offer, Screen};

use super::Maker;
use crate::app::components::Button;
use crate::app::context::{Intent, use_intents};
use crate::app::hooks::use_timeout;
use crate::app::play::{GameScreen, use_game};

/// Taps that were meant as flaps go on for a moment, and must not land on the course.
const LINGER_MS: u32 = 900;

#[component]
pub fn Flight(maker: Maker, test_flight: TestFlight) -> impl IntoView {
    let run = use_game(Offer::trial(test_flight.track, test_flight.from), None);
    let come_back = move || {
        let report = run.report();
        run.send(Command::Pause);
        maker.land(report);
        maker.test_flight.set(None);
    };
    let is_over = move || run.screen().phase() == Phase::Over;
    use_timeout(is_over, LINGER_MS, come_back);

    // The key that pauses a game is the way back from a test.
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
        <GameScreen run has_results=false />
        <aside aria-label="Test flight">
            <Button class="back-to-maker" icon="pencil" label="Back" on_press=come_back />
        </aside>
    }
}
