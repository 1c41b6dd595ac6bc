//! The default ranker: learned behaviour where a guide has it, fame and kind where not, and the
//! traveller's own wishes and common sense on top of either.

use libm::{expf, logf};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Facet, Goal, Obstacle, Parts, Request, Suggestion, common_sense,
    evidence::Evidence,
    kind_effects::KindEffects,
    popularity::{PER_FAME_POINT, highest_first, log_draw},
    reasons::Explainer,
    signals::{self, Walk},
    timing::Focus,
};
use crate::{
    context::Context,
    geo::Position,
    order,
    pack::{Guide, Sight},
    taste::Taste,
};

/// Log odds for a kind that the traveller travels for. More would bury a city's icons.
const TASTE_WEIGHT: f32 = 1.0;
/// Log odds for a board's must-see.
const MUST_SEE_WEIGHT: f32 = 1.2;
/// What a sight loses for being better known than wanted. At 2 it is as bad as being less known.
const HIDDEN_GEMS_WEIGHT: f32 = 2.0;
/// The rank wanted at the slider's far end. Further down, sights are obscure with good reason.
const HIDDEN_GEM_RANK: usize = 30;
/// How much of the stated rules' factors applies where visitors' own timing is known. More costs
/// accuracy; much less and rain would no longer change the list.
const RULES_BESIDE_BEHAVIOUR: f32 = 0.4;
/// How much observed timing counts for someone who has been nowhere yet. At full weight its noise
/// reorders the top sights, whose counts are close.
const LIFT_WITHOUT_WALK: f32 = 0.5;
/// Larger than any difference between scores.
const RULED_OUT: f32 = -1000.0;
/// Someone this near a day trip is already on it.
const ON_DAY_TRIP_METRES: f64 = 3000.0;
/// The fame taken for a guide's top sight where no fame is known.
const LOCAL_HIGHLIGHT_FAME: f32 = 65.0;

/// What a guide's lists rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Basis {
    Behaviour { tourists: u32 },
    FameAndKind,
}

/// Ranks one guide's sights, which it names by their index there.
pub struct Ranker<'a> {
    pub(super) guide: &'a Guide,
    pub(super) evidence: Option<Evidence<'a>>,
    pub(super) by_kind: KindEffects,
    /// The logarithm of each sight's draw against the top sight's.
    pub(super) popularity: Vec<f32>,
    /// The most popular sight first.
    ranked: Vec<usize>,
}

impl<'a> Ranker<'a> {
    pub fn new(guide: &'a Guide) -> Self {
        let evidence = guide.behaviour.as_ref().and_then(|b| Evidence::new(&guide.sights, b));
        let mut popularity = log_draw(&guide.sights, evidence.as_ref().map(|e| e.behaviour));
        let ranked = highest_first(&popularity);
        let top = ranked.first().map_or(0.0, |&sight| popularity[sight]);
        popularity.iter_mut().for_each(|draw| *draw -= top);
        let by_kind = KindEffects::learned(guide.centre.is_southern());
        Self { guide, evidence, by_kind, popularity, ranked }
    }

    pub fn basis(&self) -> Basis {
        let behaviour = |e: &Evidence| Basis::Behaviour { tourists: e.behaviour.tourists };
        self.evidence.as_ref().map_or(Basis::FameAndKind, behaviour)
    }

    /// The best `k` sights not yet seen. Ties go to the more popular.
    pub fn rank(&self, request: &Request) -> Vec<Suggestion> {
        let sights = &self.guide.sights;
        let history: Vec<usize> =
            request.history.iter().copied().filter(|&sight| sight < sights.len()).collect();
        let mut seen = vec![false; sights.len()];
        history.iter().for_each(|&sight| seen[sight] = true);
        let here = request.position.or(history.last().map(|&last| sights[last].position));
        let Request { goal, position, ref contexts, .. } = *request;
        let walk = self.evidence.as_ref().and_then(|evidence| {
            let behaviour = evidence.behaviour;
            let weights =
                if goal == Goal::Next { &behaviour.next_weights } else { &behaviour.rest_weights };
            Some((Walk::new(evidence, &history, position, goal, contexts)?, weights))
        });
        let focus = self.focus(contexts);
        let wanted = self.popularity_at(request.hidden_gems);

        let suggest = |index: usize| {
            let sight = &sights[index];
            let mut parts = match &walk {
                Some((walk, weights)) => signals::parts(&walk.signals(index), weights),
                None => Parts {
                    popularity: self.popularity[index],
                    nearness: here.map_or(0.0, |here| stated_nearness(goal, here, sight)),
                    context: LIFT_WITHOUT_WALK * logf(self.observed_lift(index, &focus)),
                    ..Parts::default()
                },
            };
            let verdict = self.verdict(sight, request, here);
            parts.context += logf(self.lift_by_kind(sight, &focus));
            parts.common_sense = verdict.map_or(RULED_OUT, |f| self.rule_strength() * logf(f));
            parts.taste = TASTE_WEIGHT * request.taste.for_kind(sight.kind);
            parts.must_see = must_see(sight);
            parts.hidden_gems = HIDDEN_GEMS_WEIGHT * (wanted - self.popularity[index]).min(0.0);
            let (score, obstacle) = (parts.total(), verdict.err());
            Suggestion { sight: index, score, parts, reasons: Vec::new(), obstacle }
        };
        let all: Vec<Suggestion> = (0..sights.len()).filter(|&s| !seen[s]).map(suggest).collect();
        let best_first = order::indices_by(all.len(), &|a, b| {
            let popularity = |at: usize| self.popularity[all[at].sight];
            all[b].score.total_cmp(&all[a].score).then(popularity(b).total_cmp(&popularity(a)))
        });
        let explainer = Explainer { ranker: self, request, history: &history, here, focus: &focus };
        let explained =
            |&at: &usize| Suggestion { reasons: explainer.reasons(&all[at]), ..all[at] };
        best_first.iter().take(request.k).map(explained).collect()
    }

    /// What each sight is worth to this traveller, comparably across guides: 1 for a sight of
    /// fame 100, and half as much for every ten points less.
    pub fn values(&self, taste: &Taste) -> Vec<f32> {
        let sights = &self.guide.sights;
        let top_fame = sights.iter().filter_map(|sight| sight.fame).max();
        let top = PER_FAME_POINT * (top_fame.map_or(LOCAL_HIGHLIGHT_FAME, f32::from) - 100.0);
        let value = |(sight, popularity): (&Sight, &f32)| {
            expf(top + popularity + must_see(sight) + TASTE_WEIGHT * taste.for_kind(sight.kind))
        };
        sights.iter().zip(&self.popularity).map(value).collect()
    }

    /// How well each sight suits a situation: 0 for "do not go", 1 for as well as any other time.
    pub fn suitability(&self, context: Context) -> Vec<f32> {
        let focus = self.focus(&[context]);
        let suitability = |(index, sight): (usize, &Sight)| {
            let learned = self.observed_lift(index, &focus) * self.lift_by_kind(sight, &focus);
            learned * common_sense::verdict(self.guide, sight, context).unwrap_or(0.0)
        };
        self.guide.sights.iter().enumerate().map(suitability).collect()
    }

    /// The popularity that a place on the slider from classics to hidden gems asks for.
    pub(super) fn popularity_at(&self, hidden_gems: f32) -> f32 {
        let rank = hidden_gems * HIDDEN_GEM_RANK.min(self.ranked.len() / 2) as f32;
        self.ranked.get(rank.round() as usize).map_or(0.0, |&sight| self.popularity[sight])
    }

    fn focus(&self, contexts: &[Context]) -> Focuses {
        let focus = |shares| Focus::new(contexts, shares, self.guide.centre.is_southern());
        let observed = self.evidence.as_ref().map(|evidence| focus(&evidence.shares));
        Focuses { observed, by_kind: focus(&self.by_kind.shares) }
    }

    fn observed_lift(&self, sight: usize, focus: &Focuses) -> f32 {
        self.evidence.as_ref().zip(focus.observed.as_ref()).map_or(1.0, |(evidence, focus)| {
            Facet::VARIANTS.iter().map(|&f| focus.lift(&evidence.places[sight].lifts, f)).product()
        })
    }

    /// Other cities' effects, on the scales of which this one's visits say nothing.
    fn lift_by_kind(&self, sight: &Sight, focus: &Focuses) -> f32 {
        let silent = |facet: &&Facet| !self.evidence.as_ref().is_some_and(|e| e.knows(**facet));
        let lifts = &self.by_kind.lifts[sight.kind as usize];
        Facet::VARIANTS.iter().filter(silent).map(|&f| focus.by_kind.lift(lifts, f)).product()
    }

    fn rule_strength(&self) -> f32 {
        if self.evidence.is_some() { RULES_BESIDE_BEHAVIOUR } else { 1.0 }
    }

    /// A sight is ruled out only if it is so in every context. Otherwise the traveller will go
    /// in one that allows it.
    fn verdict(
        &self,
        sight: &Sight,
        request: &Request,
        here: Option<Position>,
    ) -> Result<f32, Obstacle> {
        let far = |here: Position| here.metres_to(sight.position) > ON_DAY_TRIP_METRES;
        if request.goal == Goal::Next && sight.day_trip && here.is_none_or(far) {
            return Err(Obstacle::DayTrip);
        }
        let (mut sum, mut allowed, mut obstacle) = (0.0, 0.0, None);
        for &context in &request.contexts {
            match common_sense::verdict(self.guide, sight, context) {
                Ok(factor) => (sum, allowed) = (sum + factor, allowed + 1.0),
                Err(found) => obstacle = obstacle.or(Some(found)),
            }
        }
        if allowed > 0.0 { Ok(sum / allowed) } else { obstacle.map_or(Ok(1.0), Err) }
    }
}

/// A request's contexts, weighed by this city's visits and by other cities'.
pub(super) struct Focuses {
    pub observed: Option<Focus>,
    pub by_kind: Focus,
}

/// Without visitors to learn from: a sight twice as far is under half as likely to be next, and
/// distance hardly matters over a whole stay.
fn stated_nearness(goal: Goal, here: Position, sight: &Sight) -> f32 {
    let weight = if goal == Goal::Next { 1.3 } else { 0.1 };
    -weight * logf(1.0 + here.metres_to(sight.position) as f32 / 300.0)
}

fn must_see(sight: &Sight) -> f32 {
    let flagged = sight.editorial.as_ref().is_some_and(|editorial| editorial.must_see);
    if flagged { MUST_SEE_WEIGHT } else { 0.0 }
}
