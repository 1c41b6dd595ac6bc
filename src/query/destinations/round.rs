//! How JSON spells a round.

use serde_json::{Value, json};

use super::{
    decimal, name_json,
    step::{WishQuery, critique_json, wishes_json},
};
use crate::{
    destinations::{
        Amount, Candidate, Card, Chip, Difference, Edit, Figures, Round, UnitCritique, Unmet,
    },
    pack::Catalogue,
};

pub fn round_json(round: &Round, catalogue: &Catalogue) -> Value {
    let candidate = |place: &Candidate| json!({ "id": place.id, "weight": decimal(place.weight) });
    let taste = &round.taste;
    json!({
        "cards": round.cards.iter().map(|card| card_json(card, catalogue)).collect::<Value>(),
        "favourite": round.favourite,
        "understood": round.chips.iter().map(chip_json).collect::<Value>(),
        "critiques": round.unit_critiques.iter().map(unit_critique_json).collect::<Value>(),
        "suggestions": round.compound_critiques.iter().map(critique_json).collect::<Value>(),
        "unmet": round.unmet.as_ref().map(unmet_json),
        "remaining": round.remaining,
        "candidates": round.candidates.iter().map(candidate).collect::<Value>(),
        "confidence": <&str>::from(round.confidence),
        "leader": round.leader,
        "taste": {
            "art": decimal(taste.art),
            "history": decimal(taste.history),
            "nature": decimal(taste.nature),
            "beach": decimal(taste.beach),
            "nightlife": decimal(taste.nightlife),
        },
    })
}

/// The scores are left out: they are the features of the same names.
pub fn figures_json(figures: &Figures) -> Value {
    json!({
        "month": figures.month,
        "high_celsius": figures.high_celsius,
        "rainy_days": figures.rainy_days,
        "sea_celsius": figures.sea_celsius,
        "price_level": figures.price_level,
        "resort_prices": figures.resort_prices,
        "population_thousands": figures.population_thousands,
    })
}

fn card_json(card: &Card, catalogue: &Catalogue) -> Value {
    let mut json = name_json(catalogue.get(card.id).expect("cards come from the catalogue"));
    json["gains"] = differences_json(&card.gains);
    json["losses"] = differences_json(&card.losses);
    json["stands_out_for"] = wishes_json(&card.stands_out_for);
    json["misses"] = wishes_json(&card.misses);
    json["figures"] = figures_json(&card.figures);
    json["best_months"] = json!(card.best_months);
    json["flight_hours"] = json!(card.flight_hours.map(decimal));
    json
}

fn differences_json(differences: &[Difference]) -> Value {
    let one = |difference: &Difference| {
        let (unit, amount) = match difference.amount {
            Amount::Celsius(degrees) => ("celsius", json!(degrees)),
            Amount::RainyDays(days) => ("rainy_days", json!(days)),
            Amount::PriceRatio(ratio) => ("price_ratio", json!(decimal(ratio))),
            Amount::Population { thousands, other_thousands } => {
                ("population_thousands", json!({ "here": thousands, "favourite": other_thousands }))
            }
            Amount::Graded(grade) => ("grade", json!(<&str>::from(grade))),
        };
        json!({ "feature": difference.feature, "direction": difference.direction, unit: amount })
    };
    differences.iter().map(one).collect()
}

fn unit_critique_json(critique: &UnitCritique) -> Value {
    let mut json = json!(WishQuery::from(critique.wish));
    json["possible"] = critique.possible.into();
    json["costs"] = differences_json(&critique.costs);
    json
}

fn chip_json(chip: &Chip) -> Value {
    let mut json = match *chip {
        Chip::Wish { wish, than, firm } => {
            json!({ "wish": WishQuery::from(wish), "than": than, "firm": firm })
        }
        Chip::Accepting(wish) => json!({ "accepting": WishQuery::from(wish) }),
        Chip::Leaning(wish) => json!({ "leaning": WishQuery::from(wish) }),
        Chip::Like { place, .. } => json!({ "like": place }),
        Chip::Loved { place, .. } => json!({ "loved": place }),
        Chip::NotThis { place, .. } => json!({ "not": place }),
        Chip::Limit(limit) => json!({ "limit": <&str>::from(limit) }),
    };
    json["removal"] = edit_json(chip.removal());
    json
}

fn edit_json(edit: Edit) -> Value {
    match edit {
        Edit::RemoveStep(step) => json!({ "remove_step": step }),
        Edit::Forget(feature) => json!({ "add_step": { "forget": feature } }),
        Edit::Lift(limit) => json!({ "lift_limit": <&str>::from(limit) }),
    }
}

fn unmet_json(unmet: &Unmet) -> Value {
    json!({ "drop": unmet.drop.map(edit_json), "would_allow": unmet.would_allow })
}
