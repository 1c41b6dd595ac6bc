//! A quantile forest of extremely randomised trees. It answers with the median stay of the
//! observed places that share its leaves, so it never leaves the range of what was observed.

use fastrand::Rng;

use super::surroundings::Features;

/// More trees steady the answer and slow the fit.
const TREES: usize = 300;
/// Smaller leaves help within a known country and harm in a new one.
const LEAST_LEAF: usize = 3;
/// The random cuts tried at each branch. More make the trees alike.
const CUTS_TRIED: usize = 12;

#[derive(Clone)]
pub(super) struct Example {
    pub features: Features,
    pub nights: f64,
}

pub(super) struct Forest {
    /// In rising order, and leaves hold indices into it.
    nights: Vec<f64>,
    trees: Vec<Tree>,
}

enum Tree {
    Leaf(Vec<usize>),
    Branch { feature: usize, cut: f64, sides: Box<[Tree; 2]> },
}

impl Forest {
    /// There must be at least one example.
    pub fn fit(mut examples: Vec<Example>) -> Self {
        examples.sort_by(|a, b| a.nights.total_cmp(&b.nights));
        let nights: Vec<f64> = examples.iter().map(|example| example.nights).collect();
        let logs = nights.iter().map(|&nights| libm::log(nights)).collect();
        let mut grower = Grower { examples: &examples, logs, random: Rng::with_seed(0) };
        let trees = (0..TREES).map(|_| grower.grow((0..examples.len()).collect())).collect();
        Self { nights, trees }
    }

    pub fn predict(&self, features: &Features) -> f64 {
        let mut weights = vec![0.0; self.nights.len()];
        for leaf in self.trees.iter().map(|tree| tree.leaf(features)) {
            leaf.iter().for_each(|&example| weights[example] += 1.0 / leaf.len() as f64);
        }
        let mut below = 0.0;
        let median = weights.iter().position(|weight| {
            below += weight;
            below >= TREES as f64 / 2.0
        });
        self.nights[median.unwrap_or(0)]
    }
}

impl Tree {
    fn leaf(&self, features: &Features) -> &[usize] {
        match self {
            Self::Leaf(examples) => examples,
            Self::Branch { feature, cut, sides } => {
                sides[usize::from(features[*feature] > *cut)].leaf(features)
            }
        }
    }
}

struct Grower<'a> {
    examples: &'a [Example],
    /// Cuts are judged on logarithms, so that a few very long stays do not decide them.
    logs: Vec<f64>,
    random: Rng,
}

impl Grower<'_> {
    fn grow(&mut self, members: Vec<usize>) -> Tree {
        let cuts = (0..CUTS_TRIED).filter_map(|_| self.random_cut(&members));
        let Some((_, feature, cut)) = cuts.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return Tree::Leaf(members);
        };
        let (low, high) =
            members.iter().partition(|&&at| self.examples[at].features[feature] <= cut);
        Tree::Branch { feature, cut, sides: Box::new([self.grow(low), self.grow(high)]) }
    }

    /// A cut's merit, feature and place. `None` if it leaves too few on one side.
    fn random_cut(&mut self, members: &[usize]) -> Option<(f64, usize, f64)> {
        let feature = self.random.u32(..self.examples[0].features.len() as u32) as usize;
        let values = members.iter().map(|&at| self.examples[at].features[feature]);
        let (least, most) = (values.clone().reduce(f64::min)?, values.clone().reduce(f64::max)?);
        let cut = least + self.random.f64() * (most - least);
        let mut sides = [(0, 0.0); 2];
        for (value, &at) in values.zip(members) {
            let (count, sum) = &mut sides[usize::from(value > cut)];
            *count += 1;
            *sum += self.logs[at];
        }
        let merit = sides.iter().map(|&(count, sum)| sum * sum / count as f64).sum();
        sides.iter().all(|&(count, _)| count >= LEAST_LEAF).then_some((merit, feature, cut))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_a_planted_step_among_noise_and_ignores_outliers() {
        let mut random = Rng::with_seed(1);
        let mut example = |index: usize| {
            let features: Features = std::array::from_fn(|_| random.f64());
            let usual = if features[7] > 0.5 { 6.0 } else { 2.0 };
            Example { features, nights: if index.is_multiple_of(20) { 30.0 } else { usual } }
        };
        let forest = Forest::fit((0..300).map(&mut example).collect());
        for (value, nights) in [(0.1, 2.0), (0.9, 6.0)] {
            let mut features = example(1).features;
            features[7] = value;
            assert_eq!(forest.predict(&features), nights);
        }
    }
}
