//! The paper's twelve equations. Our copy of the paper lacks them, so they are reconstructed from
//! its prose. A ratio whose denominator is zero is zero.

fn ratio(numerator: f64, denominator: f64) -> f64 {
    if denominator > 0.0 { numerator / denominator } else { 0.0 }
}

/// 1. The Sørensen–Dice coefficient of two sets, from their sizes and that of their overlap.
pub fn dice(shared: f64, a: f64, b: f64) -> f64 {
    ratio(2.0 * shared, a + b)
}

/// 2. How rare a location is, from 0 (everyone went) to 1.
pub fn idf(tourists: usize, visitors: usize) -> f64 {
    let (tourists, visitors) = (tourists as f64, visitors.max(1) as f64);
    ratio(libm::log(tourists / visitors), libm::log(tourists))
}

/// 3. How alike two tourists are: equation 1, with each location weighing its [`idf`].
pub fn user_similarity(shared_idf: f64, idf_of_a: f64, idf_of_b: f64) -> f64 {
    dice(shared_idf, idf_of_a, idf_of_b)
}

/// 4. A location's TF-IDF weight in a context's profile, from four counts of visits.
pub fn context_weight(both: f64, in_context: f64, to_location: f64, all: f64) -> f64 {
    if both > 0.0 { both / in_context * libm::log(all / to_location) } else { 0.0 }
}

/// 5. How alike two contexts are: the cosine of their profiles.
pub fn context_similarity(a: &[f64], b: &[f64]) -> f64 {
    ratio(dot(a, b), dot(a, a).sqrt() * dot(b, b).sqrt())
}

/// 6. The share of a location's visits that fell in a context.
pub fn context_share(both: f64, to_location: f64) -> f64 {
    ratio(both, to_location)
}

/// 7. How well a location fits the context asked about, from its [`context_share`] in each
///    context and that context's similarity to the one asked about.
pub fn context_fit(shares: &[f64], similarities: &[f64]) -> f64 {
    dot(shares, similarities)
}

/// 8. Collaborative filtering: the part of all user similarity that a location's visitors hold.
pub fn collaborative(similarity_of_visitors: f64, similarity_of_all: f64) -> f64 {
    ratio(similarity_of_visitors, similarity_of_all)
}

/// 9. The share of a city's tourists who visited a location in a similar context.
pub fn visit_probability(visitors_in_similar_contexts: usize, tourists: usize) -> f64 {
    ratio(visitors_in_similar_contexts as f64, tourists as f64)
}

/// 10. Post-filtering.
pub fn post_filtered(collaborative: f64, visit_probability: f64) -> f64 {
    collaborative * visit_probability
}

/// 11. How useful another tourist's visit is to the traveller.
pub fn utility(user_similarity: f64, context_similarity: f64) -> f64 {
    user_similarity * context_similarity
}

/// 12. Contextual modelling: the part of all [`utility`] that the visits to a location hold.
pub fn modelled(utility_of_location: f64, utility_of_city: f64) -> f64 {
    ratio(utility_of_location, utility_of_city)
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use std::f64::consts::LN_2;

    use super::*;

    #[track_caller]
    fn assert_close(found: f64, worked: f64) {
        assert!((found - worked).abs() < 1e-12, "{found} is not {worked}");
    }

    #[test]
    fn two_shared_of_three_and_five_locations_make_a_dice_of_a_half() {
        assert_close(dice(2.0, 3.0, 5.0), 0.5);
        assert_close(dice(0.0, 0.0, 0.0), 0.0);
    }

    #[test]
    fn ten_visitors_among_a_thousand_tourists_make_an_idf_of_two_thirds() {
        assert_close(idf(1000, 10), 2.0 / 3.0);
        assert_close(idf(1000, 1000), 0.0);
        assert_close(idf(1000, 0), 1.0);
        assert_close(idf(1, 1), 0.0);
    }

    #[test]
    fn sharing_a_rare_location_counts_more_than_sharing_a_common_one() {
        // The first tourist saw both; of the others, one saw the rare and one the common.
        let (rare, common) = (idf(1000, 10), idf(1000, 100));
        assert_close(user_similarity(rare, rare + common, rare), 0.8);
        assert_close(user_similarity(common, rare + common, common), 0.5);
    }

    #[test]
    fn a_quarter_of_a_contexts_visits_at_a_location_with_an_eighth_of_all_weigh_ln_8_over_4() {
        assert_close(context_weight(5.0, 20.0, 10.0, 80.0), 0.75 * LN_2);
        assert_close(context_weight(0.0, 0.0, 0.0, 80.0), 0.0);
    }

    #[test]
    fn the_profiles_3_4_and_4_3_have_a_similarity_of_24_in_25() {
        assert_close(context_similarity(&[3.0, 4.0], &[4.0, 3.0]), 0.96);
        assert_close(context_similarity(&[0.0, 0.0], &[4.0, 3.0]), 0.0);
    }

    #[test]
    fn three_of_twelve_visits_are_a_share_of_a_quarter() {
        assert_close(context_share(3.0, 12.0), 0.25);
    }

    #[test]
    fn a_quarter_of_visits_in_the_context_and_the_rest_in_one_a_fifth_alike_fit_by_two_fifths() {
        assert_close(context_fit(&[0.25, 0.75], &[1.0, 0.2]), 0.4);
    }

    #[test]
    fn visitors_who_are_alike_by_8_and_4_tenths_beside_another_by_3_give_four_fifths() {
        assert_close(collaborative(0.8 + 0.4, 0.8 + 0.4 + 0.3), 0.8);
    }

    #[test]
    fn six_of_forty_tourists_in_similar_contexts_are_a_probability_of_15_percent() {
        assert_close(visit_probability(6, 40), 0.15);
    }

    #[test]
    fn post_filtering_scales_the_plain_score_by_that_probability() {
        assert_close(post_filtered(0.8, 0.15), 0.12);
    }

    #[test]
    fn a_half_alike_tourist_in_a_context_three_fifths_alike_is_three_tenths_useful() {
        assert_close(utility(0.5, 0.6), 0.3);
    }

    #[test]
    fn a_location_with_one_of_two_visits_gets_that_visits_part_of_the_utility() {
        let (here, elsewhere) = (utility(0.5, 0.6), utility(0.9, 1.0));
        assert_close(modelled(here, here + elsewhere), 0.25);
    }
}
