//! On a phone most of a screen is out of sight. After a tap, the rest waits for the first frame.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    browser::frame,
    components::{live, nothing, unsubscribe_on_cleanup},
};

/// In CSS pixels. Below it, the styles lay every screen out in one column.
const PHONE_WIDTH: f64 = 704.0;
/// Lets the frame reach the screen.
const PAUSE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Default)]
pub struct Hurry(RwSignal<bool>);

impl Hurry {
    /// For a change that the traveller sees from the top of the screen.
    pub fn start(self) {
        let width = window().inner_width().ok().and_then(|width| width.as_f64());
        // A frame is as tall as its contents, and would jump.
        if width < Some(PHONE_WIDTH) && !frame::is_embedded() {
            self.0.set(true);
            request_animation_frame(move || set_timeout(move || self.end(), PAUSE));
        }
    }

    pub fn end(self) {
        if self.0.try_get_untracked() == Some(true) {
            self.0.set(false);
        }
    }

    /// A value for parts that are out of sight: it keeps up, but after any hurry.
    pub fn lagging<T>(self, current: Memo<T>) -> Memo<T>
    where
        T: Clone + Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |before: Option<&T>| {
            unsubscribe_on_cleanup();
            if self.0.get() { before.cloned().unwrap_or_default() } else { current.get() }
        })
    }

    /// A part that lies below a phone's first screenful.
    pub fn below(self, draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        self.below_boxed(Box::new(draw))
    }

    fn below_boxed(self, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        if !self.0.get_untracked() {
            return draw();
        }
        // Once it is drawn, it no longer follows the hurry.
        live(move || if self.0.get_untracked() && self.0.get() { nothing() } else { draw() })
    }
}
