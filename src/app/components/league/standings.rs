use leptos::prelude::*;
use ringtail_arcade::friends::{Label, Standing, Standings, Who, ordinal};

use super::person::Person;
use crate::app::components::{Button, For, Popup, RunButtons, Show};

/// Ranked tables.
#[component]
pub fn Tables(
    tables: Memo<Vec<Standings>>,
    /// How many rows to show at most, besides the player's own.
    #[prop(default = usize::MAX)]
    most: usize,
) -> impl IntoView {
    let (chosen, is_open) = (RwSignal::new(None::<Standing>), RwSignal::new(false));
    let choose = Callback::new(move |row| {
        chosen.set(Some(row));
        is_open.set(true);
    });
    // A table is drawn anew whenever anything in it changes.
    let key = |table: &Standings| format!("{table:?}");
    let row = move |row| view! { <Row row choose /> };
    let rows = move |rows: Vec<Standing>| {
        let shown = rows
            .into_iter()
            .enumerate()
            .filter(|(index, row)| *index < most || row.who == Who::Me);
        shown.map(|(_, shown)| row(shown)).collect_view()
    };
    let has_reports = move || {
        tables
            .read()
            .iter()
            .flat_map(|table| &table.rows)
            .any(|row| !row.is_verified)
    };
    view! {
        <For each=move || tables.get() key let:table>
            {table.heading.clone().map(|heading| view! { <h3 class="hint">{heading}</h3> })}
            <ol class="standings">{rows(table.rows)}</ol>
        </For>
        <Show when=move || most == usize::MAX && has_reports()>
            <p class="hint legend"><i class="reported"></i>"Reported: its runs were not checked here"</p>
        </Show>
        <Popup open=is_open title="Player">
            {chosen.get_untracked().map(|row| view! { <Person row is_open /> })}
        </Popup>
    }
}

#[component]
fn Row(row: Standing, choose: Callback<Standing>) -> impl IntoView {
    let (is_me, name) = (row.who == Who::Me, row.label.to_string());
    let mut notes = Vec::new();
    notes.extend((is_me && row.label.name != "You").then(|| "you".to_owned()));
    notes.extend((!row.note.is_empty()).then(|| row.note.clone()));
    let is_behind = row.place.lead() < 0 && row.note.is_empty();
    notes.extend(is_behind.then(|| format!("{} behind", -row.place.lead())));
    let place = format!(
        "{}{}",
        if row.place.is_tied { "Tied " } else { "" },
        ordinal(row.place.number)
    );
    let buttons = match &row.runs[..] {
        [run] => Some(view! { <RunButtons code=run.code.clone() about=name.clone() /> }),
        _ => None,
    };
    let chosen = row.clone();
    view! {
        <li
            data-testid="standing"
            data-name=name.clone()
            data-value=row.place.score
            data-place=row.place.number
            data-verified=row.is_verified.to_string()
            class:you=is_me
        >
            <span class="place" role="img" aria-label=place translate="no">
                {row.place.is_tied.then_some("=")}{row.place.number}
            </span>
            <div class="who">
                <Name label=row.label />
                <small>{notes.join(" · ")}</small>
            </div>
            {(!row.is_verified).then(|| view! { <i class="reported" role="img" aria-label="Reported"></i> })}
            <b class="points" translate="no">{row.place.score}</b>
            {buttons}
            <Button
                class="round quiet more"
                label=format!("More about {name}")
                on_press=move || choose.run(chosen.clone())
            />
        </li>
    }
}

#[component]
pub(super) fn Name(label: Label) -> impl IntoView {
    view! {
        <p class="name" translate="no">
            <bdi>{label.name}</bdi>
            {label.tag.map(|tag| view! { " " <small>{tag.to_string()}</small> })}
        </p>
    }
}
