//! `/daily`: three games back to back, then a result card.

use leptos::prelude::*;
use ringtail_arcade::daily::{self, Date, LEGS};
use ringtail_arcade::game::Phase;

use crate::browser::site;
use crate::components::{
    Button, Card, DailyLegs, GameScreen, Page, PageTitle, ShareButton, Text, Value, anew,
};
use crate::hooks::{Course, use_arcade, use_effect, use_run, use_today};

#[derive(Clone, Copy)]
struct Step {
    /// The date that this Daily began on. Midnight does not change it.
    date: Date,
    /// The game to play; past the last comes the result card.
    leg: usize,
    is_practice: bool,
}

pub fn daily() -> AnyView {
    let arcade = use_arcade();
    let today = use_today();
    let first_unplayed = move |date| {
        let leg = untrack(|| arcade.save().daily(date))
            .iter()
            .position(Option::is_none);
        Step {
            date,
            leg: leg.unwrap_or(LEGS.len()),
            is_practice: false,
        }
    };
    let step = RwSignal::new(first_unplayed(today.get_untracked()));
    // A page left open overnight moves on to the new date, unless its Daily is under way.
    let has_begun = RwSignal::new(false);
    use_effect(move || {
        if today.get() != step.get_untracked().date && !has_begun.get_untracked() {
            step.set(first_unplayed(today.get()));
        }
    });
    let next = Callback::new(move |()| {
        let now = step.get();
        step.set(if now.is_practice {
            Step {
                leg: now.leg + 1,
                ..now
            }
        } else {
            first_unplayed(now.date)
        });
    });
    let screen = move || {
        let now = step.get();
        untrack(|| {
            if now.leg < LEGS.len() {
                return leg(now, has_begun, next);
            }
            has_begun.set(false);
            result_card(
                now.date,
                Callback::new(move |()| {
                    step.set(Step {
                        leg: 0,
                        is_practice: true,
                        ..now
                    })
                }),
            )
        })
    };
    anew(screen)
}

fn leg(step: Step, has_begun: RwSignal<bool>, next: Callback<()>) -> AnyView {
    let arcade = use_arcade();
    let Step {
        date,
        leg,
        is_practice,
    } = step;
    let run = use_run(Course {
        is_set: true,
        daily: (!is_practice).then_some((date, leg)),
        ..Course::new(LEGS[leg], Some(daily::seed(date, leg)))
    });
    use_effect(move || {
        if run.phase.get() == Phase::Playing {
            has_begun.set(true);
        }
    });
    let stakes = if is_practice {
        "This is practice."
    } else {
        "Your first try counts."
    };
    let intro = move || {
        view! {
            <Text class="verdict" text=format!("Daily, {}: game {} of 3. {stakes}", date.title(), leg + 1) />
            <DailyLegs legs=arcade.save().daily(date) />
        }
    };
    view! { <PageTitle title="Daily" /> <GameScreen run intro on_next=next /> }.into_any()
}

fn result_card(date: Date, practise: Callback<()>) -> AnyView {
    let arcade = use_arcade();
    let (legs, streak) = (arcade.save().daily(date), arcade.save().streak(date));
    let text = daily::share_text(date, &legs, streak, &site::address("daily"));
    view! {
        <Page title="Daily" class="narrow daily-result">
            <Card title=date.title()>
                <DailyLegs legs />
                <Value class="streak" id="streak" label="Days in a row" value=streak as i32 />
                <pre data-testid="daily-text">{text.clone()}</pre>
                <div class="row">
                    <ShareButton label="Share result" text=text.clone() />
                    <Button icon="again" label="Play again as practice" on_press=practise />
                </div>
                <Text class="hint" text="A new course comes at midnight." />
            </Card>
        </Page>
    }
    .into_any()
}
