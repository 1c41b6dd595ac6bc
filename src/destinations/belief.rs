//! The belief about a traveller: a population of guesses, updated one step at a time by
//! sequential Monte Carlo with Metropolis moves (Gilks and Berzuini's resample-move).

use fastrand::Rng;

use super::{
    Answer, Figures, MAX_AMONG, Step,
    evidence::Evidence,
    feature::FEATURES,
    prior::Genes,
    table::{Row, Table},
    wants::Wants,
};
use crate::pack::{Catalogue, DestinationId};

/// More guesses choose slightly better cards, and every round takes longer in proportion.
const GUESSES: usize = 768;
/// Fresh guesses tried at each step, in case the traveller has changed their mind.
const NEWCOMERS: usize = 256;
/// The chance of that at each step. Higher follows a change sooner and forgets more.
const CHANGE_OF_MIND: f64 = 0.02;
/// The losses that one step may compute on moves. It sets the time that a link takes to open.
const WORK_PER_STEP: usize = 70_000;
/// Reading a guess from its genes takes about as long as this many losses.
const WORK_PER_GUESS: usize = 10;
/// The share of guesses that take a place as their ideal after "like this" and "loved it".
const LIKE_SHARE: f32 = 0.95;
const LOVED_SHARE: f32 = 0.5;

#[derive(Clone, Copy)]
struct Particle {
    genes: Genes,
    /// The step at which the traveller came to want this. Earlier ones do not count.
    since: usize,
    /// An index into the belief's examples.
    example: Option<usize>,
    /// Of the steps that count.
    likelihood: f64,
}

/// A guess as the rest of a round uses it.
pub(super) struct Guess {
    pub wants: Wants,
    pub since: usize,
    /// The guesses' weights sum to 1.
    pub weight: f32,
}

#[derive(Clone)]
pub(super) struct Belief {
    rng: Rng,
    particles: Vec<Particle>,
    /// One for each step.
    evidence: Vec<Evidence>,
    examples: Vec<Row>,
    ignored: [bool; FEATURES],
}

impl Belief {
    pub fn new(seed: u32) -> Self {
        let mut rng = Rng::with_seed(seed.into());
        let particles = (0..GUESSES).map(|_| Particle::random(&mut rng, 0)).collect();
        let (evidence, examples) = (Vec::new(), Vec::new());
        Self { rng, particles, evidence, examples, ignored: [false; FEATURES] }
    }

    pub fn steps(&self) -> usize {
        self.evidence.len()
    }

    pub fn ignored(&self) -> [bool; FEATURES] {
        self.ignored
    }

    pub fn guesses(&self, table: &Table) -> Vec<Guess> {
        let twins = self.particles.chunk_by(|a, b| a.genes == b.genes && a.example == b.example);
        let guess = |twins: &[Particle]| Guess {
            wants: self.wants(&twins[0], table),
            since: twins[0].since,
            weight: twins.len() as f32 / GUESSES as f32,
        };
        twins.map(guess).collect()
    }

    pub fn learn(&mut self, step: &Step, catalogue: &Catalogue, table: &Table) {
        let row = |id: DestinationId| {
            catalogue.get(id).map(|place| table.row_of(&Figures::of(place, step.month)))
        };
        let ignored = self.ignored;
        let evidence = match &step.answer {
            Answer::Chose { place, among } => row(*place).map(|chosen| {
                let others = among.iter().take(MAX_AMONG).filter(|&other| other != place);
                Evidence::Pick(chosen, others.filter_map(|&other| row(other)).collect())
            }),
            Answer::Critique(critique) => {
                critique.wishes.iter().for_each(|wish| self.ignored[wish.feature as usize] = false);
                let than = critique.than.and_then(row).unwrap_or(table.average);
                Some(Evidence::Critique(than, critique.clone()))
            }
            Answer::NotThis(place) => row(*place).map(Evidence::Rejection),
            Answer::Loved(place) => self.adopt(row(*place), LOVED_SHARE),
            Answer::Like(place) => self.adopt(row(*place), LIKE_SHARE),
            Answer::Indifferent(feature) => {
                self.ignored[*feature as usize] = true;
                for evidence in &mut self.evidence {
                    if let Evidence::Critique(_, critique) = evidence {
                        critique.forget(*feature);
                    }
                }
                None
            }
        };
        if evidence.is_none() || ignored != self.ignored {
            for at in 0..GUESSES {
                self.particles[at].likelihood = self.likelihood(&self.particles[at], table);
            }
        }
        if let Some(evidence) = &evidence {
            self.resample(evidence, table);
        }
        self.evidence.push(evidence.unwrap_or(Evidence::Nothing));
        self.shake(table);
    }

    /// Moves the ideal of a share of the guesses to a place. Weighing alone would leave too few
    /// that resemble it in every feature.
    fn adopt(&mut self, place: Option<Row>, share: f32) -> Option<Evidence> {
        self.examples.push(place?);
        for particle in &mut self.particles {
            if self.rng.f32() < share {
                particle.example = Some(self.examples.len() - 1);
            }
        }
        None
    }

    fn wants(&self, particle: &Particle, table: &Table) -> Wants {
        let example = particle.example.map(|example| &self.examples[example]);
        particle.genes.wants(table, example, &self.ignored)
    }

    fn likelihood(&self, particle: &Particle, table: &Table) -> f64 {
        let wants = self.wants(particle, table);
        let mut likelihood = 1.0;
        for evidence in &self.evidence[particle.since..] {
            likelihood *= f64::from(evidence.likelihood(&wants));
        }
        likelihood
    }

    /// Draws a new population in proportion to how well each guess foresaw the evidence.
    fn resample(&mut self, evidence: &Evidence, table: &Table) {
        let mut pool = std::mem::take(&mut self.particles);
        let now = self.steps();
        pool.extend((0..NEWCOMERS).map(|_| Particle::random(&mut self.rng, now)));
        let newcomer = CHANGE_OF_MIND * GUESSES as f64 / NEWCOMERS as f64;
        let mut total = 0.0;
        let mut running_totals = Vec::with_capacity(pool.len());
        for particle in &mut pool {
            let likelihood = f64::from(evidence.likelihood(&self.wants(particle, table)));
            particle.likelihood *= likelihood;
            total += likelihood * if particle.since == now && now > 0 { newcomer } else { 1.0 };
            running_totals.push(total);
        }
        let (offset, mut at) = (self.rng.f64(), 0);
        for draw in 0..GUESSES {
            let mark = (draw as f64 + offset) * total / GUESSES as f64;
            while at + 1 < pool.len() && running_totals[at] < mark {
                at += 1;
            }
            self.particles.push(pool[at]);
        }
    }

    /// Spreads out the copies that resampling made, without changing what is believed.
    fn shake(&mut self, table: &Table) {
        let work = WORK_PER_GUESS + self.evidence.iter().map(Evidence::cost).sum::<usize>();
        let first = self.rng.u32(..GUESSES as u32) as usize;
        for turn in 0..WORK_PER_STEP / work {
            let at = (first + turn) % GUESSES;
            let current = self.particles[at];
            let mut proposal = Particle { genes: current.genes.mutated(&mut self.rng), ..current };
            proposal.likelihood = self.likelihood(&proposal, table);
            if proposal.likelihood >= current.likelihood * self.rng.f64() {
                self.particles[at] = proposal;
            }
        }
    }
}

impl Particle {
    fn random(rng: &mut Rng, since: usize) -> Self {
        Self { genes: Genes::random(rng), since, example: None, likelihood: 1.0 }
    }
}
