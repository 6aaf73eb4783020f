use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Topic, keep_runs};
use ringtail_arcade::games::VerifiedRun;

use crate::app::components::{CourseBoard, Page};
use crate::app::context::use_store;

/// A board's link: its runs are merged into the board here.
#[component]
pub(super) fn SharedBoard(runs: Vec<VerifiedRun>) -> impl IntoView {
    let (store, count, track) = (
        use_store(),
        runs.len(),
        StoredValue::new(runs[0].track().clone()),
    );
    let (news, topic) = (RwSignal::new(None), Topic::Track(runs[0].track().id()));
    spawn_local(async move {
        _ = news.try_set(Some(keep_runs(&store.untracked(), topic, &runs).await.new))
    });
    let keeping = || view! { <progress aria-label="Playing the runs"></progress> };
    view! {
        <Page title="Board" class="narrow board-link">
            <ShowLet some=news fallback=keeping let:new>
                <p class="hint">
                    {format!("{count} verified {} in this link, ", if count == 1 { "run" } else { "runs" })}
                    <span data-testid="added" data-value=new>{format!("{new} new to you.")}</span>
                </p>
                <CourseBoard track=track.get_value() />
            </ShowLet>
        </Page>
    }
}
