//! The one thing to play next.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::Date;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::play::Suggestion;
use ringtail_arcade::store::Store;

use super::Text;
use crate::app::browser::paths;
use crate::app::context::{use_held, use_store};
use crate::app::hooks::use_effect;
use crate::app::lazy::lazy;

/// The player's own next thing at once, and a friend's or a cup's in its place when that has been read.
pub fn use_suggestion(today: ReadSignal<Date>) -> Signal<Suggestion> {
    let (store, from_friends) = (use_store(), RwSignal::new(None));
    use_held(Suggestion::ranges);
    use_effect(move || {
        let (store, today) = (store.get(), today.get());
        if !Suggestion::may_come_from_friends(&store) {
            from_friends.set(None);
        } else {
            spawn_local(lazy!(rest, |store: Store,
                                     today: Date,
                                     from_friends: RwSignal<Option<Suggestion>>|
             -> () {
                from_friends.try_set(Suggestion::from_friends(&store, today).await);
            }));
        }
    });
    Signal::derive(move || {
        from_friends
            .get()
            .unwrap_or_else(|| Suggestion::of(&store.get(), today.get()))
    })
}

/// Its picture and its play badge say enough for someone who cannot read.
#[component]
pub fn SuggestionCard(suggestion: Signal<Suggestion>) -> impl IntoView {
    let read = move |part: fn(&Suggestion) -> String| move || suggestion.with(part);
    view! {
        <a
            class="suggestion"
            data-testid="suggestion"
            href=read(|it| paths::destination_path(&it.destination))
            style=read(|it| format!("--art:url(art/card-{}.svg)", it.game.map_or("trail", GameKind::slug)))
        >
            <h2 prop:textContent=read(|it| it.title.clone())></h2>
            <Text text=read(|it| it.detail.clone()) />
        </a>
    }
}
