//! What the conversation has understood, as chips that can be removed, and undo.

use leptos::prelude::*;

use super::revise;
use crate::{
    app::{
        browser::text::{formatted, list, name},
        components::{Control, element, nothing, text},
        history,
        state::App,
        wording,
    },
    destinations::{Chip, Conversation, Limit, Limits},
    t,
};

pub fn chips(app: App) -> AnyView {
    let Some(round) = app.round() else { return nothing() };
    let chip = |&chip: &Chip| {
        let class = if matches!(chip, Chip::Leaning(_)) { "chip guessed" } else { "chip" };
        let button = Control::new(class, label(app, chip)).icon("close").about(&t!("remove"));
        button.on_press(move || revise(app, &|conversation| conversation.apply(chip.removal())))
    };
    let mut parts: Vec<AnyView> =
        round.chips.iter().filter(|&&chip| is_own(chip)).map(chip).collect();
    if !app.conversation().steps.is_empty() {
        let undo = Control::new("plain", t!("undo")).icon("undo").key("undo", "");
        let restart =
            Control::new("plain", t!("choose.restart")).icon("restart").key("restart", "");
        parts.push(
            undo.on_press(move || revise(app, &|conversation| drop(conversation.steps.pop()))),
        );
        parts.push(restart.on_press(move || revise(app, &start_again)));
    }
    if parts.is_empty() {
        return nothing();
    }
    let legend = text("legend", "", t!("understood.title"));
    element("fieldset", "understood", vec![legend, element("div", "row", parts)])
}

fn start_again(conversation: &mut Conversation) {
    conversation.steps.clear();
    conversation.seed = history::new_conversation().seed;
}

/// Whether the traveller may remove it: an embed's region is its host's.
pub fn is_own(chip: Chip) -> bool {
    chip != Chip::Limit(Limit::Area) || super::limits::area_is_open()
}

pub fn label(app: App, chip: Chip) -> String {
    match chip {
        Chip::Wish { wish, than: Some(place), firm: true } => {
            t!("chip.than", wish = wording::wish_in("wish", wish), name = app.name_of(place))
        }
        Chip::Wish { wish, .. } => wording::wish_in("wish", wish),
        Chip::Accepting(wish) => t!("chip.accepting", wish = wording::wish_in("wish", wish)),
        Chip::Leaning(wish) => t!("chip.leaning", liking = wording::wish_in("trait", wish)),
        Chip::Like { place, .. } => t!("chip.like", name = app.name_of(place)),
        Chip::Loved { place, .. } => t!("chip.loved", name = app.name_of(place)),
        Chip::NotThis { place, .. } => t!("chip.not", name = app.name_of(place)),
        Chip::Limit(limit) => limit_label(app, &app.conversation().limits, limit),
    }
}

fn limit_label(app: App, limits: &Limits, limit: Limit) -> String {
    match limit {
        Limit::Area => {
            let regions = limits.regions.iter().map(|&region| name("region", region));
            let countries =
                limits.countries.iter().map(|country| formatted("country", country.code()));
            list(&regions.chain(countries).collect::<Vec<_>>())
        }
        Limit::FlightHours => {
            let home = limits.home.map(|home| app.name_of(home)).unwrap_or_default();
            t!("chip.flight", n = limits.flight_hours.unwrap_or(0), name = home)
        }
        Limit::Nights => t!("nights", n = limits.nights.unwrap_or(0)),
        Limit::LeftOut => {
            let names: Vec<String> = limits.left_out.iter().map(|&id| app.name_of(id)).collect();
            t!("chip.left_out", names = list(&names))
        }
    }
}
