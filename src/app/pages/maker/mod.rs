//! The Maker, at `/make`, and its shelf, at `/make?shelf`. It decides nothing: the library's `maker` does.

mod actions;
mod course_dialog;
mod handle;
mod knobs;
mod notes;
mod overview;
mod painter;
mod palette;
mod shelf;
mod stage;
mod trial;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use leptos_router::hooks::use_location;
use ringtail_arcade::input::Focus;
use ringtail_arcade::maker::{self, Command, Draft, Editor};
use ringtail_arcade::route::Route;
use ringtail_arcade::sound::Music;

use crate::app::browser::{focus, paths};
use crate::app::components::{For, PageTitle, Show, use_replace};
use crate::app::context::{use_held, use_music, use_notices, use_query_map, use_store};
use crate::app::hooks::{use_back_step, use_effect, use_focus, use_listener};
use actions::{Actions, Head};
use handle::{Maker, use_maker};
use notes::Notes;
use overview::Overview;
use palette::Palette;
use shelf::Shelf;
use stage::Stage;
use trial::TrialScreen;

#[component]
pub fn MakerPage() -> impl IntoView {
    let has_latest_draft = use_held(|| vec![Draft::latest(1)]);
    view! { <PageTitle title=Route::Make.title() /> <Show when=move || has_latest_draft.get()><OpenMaker /></Show> }
}

#[component]
fn OpenMaker() -> impl IntoView {
    let (maker, query) = (use_maker(), use_query_map());
    use_remix(maker);
    let is_on_shelf = Memo::new(move |_| query.read().get_str("shelf").is_some());
    let went_back = Trigger::new();
    use_back_step(
        move || maker.trial.read().is_some(),
        move || went_back.notify(),
    );
    move || match maker.trial.get() {
        Some(trial) => untrack(|| view! { <TrialScreen maker trial went_back /> }.into_any()),
        None if is_on_shelf.get() => untrack(|| view! { <Shelf maker /> }.into_any()),
        None => untrack(|| view! { <Workbench maker /> }.into_any()),
    }
}

#[component]
fn Workbench(maker: Maker) -> impl IntoView {
    use_music(|| Some(Music::SPLASH));
    use_shortcuts(maker);
    let (heading, stage, test) = (NodeRef::<html::H1>::new(), NodeRef::new(), NodeRef::new());
    match maker.has_played.get_value() {
        true => use_focus(true, test),
        false => use_focus(true, heading),
    }
    let game = maker.part(|view| view.design.game());
    view! {
        <PageTitle title=Route::Make.title() />
        <main class="maker" data-game=move || game.get().slug()>
            <h1 class="unseen" tabindex="-1" node_ref=heading>{Route::Make.title()}</h1>
            <div class="bench">
                <Head maker />
                <For each=move || [game.get()] key=|game| game.slug() let:game><Palette maker game /></For>
                <div class="easel">
                    <For each=move || [game.get()] key=|game| game.slug() let:game>
                        <Stage maker game root=stage />
                    </For>
                    <Notes maker stage />
                </div>
                <Overview maker />
                <Actions maker test />
            </div>
        </main>
    }
}

/// Opens a copy of the course in `/make#CODE`. The code then leaves the address, so that a reload
/// goes on with the copy.
fn use_remix(maker: Maker) {
    let (hash, replace) = (use_location().hash, use_replace());
    let (store, notices) = (use_store(), use_notices());
    use_effect(move || {
        let code = hash.get();
        if code.trim_start_matches('#').is_empty() {
            return;
        }
        match maker::read_link(&code) {
            Ok(design) => spawn_local(async move {
                if maker.adopt(Editor::remix(design, &store.untracked()).await) {
                    replace.run(paths::path(Route::Make));
                }
            }),
            Err(cause) => untrack(|| notices.notify(cause.to_string())),
        }
    });
}

/// Undo and redo, wherever focus is but in a text field, which has its own.
fn use_shortcuts(maker: Maker) {
    use_listener(window(), ev::keydown, move |event| {
        if (event.ctrl_key() || event.meta_key())
            && focus::kind() != Focus::Text
            && let Some(command) =
                Command::for_shortcut(&event.key(), &event.code(), event.shift_key())
        {
            event.prevent_default();
            maker.send(command);
        }
    });
}
