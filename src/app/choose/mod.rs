//! The conversation about where to go.

mod card;
mod favourite;
mod limits;
mod search;
mod steer;
mod understood;
mod world;

use leptos::prelude::*;

pub use card::shortlist_button;
pub use search::{Purpose, search_box};
pub use world::world_map;

use super::{
    browser::{focus, frame, text::list},
    components::{
        Control, element, empty, failed, live, loading, note, nothing, select, text, when,
    },
    data::Load,
    state::App,
    wording,
};
use crate::{
    context::Month,
    destinations::{Answer, Conversation, Round},
    t,
    trip::Route,
};

pub fn screen(app: App) -> AnyView {
    let intro = vec![text("h1", "", t!("choose.title")), text("p", "lead", t!("choose.lead"))];
    let search = search_box(app, t!("search.label"), search::Purpose::Explore);
    let tools = vec![search, live(move || month_picker(app)), limits::panel(app)];
    let talk = vec![
        live(move || favourite::panel(app)),
        live(move || understood::chips(app)),
        live(move || steer::buttons(app)),
        live(move || suggestions(app)),
    ];
    let parts = vec![
        element("div", "intro", intro),
        element("div", "toolbar", tools),
        view! { <section id="talk" class="talk" tabindex="-1">{talk}</section> }.into_any(),
        world::panel(app),
    ];
    element("div", "screen choose", parts)
}

pub fn month_picker(app: App) -> AnyView {
    let months = Month::all().map(wording::month);
    let options = std::iter::once(t!("month.any")).chain(months).collect();
    let chosen = app.month().map_or(0, |month| month.number().into());
    select(t!("month.label"), options, chosen, move |index| {
        let month = u8::try_from(index).ok().and_then(Month::new);
        app.step(&|trip| trip.conversation.month = month);
        app.announce(month.map_or_else(|| t!("month.any"), wording::month));
    })
}

/// Changes the conversation, and says what the new cards are.
fn revise(app: App, change: &dyn Fn(&mut Conversation)) {
    app.step(&|trip| change(&mut trip.conversation));
    if let Some(round) = app.round() {
        let names: Vec<String> = round.cards.iter().map(|card| app.name_of(card.id)).collect();
        app.announce(t!("choose.announce", n = names.len(), names = list(&names)));
    }
}

/// Takes the traveller's answer, and brings them to the next round.
fn say(app: App, answer: Answer) {
    if let Answer::Chose { place, .. } | Answer::Like(place) = answer {
        frame::emit("pick", &place.to_string(), &app.name_of(place));
    }
    revise(app, &|conversation| conversation.say(answer.clone()));
    focus::move_to("talk");
}

fn suggestions(app: App) -> AnyView {
    let round = match (app.data.catalogue(), app.round()) {
        (Load::Failed(failure), _) => return failed(failure, move || app.data.retry(), nothing()),
        (_, Some(round)) => round,
        (_, None) => return loading(),
    };
    let heading = match (round.favourite, app.month()) {
        (Some(favourite), _) => t!("choose.against", name = app.name_of(favourite)),
        (None, Some(month)) => t!("choose.in_month", month = month.number()),
        (None, None) => t!("choose.any_time"),
    };
    let cards = round.cards.iter().map(|card| card::card(app, &round, card)).collect();
    let parts = vec![
        text("h2", "", heading),
        unmet(app, &round),
        element("ul", "cards", cards),
        when(!round.cards.is_empty(), || note("info", t!("choose.small_print"))),
    ];
    element("div", "suggestions", parts)
}

/// Says so when few places or none meet the traveller's wishes, and which wish to drop.
fn unmet(app: App, round: &Round) -> AnyView {
    let Some(unmet) = &round.unmet else { return nothing() };
    let message = match (round.remaining, round.cards.len()) {
        (0, 0) => t!("unmet.nothing"),
        (0, _) => t!("unmet.compromises"),
        (remaining, _) => t!("unmet.few", n = remaining),
    };
    let way_out = unmet.drop.and_then(|edit| {
        let chip =
            round.chips.iter().find(|chip| chip.removal() == edit && understood::is_own(**chip))?;
        let names: Vec<String> = unmet.would_allow.iter().map(|&id| app.name_of(id)).collect();
        let button =
            Control::new("button primary", t!("unmet.drop", wish = understood::label(app, *chip)));
        let button =
            button.hint((!names.is_empty()).then(|| t!("unmet.would_allow", names = list(&names))));
        Some(button.on_press(move || revise(app, &|conversation| conversation.apply(edit))))
    });
    let settle = round.favourite.filter(|_| way_out.is_none()).map(|id| {
        let label = t!("favourite.open", name = app.name_of(id));
        Control::new("button", label).to(Route::overview(id))
    });
    empty("signpost", message, way_out.into_iter().chain(settle).collect())
}
