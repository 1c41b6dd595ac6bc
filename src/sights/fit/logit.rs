//! A conditional logit, fitted by Newton's method and drawn towards prior weights.

use std::array;

use crate::{
    pack::{MAX_WEIGHT, SIGNALS},
    sights::signals::Signals,
};

/// How firmly the prior weights hold. Lower lets a town with few tourists fit their whims; higher
/// keeps a large city from its own habits.
const PRIOR_PRECISION: f64 = 25.0;
const MAX_STEPS: usize = 12;
/// A step that promises less log-likelihood than this changes no list.
const ENOUGH_GAIN: f64 = 0.5;
/// The curvature only sets a step's direction, so it is taken from about this many choices,
/// without their least likely alternatives. Fewer would need more steps.
const CURVATURE_CHOICES: usize = 1000;
const NEGLIGIBLE_CHANCE: f32 = 0.003;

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
        if length * promised / 2.0 < ENOUGH_GAIN {
            break;
        }
        let weights = array::from_fn(|at| {
            (best.weights[at] + (length * step[at]) as f32).clamp(-MAX_WEIGHT, MAX_WEIGHT)
        });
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
            if index % stride == 0 {
                estimate.add_curvature(choice, &chances, &expected, stride as f32);
            }
        }
        estimate
    }

    /// Returns each alternative's chance, and the signals to expect from those.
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

        let (mut expected, mut observed) = ([0.0; SIGNALS], [0.0; SIGNALS]);
        for (chance, alternative) in chances.iter_mut().zip(alternatives) {
            *chance /= total;
            add_scaled(&mut expected, &alternative.signals, *chance);
        }
        for alternative in &alternatives[..*chosen] {
            add_scaled(&mut observed, &alternative.signals, 1.0 / *chosen as f32);
        }
        let likelihood = dot(&observed, &self.weights) - top - libm::logf(total);
        self.log_posterior += f64::from(weight * likelihood);
        for (at, slope) in self.slope.iter_mut().enumerate() {
            *slope += f64::from(weight * (observed[at] - expected[at]));
        }
        (chances, expected)
    }

    fn add_curvature(&mut self, choice: &Choice, chances: &[f32], expected: &Signals, times: f32) {
        let mut spread = [[0.0; SIGNALS]; SIGNALS];
        for (alternative, &chance) in choice.alternatives.iter().zip(chances) {
            if chance > NEGLIGIBLE_CHANCE {
                let apart: Signals = array::from_fn(|at| alternative.signals[at] - expected[at]);
                for (row, by) in spread.iter_mut().zip(apart) {
                    add_scaled(row, &apart, by * chance);
                }
            }
        }
        for (sum, spread) in self.curvature.as_flattened_mut().iter_mut().zip(spread.as_flattened())
        {
            *sum += f64::from(times * choice.weight * spread);
        }
    }
}

fn dot(a: &Signals, b: &Signals) -> f32 {
    // Four sums side by side, which the compiler can keep in one register.
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        sums = array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

fn add_scaled(sums: &mut Signals, values: &Signals, scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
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
