//! The belief about a traveller: a population of guesses, updated one step at a time by
//! sequential Monte Carlo with Metropolis moves (resample-move).

use fastrand::Rng;

use super::{
    Answer, Figures, MAX_AMONG, Step,
    evidence::{Choice, Complaint, Evidence, Stage},
    feature::FEATURES,
    prior::Genes,
    table::{Row, Table},
    wants::Wants,
};
use crate::pack::{Catalogue, DestinationId};

/// More guesses choose slightly better cards, and every round takes longer in proportion.
const GUESSES: usize = 400;
/// Fresh guesses tried at each step, in case the traveller has changed their mind.
const NEWCOMERS: usize = 128;
/// The chance of that at each step. Higher follows a change sooner and forgets more.
const CHANGE_OF_MIND: f64 = 0.02;
/// The losses that one step may compute on moves. More find the place a little sooner, and
/// links take longer to open in proportion.
const WORK_PER_STEP: usize = 170_000;
/// Reading a guess from its genes takes about as long as this many losses.
const WORK_PER_GUESS: usize = 8;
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
    /// Of the steps that count, for each [`Stage`].
    likelihoods: [f64; 2],
}

/// A guess as the rest of a round uses it. All are equally likely.
pub(super) struct Guess {
    pub wants: Wants,
    pub since: usize,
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
        let guess = |particle| Guess { wants: self.wants(particle, table), since: particle.since };
        self.particles.iter().map(guess).collect()
    }

    pub fn learn(&mut self, step: &Step, catalogue: &Catalogue, table: &Table) {
        let row = |id: DestinationId| {
            catalogue.get(id).map(|place| table.row_of(&Figures::of(place, step.month)))
        };
        let ignored = self.ignored;
        let evidence = match &step.answer {
            Answer::Chose { place, among } => row(*place).map(|chosen| {
                let others = among.iter().take(MAX_AMONG).filter(|&other| other != place);
                Evidence::Pick(Choice::new(chosen, others.filter_map(|&other| row(other))))
            }),
            Answer::Critique(critique) => {
                critique.wishes.iter().for_each(|wish| self.ignored[wish.feature as usize] = false);
                let than = critique.than.and_then(row).unwrap_or(table.average);
                Some(Evidence::Critique(Complaint::new(than, critique)))
            }
            Answer::NotThis(place) => row(*place).map(Evidence::Rejection),
            Answer::Loved(place) => self.adopt(row(*place), LOVED_SHARE),
            Answer::Like(place) => self.adopt(row(*place), LIKE_SHARE),
            Answer::Indifferent(feature) => {
                self.ignored[*feature as usize] = true;
                for evidence in &mut self.evidence {
                    if let Evidence::Critique(complaint) = evidence {
                        complaint.forget(*feature);
                    }
                }
                None
            }
        };
        if evidence.is_none() || ignored != self.ignored {
            for at in 0..GUESSES {
                let (wants, since) =
                    (self.wants(&self.particles[at], table), self.particles[at].since);
                self.particles[at].likelihoods = [Stage::Critiques, Stage::Picks]
                    .map(|stage| self.likelihood(&wants, since, stage, &mut 0));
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

    fn likelihood(&self, wants: &Wants, since: usize, stage: Stage, work: &mut usize) -> f64 {
        let mut likelihood = 1.0;
        for evidence in &self.evidence[since..] {
            if evidence.stage() == stage {
                likelihood *= f64::from(evidence.likelihood(wants));
                *work += evidence.cost();
            }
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
            particle.likelihoods[evidence.stage() as usize] *= likelihood;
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
        let (mut at, mut work) = (self.rng.u32(..GUESSES as u32) as usize, 0);
        while work < WORK_PER_STEP {
            at = (at + 1) % GUESSES;
            let has_example = self.particles[at].example.is_some();
            self.particles[at].genes.refresh(&mut self.rng, has_example);
            let current = self.particles[at];
            let genes = current.genes.mutated(&mut self.rng, has_example);
            let mut proposal = Particle { genes, ..current };
            let wants = self.wants(&proposal, table);
            work += WORK_PER_GUESS;
            // Critiques are quick to weigh and refuse most proposals, so they judge first.
            let accepted = [Stage::Critiques, Stage::Picks].into_iter().all(|stage| {
                let likelihood = self.likelihood(&wants, current.since, stage, &mut work);
                proposal.likelihoods[stage as usize] = likelihood;
                likelihood >= current.likelihoods[stage as usize] * f64::from(self.rng.f32())
            });
            if accepted {
                self.particles[at] = proposal;
            }
        }
    }
}

impl Particle {
    fn random(rng: &mut Rng, since: usize) -> Self {
        Self { genes: Genes::random(rng), since, example: None, likelihoods: [1.0; 2] }
    }
}
