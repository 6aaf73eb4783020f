use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::games::Mode;
use ringtail_arcade::progress::daily::{Day, Leg};

use super::MedalBadge;

/// A Daily's games as steps, each filled with its medal and score once played.
#[component]
pub fn DailyLegs(
    #[prop(into)] day: Signal<Day>,
    /// The one that is about to be played.
    #[prop(optional)]
    current: Option<usize>,
) -> impl IntoView {
    let step = move |(index, (mode, leg)): (usize, (Mode, Option<Leg>))| {
        let result = match leg {
            None => "–".into(),
            Some(leg) if leg.speed == Speed::Normal => leg.score.to_string(),
            Some(leg) => format!("{} at {}%", leg.score, leg.speed.percent()),
        };
        let medal = leg.and_then(|leg| mode.medal(leg.score));
        view! {
            <li
                class:done=leg.is_some()
                aria-current=(current == Some(index)).then_some("step")
                style=("--art", format!("url(art/card-{}.svg)", mode.game().slug()))
            >
                {medal.map(|medal| view! { <MedalBadge medal=Some(medal) /> })}
                <p class="name">{mode.game().title()}</p>
                <p>{result}</p>
            </li>
        }
    };
    let legs = Memo::new(move |_| Vec::from_iter(day.read().legs()));
    view! { <ol class="daily-legs">{move || legs.get().into_iter().enumerate().map(step).collect_view()}</ol> }
}
