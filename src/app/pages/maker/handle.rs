//! An [`Editor`], with its view as signals, plugged into the store and the speakers.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::course::Design;
use ringtail_arcade::games::TrialReport;
use ringtail_arcade::maker::{Command, Draft, Editor, EditorView, HOLD_MS, Purpose, Trial};
use ringtail_arcade::sound::Sound;

use crate::app::browser::{device, slices};
use crate::app::context::{Device, StoreContext, use_audio, use_held, use_input, use_store};
use crate::app::hooks::{set_if_changed, use_effect, use_frames, use_timeout};

#[derive(Clone, Copy)]
pub struct Maker {
    pub view: RwSignal<EditorView>,
    /// Apart from the view, which changes at every step of a scroll.
    pub design: Memo<Arc<Design>>,
    /// The one under way.
    pub trial: RwSignal<Option<Trial>>,
    pub has_played: StoredValue<bool>,
    /// Whether the dialog for the whole course is open.
    pub is_in_settings: RwSignal<bool>,
    editor: StoredValue<Editor, LocalStorage>,
    changed: Trigger,
    store: StoreContext,
    device: RwSignal<Device>,
    sound: Callback<Sound>,
}

/// Opens the draft that was saved last.
pub fn use_maker() -> Maker {
    let (store, audio, device) = (use_store(), use_audio(), use_input().device);
    let editor = Editor::resume(&store.untracked(), device::random());
    let view = RwSignal::new(editor.view(device.get_untracked() == Device::Touch));
    let maker = Maker {
        view,
        design: Memo::new(move |_| view.read().design.clone()),
        trial: RwSignal::new(None),
        has_played: StoredValue::new(false),
        is_in_settings: RwSignal::new(false),
        editor: StoredValue::new_local(editor),
        changed: Trigger::new(),
        store,
        device,
        sound: Callback::new(move |sound| audio.play(sound)),
    };
    use_frames(
        move || view.read().needs_frames,
        move |ms| maker.send(Command::Frame(ms as f32)),
    );
    use_timeout(
        move || view.read().awaits_hold,
        HOLD_MS,
        move || maker.send(Command::Held),
    );
    Effect::watch(
        move || (_ = store.get(), device.track()),
        move |_, _, _| maker.follow_save(),
        false,
    );
    // So that another tab's changes to it arrive.
    let id = Memo::new(move |_| maker.with(Editor::id));
    use_held(move || vec![Draft::range(id.get())]);
    // Once its title and goal have settled, the clear is the maker's run on the course that they may share.
    let clear = Memo::new(move |_| maker.with(|editor| editor.clear().cloned()));
    use_effect(move || {
        if let Some(run) = clear.get().filter(|_| !maker.is_in_settings.get()) {
            spawn_local(async move {
                Editor::record_clear(&run, &store.untracked(), device::today()).await
            });
        }
    });
    maker
}

impl Maker {
    /// Reads the editor, and runs again after every command.
    pub fn with<T>(self, read: impl FnOnce(&Editor) -> T) -> T {
        self.changed.track();
        self.editor.with_value(read)
    }

    /// A part of the view, whose readers wake only when it changes.
    pub fn part<T>(self, part: impl Fn(&EditorView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| part(&self.view.read()))
    }

    pub fn send(self, command: Command) {
        // Leaving the page blurs the stage, by when the editor has gone.
        let Some(reaction) = self.editor.try_update_value(|it| it.handle(command)) else {
            return;
        };
        if let Some(sound) = reaction.sound {
            self.sound.run(sound);
        }
        if reaction.is_edit {
            self.keep();
        }
        self.publish();
    }

    /// Takes up another course, on the same stage.
    pub fn open(self, mut editor: Editor) {
        let (width, height) = self.editor.read_value().window().size();
        editor.handle(Command::Resize(width, height));
        self.editor.set_value(editor);
        set_if_changed(self.trial, &None);
        self.has_played.set_value(false);
        self.publish();
    }

    /// Opens `design` in a new draft, which is stored once it is changed.
    pub fn begin_from(self, design: Design) {
        self.open(Editor::new(device::random().into(), design));
    }

    /// Takes up `editor`, and stores its draft as the latest. Returns false if the page has been left.
    pub fn adopt(self, editor: Editor) -> bool {
        let is_here = !self.editor.is_disposed();
        if is_here {
            self.open(editor);
            self.keep();
        }
        is_here
    }

    fn keep(self) {
        let draft = self.editor.read_value().draft();
        self.store.change(|store| draft.keep(store));
    }

    pub fn play(self, purpose: Purpose) {
        let trial = self.editor.write_value().trial(purpose);
        self.has_played.set_value(true);
        self.trial.set(trial);
        self.publish();
    }

    /// Takes in a trial that has ended.
    pub fn land(self, purpose: Purpose, report: TrialReport) {
        let is_changed = self.editor.write_value().land(purpose, report);
        if is_changed {
            self.keep();
        }
        self.publish();
    }

    pub fn check(self) {
        let was_checking = self.view.read_untracked().is_checking;
        self.send(Command::Check);
        if was_checking {
            return;
        }
        spawn_local(async move {
            let search = || self.editor.try_update_value(Editor::search);
            while !slices::work(|| search().unwrap_or(true)) {
                slices::breathe().await;
            }
            if !self.editor.is_disposed() {
                self.publish();
            }
        });
    }

    fn follow_save(self) {
        let id = self.editor.read_value().id();
        if let Some(draft) = Draft::list(&self.store.untracked(), &Draft::range(id)).pop() {
            self.editor.write_value().follow(&draft);
        }
        self.publish();
    }

    fn publish(self) {
        let is_touch = self.device.get_untracked() == Device::Touch;
        set_if_changed(self.view, &self.editor.read_value().view(is_touch));
        self.changed.notify();
    }
}
