//! One round of a cup, against its leaders' ghosts.

use leptos::prelude::*;
use ringtail_arcade::friends::{Cup, CupId, League};
use ringtail_arcade::play::{MAX_RIVALS, Offer};
use ringtail_arcade::scene::Art;
use ringtail_arcade::store::Store;

use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, For, Link, Page, PageTitle, Picture, SharedElsewhere, use_replace,
};
use crate::app::context::use_store;
use crate::app::hooks::use_effect;
use crate::app::play::{GameScreen, use_game};

#[component]
pub(super) fn RoundPage(id: CupId, round: usize) -> impl IntoView {
    let store = use_store();
    let loaded = LocalResource::new(move || load(store.untracked(), id, round));
    let page = move |result| {
        match result {
        Ok((cup, offer)) => view! { <Run cup round offer /> }.into_any(),
        Err(cause) => view! {
            <Page title="This round will not start" class="narrow dead-end">
                <Picture art=Art::PARALYSED />
                <p role="alert">{cause}</p>
                <div class="row">
                    <Button class="primary" icon="again" label="Try again" on_press=move || loaded.refetch() />
                    <Link icon="trophy" label="Table" href=paths::cup_path(id) />
                </div>
            </Page>
        }
        .into_any(),
    }
    };
    view! { <For each=move || loaded.get() key=|result| result.as_ref().err().copied() children=page /> }
}

async fn load(store: Store, id: CupId, round: usize) -> Result<(Cup, Offer), &'static str> {
    const UNKNOWN: &str = "It is not on this device. Open the cup’s invitation from your chat.";
    let (today, league) = (device::today(), League::new(&store, device::today()));
    store.hold(vec![Cup::range(id)]).await;
    let cup = Cup::find(&store, id).ok_or(UNKNOWN)?;
    let round = cup
        .schedule
        .rounds()
        .get(round)
        .filter(|it| !it.is_missing())
        .ok_or(UNKNOWN)?;
    let track = round
        .load(&store)
        .await
        .ok_or("The course did not load. Check your connection.")?;
    league.load_cup(&cup, today).await;
    let table = league.cup(&cup, today).ok_or(UNKNOWN)?;
    if table.is_over() {
        return Err("This cup has ended.");
    }
    let rivals = league.ghosts(&table, round, MAX_RIVALS).await;
    Ok((cup, Offer::round(track).beside(rivals)))
}

#[component]
fn Run(cup: Cup, round: usize, offer: Offer) -> impl IntoView {
    let (store, replace, id) = (use_store(), use_replace(), cup.id());
    let (rounds, cup) = (cup.schedule.rounds().len(), StoredValue::new(cup));
    let go_on = Callback::new(move |()| {
        let table =
            untrack(|| store.league(|league| league.cup(&cup.read_value(), device::today())));
        let next = table.and_then(|table| table.next_round());
        replace.run(next.map_or(paths::cup_path(id), |next| paths::round_path(id, next)));
    });
    let run = use_game(offer, Some(go_on));
    let finished = Memo::new(move |_| {
        run.view
            .read()
            .outcome
            .as_ref()
            .map(|outcome| outcome.run.clone())
    });
    use_effect(move || {
        if let Some(finished) = finished.get() {
            store.change(|store| {
                cup.read_value()
                    .count(store, round, &finished, device::today())
            });
        }
    });
    provide_context(SharedElsewhere);
    let ways_out = move || {
        let label = format!("Round {} of {rounds}", round + 1);
        view! { <Link icon="trophy" label href=paths::cup_path(id) /> }
    };
    view! { <PageTitle title="Cup" /> <GameScreen run ways_out /> }
}
