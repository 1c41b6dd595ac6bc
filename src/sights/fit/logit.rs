//! A conditional logit, fitted by Newton's method and drawn towards prior weights.

use std::{array, iter};

use wide::f32x8;

use crate::{
    pack::{MAX_WEIGHT, SIGNALS},
    sights::signals::Signals,
};

/// How firmly the prior weights hold. Lower lets a town with few tourists fit their whims; higher
/// keeps a large city from its own habits.
const PRIOR_PRECISION: f64 = 25.0;
const MAX_STEPS: usize = 12;
/// A step that promises less log-likelihood than this is the last. Chance alone gives about as much.
const SMALL_GAIN: f64 = SIGNALS as f64 / 2.0;
/// The curvature only sets a step's direction, so it is taken from about this many choices,
/// without their least likely alternatives. Fewer would need more steps.
const CURVATURE_CHOICES: usize = 1000;
const CURVATURE_RUN: usize = 12;
const NEGLIGIBLE_CHANCE: f32 = 0.003;
const LANES: usize = 8;
const TILE_ROWS: usize = 4;

pub struct Alternative {
    pub signals: Signals,
    /// How many sights it represents, where it was drawn at random.
    pub stands_for: f32,
}

pub struct Choice {
    /// The chosen ones first.
    pub alternatives: Vec<Alternative>,
    pub chosen: usize,
    pub weight: f32,
}

type Vector = [f64; SIGNALS];
type Matrix = [Vector; SIGNALS];

pub fn fit(choices: &[Choice], prior: &Signals) -> Signals {
    let mut best = Estimate::at(*prior, choices, prior);
    let mut length = 1.0;
    for _ in 0..MAX_STEPS {
        let step = solve(best.curvature, best.slope);
        let promised: f64 = step.iter().zip(best.slope).map(|(step, slope)| step * slope).sum();
        let weights = array::from_fn(|at| {
            (best.weights[at] + (length * step[at]) as f32).clamp(-MAX_WEIGHT, MAX_WEIGHT)
        });
        // So near the peak a step is safe, and needs no pass over the choices to confirm it.
        if length * promised / 2.0 < SMALL_GAIN {
            return weights;
        }
        let tried = Estimate::at(weights, choices, prior);
        if tried.log_posterior > best.log_posterior {
            (best, length) = (tried, 1.0);
        } else {
            length /= 3.0;
        }
    }
    best.weights
}

struct Estimate {
    weights: Signals,
    log_posterior: f64,
    slope: Vector,
    curvature: Matrix,
}

impl Estimate {
    fn at(weights: Signals, choices: &[Choice], prior: &Signals) -> Self {
        let apart: Vector = array::from_fn(|at| f64::from(weights[at] - prior[at]));
        let mut estimate = Self {
            weights,
            log_posterior: -PRIOR_PRECISION / 2.0 * apart.iter().map(|d| d * d).sum::<f64>(),
            slope: apart.map(|apart| -PRIOR_PRECISION * apart),
            curvature: [[0.0; SIGNALS]; SIGNALS],
        };
        (0..SIGNALS).for_each(|at| estimate.curvature[at][at] = PRIOR_PRECISION);
        let stride = choices.len().div_ceil(CURVATURE_CHOICES);
        for (index, choice) in choices.iter().enumerate() {
            let (chances, expected) = estimate.add_slope(choice);
            // In runs, as a tour's early and late choices take turns and differ.
            if (index / CURVATURE_RUN).is_multiple_of(stride) {
                estimate.add_curvature(choice, &chances, &expected, stride as f32);
            }
        }
        estimate
    }

    /// Returns each alternative's chance, and the signals to expect from those.
    // Not inlined, so that browsers optimise it during the first pass.
    #[inline(never)]
    fn add_slope(
        &mut self,
        Choice { alternatives, chosen, weight }: &Choice,
    ) -> (Vec<f32>, Signals) {
        let mut chances: Vec<f32> =
            alternatives.iter().map(|a| dot(&a.signals, &self.weights)).collect();
        let top = chances.iter().copied().fold(f32::MIN, f32::max);
        for (chance, alternative) in chances.iter_mut().zip(alternatives) {
            *chance = alternative.stands_for * libm::expf(*chance - top);
        }
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);

        let expected = weighted_sum(alternatives, chances.iter().copied());
        let observed = weighted_sum(alternatives, iter::repeat_n(1.0 / *chosen as f32, *chosen));
        let likelihood = dot(&observed, &self.weights) - top - libm::logf(total);
        self.log_posterior += f64::from(weight * likelihood);
        for (at, slope) in self.slope.iter_mut().enumerate() {
            *slope += f64::from(weight * (observed[at] - expected[at]));
        }
        (chances, expected)
    }

    /// Fills the lower triangle, which is all that [`solve`] reads.
    #[inline(never)]
    fn add_curvature(&mut self, choice: &Choice, chances: &[f32], expected: &Signals, times: f32) {
        let likely = choice.alternatives.iter().zip(chances).filter(|a| *a.1 > NEGLIGIBLE_CHANCE);
        let spread: Vec<(Signals, f32)> = likely
            .map(|(a, &chance)| (array::from_fn(|at| a.signals[at] - expected[at]), chance))
            .collect();
        // A tile's sums stay in registers while the alternatives go by.
        for top in (0..SIGNALS).step_by(TILE_ROWS) {
            for left in (0..=top).step_by(LANES) {
                let mut sums = [f32x8::ZERO; TILE_ROWS];
                for (apart, chance) in &spread {
                    let columns = lanes(apart)[left / LANES];
                    for (sum, by) in sums.iter_mut().zip(&apart[top..][..TILE_ROWS]) {
                        *sum += columns * (by * chance);
                    }
                }
                for (row, sums) in self.curvature[top..].iter_mut().zip(sums) {
                    for (total, sum) in row[left..].iter_mut().zip(sums.to_array()) {
                        *total += f64::from(times * choice.weight * sum);
                    }
                }
            }
        }
    }
}

type Lanes = [f32x8; SIGNALS / LANES];

#[inline(always)]
fn lanes(signals: &Signals) -> Lanes {
    array::from_fn(|at| f32x8::from_array(signals.as_chunks().0[at]))
}

/// The order of the sum is spelt out, so that it is the same on every processor.
#[inline(always)]
fn dot(a: &Signals, b: &Signals) -> f32 {
    let products = lanes(a).into_iter().zip(lanes(b)).map(|(a, b)| a * b);
    let sums = products.fold(f32x8::ZERO, |sum, product| sum + product).to_array();
    let halves: [f32; 4] = array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

fn weighted_sum(alternatives: &[Alternative], weights: impl Iterator<Item = f32>) -> Signals {
    let mut sums = Lanes::default();
    for (alternative, weight) in alternatives.iter().zip(weights) {
        let signals = lanes(&alternative.signals);
        sums = array::from_fn(|at| sums[at] + signals[at] * weight);
    }
    let sums = sums.map(|lanes| lanes.to_array());
    array::from_fn(|at| sums.as_flattened()[at])
}

/// Solves `matrix · x = vector` by Cholesky's method, for a positive definite matrix.
fn solve(mut matrix: Matrix, mut vector: Vector) -> Vector {
    for row in 0..SIGNALS {
        for column in 0..=row {
            let known: f64 = (0..column).map(|at| matrix[row][at] * matrix[column][at]).sum();
            let left = matrix[row][column] - known;
            matrix[row][column] =
                if row == column { left.sqrt() } else { left / matrix[column][column] };
        }
        let known: f64 = (0..row).map(|at| matrix[row][at] * vector[at]).sum();
        vector[row] = (vector[row] - known) / matrix[row][row];
    }
    for row in (0..SIGNALS).rev() {
        let known: f64 = (row + 1..SIGNALS).map(|at| matrix[at][row] * vector[at]).sum();
        vector[row] = (vector[row] - known) / matrix[row][row];
    }
    vector
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A choice between a sight whose first signal is 1 and `others` whose signals are all 0.
    fn choice(marked_one_wins: bool, others: f32) -> Choice {
        let marked =
            Alternative { signals: array::from_fn(|at| f32::from(at == 0)), stands_for: 1.0 };
        let plain = Alternative { signals: [0.0; SIGNALS], stands_for: others };
        let alternatives = if marked_one_wins { vec![marked, plain] } else { vec![plain, marked] };
        Choice { alternatives, chosen: 1, weight: 100.0 }
    }

    #[test]
    fn a_sight_chosen_as_often_as_three_others_together_gets_three_times_their_odds() {
        let choices: Vec<Choice> = (0..1000).map(|turn| choice(turn % 2 == 0, 3.0)).collect();
        let weights = fit(&choices, &[0.0; SIGNALS]);
        assert!((weights[0] - 3.0_f32.ln()).abs() < 0.01, "{}", weights[0]);
    }

    #[test]
    fn with_nothing_to_learn_from_the_prior_stands() {
        assert_eq!(fit(&[], &[0.3; SIGNALS]), [0.3; SIGNALS]);
    }
}
