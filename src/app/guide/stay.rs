//! How long to stay: the advice, what visitors do, and what fits into each further day.

use leptos::prelude::*;
use strum::VariantArray;

use super::Visit;
use crate::{
    app::{
        browser::{
            frame,
            text::{formatted, name},
        },
        choose::month_picker,
        components::{
            self, Control,
            chart::{Chart, Series, Table},
            element, nothing, select, text, when,
        },
        plan::pace_picker,
        state::App,
    },
    pack::{Destination, Guide, TypicalStay},
    stay::{self, Advice, Party, Point, Reason, Visitors},
    t,
    trip::{Route, Tab},
};

/// More columns than these do not fit a phone.
const CURVE_DAYS: usize = 10;

pub fn section(Visit { app, subject }: Visit, guide: &Guide) -> AnyView {
    let advice = stay::advise(guide, &app.stay_request(), &app.taste());
    let record = guide.profile.as_ref().map(|profile| &profile.stay);
    let plan = Control::new("button primary", t!("stay.plan")).icon("plan");
    let parts = vec![
        view! { <div class="advice" aria-live="polite">{nights(advice.nights)}{text("p", "", reason(advice.reason))}</div> }.into_any(),
        element("div", "fields", vec![month_picker(app), pace_picker(app, app.stay_request().pace, Box::new(drop)), party_picker(app)]),
        when(advice.curve.len() > 1, || curve(&advice)),
        visitors(&advice.visitors, record),
        when(frame::shows_tab(Tab::Plan), || plan.to(Route::Guide(subject, Tab::Plan))),
    ];
    components::section("stay", t!("stay.title"), parts)
}

pub fn without_guide(app: App, place: &Destination) -> AnyView {
    let gazetteer = app.data.gazetteer();
    let Some(entry) = gazetteer.as_ref().and_then(|gazetteer| gazetteer.get(place.id)) else {
        return nothing();
    };
    let observed = Visitors::of(Some((&entry.stay, place)), &app.stay_request());
    let advice = element(
        "div",
        "advice",
        vec![nights(entry.advised_nights), text("p", "", t!("stay.general"))],
    );
    components::section(
        "stay",
        t!("stay.title"),
        vec![advice, visitors(&observed, Some(&entry.stay))],
    )
}

fn nights(nights: u8) -> AnyView {
    text("p", "nights", t!("nights", n = nights))
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::Beach { beach_days, other_days: 0 } => t!("stay.beach_only", n = beach_days),
        Reason::Beach { beach_days, other_days } => {
            t!("stay.beach", n = beach_days, others = other_days)
        }
        Reason::Sights { sights, day_trips, percent } => {
            let fit = t!("stay.sights", n = sights, share = f32::from(percent) / 100.0);
            if day_trips == 0 { fit } else { [fit, t!("stay.day_trips", n = day_trips)].join(" ") }
        }
        Reason::VisitorsLinger { sight_days } => t!("stay.linger", n = sight_days),
        Reason::LittleKnown => t!("stay.little_known"),
    }
}

fn visitors(visitors: &Visitors, stay: Option<&TypicalStay>) -> AnyView {
    let source = match stay.and_then(|stay| stay.observed.as_ref()) {
        Some(record) => {
            t!(
                "stay.observed",
                publisher = &record.publisher,
                year = record.year,
                n = record.arrivals
            )
        }
        None => name("stay_basis", visitors.basis),
    };
    let summary =
        t!("stay.visitors", n = visitors.typical, low = visitors.low, high = visitors.high);
    let parts = vec![
        text("h3", "", t!("stay.visitors_title")),
        text("p", "", summary),
        text("p", "source", source),
    ];
    element("div", "stack tight", parts)
}

fn curve(advice: &Advice) -> AnyView {
    let points = &advice.curve[..advice.curve.len().min(CURVE_DAYS)];
    let percent = |point: &Point| formatted("percent", point.share);
    let days = || (1..=points.len()).map(|day| day.to_string());
    let line = Series {
        name: t!("stay.curve_legend"),
        tone: "first",
        values: points.iter().map(|point| point.share).collect(),
        labels: points.iter().map(percent).collect(),
    };
    let row = |(day, point): (String, &Point)| vec![day, percent(point), point.sights.to_string()];
    let table = Table {
        caption: t!("stay.curve_title"),
        header: vec![t!("plan.days"), t!("stay.curve_share"), t!("stay.curve_sights")],
        rows: days().zip(points).map(row).collect(),
    };
    let highlight = usize::from(advice.nights).checked_sub(1).filter(|&day| day < points.len());
    let chart =
        Chart { columns: days().collect(), lines: vec![line], highlight, ..Chart::default() };
    element(
        "div",
        "stack tight low",
        vec![text("h3", "", t!("stay.curve_title")), chart.view(table)],
    )
}

fn party_picker(app: App) -> AnyView {
    let parties = Party::VARIANTS.iter().map(|&party| name("party", party));
    let chosen = Party::VARIANTS.iter().position(|&party| Some(party) == app.stay_request().party);
    let options = std::iter::once(t!("party.any")).chain(parties).collect();
    select(t!("party.label"), options, chosen.map_or(0, |at| at + 1), move |index| {
        app.adjust(&|trip| trip.party = index.checked_sub(1).map(|at| Party::VARIANTS[at]));
    })
}
