use leptos::prelude::*;
use ringtail_arcade::games::Track;
use ringtail_arcade::play::{Readout, RunView};

use crate::app::components::Show;

/// What a designed course adds to any game's board: its name at the start, and the way to its end.
#[component]
pub(super) fn CourseHud(
    track: Track,
    readout: Signal<Readout>,
    run: Option<Signal<RunView>>,
) -> impl IntoView {
    let percent = Memo::new(move |_| readout.read().journey.map_or(0, |it| it.percent));
    let reach = Memo::new(move |_| {
        readout.with(|now| now.journey.map_or(0, |it| it.reach(now.status.score)))
    });
    let furthest = Memo::new(move |_| run?.read().furthest);
    let is_passed = Memo::new(move |_| run.is_some_and(|run| run.read().has_passed_furthest));
    let goal = readout.read_untracked().journey.map_or(0, |it| it.goal);
    let has_goal_in_hand = move || readout.read().status.score >= goal as i32;
    let goal_icon = move || if has_goal_in_hand() { "check" } else { "flag" };
    view! {
        <div class="course-hud" class:begun=move || { percent.get() > 0 }>
            <div
                class="way"
                role="progressbar"
                aria-label="Course"
                aria-valuenow=percent
                style=("--percent", move || percent.get().to_string())
                style=("--reach", move || reach.get().to_string())
            ></div>
            <ShowLet some=furthest let:furthest>
                <div
                    class="furthest"
                    class:passed=is_passed
                    data-testid="furthest"
                    data-value=furthest
                    style=("--at", furthest.to_string())
                ></div>
                <Show when=move || is_passed.get()><p class="new-furthest" aria-hidden="true">"Furthest yet!"</p></Show>
            </ShowLet>
            {(goal > 0).then(|| view! { <p class="goal" data-icon=goal_icon>{format!("Goal {goal}")}</p> })}
            <div class="course-title">
                <p><bdi translate="no">{track.title()}</bdi></p>
                <p>{track.aim()}</p>
            </div>
        </div>
    }
}
