use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{Cup, CupId, Group, Shareable, Topic, Who, isolated};
use ringtail_arcade::progress::daily::{Day, Streaks};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, Choice, DailyCalendar, DailyLegs, DailyTables, For, Link, Page, ShareButton, Show,
    Span, Text, Value, use_message,
};
use crate::app::context::{use_cups, use_league, use_news, use_store};
use crate::app::hooks::{use_effect, use_interval};

const COUNTDOWN_CHECK_MS: u32 = 10_000;

/// One day's result. The league shows once a friend is in it, and the calendar when asked for.
#[component]
pub(super) fn DailyResult(
    date: Date,
    today: ReadSignal<Date>,
    /// The one that the player came from.
    cup: Option<CupId>,
    /// What the player has just played as practice.
    practice: Option<Day>,
    #[prop(into)] on_practise: Callback<()>,
    #[prop(into)] on_today: Callback<()>,
) -> impl IntoView {
    let store = use_store();
    let is_loaded = use_league(move || vec![Topic::Day(date)]);
    let day = Memo::new(move |_| Day::of(&store.get(), date));
    let total = Memo::new(move |_| day.read().total().map(|total| total.points));
    let has_legs = move || is_loaded.get() && day.read().next_leg().is_none();
    let (span, cups) = (RwSignal::new(Span::day(date)), use_cups());
    let has_friends = Memo::new(move |_| {
        let groups = store.league(|league| league.groups_on(Topic::Day(date)));
        let is_contested = |group: &Group| {
            let tables = store.league(|league| league.tables(Topic::Day(date), group));
            tables
                .iter()
                .flat_map(|table| &table.rows)
                .any(|row| row.who != Who::Me)
        };
        groups.iter().any(is_contested)
    });
    let (is_unfolded, league, calendar) = (
        RwSignal::new(false),
        NodeRef::<html::Div>::new(),
        NodeRef::new(),
    );
    let unfold = move || {
        is_unfolded.set(!is_unfolded.get());
        let first = if has_friends.get() { calendar } else { league }
            .get()
            .filter(|_| is_unfolded.get());
        // Once it has been laid out, which on a phone is below the screen.
        request_animation_frame(move || first.iter().for_each(|it| it.scroll_into_view()));
    };
    let practice_total = practice
        .as_ref()
        .and_then(Day::total)
        .map(|total| total.points);
    // A day that was only practised shows that in place of a result.
    let practised = move || {
        let (day, value) = practice.clone().zip(practice_total)?;
        Some(
            view! { <Value class="total" id="practice-total" label="Practice" value /> <DailyLegs day /> },
        )
    };
    let beside_total = practice_total.map(|points| format!("Practice: {points}"));
    let is_today = move || date == today.get();
    view! {
        <Page title=Route::Daily.title() class="daily-result">
            <div class="cards">
                <section class="card summary">
                    <h2>{date.title()}</h2>
                    <ShowLet some=total fallback=move || practised() let:total>
                        <Value class="total" id="daily-total" label="Total" value=total />
                        <Text class="hint" text=beside_total.clone().unwrap_or_default() />
                    </ShowLet>
                    <For each=move || cups.get().filter(|_| has_legs()) key=Vec::len let:cups>
                        <Sharing day=day.get_untracked() cups asked=cup span />
                    </For>
                    <Show when=move || !is_today()>
                        <Button
                            class:primary=move || total.get().is_none()
                            icon="calendar"
                            label="Play today’s Daily"
                            on_press=on_today
                        />
                    </Show>
                    <div class="ways-on">
                        <Button icon="again" label="Play again" on_press=on_practise />
                        <Show when=is_today>
                            <Link icon="map" label="The Trail" href=paths::path(Route::Trail) />
                        </Show>
                        <Button
                            class="more"
                            icon="more"
                            label="More"
                            attr:aria-expanded=move || is_unfolded.get().to_string()
                            on_press=unfold
                        />
                    </div>
                    <Show when=is_today><Countdown /></Show>
                </section>
                <div node_ref=league hidden=move || !is_unfolded.get() && !has_friends.get()>
                    <DailyTables span on_move=move |to| span.set(to)>
                        <Link class="quiet" icon="friends" label="Groups and cups" href=paths::path(Route::Friends) />
                    </DailyTables>
                </div>
                <div node_ref=calendar hidden=move || !is_unfolded.get()><DailyCalendar /></div>
            </div>
        </Page>
    }
}

/// The day goes to one of the cups that it counts in, or else alone. `span` follows the choice.
#[component]
fn Sharing(day: Day, cups: Vec<Cup>, asked: Option<CupId>, span: RwSignal<Span>) -> impl IntoView {
    let (store, date) = (use_store(), day.date);
    let (now, groups) = (store.untracked(), Group::joined(&store.untracked()));
    let streak = Streaks::of(&now).current(date);
    let runs = untrack(|| store.league(|league| league.own_daily(date)));
    let alone = Shareable::Daily {
        day: day.clone(),
        streak,
        runs,
    };

    let cups = Cup::counting(date, &cups, &groups);
    let name = |cup: &Cup| match groups.iter().find(|group| group.id == cup.group) {
        Some(group) if cups.iter().filter(|it| it.group == group.id).count() == 1 => {
            group.name().to_owned()
        }
        Some(group) => format!("{} · {}", isolated(group.name()), isolated(&cup.name)),
        None => cup.name.clone(),
    };
    let names = StoredValue::new(Vec::from_iter(
        cups.iter().map(name).chain(["Anyone".into()]),
    ));
    // One past the cups is the day alone.
    let picked = RwSignal::new(
        cups.iter()
            .position(|cup| Some(cup.id()) == asked)
            .unwrap_or(0),
    );
    let (count, cups) = (cups.len(), StoredValue::new(cups));
    let cup = move || cups.read_value().get(picked.get()).cloned();
    let news = use_news(move || Some((cup()?, date)));
    let shareable = Signal::derive(move || match cup() {
        Some(_) => Some(Shareable::Cup(news.get()?.into())),
        None => Some(alone.clone()),
    });
    use_effect(move || {
        cup()
            .into_iter()
            .for_each(|cup| span.write().group = Some(cup.group))
    });
    let choices = (count > 0).then(|| {
        ViewFn::from(move || {
            let label = move |index: usize| view! { <bdi translate="no">{names.read_value()[index].clone()}</bdi> };
            let (options, on_pick) = (Vec::from_iter(0..=count), move |index| picked.set(index));
            view! { <Choice class="chips" legend="Send to" options label selected=picked on_pick /> }
        })
    });
    let message = use_message(shareable);
    let text = move || {
        message
            .get()
            .map(|message| message.whole())
            .unwrap_or_default()
    };
    view! {
        <DailyLegs day />
        <Value class="streak" id="streak" label="Streak" value=streak as i32 attr:data-icon="streak" />
        <ShareButton class="primary large" shareable choices />
        <pre hidden data-testid="daily-text" translate="no" prop:textContent=text></pre>
    }
}

#[component]
fn Countdown() -> impl IntoView {
    let minutes = RwSignal::new(device::minutes_to_midnight());
    use_interval(
        || true,
        COUNTDOWN_CHECK_MS,
        move || minutes.set(device::minutes_to_midnight()),
    );
    let text = move || match (minutes.get() / 60, minutes.get() % 60) {
        (0, minutes) => format!("Next in {minutes} min"),
        (hours, _) => format!("Next in {hours} h"),
    };
    view! { <div class="next-daily" data-icon="clock" role="timer"><Text text /></div> }
}
