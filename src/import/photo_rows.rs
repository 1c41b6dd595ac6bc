//! A photo file's rows, before the whole of it has been seen.

use super::{
    Degrees, Field, Interner, Reason,
    clock::{DateReader, Stamp},
    coordinates::Swaps,
    interner::Newcomers,
    numbers,
    repeats::NO_ID,
    row::{Reject, Row, USER},
    table::InParts,
    text,
};

#[derive(Clone, Copy)]
pub struct Shot {
    pub at: Degrees,
    pub taken: Stamp,
    pub tags: u32,
    pub row: u32,
}

/// By column, as most passes over the rows read only one.
#[derive(Default)]
pub struct Rows {
    pub shots: Vec<Shot>,
    pub users: Vec<u32>,
    pub ids: Vec<u64>,
    pub uploads: Vec<Option<Stamp>>,
    pub dates: DateReader,
    pub swaps: Swaps,
}

impl Rows {
    fn with_room(rows: usize) -> Self {
        Self {
            shots: Vec::with_capacity(rows),
            users: Vec::with_capacity(rows),
            ids: Vec::with_capacity(rows),
            uploads: Vec::with_capacity(rows),
            ..Self::default()
        }
    }
}

#[derive(Default)]
pub struct Reader {
    pub rows: Rows,
    pub users: Interner,
    pub tags: Interner,
}

#[derive(Default)]
pub struct Part {
    rows: Rows,
    users: Newcomers,
    tags: Newcomers,
}

impl InParts for Reader {
    type Part = Part;

    fn with_room(rows: usize) -> Self {
        Self { rows: Rows::with_room(rows), ..Self::default() }
    }

    fn part(rows: usize) -> Part {
        Part { rows: Rows::with_room(rows), ..Part::default() }
    }

    #[inline(always)]
    fn take(&self, Part { rows, users, tags }: &mut Part, row: &Row<'_>) -> Result<(), Reject> {
        let at = rows.swaps.coordinates(row);
        let user = row.numbered(USER, &self.users, users)?;
        let (taken, at) = (rows.dates.time(row)?, at?);
        // Flickr gives 0, 0 for a photo without a geotag.
        if at == (Degrees { lat: 0.0, lon: 0.0 }) {
            return Err(Reject::Drop(Reason::ImpossibleCoordinates, Field::Latitude));
        }
        // Two equal instants would differ once the time taken is local.
        if taken.has_offset() && row.cell(Field::Time) == row.cell(Field::Uploaded) {
            return Err(Reject::Drop(Reason::TakenEqualsUpload, Field::Uploaded));
        }
        rows.ids.push(numbers::digits(row.cell(Field::Photo)).map_or_else(|| photo_key(row), Ok)?);
        rows.users.push(user);
        rows.uploads.push(rows.dates.optional(row, Field::Uploaded));
        let tags = self.tags.number(row.cell(Field::Tags), tags);
        rows.shots.push(Shot { at, taken, tags, row: row.number });
        Ok(())
    }

    fn merge(&mut self, Part { rows: part, users, tags }: Part) {
        let (user, tags, rows) = (self.users.admit(&users), self.tags.admit(&tags), &mut self.rows);
        rows.shots.extend(part.shots.iter().map(|&shot| Shot { tags: tags(shot.tags), ..shot }));
        rows.users.extend(part.users.into_iter().map(user));
        rows.ids.extend(part.ids);
        rows.uploads.extend(part.uploads);
        rows.dates.merge(part.dates);
        rows.swaps.merge(part.swaps);
    }
}

fn photo_key(row: &Row<'_>) -> Result<u64, Reject> {
    let Some(id) = row.id(Field::Photo)? else { return Ok(NO_ID) };
    // Every camera makes an `IMG_0001.jpg`, so a file name is an id only among one user's photos.
    let user = if id.contains('.') { row.id(Field::User)? } else { None };
    let scope = user.map_or(0, |user| text::fingerprint(&user).rotate_left(1));
    Ok(id.parse().unwrap_or_else(|_| text::fingerprint(&id) ^ scope))
}
