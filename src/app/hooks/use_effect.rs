use leptos::prelude::*;

/// `Effect::new`, compiled once and not for each closure.
pub fn use_effect(effect: impl FnMut() + 'static) {
    run_as_effect(Box::new(effect));
}

fn run_as_effect(effect: Box<dyn FnMut()>) {
    Effect::new(effect);
}

#[expect(dead_code, reason = "an example")]
fn example(score: Signal<i32>) {
    use_effect(move || document().set_title(&score.get().to_string()));
}
