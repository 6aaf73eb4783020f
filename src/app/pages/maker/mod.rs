//! The Maker, at `/make`. It decides nothing: the library's `maker` does.

mod actions;
mod course_dialog;
mod flight;
mod handle;
mod notes;
mod overview;
mod painter;
mod palette;
mod shelf;
mod stage;

use leptos::prelude::*;
use leptos::{ev, html};
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use ringtail_arcade::input::Focus;
use ringtail_arcade::maker::{self, Command, Draft};
use ringtail_arcade::route::Route;
use ringtail_arcade::sound::Music;

use crate::app::browser::{focus, paths};
use crate::app::components::{PageTitle, Show};
use crate::app::context::{use_held, use_music, use_notices};
use crate::app::hooks::{use_focus, use_listener};
use actions::{Actions, Head};
use flight::Flight;
use handle::{Maker, use_maker};
use notes::Notes;
use overview::Overview;
use palette::Palette;
use stage::Stage;

#[component]
pub fn MakerPage() -> impl IntoView {
    let has_latest_draft = use_held(|| vec![Draft::latest(1)]);
    view! { <PageTitle title=Route::Make.title() /> <Show when=move || has_latest_draft.get()><OpenMaker /></Show> }
}

#[component]
fn OpenMaker() -> impl IntoView {
    let maker = use_maker();
    use_remix(maker);
    move || match maker.test_flight.get() {
        Some(test_flight) => untrack(|| view! { <Flight maker test_flight /> }.into_any()),
        None => untrack(|| view! { <Workbench maker /> }.into_any()),
    }
}

#[component]
fn Workbench(maker: Maker) -> impl IntoView {
    use_music(|| Some(Music::SPLASH));
    use_shortcuts(maker);
    let (heading, stage, test) = (NodeRef::<html::H1>::new(), NodeRef::new(), NodeRef::new());
    match maker.has_flown.get_value() {
        true => use_focus(true, test),
        false => use_focus(true, heading),
    }
    view! {
        <main class="maker">
            <h1 class="unseen" tabindex="-1" node_ref=heading>{Route::Make.title()}</h1>
            <div class="bench">
                <Head maker />
                <Palette maker />
                <div class="easel">
                    <Stage maker root=stage />
                    <Notes maker stage />
                </div>
                <Overview maker />
                <Actions maker test />
            </div>
        </main>
    }
}

/// Opens a copy of the course in `/make#CODE`. The code then leaves the address, so that a reload
/// makes no second copy.
fn use_remix(maker: Maker) {
    let (hash, navigate, notices) = (use_location().hash, use_navigate(), use_notices());
    Effect::new(move || {
        let code = hash.get();
        if code.trim_start_matches('#').is_empty() {
            return;
        }
        untrack(|| match maker::remix(&code) {
            Ok(design) => {
                maker.adopt(design);
                let in_place = NavigateOptions {
                    resolve: false,
                    replace: true,
                    ..Default::default()
                };
                navigate(&paths::path(Route::Make), in_place);
            }
            Err(cause) => notices.notify(cause.to_string()),
        });
    });
}

/// Undo and redo, wherever focus is but in a text field, which has its own.
fn use_shortcuts(maker: Maker) {
    use_listener(window(), ev::keydown, move |event| {
        if (event.ctrl_key() || event.meta_key())
            && focus::kind() != Focus::Text
            && let Some(command) = Command::for_shortcut(&event.key(), event.shift_key())
        {
            event.prevent_default();
            maker.send(command);
        }
    });
}
