//! What has been understood of the traveller, feature by feature.

use strum::VariantArray;

use super::{
    Answer, Conversation, Critique, Direction, Edit, Feature, Limit, Wish,
    belief::Guess,
    feature::FEATURES,
    selection::leading,
    table::{Row, Table},
};
use crate::{pack::DestinationId, taste::Taste};

/// An ideal this far from the average counts as a full leaning.
const FULL_LEANING: f32 = 0.25;
/// The leaning from which a chip is shown. Lower shows guesses that are often wrong.
const EVIDENT: f32 = 0.35;
const MOST_LEANINGS: usize = 3;
/// The warmth and size welcomed until more is known: 25 °C, and most of a million people.
const AGREEABLE: f32 = 0.67;
/// The least taste that a stated wish gives, and the most distaste that is ever inferred.
const STATED_TASTE: f32 = 0.4;

/// One thing understood. [`Chip::removal`] takes it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chip {
    /// The last wish stated for a feature. The cards meet the `firm` ones, those of the latest
    /// critique; the others count as evidence.
    Wish {
        wish: Wish,
        than: Option<DestinationId>,
        firm: bool,
    },
    /// What the latest critique gave up: "but smaller".
    Accepting(Wish),
    /// Not stated but inferred from the picks: "warm places", "art".
    Leaning(Wish),
    Like {
        place: DestinationId,
        step: usize,
    },
    Loved {
        place: DestinationId,
        step: usize,
    },
    NotThis {
        place: DestinationId,
        step: usize,
    },
    /// Its values are in the conversation's limits.
    Limit(Limit),
}

impl Chip {
    pub fn removal(self) -> Edit {
        match self {
            Self::Wish { wish, .. } | Self::Accepting(wish) | Self::Leaning(wish) => {
                Edit::Forget(wish.feature)
            }
            Self::Like { step, .. } | Self::Loved { step, .. } | Self::NotThis { step, .. } => {
                Edit::RemoveStep(step)
            }
            Self::Limit(limit) => Edit::Lift(limit),
        }
    }
}

/// What a set of guesses says of each feature.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    /// The chance that it matters.
    cares: Row,
    /// From -1 (surely wants less than the average place has) to 1.
    pulls: Row,
    /// The mean ideal, counting 0 where it does not matter.
    ideals: Row,
}

impl Profile {
    pub fn of(guesses: &[Guess], table: &Table) -> Self {
        let mut profile = Self::default();
        let weight = 1.0 / guesses.len() as f32;
        for guess in guesses {
            for term in guess.wants.terms() {
                let column = term.feature as usize;
                let pull = ((term.ideal - table.average[column]) / FULL_LEANING).clamp(-1.0, 1.0);
                profile.cares[column] += weight;
                profile.pulls[column] += weight * pull;
                profile.ideals[column] += weight * term.ideal;
            }
        }
        profile
    }
}

pub(super) struct Understanding {
    profile: Profile,
    /// How far the answers have moved each pull, from -1 to 1.
    leanings: Row,
    stated: [Option<(Wish, Option<DestinationId>)>; FEATURES],
}

impl Understanding {
    pub fn new(
        conversation: &Conversation,
        profile: Profile,
        prior: &Profile,
        ignored: [bool; FEATURES],
    ) -> Self {
        let mut understanding = Self { profile, leanings: [0.0; FEATURES], stated: [None; _] };
        for (column, &feature) in Feature::VARIANTS.iter().enumerate() {
            let (now, before) = (profile.pulls[column], prior.pulls[column]);
            // A pull that has only faded towards zero is no leaning the other way.
            if !ignored[column] && now * (now - before) > 0.0 {
                let start = (before * now.signum()).max(0.0);
                understanding.leanings[column] = now.signum() * (now.abs() - start) / (1.0 - start);
            }
            understanding.stated[column] = conversation.stated(feature);
        }
        understanding
    }

    /// Whether the traveller would welcome a feature going from one level to another.
    pub fn welcomes(&self, feature: Feature, from: f32, to: f32) -> bool {
        let column = feature as usize;
        let stated = self.stated[column].map(|(wish, _)| wish.direction);
        match stated.or(feature.usually_wanted()) {
            Some(way) => way == Direction::of(to - from),
            None => {
                let indifferent = 1.0 - self.profile.cares[column];
                let ideal = self.profile.ideals[column] + indifferent * AGREEABLE;
                (to - ideal).abs() < (from - ideal).abs()
            }
        }
    }

    /// How much a change in a feature deserves a mention.
    pub fn interest(&self, feature: Feature) -> f32 {
        let column = feature as usize;
        0.5 + self.profile.cares[column] + if self.stated[column].is_some() { 1.0 } else { 0.0 }
    }

    pub fn chips(&self, conversation: &Conversation, latest: &Critique) -> Vec<Chip> {
        let mut chips = Vec::new();
        for &(wish, than) in self.stated.iter().flatten() {
            if !latest.accepting.iter().any(|given_up| given_up.feature == wish.feature) {
                chips.push(Chip::Wish { wish, than, firm: latest.wishes.contains(&wish) });
            }
        }
        chips.extend(latest.accepting.iter().map(|&wish| Chip::Accepting(wish)));
        let evident = |&column: &usize| {
            let named = latest.parts().any(|wish| wish.feature as usize == column);
            // Picking places that happen to be dear, or short of art, is no wish for that.
            let usual = Feature::VARIANTS[column].usually_wanted();
            let leaning = self.leanings[column];
            let strength = usual.map_or(leaning.abs(), |way| way.sign() * leaning);
            !named && self.stated[column].is_none() && strength >= EVIDENT
        };
        let columns: Vec<_> = (0..FEATURES).filter(evident).collect();
        for column in leading(&columns, MOST_LEANINGS, &|column| self.leanings[column].abs()) {
            let direction = Direction::of(self.leanings[column]);
            chips.push(Chip::Leaning(Wish { feature: Feature::VARIANTS[column], direction }));
        }
        for (step, said) in conversation.steps.iter().enumerate() {
            chips.extend(match said.answer {
                Answer::Like(place) => Some(Chip::Like { place, step }),
                Answer::Loved(place) => Some(Chip::Loved { place, step }),
                Answer::NotThis(place) => Some(Chip::NotThis { place, step }),
                _ => None,
            });
        }
        let limits = Limit::VARIANTS.iter().filter(|&&limit| conversation.limits.has(limit));
        chips.extend(limits.map(|&limit| Chip::Limit(limit)));
        chips
    }

    pub fn taste(&self) -> Taste {
        let of = |feature: Feature| {
            let leaning = self.leanings[feature as usize].clamp(-STATED_TASTE, 1.0);
            self.stated[feature as usize].map_or(leaning, |(wish, _)| {
                let sign = wish.direction.sign();
                sign * (sign * leaning).max(STATED_TASTE)
            })
        };
        Taste {
            art: of(Feature::Art),
            history: of(Feature::History),
            nature: of(Feature::Nature),
            beach: of(Feature::Beach),
            nightlife: of(Feature::Nightlife),
            ..Taste::default()
        }
    }
}
