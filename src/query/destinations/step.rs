//! How JSON spells a step of the conversation.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::When;
use crate::{
    destinations::{Answer, Conversation, Critique, Direction, Feature, MAX_AMONG, Step, Wish},
    pack::DestinationId,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WishQuery {
    want: Direction,
    of: Feature,
}

impl From<Wish> for WishQuery {
    fn from(wish: Wish) -> Self {
        Self { want: wish.direction, of: wish.feature }
    }
}

impl From<WishQuery> for Wish {
    fn from(query: WishQuery) -> Self {
        Self { feature: query.of, direction: query.want }
    }
}

/// The fields of every kind of step, so that an error can name the one that is amiss.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StepQuery {
    chose: Option<DestinationId>,
    among: Vec<DestinationId>,
    want: Option<Direction>,
    of: Option<Feature>,
    wishes: Vec<WishQuery>,
    accepting: Vec<WishQuery>,
    than: Option<DestinationId>,
    not: Option<DestinationId>,
    loved: Option<DestinationId>,
    like: Option<DestinationId>,
    forget: Option<Feature>,
    month: Option<When>,
}

impl StepQuery {
    pub fn places(&self) -> impl Iterator<Item = &DestinationId> {
        let single = [&self.chose, &self.than, &self.not, &self.loved, &self.like];
        single.into_iter().flatten().chain(&self.among)
    }

    /// The step as it follows `so_far`, whose month and favourite are its defaults.
    pub fn after(self, so_far: &Conversation) -> Result<Step, String> {
        let mut answers = [
            self.pick()?,
            self.critique(so_far)?,
            self.not.map(Answer::NotThis),
            self.loved.map(Answer::Loved),
            self.like.map(Answer::Like),
            self.forget.map(Answer::Indifferent),
        ]
        .into_iter()
        .flatten();
        let (Some(answer), None) = (answers.next(), answers.next()) else {
            return Err(
                "give exactly one of chose, want, wishes, not, loved, like and forget".into()
            );
        };
        Ok(Step { month: self.month.map_or(so_far.month, |when| when.0), answer })
    }

    fn pick(&self) -> Result<Option<Answer>, String> {
        if self.among.len() > MAX_AMONG {
            return Err(format!("among may hold at most {MAX_AMONG} places"));
        }
        if self.chose.is_none() && !self.among.is_empty() {
            return Err("among goes with chose".into());
        }
        Ok(self.chose.map(|place| Answer::Chose { place, among: self.among.clone() }))
    }

    fn critique(&self, so_far: &Conversation) -> Result<Option<Answer>, String> {
        let unit = match (self.want, self.of) {
            (Some(want), Some(of)) => Some(WishQuery { want, of }),
            (None, None) => None,
            _ => return Err("want and of go together".into()),
        };
        let wishes: Vec<Wish> = unit.iter().chain(&self.wishes).map(|&wish| wish.into()).collect();
        let accepting: Vec<Wish> = self.accepting.iter().map(|&wish| wish.into()).collect();
        if wishes.is_empty() {
            let stray = self.than.is_some() || !accepting.is_empty();
            return if stray { Err("than and accepting go with a wish".into()) } else { Ok(None) };
        }
        let mut named = Vec::new();
        for wish in wishes.iter().chain(&accepting) {
            if named.contains(&wish.feature) {
                return Err(format!("{} is named twice", <&str>::from(wish.feature)));
            }
            named.push(wish.feature);
        }
        let than = self.than.or_else(|| so_far.favourite());
        Ok(Some(Answer::Critique(Critique { than, wishes, accepting })))
    }
}

pub fn wishes_json(wishes: &[Wish]) -> Value {
    wishes.iter().map(|&wish| json!(WishQuery::from(wish))).collect()
}

/// A critique as a step that can be sent back.
pub fn critique_json(critique: &Critique) -> Value {
    json!({
        "wishes": wishes_json(&critique.wishes),
        "accepting": wishes_json(&critique.accepting),
        "than": critique.than,
    })
}
