//! Choices to learn from. Each tourist's signals come from counts that leave that tourist out, as
//! they will for a real traveller; otherwise rare links would look far better than they are.

use fastrand::Rng;

use super::{
    count::count,
    logit::{Alternative, Choice},
    tour::Tour,
};
use crate::{
    import::parallel,
    pack::Sight,
    sights::{
        Goal, evidence::Evidence, popularity::highest_first, signals::Walk, timing::distinct,
    },
};

const FOLDS: usize = 5;
/// The choices for each goal. Time and memory grow in step with it, and accuracy no longer does.
const MAX_CHOICES: usize = 6000;
/// Each choice weighs so many of the most popular sights, of those that often follow the last
/// stop, and of all the others drawn at random.
const POPULAR: usize = 24;
const FOLLOWERS: usize = 16;
const DRAWN: usize = 24;
const SAMPLING_SEED: u64 = 2;

/// The choices for [`Goal::Next`] and for [`Goal::Rest`].
pub fn cross_fitted(sights: &[Sight], tours: &[Tour], min_tourists: u32) -> [Vec<Choice>; 2] {
    let mut choices = [Vec::new(), Vec::new()];
    let mut random = Rng::with_seed(SAMPLING_SEED);
    let mut recorded = vec![false; sights.len()];
    tours.iter().flat_map(|tour| &tour.arrivals).for_each(|at| recorded[at.sight as usize] = true);
    for fold in 0..FOLDS {
        if choices.iter().all(|choices| choices.len() >= MAX_CHOICES) {
            break;
        }
        let others = tours.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let others: Vec<&Tour> = others.map(|(_, tour)| tour).collect();
        let behaviour = count(sights.len(), &others, min_tourists);
        let Some(evidence) = Evidence::new(sights, &behaviour) else { continue };
        let sampler = Sampler::new(&evidence, &recorded);
        let mut moments = [Vec::new(), Vec::new()];
        for tour in tours.iter().skip(fold).step_by(FOLDS) {
            for (at, goal) in [Goal::Next, Goal::Rest].into_iter().enumerate() {
                let cuts = cuts(tour.arrivals.len(), goal);
                // A long tour gives more choices, but they are not independent.
                let weight = 1.0 / (cuts.len() as f32).sqrt();
                let room = MAX_CHOICES - choices[at].len() - moments[at].len();
                moments[at].extend(cuts.into_iter().take(room).map(|cut| {
                    let first_drawn = random.u32(..sampler.stride() as u32) as usize;
                    Moment { tour, cut, goal, weight, first_drawn }
                }));
            }
        }
        for (choices, moments) in choices.iter_mut().zip(moments) {
            choices.extend(parallel::map(moments, |moment| sampler.choice(moment)));
        }
    }
    choices
}

/// How many of a tour's sights are known at each moment that becomes a choice.
fn cuts(length: usize, goal: Goal) -> Vec<usize> {
    let (mut cuts, least_left) = match goal {
        Goal::Next => (vec![length / 4, length / 2, 3 * length / 4], 1),
        Goal::Rest => (vec![length / 3, length / 2, 2 * length / 3], 2),
    };
    cuts.retain(|&cut| cut > 0 && cut + least_left <= length);
    cuts.dedup();
    cuts
}

/// A point in a tour that becomes a choice.
struct Moment<'a> {
    tour: &'a Tour,
    cut: usize,
    goal: Goal,
    weight: f32,
    /// Sights are drawn evenly spaced from this random start, so that each is as likely.
    first_drawn: usize,
}

struct Sampler<'a> {
    evidence: &'a Evidence<'a>,
    /// By sight: nobody was recorded there although many are thought to go. That it is never
    /// chosen teaches nothing.
    unmeasured: Vec<bool>,
    popular: Vec<usize>,
    /// By sight.
    followers: Vec<Vec<usize>>,
}

impl<'a> Sampler<'a> {
    fn new(evidence: &'a Evidence<'a>, recorded: &[bool]) -> Self {
        let many = evidence.behaviour.min_tourists as f32;
        let places = evidence.places.iter().zip(recorded);
        let unmeasured: Vec<bool> =
            places.map(|(place, seen)| !seen && place.visitors >= many).collect();
        let popularity: Vec<f32> = evidence.places.iter().map(|place| place.popularity).collect();
        let followers = evidence.places.iter().map(|place| {
            let links = place.counts.map_or(&[][..], |counts| &counts.links);
            let soon_after: Vec<f32> = links.iter().map(|link| link.soon_after as f32).collect();
            let most = highest_first(&soon_after).into_iter().take(FOLLOWERS);
            most.filter(|&at| soon_after[at] > 0.0).map(|at| links[at].to as usize).collect()
        });
        let popular = highest_first(&popularity).into_iter().filter(|&sight| !unmeasured[sight]);
        let popular = popular.take(POPULAR).collect();
        Self { evidence, unmeasured, popular, followers: followers.collect() }
    }

    fn stride(&self) -> usize {
        self.evidence.places.len().div_ceil(DRAWN)
    }

    fn choice(&self, Moment { tour, cut, goal, weight, first_drawn }: Moment) -> Choice {
        let (known, later) = tour.arrivals.split_at(cut);
        let chosen = if goal == Goal::Next { &later[..1] } else { later };
        let history: Vec<usize> = known.iter().map(|arrival| arrival.sight as usize).collect();
        let contexts = distinct(chosen.iter().map(|a| a.context(self.evidence.southern)));
        let walk = Walk::new(self.evidence, &history, None, goal, &contexts);
        let walk = walk.expect("a cut leaves at least one stop");

        let mut listed = history.clone();
        let chosen_sights = chosen.iter().map(|arrival| arrival.sight as usize);
        let likely = self.popular.iter().chain(&self.followers[history[cut - 1]]).copied();
        for sight in chosen_sights.chain(likely) {
            if !listed.contains(&sight) {
                listed.push(sight);
            }
        }
        let stride = self.stride();
        let drawn = (first_drawn..self.evidence.places.len())
            .step_by(stride)
            .filter(|&sight| !self.unmeasured[sight] && !listed.contains(&sight));
        let alternative =
            |sight, stands_for| Alternative { signals: walk.signals(sight), stands_for };
        let certain = listed[cut..].iter().map(|&sight| alternative(sight, 1.0));
        let mut alternatives = Vec::with_capacity(listed.len() - cut + DRAWN);
        alternatives.extend(certain.chain(drawn.map(|sight| alternative(sight, stride as f32))));
        Choice { alternatives, chosen: chosen.len(), weight }
    }
}
