//! A callback for every animation frame.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

use super::dom::window;

/// Runs until dropped. One closure serves every frame, so a frame allocates nothing.
pub struct FrameLoop(Rc<Requester>);

struct Requester {
    callback: Closure<dyn FnMut(f64)>,
    request: Cell<i32>,
}

impl Requester {
    fn request(&self) {
        let request = window().request_animation_frame(self.callback.as_ref().unchecked_ref());
        self.request.set(request.unwrap_throw());
    }
}

impl FrameLoop {
    /// `on_frame` gets the milliseconds since the last frame, or at first since now.
    pub fn start(on_frame: Rc<dyn Fn(f64)>) -> Self {
        let mut last_ms = window().performance().unwrap_throw().now();
        let requester = Rc::new_cyclic(|requester: &Weak<Requester>| {
            let requester = requester.clone();
            let callback = Closure::new(move |now_ms: f64| {
                // A frame's timestamp may lie just before the moment the loop started.
                on_frame((now_ms - last_ms).max(0.0));
                last_ms = last_ms.max(now_ms);
                if let Some(requester) = requester.upgrade() {
                    requester.request();
                }
            });
            Requester {
                callback,
                request: Cell::new(0),
            }
        });
        requester.request();
        Self(requester)
    }
}

impl Drop for FrameLoop {
    fn drop(&mut self) {
        let _ = window().cancel_animation_frame(self.0.request.get());
    }
}
