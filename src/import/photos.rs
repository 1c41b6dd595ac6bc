//! Geotagged photos, cleaned as in the paper's section 4.1.

use foldhash::{HashMap, HashSet};
use jiff::tz::TimeZone;

use super::{
    Drops, Field, FileKind, FileReport, ImportError, Interner, Moment, Problem, Reason,
    SECONDS_PER_DAY, Source,
    clock::{Clock, DateReader, Stamp},
    columns::COORDINATES,
    links, numbers, parallel,
    row::{Reject, Row},
    table::Table,
    text,
};
use crate::geo::Position;

/// A position at the file's full precision, on which exact clustering depends.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Degrees {
    pub lat: f64,
    pub lon: f64,
}

impl From<Position> for Degrees {
    fn from(position: Position) -> Self {
        Self { lat: position.lat(), lon: position.lon() }
    }
}

/// The median latitude and longitude, which strays do not move.
pub fn median(points: impl Iterator<Item = impl Into<Degrees>> + Clone) -> Option<Position> {
    let middle = |angle: fn(Degrees) -> f64| {
        let mut angles: Vec<i32> =
            points.clone().map(|at| (angle(at.into()) * 1e7) as i32).collect();
        let middle = angles.len().checked_sub(1)? / 2;
        Some(f64::from(*angles.select_nth_unstable(middle).1) / 1e7)
    };
    Position::new(middle(|at| at.lat)?, middle(|at| at.lon)?)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Photo {
    pub at: Degrees,
    pub taken: Moment,
    /// A number from [`Photos::users`].
    pub user: u32,
    /// A number from [`Photos::tags`].
    pub tags: u32,
    pub row: u32,
}

#[derive(Clone, Debug)]
pub struct Photos {
    /// User by user.
    pub photos: Vec<Photo>,
    pub users: Interner,
    pub tags: Interner,
    /// Their median position.
    pub centre: Option<Position>,
    pub report: FileReport,
}

/// A photo before the rest of the file has been seen.
struct Unchecked {
    at: Degrees,
    taken: Stamp,
    /// `taken` again, where `has_upload` is not set.
    uploaded: Stamp,
    id: u64,
    user: u32,
    tags: u32,
    row: u32,
    has_upload: bool,
}

const NO_ID: u64 = u64::MAX;

impl Photos {
    pub fn read(
        source: Source<'_>,
        zone: &TimeZone,
        progress: &mut dyn FnMut(u32),
    ) -> Result<Self, ImportError> {
        let table = Table::open(source, FileKind::Photos, FileKind::Photos.needs())?;
        let order = table.reading.date_order;
        let (mut users, mut tags) = (Interner::default(), Interner::default());
        let (mut rows, mut dates, mut swaps) =
            (Vec::new(), DateReader::default(), Swaps::default());
        let place = |row: &Row<'_>| swaps.coordinates(row);
        let mut report = table.read_in_stages(progress, place, |row, at| {
            let (user, taken, at) = (row.user()?, dates.time(row)?, at?);
            // Flickr gives 0, 0 for a photo without a geotag.
            if at == (Degrees { lat: 0.0, lon: 0.0 }) {
                return Err(Reject::Drop(Reason::ImpossibleCoordinates, Field::Latitude));
            }
            // Two equal instants would differ once the time taken is local.
            if taken.has_offset() && row.cell(Field::Time) == row.cell(Field::Uploaded) {
                return Err(Reject::Drop(Reason::TakenEqualsUpload, Field::Uploaded));
            }
            let id = row.id(Field::Photo)?;
            let uploaded = dates.optional(row, Field::Uploaded);
            rows.push(Unchecked {
                at,
                taken,
                uploaded: uploaded.unwrap_or(taken),
                has_upload: uploaded.is_some(),
                id: id.map_or(NO_ID, |id| photo_key(&id, &user)),
                user: users.intern(&user),
                tags: tags.intern(row.cell(Field::Tags)),
                row: row.number,
            });
            Ok(())
        })?;
        swaps.check(&report)?;
        let clock = dates.settle(order, zone, &mut report)?;
        drop_impossible_times(&mut rows, &clock, &mut report.dropped);
        let content = |photo: &Unchecked| {
            let Unchecked { at, taken, user, tags: tag_list, .. } = *photo;
            (clock.local(taken), at, users.get(user), tags.get(tag_list))
        };
        let (mut photos, (repeats, centre)) = parallel::overlap(
            || by_user(&rows, users.iter().len(), &clock),
            || (repeats(&rows, content), median(rows.iter().map(|row| row.at))),
        );
        for &row in &repeats {
            report.dropped.add(Reason::RepeatedPhoto, row, Some(Field::Photo), String::new);
        }
        if !repeats.is_empty() {
            photos.retain(|photo| !repeats.contains(&photo.row));
        }
        report.require_usable(photos.len())?;
        Ok(Self { photos, users, tags, centre, report })
    }
}

fn photo_key(id: &str, user: &str) -> u64 {
    // Every camera makes an `IMG_0001.jpg`, so a file name is an id only among one user's photos.
    let scope = || if id.contains('.') { text::fingerprint(user).rotate_left(1) } else { 0 };
    id.parse().unwrap_or_else(|_| text::fingerprint(id) ^ scope())
}

/// A counting sort.
fn by_user(rows: &[Unchecked], users: usize, clock: &Clock<'_>) -> Vec<Photo> {
    let mut places = vec![0u32; users];
    rows.iter().for_each(|photo| places[photo.user as usize] += 1);
    places.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    let checked = |&Unchecked { at, taken, user, tags, row, .. }: &Unchecked| Photo {
        at,
        taken: clock.local(taken),
        user,
        tags,
        row,
    };
    let mut photos = rows.first().map_or(Vec::new(), |first| vec![checked(first); rows.len()]);
    for photo in rows {
        let place = &mut places[photo.user as usize];
        photos[*place as usize] = checked(photo);
        *place += 1;
    }
    photos
}

fn drop_impossible_times(rows: &mut Vec<Unchecked>, clock: &Clock<'_>, dropped: &mut Drops) {
    rows.retain(|photo| {
        let taken = clock.local(photo.taken);
        let uploaded = photo.has_upload.then(|| clock.universal(photo.uploaded));
        let too_late = |uploaded: Moment| {
            let unknown_hours = if uploaded.has_hour { 0 } else { SECONDS_PER_DAY - 1 };
            i64::from(taken.seconds) - i64::from(uploaded.seconds) > SECONDS_PER_DAY + unknown_hours
        };
        let reason = if taken.has_hour && uploaded == Some(taken) {
            Reason::TakenEqualsUpload
        } else if uploaded.is_some_and(too_late) || taken.seconds >= clock.end {
            Reason::ImpossibleDate
        } else {
            return true;
        };
        dropped.add(reason, photo.row, Some(Field::Time), || taken.to_string());
        false
    });
}

/// The numbers of the rows that repeat an id. The row with the least content is the original,
/// wherever it stands in the file.
fn repeats<C: PartialOrd>(rows: &[Unchecked], content: impl Fn(&Unchecked) -> C) -> HashSet<u32> {
    let mut ids: Vec<u64> = rows.iter().map(|photo| photo.id).filter(|&id| id != NO_ID).collect();
    ids.sort_unstable();
    let repeated = ids.chunk_by(|a, b| a == b).filter(|run| run.len() > 1);
    let mut originals: HashMap<u64, Option<&Unchecked>> =
        repeated.map(|run| (run[0], None)).collect();
    if originals.is_empty() {
        return HashSet::default();
    }
    let repeats = rows.iter().filter_map(|photo| {
        let original = originals.get_mut(&photo.id)?;
        let rival = original.replace(photo)?;
        if content(rival) <= content(photo) { original.replace(rival) } else { Some(rival) }
    });
    repeats.map(|photo| photo.row).collect()
}

/// The position in every row that has one, uncleaned.
pub fn read_points(source: Source<'_>) -> Result<Vec<Degrees>, ImportError> {
    let (mut points, mut swaps) = (Vec::new(), Swaps::default());
    let table = Table::open(source, FileKind::Photos, COORDINATES)?;
    let report = table.read(&mut |_| {}, |row| swaps.coordinates(row).map(|at| points.push(at)))?;
    swaps.check(&report)?;
    report.require_usable(points.len())?;
    Ok(points)
}

/// Reads coordinates, and counts those that are possible only the other way round.
#[derive(Default)]
pub(super) struct Swaps {
    rows: u32,
    first_row: Option<u32>,
}

impl Swaps {
    pub fn coordinates(&mut self, row: &Row<'_>) -> Result<Degrees, Reject> {
        let unreadable = |field| Reject::Drop(Reason::UnreadableCoordinates, field);
        let angle = |field| numbers::degrees(row.cell(field)).ok_or(unreadable(field));
        let joint = row.cell(Field::Position);
        let (lat, lon) = if row.cell(Field::Latitude).is_empty() && !joint.is_empty() {
            links::parse_degrees(joint).ok_or(unreadable(Field::Position))?
        } else {
            (angle(Field::Latitude)?, angle(Field::Longitude)?)
        };
        if lat.abs() <= 90.0 && lon.abs() <= 180.0 {
            return Ok(Degrees { lat, lon });
        }
        if lon.abs() <= 90.0 && lat.abs() <= 180.0 {
            self.rows += 1;
            self.first_row.get_or_insert(row.number);
        }
        let field = if lat.abs() > 90.0 { Field::Latitude } else { Field::Longitude };
        Err(Reject::Drop(Reason::ImpossibleCoordinates, field))
    }

    pub fn check(&self, report: &FileReport) -> Result<(), ImportError> {
        match self.first_row.filter(|_| self.rows > report.rows / 2) {
            Some(row) => Err(report.error(row, Some(Field::Latitude), Problem::SwappedCoordinates)),
            None => Ok(()),
        }
    }
}
