use leptos::either::EitherOf3;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::games::Phase;
use ringtail_arcade::progress::daily;
use ringtail_arcade::route::Route;

use super::claim::{Challenge, Opened};
use super::race::{self, Race};
use super::watch::Watch;
use super::{Checked, Wish};
use crate::app::browser::device;
use crate::app::components::{Button, PageTitle, Panel, Popup};
use crate::app::context::{use_remembering, use_save};
use crate::app::lazy::lazy_view;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    /// The run is on a leg of the Daily that the player has yet to try.
    Guarded(Date, usize),
    Watching {
        plays_at_once: bool,
    },
    Racing {
        is_informed: bool,
    },
}

/// One verified run. A friend's is remembered on its course's board.
#[component]
pub(super) fn RunLink(code: String, run: Checked, wish: Wish) -> impl IntoView {
    let save = use_save();
    let (rival, first) = save.data.with_untracked(|save| {
        let rival = race::rival(&run, save);
        let at_stake = daily::try_at_stake(rival.replay.setup(), save, device::today());
        let may_resume = wish != Wish::Watch || at_stake.is_some();
        let first = match at_stake {
            _ if wish == Wish::Race
                || (may_resume && race::offer(vec![rival.clone()], save).is_under_way(save)) =>
            {
                Screen::Racing { is_informed: false }
            }
            Some((date, leg)) => Screen::Guarded(date, leg),
            None => Screen::Watching {
                plays_at_once: wish == Wish::Watch,
            },
        };
        (rival, first)
    });
    if !rival.is_own {
        let played = vec![(rival.replay.clone(), rival.score)];
        use_remembering(code, played);
    }

    let screen = RwSignal::new(first);
    let on_race = Callback::new(move |()| screen.set(Screen::Racing { is_informed: true }));
    let opened = Opened {
        run: run.0.clone(),
        verified: run.1,
        is_own: rival.is_own,
    };
    let show = move |now| match now {
        Screen::Guarded(date, leg) => {
            let watch = move || {
                save.change(|save| daily::give_up_try(save, date, leg));
                screen.set(Screen::Watching {
                    plays_at_once: true,
                });
            };
            EitherOf3::A(
                view! { <Guarded opened=opened.clone() warns_at_once=wish == Wish::Watch on_race on_watch=watch /> },
            )
        }
        Screen::Watching { plays_at_once } => {
            EitherOf3::B(view! { <Watch opened=opened.clone() plays_at_once on_race /> })
        }
        Screen::Racing { is_informed } => {
            let runs = vec![run.clone()];
            EitherOf3::C(lazy_view!(
                play,
                |runs: Vec<Checked>, is_informed: bool| view! { <Race runs is_informed /> }
            ))
        }
    };
    view! { <For each=move || [screen.get()] key=|screen| *screen children=show /> }
}

/// The challenge with no view of the course, and a warning before any.
#[component]
fn Guarded(
    opened: Opened,
    warns_at_once: bool,
    on_race: Callback<()>,
    #[prop(into)] on_watch: Callback<()>,
) -> impl IntoView {
    let is_warning = RwSignal::new(warns_at_once);
    let race = NodeRef::<html::Button>::new();
    let (game, checksum) = (
        opened.run.replay.setup().mode.game(),
        opened.verified.checksum,
    );
    let warning = move || {
        format!(
            "Watching shows you the course, \
             so it turns your try into practice: {} will score 0 in this Daily.",
            game.title()
        )
    };
    view! {
        <PageTitle title=Route::Replay.title() />
        <main class="game replay" data-game=game.slug() data-phase=Phase::Ready.slug() data-checksum=checksum>
            <h1 class="unseen">"Replay"</h1>
            <div class="arena">
                <Panel open=|| true class="ready challenge" label="Challenge" focus=race>
                    <Challenge
                        opened=opened.clone()
                        dare="Racing it is your counted try."
                        race
                        on_race
                        on_watch=move || is_warning.set(true)
                    />
                </Panel>
            </div>
        </main>
        <Popup open=is_warning title="Watch first?">
            <p>{warning()}</p>
            <div class="row">
                <Button class="primary" icon="race" label="Race it instead" on_press=on_race />
                <Button icon="watch" label="Watch anyway" on_press=on_watch />
            </div>
        </Popup>
    }
}
