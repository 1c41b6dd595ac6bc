//! What a traveller would hold against a card, though no guess at their taste does.

use strum::VariantArray;

use super::{Conversation, Critique, Feature, critiques::NOTICEABLE, table::Table};
use crate::pack::{Catalogue, Destination, Style};

/// What a place keeps for each earlier wish that it breaks. Less follows a change of mind later.
const BROKEN_WISH: f32 = 0.5;
/// What it keeps if it meets the latest wish by too little to notice, such as one degree.
const BARELY: f32 = 0.7;
/// Against a place given as an example: what a related sort of place keeps, another sort, and
/// another part of the world. The features alone cannot tell a ski resort from a safari park.
const RELATED_STYLE: f32 = 0.7;
const OTHER_STYLE: f32 = 0.2;
const OTHER_REGION: f32 = 0.75;

/// For each place, the share of its appeal that it keeps.
pub(super) fn of_places(
    catalogue: &Catalogue,
    table: &Table,
    conversation: &Conversation,
    latest: &Critique,
) -> Vec<f32> {
    let example = conversation.example().and_then(|id| catalogue.get(id));
    let akin = |place| example.map_or(1.0, |example| kinship(place, example));
    let mut affinities: Vec<f32> = catalogue.destinations.iter().map(akin).collect();
    for (wish, than) in Feature::VARIANTS.iter().filter_map(|&each| conversation.stated(each)) {
        let (margin, kept) = match () {
            () if latest.accepting.iter().any(|given_up| given_up.feature == wish.feature) => {
                continue;
            }
            () if latest.wishes.contains(&wish) => (NOTICEABLE, BARELY),
            () => (0.0, BROKEN_WISH),
        };
        let than = table.row_or_average(than.and_then(|id| catalogue.index_of(id)));
        for (place, affinity) in affinities.iter_mut().enumerate() {
            if table.progress(place, wish, than) <= margin {
                *affinity *= kept;
            }
        }
    }
    affinities
}

fn kinship(place: &Destination, example: &Destination) -> f32 {
    let family = |style| match style {
        Style::City | Style::Town => Style::City,
        Style::BeachResort | Style::Island => Style::Island,
        Style::MountainResort | Style::Area => Style::Area,
    };
    let by_style = match () {
        () if place.style == example.style => 1.0,
        () if family(place.style) == family(example.style) => RELATED_STYLE,
        () => OTHER_STYLE,
    };
    by_style * if place.region == example.region { 1.0 } else { OTHER_REGION }
}
