//! Places laid out so that one instruction weighs several.

use wide::f32x8;

use super::{feature::FEATURES, table::Row};

/// The places in a block. A pick among six cards and the favourite fits in one.
pub(super) const LANES: usize = 8;

/// The levels of [`LANES`] places, by feature.
#[derive(Clone)]
pub(super) struct Block(pub [f32x8; FEATURES]);

impl Block {
    /// The last block's spare lanes hold zeros, which callers must pass over.
    pub fn of(rows: &[Row]) -> Vec<Self> {
        let block = |rows: &[Row]| {
            let mut columns = [[0.0; LANES]; FEATURES];
            for (lane, row) in rows.iter().enumerate() {
                columns.iter_mut().zip(row).for_each(|(column, &level)| column[lane] = level);
            }
            Self(columns.map(f32x8::from_array))
        };
        rows.chunks(LANES).map(block).collect()
    }
}
