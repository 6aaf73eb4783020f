use leptos::ev::{self, ClipboardEvent, DragEvent};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;
use ringtail_arcade::friends::{
    ChatError, Gathering, Group, GroupId, MAX_CHAT_BYTES, Report, isolated, take_in,
};
use web_sys::HtmlInputElement;

use super::files::{self, Source};
use crate::app::browser::device;
use crate::app::components::{Button, For, GroupEditor, Popup, Show, Text};
use crate::app::context::use_store;

/// A browser takes seconds to lay out more text than this, so a longer paste skips the box.
const MAX_SHOWN_BYTES: usize = 200_000;

type Answer = Result<Report, ChatError>;

/// Takes any text or file, and adds the runs whose links are in it.
#[component]
pub(super) fn PasteBox(#[prop(into)] on_added: Callback<Report>) -> impl IntoView {
    let (store, field) = (use_store(), NodeRef::<html::Textarea>::new());
    let progress = RwSignal::new(None::<f64>);
    let (answer, was_stopped) = (RwSignal::new(None::<Answer>), RwSignal::new(false));
    let is_busy = Memo::new(move |_| progress.get().is_some());

    // Returns false if there is work in hand already.
    let begin = move || {
        let is_free = progress.get_untracked().is_none();
        if is_free {
            progress.set(Some(0.0));
            answer.set(None);
            was_stopped.set(false);
        }
        is_free
    };
    // Leaving the page does not stop it.
    let take = move |text: Result<String, ChatError>| async move {
        let goes_on = |share| {
            progress.try_set(Some(share));
            was_stopped.try_get_untracked() != Some(true)
        };
        let result = match text {
            Ok(text) if text.len() > MAX_CHAT_BYTES => Err(ChatError::TooLarge),
            Ok(text) => Ok(take_in(&store.untracked(), text, device::today(), &goes_on).await),
            Err(cause) => Err(cause),
        };
        if let Ok(report) = &result {
            on_added.try_run(report.clone());
        }
        progress.try_set(None);
        answer.try_set(Some(result));
    };
    let add_typed = move || {
        if let Some(field) = field
            .get_untracked()
            .filter(|field| !field.value().is_empty() && begin())
        {
            spawn_local(take(Ok(field.value())));
            field.set_value("");
        }
    };
    let add_files = move |sources: Vec<Source>| {
        if !sources.is_empty() && begin() {
            spawn_local(async move { take(files::text_of(sources).await).await });
        }
    };
    let add_chosen = move |input: HtmlInputElement| {
        add_files(
            files::chosen(input.files())
                .into_iter()
                .map(Source::File)
                .collect(),
        );
        // Or choosing the same file again would not count as a change.
        input.set_value("");
    };
    let catch_paste = move |event: ClipboardEvent| {
        let data = |kind| {
            event
                .clipboard_data()
                .and_then(|data| data.get_data(kind).ok())
        };
        // A chat may show a link shortened, and then only its HTML has the whole.
        let html = data("text/html").filter(|html| html.contains("href") && html.contains("#R"));
        let text = html.or(data("text/plain").filter(|text| text.len() > MAX_SHOWN_BYTES));
        if let Some(text) = text.filter(|_| begin()) {
            event.prevent_default();
            spawn_local(take(Ok(text)));
        }
    };
    // Anywhere on the page, or the browser would open the file in its place.
    let with_files = |event: &DragEvent| {
        let data = event
            .data_transfer()
            .filter(|data| data.types().includes(&"Files".into(), 0))?;
        event.prevent_default();
        Some(data)
    };
    let _ = use_event_listener(window(), ev::dragover, move |event| _ = with_files(&event));
    let _ = use_event_listener(window(), ev::drop, move |event| {
        add_files(
            with_files(&event)
                .map(|data| files::dropped(&data))
                .unwrap_or_default(),
        )
    });
    let folder = NodeRef::<html::Input>::new();
    folder.on_load(|input| input.set_webkitdirectory(true));

    view! {
        <section class="card paste" aria-label="Add runs">
            <div class="inline">
                <textarea
                    class="box"
                    rows="1"
                    data-testid="paste"
                    aria-label="Paste your chat"
                    aria-describedby="paste-hint"
                    placeholder="Paste your chat"
                    spellcheck="false"
                    node_ref=field
                    on:paste=catch_paste
                ></textarea>
                <Button label="Add" on_press=add_typed />
                <label class="button file">
                    "File"
                    <input
                        type="file"
                        aria-label="File with your chat"
                        multiple
                        on:change:target=move |event| add_chosen(event.target())
                    />
                </label>
            </div>
            <Show when=move || is_busy.get()>
                <div class="inline">
                    <progress aria-label="Playing the runs" value=move || progress.get()></progress>
                    <Button class="quiet" label="Stop" on_press=move || was_stopped.set(true) />
                </div>
            </Show>
            <div role="status">
                <For each=move || answer.get() key=|answer| format!("{answer:?}") let:answer>
                    <Answered answer was_stopped=was_stopped.get_untracked() />
                </For>
            </div>
            <p class="hint" id="paste-hint" hidden=move || is_busy.get() || answer.read().is_some()>
                "Catch up on a whole chat. Only its runs are kept. "
                <label class="folder">
                    "Choose a folder"
                    <input
                        type="file"
                        node_ref=folder
                        on:change:target=move |event| add_chosen(event.target())
                    />
                </label>
            </p>
        </section>
    }
}

#[component]
fn Answered(answer: Answer, was_stopped: bool) -> impl IntoView {
    let gathering = answer
        .as_ref()
        .ok()
        .and_then(|report| report.gathering.clone());
    let (new, remarks) = match answer {
        Ok(report) if was_stopped => (
            Some(report.new),
            vec!["Stopped early. Add it again for the rest.".into()],
        ),
        Ok(report) => (Some(report.new), report.remarks()),
        Err(cause) => (None, vec![cause.to_string()]),
    };
    let count = |new| {
        view! {
            <b data-testid="added" data-value=new>{format!("{new} new {}.", if new == 1 { "run" } else { "runs" })}</b>
            " "
        }
    };
    view! {
        <p class="answer">{new.map(count)} {remarks.join(" ")}</p>
        {gathering.map(|gathering| view! { <Gathered gathering /> })}
    }
}

/// Which group the chat was taken for, or the question of that.
#[component]
fn Gathered(gathering: Gathering) -> impl IntoView {
    let (store, gathering, is_editing) =
        (use_store(), RwSignal::new(gathering), RwSignal::new(false));
    let group = Memo::new(move |_| Group::find(&store.get(), gathering.read().group()));
    let name = move || {
        group
            .get()
            .map(|group| isolated(group.name()))
            .unwrap_or_default()
    };
    let answer = move |is_same: bool| {
        let (Gathering::Unsure { everyone, .. }, Some(group)) = (gathering.get(), group.get())
        else {
            return;
        };
        gathering.set(store.change(|store| match is_same {
            true => Gathering::Known(group.admit(store, everyone)),
            false => Gathering::Made(
                Group::make(store, GroupId::draw(store), "", &everyone, device::today()).id,
            ),
        }));
    };
    let buttons = move || match gathering.get() {
        Gathering::Unsure { .. } => view! {
            <Button label="Yes" on_press=move || answer(true) />
            <Button label="No, a new group" on_press=move || answer(false) />
        }
        .into_any(),
        Gathering::Made(_) => {
            let edit = move || is_editing.set(true);
            view! { <Button class="quiet" icon="edit" label="Name it" on_press=edit /> }.into_any()
        }
        Gathering::Known(_) => ().into_any(),
    };
    let words = move || match gathering.get() {
        Gathering::Unsure { .. } => format!("Is this chat {}?", name()),
        Gathering::Made(_) => format!("New group: {}", name()),
        Gathering::Known(_) => format!("Group: {}", name()),
    };
    let close = move |_| is_editing.set(false);
    view! {
        <div class="gathered"><Text text=words /> {buttons}</div>
        <Popup open=is_editing title="Who is in this chat?">
            {group.get_untracked().map(|group| view! { <GroupEditor group on_done=close /> })}
        </Popup>
    }
}
