use leptos::prelude::*;
use ringtail_arcade::games::Track;
use ringtail_arcade::play::Readout;

/// What a designed course adds to any game's board: its name at the start, and the way to its end.
#[component]
pub(super) fn CourseHud(track: Track, readout: Signal<Readout>) -> impl IntoView {
    let percent = Memo::new(move |_| readout.read().journey.map_or(0, |it| it.percent));
    let goal = readout.read_untracked().journey.map_or(0, |it| it.goal);
    let has_goal_in_hand = move || readout.read().status.score >= goal as i32;
    let aim = match goal {
        0 => "Reach the finish".into(),
        goal => format!("Score {goal}"),
    };
    let goal_icon = move || if has_goal_in_hand() { "check" } else { "flag" };
    view! {
        <div class="course-hud" class:begun=move || { percent.get() > 0 }>
            <div
                class="way"
                role="progressbar"
                aria-label="Course"
                aria-valuenow=percent
                style=("--percent", move || percent.get().to_string())
            ></div>
            {(goal > 0).then(|| view! { <p class="goal" data-icon=goal_icon>{format!("Goal {goal}")}</p> })}
            <div class="course-title">
                <p><bdi translate="no">{track.title()}</bdi></p>
                <p>{aim}</p>
            </div>
        </div>
    }
}
