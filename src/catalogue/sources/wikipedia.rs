//! The geotags of the English Wikipedia, and those of other editions.

use anyhow::Result;
use rayon::prelude::*;

use super::Sources;
use crate::{catalogue::nearby::located, geo::Position};

const GEOHASH_DIGITS: &str = "0123456789bcdefghjkmnpqrstuvwxyz";

/// A position on an English page.
pub struct Geotag {
    pub title: String,
    /// What the tag marks. Empty where that is the page's own subject.
    pub label: String,
    pub position: Position,
    pub page_bytes: u32,
    /// Such as `landmark`, `city` or `event`. Mostly empty.
    pub class: String,
}

/// A position on a page of another edition.
pub struct ForeignTag {
    /// Numbers the editions from 0.
    pub edition: u8,
    /// Empty in the Japanese edition.
    pub title: String,
    pub position: Position,
    pub class: String,
}

located!(Geotag, ForeignTag);

impl Sources {
    /// The overview repeats some rows. It is read because it alone reaches into shard `d`.
    pub fn geotags(&self) -> Result<Vec<Geotag>> {
        let tag = |(geohash, title, label, page_bytes, class): (String, String, _, _, _)| {
            let (position, title) = (geohash_centre(&geohash)?, title.replace('_', " "));
            Some(Geotag { title, label, position, page_bytes, class })
        };
        let shard = |file: &String| -> Result<Vec<Geotag>> {
            Ok(self.rows(file, b'\t')?.into_iter().filter_map(tag).collect())
        };
        let files = self.files_in("sights/wikipedia-geotags")?;
        let shards: Vec<_> = files.par_iter().map(shard).collect::<Result<_>>()?;
        Ok(shards.into_iter().flatten().collect())
    }

    pub fn foreign_tags(&self) -> Result<Vec<ForeignTag>> {
        let edition = |(edition, file): (usize, &String)| {
            let tag = |row: csv::StringRecord| {
                let text = |column| row.get(column).unwrap_or_default().to_owned();
                let position = Position::new(row.get(1)?.parse().ok()?, row.get(2)?.parse().ok()?)?;
                Some(ForeignTag {
                    edition: edition as u8,
                    title: text(4),
                    position,
                    class: text(3),
                })
            };
            self.parse(file, |bytes| {
                let rows = csv::ReaderBuilder::new().flexible(true).from_reader(bytes);
                // Some titles are cut in the middle of a character.
                Ok(rows.into_records().flatten().filter_map(tag).collect::<Vec<_>>())
            })
        };
        let files = self.files_in("sights/wikipedia-languages")?;
        let editions: Vec<_> = files.par_iter().enumerate().map(edition).collect::<Result<_>>()?;
        Ok(editions.into_iter().flatten().collect())
    }
}

/// A geohash halves the longitude and the latitude in turn, five times for each digit.
fn geohash_centre(geohash: &str) -> Option<Position> {
    let (mut centre, mut half) = ([0.0, 0.0], [180.0, 90.0]);
    let mut axis = 0;
    for digit in geohash.chars() {
        let bits = GEOHASH_DIGITS.find(digit)?;
        for bit in (0..5).rev() {
            half[axis] /= 2.0;
            centre[axis] += if bits >> bit & 1 == 1 { half[axis] } else { -half[axis] };
            axis = 1 - axis;
        }
    }
    Position::new(centre[1], centre[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_geohash_stands_for_the_centre_of_its_cell() {
        assert_eq!(geohash_centre("s"), Position::new(22.5, 22.5));
        assert_eq!(geohash_centre("u4pruydqqvj"), Position::new(57.64911, 10.40744));
        assert_eq!(geohash_centre("a"), None);
    }
}
