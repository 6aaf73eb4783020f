use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Group, Topic, keep_runs};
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
    let (picked, sender) = (RwSignal::new(None), runs[0].player().clone());
    spawn_local(async move {
        let store = store.untracked();
        let new = keep_runs(&store, topic, &runs).await.new;
        picked.try_set(Some(Group::of_player(&store, &sender).await));
        news.try_set(Some(new));
    });
    let keeping = || view! { <progress aria-label="Playing the runs"></progress> };
    view! {
        <Page title="Board" class="narrow board-link">
            <ShowLet some=news fallback=keeping let:new>
                <p class="hint">
                    {format!("{count} {} in this link, ", if count == 1 { "run" } else { "runs" })}
                    <span data-testid="added" data-value=new>{format!("{new} new to you.")}</span>
                </p>
                <CourseBoard track=track.get_value() picked on_pick=move |id| picked.set(Some(id)) />
            </ShowLet>
        </Page>
    }
}
