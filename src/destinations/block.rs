//! Places laid out so that one instruction weighs several.

use wide::{bytemuck, f32x4, f32x8};

use super::{feature::FEATURES, table::Row};
use crate::order;

/// The places in a block. A pick among six cards and the favourite fits in one.
pub(super) const LANES: usize = 8;

/// In a build for size, `f32x8::splat` is a loop through memory, and five times as slow.
#[inline(always)]
pub(super) fn splat(value: f32) -> f32x8 {
    let half = f32x4::from_array([value, value, value, value]);
    bytemuck::cast([half, half])
}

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

/// All the places, in rising order of one feature.
pub(super) struct Rising {
    pub places: Vec<usize>,
    pub blocks: Vec<Block>,
}

impl Rising {
    pub fn new(rows: &[Row], column: usize) -> Self {
        let compare = |a: usize, b: usize| rows[a][column].total_cmp(&rows[b][column]);
        let places = order::indices_by(rows.len(), &compare);
        let sorted: Vec<Row> = places.iter().map(|&place| rows[place]).collect();
        Self { blocks: Block::of(&sorted), places }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{
        destinations::{prior::Genes, table::Table},
        pack::Catalogue,
    };

    #[test]
    fn blocks_lose_what_their_places_lose_one_by_one() {
        let mut rng = Rng::with_seed(1);
        let table = Table::new(&Catalogue { destinations: Vec::new() }, None);
        for places in 0..50 {
            let rows: Vec<Row> = (0..places).map(|_| [(); _].map(|()| rng.f32())).collect();
            let wants = Genes::random(&mut rng).wants(&table, None, &[false; _]);
            let together: Vec<f32> =
                Block::of(&rows).iter().flat_map(|block| wants.losses(block).to_array()).collect();
            let one_by_one: Vec<f32> = rows.iter().map(|row| wants.loss(row)).collect();
            assert_eq!(together[..places], one_by_one);
        }
    }
}
