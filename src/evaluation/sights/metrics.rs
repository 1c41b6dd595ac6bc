//! How good one list is.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The share of the hidden locations that the list holds. With a list as long as they are
    /// many, this is precision; with one hidden location, a hit or a miss.
    pub accuracy: f64,
    /// The precision at each hit, averaged over the hits, as the paper does. Zero without a hit.
    pub average_precision: f64,
}

impl Outcome {
    pub fn of(list: &[usize], hidden: &[usize]) -> Self {
        let (mut hits, mut precisions) = (0.0, 0.0);
        for (rank, _) in (1..).zip(list).filter(|(_, sight)| hidden.contains(sight)) {
            hits += 1.0;
            precisions += hits / f64::from(rank);
        }
        let average_precision = if hits > 0.0 { precisions / hits } else { 0.0 };
        Self { accuracy: hits / hidden.len() as f64, average_precision }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hits_in_first_and_fourth_place_average_one_and_a_half() {
        let outcome = Outcome::of(&[1, 8, 9, 2], &[1, 2, 3, 4]);
        assert_eq!(outcome, Outcome { accuracy: 0.5, average_precision: 0.75 });
    }

    #[test]
    fn a_list_without_a_hit_scores_nothing() {
        assert_eq!(Outcome::of(&[8, 9], &[1]), Outcome { accuracy: 0.0, average_precision: 0.0 });
    }
}
