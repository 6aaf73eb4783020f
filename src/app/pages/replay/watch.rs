use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Phase, Setup};
use ringtail_arcade::play::ViewerCommand;
use ringtail_arcade::progress::daily::{self, LEGS, Step};
use ringtail_arcade::route::Route;

use super::claim::{Challenge, Claim, Opened};
use crate::app::browser::{device, paths};
use crate::app::components::{Button, CopyButton, Link, PageTitle, Panel, ShareButton, Transport};
use crate::app::context::use_save;
use crate::app::hooks::use_focus;
use crate::app::play::{Board, use_replay};

/// A verified run: first its challenge, then the replay.
#[component]
pub(super) fn Watch(opened: Opened, plays_at_once: bool, on_race: Callback<()>) -> impl IntoView {
    let (replay, checksum) = (&opened.run.replay, opened.verified.checksum);
    let (setup, ticks) = (replay.setup(), replay.tape.ticks());
    let track = replay.track.clone();
    let viewer = use_replay(replay.clone());
    if plays_at_once {
        viewer.send(ViewerCommand::Play);
    }
    let phase = Memo::new(move |_| viewer.view.read().phase);
    let has_begun = move || phase.get() != Phase::Ready;
    let (race, toggle) = (NodeRef::<html::Button>::new(), NodeRef::new());
    use_focus(Signal::derive(has_begun), toggle);

    let leads_back_to_daily = opened.is_own && is_of_open_daily(setup);
    let (parcel, opened) = (opened.parcel(), StoredValue::new(opened));
    view! {
        <PageTitle title=Route::Replay.title() />
        <main
            class="game replay"
            data-game=setup.mode.game().slug()
            data-phase=move || phase.get().slug()
            data-checksum=checksum
        >
            <h1 class="unseen">"Replay"</h1>
            <div class="arena">
                <Board track mode=setup.mode readout=viewer.readout stage=viewer.stage />
                <Panel open=move || !has_begun() class="ready challenge" label="Challenge" focus=race>
                    <Challenge
                        opened=opened.get_value()
                        dare="Can you beat it?"
                        race
                        on_race
                        on_watch=move || viewer.send(ViewerCommand::Play)
                    />
                </Panel>
            </div>
            <Show when=has_begun>
                <div class="transport">
                    <Claim opened=opened.get_value() />
                    <Transport viewer ticks speed=setup.speed toggle />
                    <div class="row lesser">
                        <ShareButton class="round quiet" parcel />
                        <CopyButton class="round quiet" parcel />
                    </div>
                    <Show
                        when=move || leads_back_to_daily
                        fallback=move || view! { <Button class="primary" icon="race" label="Race" on_press=on_race /> }
                    >
                        <Link
                            class="primary"
                            icon="calendar"
                            label="Back to the Daily"
                            href=paths::path(Route::Daily)
                        />
                    </Show>
                </div>
            </Show>
        </main>
    }
}

/// Whether it is a leg of the Daily that the player is on.
fn is_of_open_daily(setup: Setup) -> bool {
    let date = Step::first(&use_save().data.read_untracked(), device::today(), None).date;
    (0..LEGS.len()).any(|leg| (LEGS[leg], daily::seed(date, leg)) == (setup.mode, setup.seed))
}
