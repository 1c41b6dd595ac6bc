//! When each kind of sight is busy, as `sojourn catalogue` learned it from the cities with visit
//! data. The file has a row of [`Bins`] for all visits together, then one for each kind's lift.

use std::array;

use strum::VariantArray;

use super::timing::{Bins, across_the_equator, shares};
use crate::pack::{Kind, TIMING_BINS};

/// Its path under the data folder.
pub const KIND_EFFECTS_FILE: &str = "kind-effects.bin";

/// A byte holds a logarithm in these steps. Finer steps would narrow its range from 1/50 to 50.
pub(super) const STEPS_PER_LOG: f32 = 32.0;

static LEARNED: &[u8] = include_bytes!("../../public/data/kind-effects.bin");

pub(super) struct KindEffects {
    /// By kind.
    pub lifts: Vec<Bins>,
    pub shares: Bins,
}

impl KindEffects {
    pub fn learned(southern: bool) -> Self {
        let row = |row: usize| {
            // A kind that is newer than the file has no effect until the next catalogue run.
            let byte =
                |bin: usize| LEARNED.get(row * TIMING_BINS + bin).map_or(0, |b| b.cast_signed());
            let bins = array::from_fn(|bin| libm::expf(f32::from(byte(bin)) / STEPS_PER_LOG));
            if southern { across_the_equator(bins) } else { bins }
        };
        Self { shares: shares(row(0)), lifts: (1..=Kind::VARIANTS.len()).map(row).collect() }
    }
}
