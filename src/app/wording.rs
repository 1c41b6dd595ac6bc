//! The engine's answers about destinations, in words that several screens share.

use super::browser::text::{formatted, list, name};
use crate::{
    context::Month,
    destinations::{Amount, Difference, Feature, Figures, Wish},
    pack::Destination,
    t,
};

/// The message for a wish within a group, such as `wish.cost.less`.
pub fn wish_in(group: &str, wish: Wish) -> String {
    t!(&wish_key(group, wish))
}

fn wish_key(group: &str, Wish { feature, direction }: Wish) -> String {
    [group, feature.into(), direction.into()].join(".")
}

/// "cheaper and drier"
pub fn wishes(wishes: &[Wish]) -> String {
    list(&wishes.iter().map(|&wish| wish_in("wish", wish)).collect::<Vec<_>>())
}

/// "6 °C warmer", "a third cheaper", "far less art"
pub fn difference(difference: &Difference) -> String {
    let wish = difference.wish();
    let key = wish_key("by", wish);
    match difference.amount {
        Amount::Celsius(degrees) => t!(&key, n = degrees),
        Amount::RainyDays(days) => t!(&key, n = days),
        Amount::PriceRatio(ratio) if ratio >= 1.95 => t!("by.cost.times", n = ratio),
        // Price levels are too rough for single percents.
        Amount::PriceRatio(ratio) => {
            t!(&key, n = ((ratio - 1.0).abs() * 20.0).round().max(1.0) / 20.0)
        }
        Amount::Population { thousands, .. } => t!(&key, n = people(thousands)),
        Amount::Graded(grade) => t!(&[&wish_key("graded", wish), ".", grade.into()].concat()),
    }
}

pub fn people(thousands: u16) -> u32 {
    u32::from(thousands).max(1) * 1000
}

pub fn country(place: &Destination) -> String {
    formatted("country", place.country.code())
}

/// "Italy · City"
pub fn whereabouts(place: &Destination) -> String {
    [country(place), name("style", place.style)].join(" · ")
}

pub fn month(month: Month) -> String {
    formatted("month", month.number())
}

/// "Apr–Jun, Sep", with a run over the new year kept whole.
pub fn month_ranges(months: &[Month]) -> String {
    let has = |number: u8| months.iter().any(|month| month.number() == (number - 1) % 12 + 1);
    let short = |number: u8| formatted("shortMonth", number);
    let starts = (1..=12).filter(|&number| has(number) && !has(number + 11));
    let ranges =
        starts.map(|first| match (first..first + 12).take_while(|&next| has(next)).last() {
            Some(last) if last > first => [short(first), short(last)].join("–"),
            _ => short(first),
        });
    let ranges: Vec<String> = ranges.collect();
    if ranges.is_empty() { t!("month.all_year") } else { ranges.join(", ") }
}

/// A score in words, as a traveller has no use for its number.
pub fn strength(figures: &Figures, feature: Feature) -> String {
    t!(match figures.level(feature) {
        None => "unknown",
        Some(..0.2) => "strength.little",
        Some(..0.45) => "strength.some",
        Some(..0.75) => "strength.much",
        Some(_) => "strength.outstanding",
    })
}

pub fn prices(place: &Destination) -> String {
    place
        .price_level
        .map_or_else(|| t!("unknown"), |level| t!("fact.price_level", n = f32::from(level) / 100.0))
}

pub const INTERESTS: [Feature; 5] =
    [Feature::Art, Feature::History, Feature::Nature, Feature::Beach, Feature::Nightlife];

pub fn month_initials() -> Vec<String> {
    Month::all().map(|month| formatted("narrowMonth", month.number())).collect()
}
