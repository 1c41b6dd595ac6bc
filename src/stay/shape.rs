//! How individual stays spread around a place's mean, and how party and month shift it.

use super::Party;

/// The share of individual stays that a range is meant to hold.
const RANGE_SHARE: f64 = 0.75;
/// Longer stays are too rare to bear on a range, even at the longest mean that a pack allows.
const LONGEST_NIGHTS: usize = 250;
/// Three equally likely points of a normal error, in standard deviations.
const ERROR_POINTS: [f64; 3] = [-1.225, 0.0, 1.225];

/// Figures computed from the sources. A test that has the sources checks [`Shape::FITTED`].
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Shape {
    /// Nights after the first are negative binomial, with this size. Smaller spreads wider.
    pub dispersion: f64,
    /// The standard deviation of the logarithm of a modelled mean's error.
    pub model_error: f64,
    /// The median of the observed places' means.
    pub general_mean: f32,
    /// Each party's mean stay against everyone's, in the order of [`Party`].
    pub parties: [f32; 3],
    /// Each month's mean stay against the year's, January first, in a city.
    pub city_months: [f32; 12],
    /// The same at a northern resort with a beach season.
    pub resort_months: [f32; 12],
}

impl Shape {
    pub const FITTED: Self = Self {
        dispersion: 2.3,
        model_error: 0.29,
        general_mean: 2.21,
        parties: [0.78, 1.06, 1.01],
        city_months: [0.96, 0.99, 1.03, 1.03, 0.96, 0.96, 1.04, 1.07, 0.95, 0.96, 1.0, 1.02],
        resort_months: [0.65, 0.73, 0.89, 0.91, 1.02, 1.29, 1.25, 1.25, 1.25, 0.92, 0.85, 0.75],
    };

    pub(super) fn party(&self, party: Party) -> f32 {
        self.parties[party as usize]
    }

    /// The chance of each length of stay from one night up, where the mean is known.
    pub fn chances(&self, mean_nights: f64) -> impl Iterator<Item = f64> + use<> {
        let (size, extra) = (self.dispersion, (mean_nights - 1.0).max(0.0));
        let go_on = extra / (size + extra);
        (0..LONGEST_NIGHTS).scan(libm::pow(1.0 - go_on, size), move |next, extra| {
            let chance = *next;
            *next *= go_on * (size + extra as f64) / (extra as f64 + 1.0);
            Some(chance)
        })
    }

    /// The shortest range of whole nights that holds three stays in four. Of two such, the
    /// fuller. An estimated mean widens it by the model's own error.
    pub fn range(&self, mean_nights: f64, estimated: bool) -> (u8, u8) {
        let errors: &[f64] = if estimated { &ERROR_POINTS } else { &[0.0] };
        let mut chances = [0.0; LONGEST_NIGHTS];
        for error in errors {
            let mean = mean_nights * libm::exp(error * self.model_error);
            let share = self.chances(mean).map(|chance| chance / errors.len() as f64);
            chances.iter_mut().zip(share).for_each(|(sum, chance)| *sum += chance);
        }
        // The chances rise to one peak and fall, so the range grows from it to the likelier side.
        let likelier = |best: usize, at: usize| if chances[at] > chances[best] { at } else { best };
        let peak = (0..LONGEST_NIGHTS).fold(0, likelier);
        let (mut low, mut high, mut held) = (peak, peak, chances[peak]);
        while held < RANGE_SHARE && high + 1 < LONGEST_NIGHTS {
            if low > 0 && chances[low - 1] >= chances[high + 1] {
                low -= 1;
                held += chances[low];
            } else {
                high += 1;
                held += chances[high];
            }
        }
        (low as u8 + 1, high as u8 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_sum_to_one_and_keep_the_mean() {
        for mean in [1.0, 1.4, 3.0, 9.5] {
            let chances: Vec<f64> = Shape::FITTED.chances(mean).collect();
            let nights: f64 = chances.iter().zip(1..).map(|(p, n)| p * f64::from(n)).sum();
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            assert!((nights - mean).abs() < 1e-6);
        }
    }

    #[test]
    fn no_shorter_range_holds_three_stays_in_four() {
        for tenths in 10..=150 {
            let mean = f64::from(tenths) / 10.0;
            let chances: Vec<f64> = Shape::FITTED.chances(mean).collect();
            let (low, high) = Shape::FITTED.range(mean, false);
            let held = &chances[usize::from(low) - 1..usize::from(high)];
            assert!(held.iter().sum::<f64>() >= RANGE_SHARE);
            if held.len() > 1 {
                let mut shorter = chances.windows(held.len() - 1);
                assert!(shorter.all(|range| range.iter().sum::<f64>() < RANGE_SHARE), "{mean}");
            }
        }
    }
}
