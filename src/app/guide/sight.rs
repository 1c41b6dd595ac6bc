//! One sight in a list.

use leptos::prelude::*;

use super::{Visit, details::details, reasons, sights::Unfolded};
use crate::{
    app::{
        browser::{
            frame,
            text::{formatted, name},
        },
        components::{Control, element, icon, note, text, when},
    },
    pack::{Guide, Sight},
    sights::{Goal, Request, Suggestion},
    t,
    trip::toggle,
};

/// More reasons than these go unread.
const MOST_REASONS: usize = 3;

pub fn item(
    visit: Visit,
    guide: &Guide,
    request: &Request,
    (number, suggestion): (usize, &Suggestion),
    unfolded: RwSignal<Unfolded>,
) -> AnyView {
    let (index, sight) = (suggestion.sight, &guide.sights[suggestion.sight]);
    let open = unfolded.get().sight == Some(index);
    let (id, title) = (sight.id.to_string(), sight.name.clone());
    let title = Control::new("sight-name", sight.name.clone()).expanded(open).on_press(move || {
        unfolded.update(|unfolded| unfolded.sight = (!open).then_some(index));
        if !open {
            frame::emit("sight", &id, &title);
        }
    });
    let reason = |reason| Some(text("li", "", reasons::worded(reason, guide, request)?));
    let body = vec![
        element("h3", "", vec![title]),
        text("p", "muted", summary(sight)),
        element(
            "ul",
            "reasons",
            suggestion.reasons.iter().filter_map(reason).take(MOST_REASONS).collect(),
        ),
        suggestion
            .obstacle
            .map(|obstacle| note("warning", name("obstacle", obstacle)))
            .into_iter()
            .collect::<Vec<_>>()
            .into_any(),
    ];
    let emblem = match request.goal {
        Goal::Next => text("span", "number", number.to_string()),
        Goal::Rest => view! { <span class=["emblem ", sight.kind.theme().into()].concat()>{icon(sight.kind.into())}</span> }.into_any(),
    };
    view! {
        <li class="sight" data-sight=sight.id.to_string()>
            {emblem}
            {element("div", "sight-body", body)}
            {element("div", "sight-actions", actions(visit, sight, request.goal))}
            {when(open, || details(guide, index))}
        </li>
    }
    .into_any()
}

/// "Museum · about 1 h 15 min · Indoors"
fn summary(sight: &Sight) -> String {
    let setting = match (sight.day_trip, sight.indoor) {
        (true, _) => "day_sort.day_trip",
        (false, true) => "sight.indoor",
        (false, false) => "sight.outdoor",
    };
    [name("kind", sight.kind), formatted("duration", sight.minutes), t!(setting)].join(" · ")
}

fn actions(visit: Visit, sight: &Sight, goal: Goal) -> Vec<AnyView> {
    let like = (sight.id.clone(), sight.kind);
    let liked = visit.sojourn().liked.contains(&like);
    let heart = Control::icon_only("heart", t!("sight.like"))
        .about(&sight.name)
        .pressed(liked)
        .key("like", &sight.id.0);
    let tick = match goal {
        Goal::Next => Control::icon_only("locate", t!("sight.here")),
        Goal::Rest => Control::icon_only("check", t!("sight.seen")),
    };
    let (id, title) = (sight.id.clone(), sight.name.clone());
    vec![
        heart.on_press(move || visit.adjust(&|sojourn| toggle(&mut sojourn.liked, like.clone()))),
        tick.about(&sight.name).on_press(move || {
            visit.arrive_at(&id);
            visit.app.toast(t!("sight.ticked", name = &title));
        }),
    ]
}
