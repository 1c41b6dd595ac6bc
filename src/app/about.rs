//! Where the data comes from, its age and its terms, and privacy.

use leptos::prelude::*;

use super::{
    browser::{frame, release_file},
    components::{Control, element, section, text, when},
    history,
};
use crate::t;

struct Source {
    publisher: &'static str,
    /// The message that says what it gives and how old it is.
    used_for: &'static str,
    terms: Terms,
}

enum Terms {
    /// Read in the copy that was used.
    Stated(&'static str),
    /// The publisher's usual terms. The copy states none.
    Usual(&'static str),
    Unstated,
}

#[rustfmt::skip]
const SOURCES: [Source; 17] = {
    use Terms::*;
    const fn source(publisher: &'static str, used_for: &'static str, terms: Terms) -> Source {
        Source { publisher, used_for, terms }
    }
    [
        source("GeoNames", "source.places", Stated("CC BY 4.0")),
        source("Wikivoyage", "source.wikivoyage", Stated("CC BY-SA")),
        source("Wikipedia", "source.wikipedia", Usual("CC BY-SA")),
        source("Wikidata", "source.wikidata", Usual("CC0")),
        source("Castlemap", "source.castles", Stated("CC0")),
        source("UNESCO World Heritage List", "source.heritage", Unstated),
        source("© OpenStreetMap contributors", "source.osm", Stated("ODbL")),
        source("WMO, NOAA NCEI", "source.normals", Unstated),
        source("Sunshine Atlas (NASA POWER, Open-Meteo)", "source.atlas", Stated("CC BY 4.0")),
        source("World Bank", "source.prices", Stated("CC BY 4.0")),
        source("airportsdata", "source.airports", Stated("MIT")),
        source("Natural Earth", "source.outlines", Stated("Public domain")),
        source("TripBuilder (Brilhante, Macedo, Nardini, Perego, Renso)", "source.visits", Stated("MIT")),
        source("Weather Underground", "source.rome_weather", Unstated),
        source("UNIFI PRIN (Crisci, Morabito)", "source.florence_weather", Stated("CC BY 4.0")),
        source("ISTAT, INE, BFS, INDEC, DZS, Eurostat, Scottish Government, Statistische Ämter des Bundes und der Länder", "source.stays", Usual("attribution; DE: dl-de/by-2-0")),
        source("Antonio, de Almeida, Nunes", "source.hotels", Stated("CC BY 4.0")),
    ]
};

pub fn screen() -> AnyView {
    let paragraphs = |keys: &[&str]| keys.iter().map(|key| text("p", "", t!(key))).collect();
    let back = Control::new("plain back", t!("about.back")).icon("arrow-left");
    let sources = vec![
        text("p", "", t!("about.terms")),
        element("ul", "sources", SOURCES.iter().map(source).collect()),
        Control::new("", t!("about.licences")).link(release_file("licences.txt")),
    ];
    let parts = vec![
        when(frame::is_embedded(), || back.to(history::home())),
        text("h1", "", t!("nav.about")),
        section(
            "privacy",
            t!("about.privacy"),
            paragraphs(&["about.no_tracking", "about.links", "about.elsewhere"]),
        ),
        section(
            "limits",
            t!("about.limits"),
            paragraphs(&["about.estimates", "about.behaviour", "about.advice", "about.pictures"]),
        ),
        section("sources", t!("about.sources"), sources),
    ];
    element("div", "screen narrow", parts)
}

fn source(source: &Source) -> AnyView {
    let terms = match source.terms {
        Terms::Stated(terms) => t!("terms.stated", terms = terms),
        Terms::Usual(terms) => t!("terms.usual", terms = terms),
        Terms::Unstated => t!("terms.unstated"),
    };
    let publisher = text("h3", "", source.publisher.into());
    element(
        "li",
        "",
        vec![publisher, text("p", "", t!(source.used_for)), text("p", "source", terms)],
    )
}
