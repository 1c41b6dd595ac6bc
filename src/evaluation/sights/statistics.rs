//! Means and paired comparisons, with 95% intervals from the normal approximation.

use serde::{Deserialize, Serialize};

/// With fewer cases the approximation would promise too much, so no interval is given.
const LEAST_CASES: usize = 30;
const STANDARD_ERRORS_95: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: f64,
    /// Half the interval's width.
    pub margin: Option<f64>,
}

/// How much better one ranker did than another on the same cases.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gain {
    /// As a share of the other's mean: 0.1 is a tenth better.
    pub relative: f64,
    /// Half the interval's width.
    pub margin: f64,
    /// Two-sided, from the paired test of the differences.
    pub p_value: f64,
}

impl Estimate {
    pub fn of(values: &[f64]) -> Self {
        let margin =
            (values.len() >= LEAST_CASES).then(|| STANDARD_ERRORS_95 * standard_error(values));
        Self { mean: mean(values), margin }
    }
}

impl Gain {
    /// `None` for too few cases, or a baseline that never scored.
    pub fn of(values: &[f64], baseline: &[f64]) -> Option<Self> {
        if values.len() < LEAST_CASES || mean(baseline) == 0.0 {
            return None;
        }
        let beyond = |times: f64| -> Vec<f64> {
            values.iter().zip(baseline).map(|(value, base)| value - times * base).collect()
        };
        let ratio = mean(values) / mean(baseline);
        let (difference, error) = (mean(&beyond(1.0)).abs(), standard_error(&beyond(1.0)));
        let errors = if difference == 0.0 { 0.0 } else { difference / error };
        Some(Self {
            relative: ratio - 1.0,
            // The delta method, for a ratio of paired means.
            margin: STANDARD_ERRORS_95 * standard_error(&beyond(ratio)) / mean(baseline),
            p_value: libm::erfc(errors / std::f64::consts::SQRT_2),
        })
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn standard_error(values: &[f64]) -> f64 {
    let (mean, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    (squares / (count - 1.0) / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fifty_hits_in_a_hundred_are_a_half_give_or_take_a_tenth() {
        let Estimate { mean, margin } = Estimate::of(&[0.0, 1.0].repeat(50));
        assert_eq!(mean, 0.5);
        assert!((margin.unwrap() - 1.96 * (0.25_f64 / 99.0).sqrt()).abs() < 1e-12);
    }

    #[test]
    fn equal_rankers_differ_by_nothing_and_few_cases_prove_nothing() {
        let values = [0.0, 1.0].repeat(50);
        assert_eq!(
            Gain::of(&values, &values),
            Some(Gain { relative: 0.0, margin: 0.0, p_value: 1.0 })
        );
        assert_eq!(Gain::of(&values[..20], &values[..20]), None);
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_true_gain_and_one_test_in_twenty_errs() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut held, mut false_alarms) = (0, 0);
        for _ in 0..1000 {
            let ease: Vec<f64> = (0..400).map(|_| 0.6 * random.f64()).collect();
            let mut hits = |skill: f64| -> Vec<f64> {
                ease.iter().map(|ease| f64::from(random.f64() < skill * ease)).collect()
            };
            let (baseline, equal, better) = (hits(1.0), hits(1.0), hits(1.2));
            let gain = Gain::of(&better, &baseline).unwrap();
            held += u32::from((gain.relative - 0.2).abs() <= gain.margin);
            false_alarms += u32::from(Gain::of(&equal, &baseline).unwrap().p_value < 0.05);
        }
        assert!((930..=970).contains(&held), "{held}");
        assert!((30..=70).contains(&false_alarms), "{false_alarms}");
    }
}
