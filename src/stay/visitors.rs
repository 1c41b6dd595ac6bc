//! What visitors do: their mean stay and its range.

use strum::IntoStaticStr;

use super::{Shape, StayRequest};
use crate::{
    context::Month,
    pack::{Destination, Style, TypicalStay},
};

/// A resort has a season if its beach weather varies by this much over the year.
const SEASONAL_SWING: f32 = 0.6;

/// Where a typical stay comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Basis {
    /// Official counts of arrivals and nights here.
    Observed,
    /// Estimated from places like this one.
    Modelled,
    /// Nothing is known of this place: it is the median of all observed places.
    General,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visitors {
    /// Mean nights, over all visitors and the whole year.
    pub typical: f32,
    /// The shortest range of whole nights that holds three stays in four.
    pub low: u8,
    pub high: u8,
    pub basis: Basis,
    /// An estimate of the mean for the request's party and month.
    pub alike: f32,
}

impl Visitors {
    /// `None` is a place outside the catalogue.
    pub fn of(place: Option<(&TypicalStay, &Destination)>, request: &StayRequest) -> Self {
        let shape = &Shape::FITTED;
        let (typical, basis) = match place {
            Some((stay, _)) if stay.observed.is_some() => (stay.mean_nights, Basis::Observed),
            Some((stay, _)) => (stay.mean_nights, Basis::Modelled),
            None => (shape.general_mean, Basis::General),
        };
        let (low, high) = shape.range(typical.into(), basis != Basis::Observed);
        let party = request.party.map_or(1.0, |party| shape.party(party));
        let month =
            place.zip(request.month).map_or(1.0, |((_, at), month)| month_effect(at, month));
        Self { typical, low, high, basis, alike: (typical * party * month).max(1.0) }
    }
}

/// The counts come from one city and one seasonal resort, so other places get no effect.
fn month_effect(destination: &Destination, month: Month) -> f32 {
    let month = month.northern(destination.position.is_southern()).index();
    let weather = Month::all().map(|month| destination.climate.beach_weather(month));
    let swing = weather.clone().fold(0.0, f32::max) - weather.fold(1.0, f32::min);
    match destination.style {
        Style::City | Style::Town => Shape::FITTED.city_months[month],
        Style::BeachResort | Style::Island if swing >= SEASONAL_SWING => {
            Shape::FITTED.resort_months[month]
        }
        _ => 1.0,
    }
}
