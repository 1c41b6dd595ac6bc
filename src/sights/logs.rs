//! Logarithms, several at once. They are most of the work of the ranker's signals.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2};

/// For positive, normal numbers. It has no branches, so it vectorises, and only the four basic
/// operations, so it gives the same bits everywhere.
#[inline(always)]
pub(super) fn ln_each<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    for value in &mut values {
        // value = 2^exponent × near_one, with near_one between 1/√2 and √2.
        let bits = value.to_bits().cast_signed();
        let exponent = (bits - FRAC_1_SQRT_2.to_bits().cast_signed()) >> MANTISSA_BITS;
        let near_one = f32::from_bits((bits - (exponent << MANTISSA_BITS)).cast_unsigned());
        // ln x = 2 artanh((x - 1) / (x + 1)), by its series.
        let ratio = (near_one - 1.0) / (near_one + 1.0);
        let square = ratio * ratio;
        let series = 1.0 + square * (1.0 / 3.0 + square * (0.2 + square * (1.0 / 7.0)));
        *value = exponent as f32 * LN_2 + 2.0 * ratio * series;
    }
    values
}

#[cfg(test)]
mod tests {
    #[test]
    fn they_agree_with_libm_to_the_last_digits() {
        let mut random = fastrand::Rng::with_seed(1);
        for scale in -36..36 {
            let values = [(); 64].map(|()| 10f32.powi(scale) * (1.0 + 9.0 * random.f32()));
            for (value, found) in values.into_iter().zip(super::ln_each(values)) {
                let exact = libm::logf(value);
                assert!((found - exact).abs() <= 3e-7 * exact.abs().max(0.1), "{value}");
            }
        }
    }
}
