//! Loading, empty and failed states.

use leptos::{prelude::*, task::spawn_local};

use super::{Control, element, icon, text};
use crate::{
    app::browser::{Failure, offline, text::name},
    t,
};

pub fn loading() -> AnyView {
    let shapes = (0..3).map(|_| element("div", "", Vec::new())).collect::<Vec<_>>();
    view! { <div class="loading" role="status">{text("p", "unseen", t!("loading"))}{shapes}</div> }
        .into_any()
}

/// A remark beside the content.
pub fn note(icon_name: &str, message: String) -> AnyView {
    element("p", "note", vec![icon(icon_name), text("span", "", message)])
}

/// What stands in place of content that is not there, with the ways on.
pub fn empty(icon_name: &str, message: String, ways_on: Vec<AnyView>) -> AnyView {
    let parts = vec![icon(icon_name), text("p", "", message), element("div", "row", ways_on)];
    element("div", "empty", parts)
}

pub fn failed(failure: Failure, retry: impl Fn() + 'static, other_way: AnyView) -> AnyView {
    let action = match failure {
        Failure::Missing | Failure::Newer => update_button(),
        _ => Control::new("button primary", t!("retry")).on_press(retry),
    };
    let picture = if failure == Failure::Offline { "offline" } else { "warning" };
    view! { <div role="alert">{empty(picture, name("failure", failure), vec![action, other_way])}</div> }
        .into_any()
}

pub fn update_button() -> AnyView {
    Control::new("button primary", t!("update.get")).on_press(|| spawn_local(offline::update()))
}

/// A bar filled to a share from 0 to 1. It is decoration: the text beside it carries the meaning.
pub fn meter(share: f32) -> AnyView {
    let width = format!("{}%", (share * 100.0) as u8);
    view! { <span class="meter" aria-hidden="true"><span style:width=width></span></span> }
        .into_any()
}
