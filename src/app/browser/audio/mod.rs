//! Sound through Web Audio. This file minds the browser's rules: gestures, suspension and timers.

mod mixer;
pub mod output;
mod synth;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use ringtail_arcade::sound::{Music, Sound};
use wasm_bindgen::prelude::*;

use web_sys::{AudioContext, AudioContextState};

use output::{Output, Settings, Speaker};

/// How often the music is topped up; well inside the sequencer's look-ahead.
const TOP_UP_MS: u32 = 60;
/// How long a context may take to start before the effects waiting on it are stale.
const WAKE_MS: u32 = 300;

/// A handle on the page's sound. Nothing here fails: without Web Audio it is simply silent.
#[derive(Clone, Default)]
pub struct Audio(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    settings: Settings,
    /// Absent until the first gesture.
    context: Option<AudioContext>,
    /// Absent until [`Audio::connect`].
    output: Option<Box<dyn Speaker>>,
    /// Runs only while a tune plays.
    top_up: Option<Interval>,
    /// A gesture has just asked the context to start, and it probably will.
    waking: bool,
}

impl Audio {
    pub fn new() -> Self {
        Self::default()
    }

    /// Call on every gesture: browsers let a context start, or start again, only during one.
    pub fn unlock(&self) {
        let state = &mut *self.0.borrow_mut();
        if state.context.is_none() {
            state.context = AudioContext::new().ok();
        }
        let Some(context) = state
            .context
            .as_ref()
            .filter(|context| !is_running(context))
        else {
            return;
        };
        if let Ok(promise) = context.resume() {
            ignore_rejection(&promise);
        }
        if !state.waking {
            state.waking = true;
            let audio = self.clone();
            Timeout::new(WAKE_MS, move || audio.finish_waking()).forget();
        }
    }

    /// Call after the first `unlock`. It is apart from that, so that the synthesiser can be downloaded later.
    pub fn connect(&self) {
        if let state @ State { output: None, .. } = &mut *self.0.borrow_mut()
            && let Some(Ok(output)) = state.context.as_ref().map(|context| Output::new(context))
        {
            state.output = Some(Box::new(output));
        }
        self.change(&|_| {});
    }

    /// Whether it has been unlocked, and has yet to be connected.
    pub fn awaits_connection(&self) -> bool {
        let state = self.0.borrow();
        state.context.is_some() && state.output.is_none()
    }

    /// Each is from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        self.change(&|settings| {
            (settings.music_volume, settings.effects_volume) = (music, effects)
        });
    }

    /// `None` fades the music out; the same tune then goes on from where it stopped.
    pub fn set_music(&self, music: Option<Music>) {
        self.change(&|settings| settings.music.clone_from(&music));
    }

    pub fn set_hidden(&self, hidden: bool) {
        self.change(&|settings| settings.hidden = hidden);
    }

    /// Plays `effect` now or never.
    pub fn play(&self, effect: Sound) {
        self.if_audible(&|output| output.play(effect));
    }

    pub fn start_hold_tone(&self, duration_ms: f64) {
        self.if_audible(&|output| output.start_hold_tone(duration_ms / 1000.0));
    }

    pub fn stop_hold_tone(&self) {
        if let Some(output) = &mut self.0.borrow_mut().output {
            output.stop_hold_tone();
        }
    }

    fn change(&self, edit: &dyn Fn(&mut Settings)) {
        let state = &mut *self.0.borrow_mut();
        edit(&mut state.settings);
        let Some(output) = &mut state.output else {
            return;
        };
        output.apply(&state.settings);
        if !output.is_playing_music() {
            state.top_up = None;
        } else if state.top_up.is_none() {
            // Weak, because the state owns this timer.
            let shared = Rc::downgrade(&self.0);
            state.top_up = Some(Interval::new(TOP_UP_MS, move || {
                if let Some(shared) = shared.upgrade() {
                    Self(shared).if_audible(&|output| output.top_up());
                }
            }));
        }
    }

    fn if_audible(&self, act: &dyn Fn(&mut dyn Speaker)) {
        let state = &mut *self.0.borrow_mut();
        if let (Some(context), Some(output)) = (&state.context, &mut state.output)
            && (state.waking || is_running(context))
        {
            act(output.as_mut());
        }
    }

    fn finish_waking(&self) {
        let state = &mut *self.0.borrow_mut();
        state.waking = false;
        if let (Some(context), Some(output)) = (&state.context, &mut state.output)
            && !is_running(context)
        {
            output.cancel_effects();
        }
    }
}

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

/// A refused `resume` needs no answer, since the next gesture asks again.
fn ignore_rejection(promise: &js_sys::Promise) {
    thread_local! {
        static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(drop);
    }
    let _ = IGNORE.with(|ignore| promise.catch(ignore));
}
