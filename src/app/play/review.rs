//! The replay of the run that has just ended, on the same board, with everyone who raced.

use std::sync::Arc;

use leptos::prelude::*;
use ringtail_arcade::games::Phase;
use ringtail_arcade::play::{Command, FaceHits, Outcome, Readout, Review};

use super::wiring::use_review;
use crate::app::components::{Button, Transport};
use crate::app::hooks::{RunHandle, set_if_changed, use_effect};

/// The strip shows this many faces on either side of the one on the button.
const FACES_AROUND: usize = 3;

/// What a result shares with its replay.
#[derive(Clone, Copy)]
pub(super) struct Reviewed {
    /// The replay's.
    pub phase: RwSignal<Phase>,
    is_of_worst: StoredValue<bool>,
    latest: StoredValue<Option<(Arc<Outcome>, Arc<Review>)>>,
}

impl Reviewed {
    pub fn new() -> Self {
        Self {
            phase: RwSignal::new(Phase::Playing),
            is_of_worst: StoredValue::new(false),
            latest: StoredValue::new(None),
        }
    }

    /// It is worked out once for each outcome.
    pub fn of(self, outcome: &Arc<Outcome>) -> Arc<Review> {
        let mut latest = self.latest.write_value();
        latest.take_if(|(known, _)| !Arc::ptr_eq(known, outcome));
        let (_, review) =
            latest.get_or_insert_with(|| (outcome.clone(), Arc::new(Review::of(outcome))));
        review.clone()
    }

    /// At the worst stretch, or else at the start.
    pub fn open(self, run: RunHandle, is_of_worst: bool) {
        self.is_of_worst.set_value(is_of_worst);
        run.send(Command::Review);
    }
}

#[component]
pub(super) fn ReviewControls(run: RunHandle, reviewed: Reviewed) -> impl IntoView {
    let outcome = run.view.read_untracked().outcome.clone()?;
    let review = reviewed.of(&outcome);
    let viewer = use_review(review.viewer(reviewed.is_of_worst.get_value()), run);
    use_effect(move || _ = set_if_changed(reviewed.phase, &viewer.view.read().phase));

    let (speed, ticks) = (
        outcome.run.track().speed,
        outcome.run.recording().tape.ticks(),
    );
    let caption = match &review.gap {
        Some(gap) => gap.sentence.clone(),
        None => format!("Your run: {}", outcome.run.score()),
    };
    let faces = review.gap.as_ref().filter(|_| !review.faces.is_empty()).map(|gap| {
        view! { <FaceStrip faces=review.faces.clone() rival=gap.rival.clone() readout=run.readout /> }
    });
    let practise = outcome.can_practise.then(|| {
        let practise = move || run.send(Command::Practise(viewer.view.get_untracked().tick));
        view! { <Button class="primary practise" icon="undo" label="Practise from here" on_press=practise /> }
    });
    let lead = view! {
        <div class="caption">
            <Button class="round" icon="left" label="Back" on_press=move || run.send(Command::Back) />
            <p>{caption}</p>
        </div>
    };
    Some(view! {
        {faces}
        <Transport viewer ticks speed hits=review.hits.clone() lead=lead.into_any()>{practise}</Transport>
    })
}

/// The faces around the one on the button, with the player's hits on each above the rival's.
#[component]
fn FaceStrip(faces: Vec<FaceHits>, rival: String, readout: RwSignal<Readout>) -> impl IntoView {
    let turn = Memo::new(move |_| readout.read().ring.map_or(0, |ring| ring.turn as usize));
    let faces = StoredValue::new(faces);
    let row = move |cell: fn(FaceHits) -> AnyView| {
        move || {
            let (now, faces) = (turn.get(), faces.read_value());
            let width = 2 * FACES_AROUND + 1;
            let first = now
                .saturating_sub(FACES_AROUND)
                .min(faces.len().saturating_sub(width));
            let shown = faces.iter().enumerate().skip(first).take(width);
            let column = |(turn, &hits): (usize, &FaceHits)| {
                let points = |presses: Option<u32>| {
                    presses.unwrap_or(0) as i32 * hits.face.points().unwrap_or(-1)
                };
                let is_worse = points(hits.own) < points(hits.rival);
                view! { <td class:now=turn == now class:worse=is_worse>{cell(hits)}</td> }
            };
            shown.map(column).collect_view()
        }
    };
    fn count(presses: Option<u32>) -> AnyView {
        presses.map_or("–".into(), |it| it.to_string()).into_any()
    }
    let face = |hits: FaceHits| {
        let slug = hits.face.slug();
        view! { <span class="face" role="img" data-face=slug aria-label=slug></span> }.into_any()
    };
    view! {
        <table class="face-hits" data-testid="face-hits" aria-label="Hits on each face">
            <tbody>
                <tr><th scope="row">"Hits"</th>{row(face)}</tr>
                <tr class="own"><th scope="row">"You"</th>{row(|hits| count(hits.own))}</tr>
                <tr><th scope="row"><bdi translate="no">{rival}</bdi></th>{row(|hits| count(hits.rival))}</tr>
            </tbody>
        </table>
    }
}
