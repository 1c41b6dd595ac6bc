//! The ranked list of sights, with the controls that re-rank it.

use leptos::prelude::*;
use strum::VariantArray;

use super::{Visit, sight};
use crate::{
    app::components::{self, Control, Input, element, empty, note, text, variant_choice, when},
    context::{Context, Season, TimeOfDay, Weather},
    pack::{Guide, SightId},
    sights::{Basis, Goal, Ranker, Request},
    t,
};

/// Sights shown at first, and added by "more".
const PAGE: usize = 12;
const WEATHERS: [Weather; 3] = [Weather::Clear, Weather::Cloudy, Weather::Wet];

/// How much of a list is open.
#[derive(Clone, Copy)]
pub struct Unfolded {
    pub count: usize,
    /// The sight whose details show.
    pub sight: Option<usize>,
}

pub fn section(visit: Visit) -> AnyView {
    let unfolded = RwSignal::new(Unfolded { count: PAGE, sight: None });
    let list = move |visit, guide: &Guide| {
        list(visit, guide, &request(visit, guide, context(visit, guide)), unfolded)
    };
    let parts = vec![visit.live(controls), visit.live(seen), visit.live(list)];
    components::section("sights", t!("sights.title"), parts)
}

/// The trip's month stands in for the season until the traveller sets another.
fn context(visit: Visit, guide: &Guide) -> Context {
    let (sojourn, month) = (visit.sojourn(), visit.app.month());
    let its_season = month.map(|month| month.season(guide.centre.is_southern()));
    let season = sojourn.season.or(its_season);
    Context {
        season,
        time: sojourn.time,
        weather: sojourn.weather,
        month: month.filter(|_| season == its_season),
        hour: None,
    }
}

pub fn request(visit: Visit, guide: &Guide, context: Context) -> Request {
    let sojourn = visit.sojourn();
    Request {
        history: sojourn.seen.iter().filter_map(|id| guide.index_of(id)).collect(),
        goal: Goal::Rest,
        contexts: vec![context],
        taste: visit.app.taste(),
        position: None,
        hidden_gems: f32::from(sojourn.hidden_gems.min(100)) / 100.0,
        k: PAGE,
    }
}

fn controls(visit: Visit, guide: &Guide) -> AnyView {
    let Context { season, time, .. } = context(visit, guide);
    let parts = vec![
        variant_choice("season", Season::VARIANTS, season, move |season| {
            retune(visit, &|sojourn| sojourn.season = season)
        }),
        variant_choice("time", TimeOfDay::VARIANTS, time, move |time| {
            retune(visit, &|sojourn| sojourn.time = time)
        }),
        weather_choice(visit),
        gems_slider(visit),
    ];
    element("div", "tuning", parts)
}

fn retune(visit: Visit, change: &dyn Fn(&mut crate::trip::Sojourn)) {
    visit.adjust(change);
    visit.app.announce(t!("sights.reranked"));
}

pub fn weather_choice(visit: Visit) -> AnyView {
    let set = move |weather| retune(visit, &|sojourn| sojourn.weather = weather);
    variant_choice("weather", &WEATHERS, visit.sojourn().weather, set)
}

pub fn gems_slider(visit: Visit) -> AnyView {
    let steps = Input::new(
        "range",
        t!("sights.gems_label"),
        (visit.sojourn().hidden_gems / 10).to_string(),
    );
    let slider = Input { limit: Some(10), ..steps }.on_input(move |step| {
        retune(visit, &|sojourn| {
            sojourn.hidden_gems = step.parse::<u8>().unwrap_or(0).min(10) * 10
        });
    });
    let ends = vec![text("span", "", t!("sights.classics")), text("span", "", t!("sights.gems"))];
    element("div", "slider", vec![slider, element("div", "slider-ends", ends)])
}

/// What the traveller has ticked, each with a way to untick it.
pub fn seen(visit: Visit, guide: &Guide) -> AnyView {
    let chip = |id: SightId| {
        let chip = Control::new("chip", guide.sights[guide.index_of(&id)?].name.clone());
        let untick = move || retune(visit, &|sojourn| sojourn.seen.retain(|seen| *seen != id));
        Some(chip.icon("close").about(&t!("sights.unsee")).on_press(untick))
    };
    let chips: Vec<AnyView> = visit.sojourn().seen.into_iter().filter_map(chip).collect();
    when(!chips.is_empty(), || {
        element(
            "fieldset",
            "",
            vec![text("legend", "", t!("sights.seen")), element("div", "row", chips)],
        )
    })
}

pub fn list(
    visit: Visit,
    guide: &Guide,
    request: &Request,
    unfolded: RwSignal<Unfolded>,
) -> AnyView {
    let (ranker, count) = (Ranker::new(guide), unfolded.get().count);
    // One more than is shown tells whether there are more.
    let mut suggestions = ranker.rank(&Request { k: count + 1, ..request.clone() });
    let more = suggestions.len() > count;
    suggestions.truncate(count);
    let item =
        |(number, suggestion)| sight::item(visit, guide, request, (number, suggestion), unfolded);
    let basis = match ranker.basis() {
        Basis::Behaviour { tourists } => t!("sights.by_behaviour", n = tourists),
        Basis::FameAndKind => t!("sights.by_fame"),
    };
    let show_more = move || unfolded.update(|unfolded| unfolded.count += PAGE);
    let none = if guide.sights.is_empty() { "sights.none" } else { "sights.all_seen" };
    let parts = vec![
        when(guide.profile.as_ref().is_some_and(|profile| profile.thin_coverage), || {
            note("info", t!("sights.thin"))
        }),
        match suggestions.is_empty() {
            true => empty("signpost", t!(none), Vec::new()),
            false => element("ol", "sights", (1..).zip(&suggestions).map(item).collect()),
        },
        when(more, || Control::new("button", t!("sights.more")).on_press(show_more)),
        text("p", "source", basis),
    ];
    element("div", "stack", parts)
}
