//! Each game's own page, such as `/raccoon`.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate, use_params_map};
use leptos_router::location::Url;
use ringtail_arcade::games::reflex::ReflexMode;
use ringtail_arcade::games::{GameKind, Mode, describe};
use ringtail_arcade::play::{Command, Offer, Query, UnfinishedRun};

use super::NotFoundPage;
use crate::app::components::{For, PageTitle};
use crate::app::context::{use_options, use_query_map, use_store};
use crate::app::hooks::{RunHandle, use_effect};
use crate::app::play::{GameScreen, ModePicker, use_game};

#[component]
pub fn GamePage() -> impl IntoView {
    let params = use_params_map();
    let slug = move || [params.read().get("game").unwrap_or_default()];
    let page = |slug: String| match GameKind::from_slug(&slug) {
        Some(GameKind::Reflex) => EitherOf3::A(view! { <ReflexPage /> }),
        Some(game) => EitherOf3::B(view! { <OneModePage game /> }),
        None => EitherOf3::C(view! { <NotFoundPage /> }),
    };
    view! { <For each=slug key=String::clone children=page /> }
}

#[component]
fn OneModePage(game: GameKind) -> impl IntoView {
    let (seed, word) = (
        use_options(|query| query.seed()),
        use_options(|query| query.seed_word()),
    );
    let run =
        use_offer(move || Offer::new(describe(game).first_mode, seed.get()).called(word.get()));
    view! { <PageTitle title=game.title() /> <GameScreen run /> }
}

/// The address holds the mode, so that it can be reloaded and passed on.
#[component]
fn ReflexPage() -> impl IntoView {
    let (store, navigate, path) = (use_store(), use_navigate(), use_location().pathname);
    let options = use_options(|query| (query.reflex_mode(), query.seed()));
    let left =
        UnfinishedRun::left_in(GameKind::Reflex, &store.untracked()).and_then(|run| run.mode());
    let usual = match left.unwrap_or(store.settings.read_untracked().reflex) {
        Mode::Reflex(mode) => mode,
        _ => ReflexMode::Classic,
    };
    let mode = Memo::new(move |_| options.get().0.unwrap_or(usual));
    let (word, query) = (use_options(|query| query.seed_word()), use_query_map());
    let run =
        use_offer(move || Offer::new(Mode::Reflex(mode.get()), options.get().1).called(word.get()));
    let pick = Callback::new(move |picked: ReflexMode| {
        store.change_settings(|settings| settings.reflex = Mode::Reflex(picked));
        // The seed stays as it was written, since a word is also the course's name.
        let seed = query
            .read()
            .get("seed")
            .filter(|_| options.get().1.is_some());
        let seed = seed.map(|seed| format!("&seed={}", Url::escape(&seed)));
        let address = path.get() + &Query::for_reflex(picked, None) + &seed.unwrap_or_default();
        navigate(
            &address,
            NavigateOptions {
                resolve: false,
                replace: true,
                ..Default::default()
            },
        );
    });
    view! {
        <PageTitle title=GameKind::Reflex.title() />
        <GameScreen run intro=move || view! { <ModePicker mode on_pick=pick /> } />
    }
}

/// Plays whatever `offer` is at the moment.
fn use_offer(offer: impl Fn() -> Offer + Send + Sync + 'static) -> RunHandle {
    let offer = Memo::new(move |_| offer());
    let run = use_game(offer.get_untracked(), None);
    use_effect(move || run.send(Command::SwitchTo(offer.get())));
    run
}
