use leptos::prelude::*;
use ringtail_arcade::friends::{Player, Who};
use ringtail_arcade::link::Signed;
use ringtail_arcade::play::{DailyLeg, Offer, Rival, Stakes};
use ringtail_arcade::progress::daily;
use ringtail_arcade::route::Route;
use ringtail_arcade::save::Save;

use super::Checked;
use crate::app::browser::{device, paths};
use crate::app::components::{PageTitle, Text, use_go};
use crate::app::context::use_save;
use crate::app::play::{GameScreen, use_game};

/// A race against `runs`. On a Daily's course, it is the player's try if that is still to come.
#[component]
pub(super) fn Race(
    runs: Vec<Checked>,
    /// Whether the player has been told what is at stake.
    #[prop(optional)]
    is_informed: bool,
) -> impl IntoView {
    let mut offer = {
        let save = use_save().data.read_untracked();
        offer(called_as_here(&runs, &save), &save)
    };
    offer.starts_at_once = is_informed || !offer.leads_on;
    let go = use_go();
    let run = use_game(
        offer,
        Some(Callback::new(move |()| go.run(paths::path(Route::Daily)))),
    );
    let stakes = move || match run.view.read().stakes {
        Stakes::Counts(date, _) => {
            format!("Daily, {}. This race is your counted try.", date.title())
        }
        Stakes::Practice => "A Daily course. This is practice.".into(),
        Stakes::None => String::new(),
    };
    view! { <PageTitle title="Race" /> <GameScreen run intro=move || view! { <Text class="verdict" text=stakes /> } /> }
}

pub(super) fn offer(rivals: Vec<Rival>, save: &Save) -> Offer {
    let (setup, today) = (rivals[0].replay.setup(), device::today());
    let counts = daily::try_at_stake(setup, save, today).is_some();
    let mut offer = Offer::race(rivals);
    offer.daily = daily::leg_of(setup, today).map(|(date, leg)| DailyLeg {
        date,
        leg,
        is_practice: !counts,
    });
    offer.leads_on = counts;
    offer
}

/// The run is the player's own if it has their tag, or has none and is in their records.
pub(super) fn rival((Signed { replay, tag }, verified): &Checked, save: &Save) -> Rival {
    let mut rival = Rival::from_link(replay.clone(), verified.score, save);
    if tag.is_some() {
        rival.is_own = save.is_own_tag(*tag);
    }
    rival
}

/// Rivals under the names that this device has for them.
fn called_as_here(runs: &[Checked], save: &Save) -> Vec<Rival> {
    let league = save.league();
    let call = |run: &Checked| {
        let mut rival = rival(run, save);
        let player = Player {
            name: rival.replay.name.clone(),
            tag: run.0.tag,
        };
        match league.person(&player) {
            Some((Who::Me, _)) => rival.is_own = true,
            Some((_, label)) if !player.name.is_empty() || label.name != "A friend" => {
                rival.replay.name = label.to_string()
            }
            _ => {}
        }
        rival
    };
    runs.iter().map(call).collect()
}
