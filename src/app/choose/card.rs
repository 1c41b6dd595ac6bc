//! A destination's card.

use leptos::prelude::*;

use super::{revise, say};
use crate::{
    app::{
        browser::{frame, text::formatted},
        components::{Control, destination_picture, element, icon, live, nothing, text, when},
        state::App,
        wording,
    },
    destinations::{Answer, Card, Difference, Feature, Figures, Round},
    pack::{Destination, DestinationId, Style},
    stay::MAX_PLACES,
    t,
    trip::Route,
};

/// More lines than these make a card hard to take in at a glance.
const MOST_GAINS: usize = 3;
const MOST_LOSSES: usize = 2;

pub fn card(app: App, round: &Round, card: &Card) -> AnyView {
    let Some(place) = app.destination(card.id) else { return nothing() };
    let gazetteer = app.later.get().then(|| app.data.gazetteer()).flatten();
    let entry = gazetteer.as_ref().and_then(|gazetteer| gazetteer.get(card.id));
    let highlights = entry.map(|entry| entry.highlights.join(" · ")).unwrap_or_default();
    let photo = entry.and_then(|entry| entry.photo.as_deref());

    let name = Control::new("card-link", place.name.clone()).to(Route::overview(place.id));
    let body = vec![
        element("h3", "", vec![name]),
        text("p", "muted", wording::country(&place)),
        figures(app, card),
        element("ul", "trade-offs", trade_offs(round, card, &place)),
        text("p", "highlights", highlights),
    ];
    view! {
        <li class="card" data-destination=place.id.to_string()>
            {destination_picture(&place, card.figures.month, photo)}
            {element("div", "card-body", body)}
            {shortlist_button(app, &place)}
            {element("div", "card-actions", actions(app, round, &place))}
        </li>
    }
    .into_any()
}

pub fn shortlist_button(app: App, place: &Destination) -> AnyView {
    let (id, name) = (place.id, place.name.clone());
    let button = live(move || {
        let listed = app.shortlist().contains(&id);
        let button = Control::icon_only("heart", t!("shortlist.toggle")).about(&name);
        button.pressed(listed).on_press(move || shortlist(app, id, !listed))
    });
    element("div", "shortlist-toggle", vec![button])
}

pub fn shortlist(app: App, id: DestinationId, wanted: bool) {
    if wanted && app.shortlist().len() >= MAX_PLACES {
        return app.toast(t!("shortlist.full", n = MAX_PLACES));
    }
    app.adjust(&|trip| {
        trip.shortlist.retain(|&listed| listed != id);
        trip.shortlist.extend(wanted.then_some(id));
    });
    app.toast(t!(if wanted { "shortlist.added" } else { "shortlist.removed" }));
    if wanted {
        frame::emit("shortlist", &id.to_string(), &app.name_of(id));
    }
}

/// The month's weather in a line.
pub fn weather(figures: &Figures) -> Vec<AnyView> {
    let sea = figures.sea_celsius.filter(|_| figures.beach.is_some_and(|beach| beach >= 20));
    let mut facts = vec![
        fact("warmth", formatted("degrees", figures.high_celsius), t!("fact.high")),
        fact("rain", t!("card.days", n = figures.rainy_days), t!("fact.rainy_days")),
    ];
    facts.extend(sea.map(|sea| fact("waves", formatted("degrees", sea), t!("fact.sea"))));
    facts
}

fn fact(picture: &str, value: String, meaning: String) -> AnyView {
    let spoken = text("span", "unseen", [&meaning, ": "].concat());
    view! { <li title=meaning>{icon(picture)}{spoken}{value}</li> }.into_any()
}

fn figures(app: App, card: &Card) -> AnyView {
    let mut facts = weather(&card.figures);
    let flight = |hours: f32| t!("card.flight", n = hours.round().max(1.0));
    facts.extend(card.flight_hours.map(|hours| fact("plane", flight(hours), t!("fact.flight"))));
    if app.month().is_none() {
        facts.push(fact(
            "calendar",
            wording::month_ranges(&card.best_months),
            t!("fact.best_months"),
        ));
    }
    element("ul", "facts", facts)
}

fn trade_offs(round: &Round, card: &Card, place: &Destination) -> Vec<AnyView> {
    let line = |class, picture: &str, spoken: String, words: String| {
        element(
            "li",
            class,
            vec![icon(picture), text("span", "unseen", spoken), text("span", "", words)],
        )
    };
    let worded = |difference: &Difference| match (difference.feature, place.style) {
        // The population is the base town's, and would read as the whole island's.
        (Feature::Size, Style::Island | Style::Area) => wording::wish_in("wish", difference.wish()),
        _ => wording::difference(difference),
    };
    let mut lines = Vec::new();
    if !card.misses.is_empty() {
        let missed = t!("card.misses", wishes = wording::wishes(&card.misses));
        lines.push(line("miss", "warning", String::new(), missed));
    }
    for gain in card.gains.iter().take(MOST_GAINS) {
        lines.push(line("gain", "plus", t!("card.gain"), worded(gain)));
    }
    for loss in card.losses.iter().take(MOST_LOSSES) {
        lines.push(line("loss", "minus", t!("card.loss"), worded(loss)));
    }
    if round.favourite.is_some() && lines.is_empty() {
        lines.push(line("trait", "check", String::new(), t!("card.alike")));
    }
    for &wish in card.stands_out_for.iter().take(MOST_GAINS).filter(|_| round.favourite.is_none()) {
        lines.push(line(
            "trait",
            wish.feature.into(),
            String::new(),
            wording::wish_in("trait", wish),
        ));
    }
    lines.push(when(place.resort_prices, || {
        line("trait", "cost", String::new(), t!("card.resort_prices"))
    }));
    lines
}

fn actions(app: App, round: &Round, place: &Destination) -> Vec<AnyView> {
    let (id, name) = (place.id, place.name.as_str());
    let among: Vec<_> = round.cards.iter().map(|card| card.id).chain(round.favourite).collect();
    let pick = Control::new("button pick", t!("card.pick")).about(name);
    let not_this = Control::new("aside", t!("card.not_this")).about(name);
    let loved = Control::new("aside", t!("card.loved")).about(name);
    vec![
        pick.on_press(move || say(app, Answer::Chose { place: id, among: among.clone() })),
        loved.on_press(move || say(app, Answer::Loved(id))),
        not_this
            .on_press(move || revise(app, &|conversation| conversation.say(Answer::NotThis(id)))),
    ]
}
