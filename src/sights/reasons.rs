//! Why a sight is suggested. Each reason is a fact that raised one part of its score.

use strum::{IntoStaticStr, VariantArray};

use super::{Facet, Ranker, Request, Suggestion, common_sense, ranker::Focuses};
use crate::{
    context::Weather,
    geo::Position,
    pack::{Kind, Sight},
};

/// An easy pace along streets, in metres as the crow flies.
const METRES_PER_MINUTE: f64 = 60.0;
/// A longer walk is no reason to go.
const SHORT_WALK_MINUTES: f64 = 20.0;
/// The least share of a sight's visitors that counts as "often".
const OFTEN_PERCENT: u8 = 10;
/// The least lift that counts as "busier".
const BUSIER_LIFT: f32 = 1.12;
/// With fewer visitors, a lift is more its kind's than the sight's own.
pub(super) const OBSERVED_VISITORS: u32 = 40;
/// The place on the slider up to which sights are a guide's highlights: about its first twenty.
const WELL_KNOWN: f32 = 0.65;
const WORLD_FAME: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The tourism board says so.
    MustSee,
    /// An estimate, from where the traveller stands.
    Walk {
        minutes: u8,
    },
    /// So many of the visitors to `sight`, which the traveller has seen, came here soon after.
    Follows {
        sight: usize,
        percent: u8,
    },
    IndoorsInRain,
    BeachWeather,
    /// Its share of the city's visitors is so much higher at this time, season or weather.
    Busier {
        facet: Facet,
        percent: u8,
    },
    GoodAtNight,
    MatchesTaste,
    HiddenGem,
    /// So many of the recorded tourists went.
    Popular {
        percent: u8,
    },
    WorldFamous,
    /// One of the best-known sights of this place.
    Highlight,
}

pub(super) struct Explainer<'a> {
    pub ranker: &'a Ranker<'a>,
    pub request: &'a Request,
    pub history: &'a [usize],
    pub here: Option<Position>,
    pub focus: &'a Focuses,
}

impl Explainer<'_> {
    pub fn reasons(&self, suggestion: &Suggestion) -> Vec<Reason> {
        let Suggestion { sight: index, parts, .. } = *suggestion;
        let sight = &self.ranker.guide.sights[index];
        let reasons = [
            (parts.must_see > 0.0).then_some(Reason::MustSee),
            self.walk(sight),
            self.follows(index),
            self.suits_the_moment(sight).filter(|_| parts.common_sense > 0.0),
            self.busier(index).filter(|_| parts.context > 0.0 && suggestion.obstacle.is_none()),
            (parts.taste >= 0.25).then_some(Reason::MatchesTaste),
            self.renown(index),
        ];
        reasons.into_iter().flatten().collect()
    }

    fn walk(&self, sight: &Sight) -> Option<Reason> {
        let minutes = (self.here?.metres_to(sight.position) / METRES_PER_MINUTE).ceil().max(1.0);
        (minutes <= SHORT_WALK_MINUTES && sight.kind != Kind::Mountain)
            .then_some(Reason::Walk { minutes: minutes as u8 })
    }

    /// Names the latest of the last three stops that often leads here.
    fn follows(&self, to: usize) -> Option<Reason> {
        let behaviour = self.ranker.evidence.as_ref()?.behaviour;
        self.history.iter().rev().take(3).find_map(|&sight| {
            let counts = behaviour.counts(sight)?;
            let percent = percent(counts.link(to)?.soon_after as f32 / counts.visitors as f32);
            (percent >= OFTEN_PERCENT).then_some(Reason::Follows { sight, percent })
        })
    }

    fn suits_the_moment(&self, sight: &Sight) -> Option<Reason> {
        use Kind::*;
        let guide = self.ranker.guide;
        self.request.contexts.iter().find_map(|&context| {
            let warm = |month| common_sense::beach_weather(guide, month) >= 0.7;
            let night = common_sense::hours_of(context).is_some_and(|h| common_sense::is_night(&h));
            match sight.kind {
                _ if context.weather == Some(Weather::Wet) => {
                    sight.indoor.then_some(Reason::IndoorsInRain)
                }
                Beach => common_sense::month_of(guide, context)
                    .is_some_and(warm)
                    .then_some(Reason::BeachWeather),
                kind => {
                    (night && common_sense::shines_at_night(kind)).then_some(Reason::GoodAtNight)
                }
            }
        })
    }

    fn busier(&self, sight: usize) -> Option<Reason> {
        let place = &self.ranker.evidence.as_ref()?.places[sight];
        let focus = self.focus.observed.as_ref()?;
        let lifts = Facet::VARIANTS.iter().map(|&facet| (facet, focus.lift(&place.lifts, facet)));
        let (facet, lift) = lifts.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (place.counts?.visitors >= OBSERVED_VISITORS && lift >= BUSIER_LIFT)
            .then(|| Reason::Busier { facet, percent: percent(lift - 1.0) })
    }

    fn renown(&self, sight: usize) -> Option<Reason> {
        let Ranker { guide, evidence, popularity, .. } = self.ranker;
        let fame = guide.sights[sight].fame;
        let behaviour = evidence.as_ref().map(|evidence| evidence.behaviour);
        let went = behaviour.and_then(|b| Some(b.visitors(sight)? as f32 / b.tourists as f32));
        let well_known = popularity[sight] >= self.ranker.popularity_at(WELL_KNOWN);
        match went.map(percent) {
            None if fame.is_none() => None,
            Some(percent @ OFTEN_PERCENT..) => Some(Reason::Popular { percent }),
            _ if fame >= Some(WORLD_FAME) => Some(Reason::WorldFamous),
            _ if well_known => Some(Reason::Highlight),
            _ if self.request.hidden_gems > 0.0 => Some(Reason::HiddenGem),
            percent => {
                percent.filter(|&percent| percent > 0).map(|percent| Reason::Popular { percent })
            }
        }
    }
}

fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}
