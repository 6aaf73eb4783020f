use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::games::Track;

use crate::app::components::{CourseBoard, Page};
use crate::app::context::{use_league, use_save};

/// A board's link: its `count` runs are played again, and merged into the board here.
#[component]
pub(super) fn BoardLink(code: String, track: Track, count: usize) -> impl IntoView {
    let (save, league) = (use_save(), use_league());
    let (progress, news) = (RwSignal::new(0.0), RwSignal::new(None));
    spawn_local(async move {
        let goes_on = |share| {
            progress.try_set(share);
            true
        };
        news.try_set(Some(save.take_in(code, goes_on).await.new));
    });
    let track = StoredValue::new(track);
    let checking =
        move || view! { <progress aria-label="Playing the runs" value=progress></progress> };
    view! {
        <Page title="Board" class="narrow board-link">
            <ShowLet some=news fallback=checking let:new>
                <p class="hint">
                    {format!("{count} verified {} in this link, ", if count == 1 { "run" } else { "runs" })}
                    <span data-testid="added" data-value=new>{format!("{new} new to you.")}</span>
                </p>
                <CourseBoard league track=track.get_value() />
            </ShowLet>
        </Page>
    }
}
