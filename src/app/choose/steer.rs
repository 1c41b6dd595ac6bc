//! The critique buttons, each with what it will probably cost.

use leptos::prelude::*;

use super::say;
use crate::{
    app::{
        components::{Control, element, text},
        state::App,
        wording,
    },
    destinations::{
        Answer, Critique,
        Direction::{self, Less, More},
        Feature, Round, Wish,
    },
    t,
};

/// What travellers ask for, the commonest first. Few ask for more rain or less art.
const OFFERED: [(Feature, Direction); 12] = [
    (Feature::Cost, Less),
    (Feature::Warmth, More),
    (Feature::Art, More),
    (Feature::Beach, More),
    (Feature::History, More),
    (Feature::Nature, More),
    (Feature::Nightlife, More),
    (Feature::Rain, Less),
    (Feature::Size, Less),
    (Feature::Size, More),
    (Feature::Warmth, Less),
    (Feature::Nightlife, Less),
];

pub fn buttons(app: App) -> AnyView {
    let round = app.round();
    let round = round.as_deref();
    let legend = match round.and_then(|round| round.favourite) {
        Some(favourite) => t!("steer.like", name = app.name_of(favourite)),
        None => t!("steer.open"),
    };
    let unit = |&(feature, direction)| unit_button(app, round, Wish { feature, direction });
    let compounds = round.iter().flat_map(|round| &round.compound_critiques);
    let parts = vec![
        text("legend", "", legend),
        element("div", "wishes", OFFERED.iter().map(unit).collect()),
        element(
            "div",
            "compounds",
            compounds.map(|critique| compound_button(app, critique)).collect(),
        ),
    ];
    element("fieldset", "steer", parts)
}

/// An impossible wish can still be pressed: the next round says what comes nearest.
fn unit_button(app: App, round: Option<&Round>, wish: Wish) -> AnyView {
    let favourite = round.and_then(|round| round.favourite);
    let outlook =
        round.and_then(|round| round.unit_critiques.iter().find(|unit| unit.wish == wish));
    let hint = outlook.filter(|_| favourite.is_some()).map(|unit| match unit.costs.first() {
        _ if !unit.possible => t!("steer.impossible"),
        Some(cost) => t!("steer.cost", cost = wording::wish_in("wish", cost.wish())),
        None => t!("steer.free"),
    });
    let button = Control::new("wish", wording::wish_in("wish", wish)).icon(wish.feature.into());
    let button = button.hint(hint).enabled(round.is_some());
    button.on_press(move || say(app, Answer::Critique(Critique::unit(wish, favourite))))
}

fn compound_button(app: App, critique: &Critique) -> AnyView {
    let wishes = wording::wishes(&critique.wishes);
    let label = match &critique.accepting[..] {
        [] => wishes,
        accepting => t!("steer.compound", wishes = wishes, accepting = wording::wishes(accepting)),
    };
    let critique = critique.clone();
    let button = Control::new("wish compound", label).icon("sparkles");
    button.on_press(move || say(app, Answer::Critique(critique.clone())))
}
