//! The player's runs, a line each.

use leptos::prelude::*;
use ringtail_arcade::friends::Shareable;
use ringtail_arcade::games::Recording;
use ringtail_arcade::progress::trail::stop_of;
use ringtail_arcade::progress::{Category, Record};

use crate::app::browser::paths;
use crate::app::components::{For, Link, MedalBadge, ShareButton};

#[component]
pub(super) fn RunList(runs: Memo<Vec<Record>>) -> impl IntoView {
    let key = |run: &Record| {
        (
            run.finished_ms,
            run.score,
            String::from(run.category),
            run.code.is_some(),
        )
    };
    view! { <ul class="runs"><For each=move || runs.get() key let:run><RunRow run /></For></ul> }
}

#[component]
fn RunRow(run: Record) -> impl IntoView {
    let score = run.score;
    let (title, variant, medal) = match run.category {
        Category::Mode(mode, speed) => (
            mode.title_at(speed),
            mode.variant_at(speed),
            mode.medal(score),
        ),
        Category::Course(fingerprint) => {
            let stop = stop_of(fingerprint)?;
            (stop.title.into(), stop.title.into(), stop.medal(score))
        }
    };
    let buttons = run.code.map(|code| {
        let (about, href) = (format!("{score} in {title}"), paths::replay_path(&code));
        let shareable = Signal::derive(move || {
            Some(Shareable::Own(
                Recording::decode(&code).ok()?.verify(),
                Vec::new(),
            ))
        });
        view! {
            <Link class="round" icon="watch" label=format!("Watch or race {about}") href />
            <ShareButton class="round quiet" label=format!("Share {about}") shareable />
        }
    });
    Some(view! {
        <li>
            <MedalBadge medal />
            <p class="points">{score}</p>
            <p class="hint"><span class="variant">{variant}</span> " " <span class="date">{run.date.title()}</span></p>
            {buttons}
        </li>
    })
}
