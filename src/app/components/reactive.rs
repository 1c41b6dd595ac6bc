//! Parts of the page, values and effects that follow signals.

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};

/// A part of the page that is drawn anew when a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    live_boxed(Box::new(draw))
}

fn live_boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let part = move || {
        unsubscribe_on_cleanup();
        draw()
    };
    part.into_any()
}

/// Replaces what was drawn here before. Otherwise its elements are reused, with their focus,
/// scroll position and open state.
pub fn afresh(view: AnyView) -> AnyView {
    let mut view = Some(view);
    (move || view.take()).into_any()
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    derive: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| {
        unsubscribe_on_cleanup();
        derive()
    })
}

pub fn effect(run: impl FnMut() + 'static) {
    effect_boxed(Box::new(run));
}

fn effect_boxed(mut run: Box<dyn FnMut()>) {
    Effect::new(move || {
        unsubscribe_on_cleanup();
        run();
    });
}

/// Leptos leaves a reader that has gone among the subscribers of its signals. The app's signals
/// outlive its screens, so memory would grow with every screen shown.
pub fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}
