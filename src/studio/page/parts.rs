//! The pieces that the Studio needs beside the app's components.

use leptos::prelude::*;

use super::{state::Studio, wording};
use crate::{
    app::{
        browser::text::name,
        components::{
            Control, element, live,
            map::{Scene, Tap, map},
            memo, note, nothing, select, switch, text,
        },
    },
    mining::BuildError,
    studio::protocol::Fault,
    t,
};

pub use crate::app::components::fold;

/// A part that is drawn anew only when what `read` gives has changed.
pub fn watch<T: Clone + PartialEq + Send + Sync + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let value = memo(read);
    live(move || {
        let value = value.get();
        untrack(|| draw(value))
    })
}

pub fn row(children: Vec<AnyView>) -> AnyView {
    element("div", "row", children)
}

pub fn stack(children: Vec<AnyView>) -> AnyView {
    element("div", "stack", children)
}

pub fn remark(message: String) -> AnyView {
    text("p", "muted", message)
}

/// A select among values, each with its label. The first stands for a value that is not listed.
pub fn pick<T: Clone + PartialEq + 'static>(
    label: String,
    options: Vec<(T, String)>,
    chosen: &T,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let (values, labels): (Vec<T>, _) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
    select(label, labels, chosen, move |index| choose(values[index].clone()))
}

/// A field whose text is taken once it is complete. `take` may refuse it with a message.
pub fn entry(
    kind: &'static str,
    label: String,
    value: String,
    take: impl Fn(&str) -> Result<(), String> + 'static,
) -> AnyView {
    checked_field(kind, label, value, Box::new(take))
}

type Take = Box<dyn Fn(&str) -> Result<(), String>>;

fn checked_field(kind: &'static str, label: String, value: String, take: Take) -> AnyView {
    let refusal = RwSignal::new(None::<String>);
    let changed = move |event| {
        let outcome = take(event_target_value(&event).trim());
        refusal.try_set(outcome.err());
    };
    view! {
        <div class="entry">
            <label class="field">
                <span>{label}</span>
                <input
                    type=kind
                    step=(kind == "number").then_some("any")
                    autocomplete="off"
                    prop:value=value
                    aria-invalid=move || refusal.read().is_some().then_some("true")
                    on:input=move |_| refusal.set(None)
                    on:change=changed
                />
            </label>
            <div role="alert">{move || refusal.get().map(|message| note("warning", message))}</div>
        </div>
    }
    .into_any()
}

/// An [`entry`] for a number within bounds.
pub fn number(
    label: String,
    value: f64,
    (least, most): (f64, f64),
    take: impl Fn(f64) + 'static,
) -> AnyView {
    entry("number", label, value.to_string(), move |typed| {
        let number = typed.parse().ok().filter(|number| (least..=most).contains(number));
        number.map(&take).ok_or_else(|| t!("studio.between", least = least, most = most))
    })
}

pub fn warning(message: String, ways_on: Vec<AnyView>) -> AnyView {
    let parts = [note("warning", message)].into_iter().chain(ways_on);
    element("div", "banner problem", parts.collect())
}

/// A fault with its way on: the step that can put it right, or else another try.
pub fn trouble(studio: Studio, fault: &Fault, retry: impl Fn() + 'static) -> AnyView {
    let way_on = match (wording::remedy_step(fault), fault) {
        (Some(step), _) if step == studio.step.get_untracked() => nothing(),
        (Some(step), _) => {
            Control::new("button", t!("studio.go_to", step = name("studio.step", step)))
                .link(step.href())
        }
        (None, Fault::Cancelled | Fault::Crashed | Fault::Download) => {
            Control::new("button", t!("retry")).on_press(retry)
        }
        (None, _) => nothing(),
    };
    warning(wording::fault(fault), vec![way_on])
}

/// A place for messages that a screen reader speaks as they come.
pub fn alerts(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    view! { <div class="alerts" role="alert">{live(draw)}</div> }.into_any()
}

/// What stops the draft, if anything does.
pub fn draft_trouble(studio: Studio) -> AnyView {
    alerts(move || match studio.fault() {
        Some(fault) => trouble(studio, &fault, move || studio.drafted.forget()),
        None => nothing(),
    })
}

/// Check-ins at a sight are left out until it has a position, which would otherwise puzzle.
pub fn unplaced_trouble(studio: Studio) -> AnyView {
    alerts(move || match studio.found(|found| found.obstacle.clone()).flatten() {
        Some(error @ BuildError::Unplaced { .. }) => trouble(studio, &error.into(), || {}),
        _ => nothing(),
    })
}

/// A map with its switch for streets.
pub fn street_map(
    studio: Studio,
    scene: impl Fn() -> Scene + 'static,
    tapped: impl Fn(Tap) + Send + Sync + 'static,
) -> AnyView {
    let streets = studio.streets;
    let scene = Box::new(move || Scene { streets: streets.get(), ..scene() });
    let parts = vec![
        map(t!("map.label"), scene, Callback::new(tapped)),
        live(move || switch(t!("map.streets"), streets.get(), move |on| streets.set(on))),
        text("p", "source", t!("studio.streets_note")),
    ];
    element("div", "stack tight", parts)
}
