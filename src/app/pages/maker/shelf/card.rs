use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::isolated;
use ringtail_arcade::maker::{Editor, Purpose, Shelved};

use super::Maker;
use crate::app::browser::{device, paths};
use crate::app::components::{Button, CourseStrip, ShareButton, use_go};
use crate::app::context::use_store;

/// One course on the shelf. `edit` goes to the editor.
#[component]
pub fn CourseCard(
    maker: Maker,
    course: Shelved,
    picked: RwSignal<Vec<Shelved>>,
    edit: Callback<()>,
    on_delete: Callback<Shelved>,
) -> impl IntoView {
    let (store, go) = (use_store(), use_go());
    let (is_own, is_cleared, can_be_sent) = (
        course.draft().is_some(),
        course.is_cleared(),
        course.can_be_sent(),
    );
    let (title, key) = (course.design.title.clone(), course.key());
    let named = |verb: &str| format!("{verb} {}", isolated(&title));
    let standing = match &course.best {
        Some(best) if is_cleared => format!("Cleared · best {}", best.score),
        Some(best) => format!("Not cleared · best {}", best.score),
        None => "Not cleared".into(),
    };
    let face = course.clone();
    let course = StoredValue::new(course);

    // The draft that is open keeps its Undo.
    let take_up = move || {
        if let Some(draft) = course
            .read_value()
            .draft()
            .filter(|it| it.id != maker.with(Editor::id))
            && let Ok(editor) = Editor::open(draft)
        {
            maker.adopt(editor);
        }
    };
    let open = move || {
        take_up();
        edit.run(());
    };
    let play = move || match course.get_value().code(&untrack(|| store.sender()).player) {
        Some(code) => go.run(paths::race_path(&code)),
        None => {
            take_up();
            maker.play(Purpose::Test);
        }
    };
    let remix = move || {
        let course = course.get_value();
        spawn_local(async move {
            if maker.adopt(course.remix(&store.untracked()).await) {
                edit.try_run(());
            }
        });
    };
    let is_picked = move || picked.read().iter().any(|it| it.key() == key);
    let pick = move |is_picked: bool| {
        let mut picked = picked.write();
        picked.retain(|it| it.key() != course.read_value().key());
        picked.extend(is_picked.then(|| course.get_value()));
    };
    let shareable = Memo::new(move |_| course.try_read_value()?.shareable());
    let share_button = can_be_sent.then(|| {
        view! { <ShareButton class="round quiet" label=named("Share") shareable=shareable.into() /> }
    });
    let edit_button = is_own.then(|| {
        view! { <Button class="round quiet" icon="pencil" label=named("Edit") on_press=open /> }
    });
    let delete = move || on_delete.run(course.get_value());
    view! {
        <li class="course" data-testid="shelved" data-name=title.clone() data-own=is_own.to_string()>
            <CourseFace course=face on:click=move |_| if is_own { open() } else { play() } />
            <input
                type="checkbox"
                aria-label=named("Pick")
                disabled=!can_be_sent
                prop:checked=is_picked
                on:change:target=move |event| pick(event.target().checked())
            />
            <p class="standing" class:cleared=is_cleared data-icon=is_cleared.then_some("check")>{standing}</p>
            <div class="row">
                <Button class="play" icon="play" label="Play" attr:aria-label=named("Play") on_press=play />
                {edit_button}
                <Button class="round quiet" icon="remix" label=named("Remix") on_press=remix />
                {share_button}
                <Button class="round quiet" icon="trash" label=named("Delete") on_press=delete />
            </div>
        </li>
    }
}

/// A course's picture, title, game, maker and date.
#[component]
pub fn CourseFace(course: Shelved) -> impl IntoView {
    let (design, date) = (course.design, device::date_at(course.changed_ms));
    let about = format!(
        "{} · {} · {}",
        design.game().title(),
        course.credit,
        date.title()
    );
    view! {
        <div class="names">
            <h2><bdi translate="no">{design.title.clone()}</bdi></h2>
            <small>{about}</small>
        </div>
        <CourseStrip design />
    }
}
