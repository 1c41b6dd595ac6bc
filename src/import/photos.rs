//! Geotagged photos, cleaned as in the paper's section 4.1.

use jiff::tz::TimeZone;

use super::{
    Degrees, Field, FileKind, FileReport, ImportError, Interner, Moment, Reason, SECONDS_PER_DAY,
    Source,
    clock::{Clock, Stamp},
    median, parallel,
    photo_rows::{Reader, Rows, Shot},
    repeats::{self, NO_ID},
    table::Table,
};
use crate::geo::Position;

/// Stands for the user of a row that is left out.
const DROPPED: u32 = u32::MAX;
const ROWS_PER_JOB: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Photo {
    pub taken: Moment,
    /// A number from [`Photos::users`].
    pub user: u32,
    /// A number from [`Photos::tags`].
    pub tags: u32,
    pub row: u32,
}

#[derive(Clone, Debug)]
pub struct Photos {
    /// User by user, and then in the order of their rows.
    pub photos: Vec<Photo>,
    /// Where each was taken. They stand apart, as most passes need only the one or the other.
    pub places: Vec<Degrees>,
    pub users: Interner,
    pub tags: Interner,
    /// Their median position.
    pub centre: Option<Position>,
    pub report: FileReport,
}

impl Photos {
    pub fn read(
        source: Source<'_>,
        zone: &TimeZone,
        progress: &mut dyn FnMut(u32),
    ) -> Result<Self, ImportError> {
        let table = Table::open(source, FileKind::Photos, FileKind::Photos.needs())?;
        let order = table.reading.date_order;
        let (Reader { rows, users, tags }, mut report) = table.read_in_parts(progress)?;
        let Rows { mut shots, users: mut owners, mut ids, uploads, dates, swaps } = rows;
        swaps.check(&report)?;
        let clock = dates.settle(order, zone, &mut report)?;

        for (at, reason) in settle_times(&mut shots, uploads, &clock) {
            let Shot { taken, row, .. } = shots[at];
            report.dropped.add(reason, row, Some(Field::Time), || taken.as_written().to_string());
            (owners[at], ids[at]) = (DROPPED, NO_ID);
        }
        let content = |at: usize| {
            let Shot { at: place, taken, tags: tag_list, .. } = shots[at];
            (taken.as_written(), place, users.get(owners[at]), tags.get(tag_list))
        };
        let possible = shots.iter().zip(&owners).filter(|(_, owner)| **owner != DROPPED);
        let (repeats, centre) = parallel::overlap(
            move || repeats::find(&ids, content),
            || median(possible.map(|(shot, _)| shot.at)),
        );
        for at in repeats {
            report.dropped.add(
                Reason::RepeatedPhoto,
                shots[at].row,
                Some(Field::Photo),
                String::new,
            );
            owners[at] = DROPPED;
        }
        let (places, photos) =
            parallel::unzip(by_user(&owners, users.iter().len()), |(index, user)| {
                let Shot { at, taken, tags, row } = shots[index as usize];
                (at, Photo { taken: taken.as_written(), user, tags, row })
            });
        report.require_usable(photos.len())?;
        Ok(Self { photos, places, users, tags, centre, report })
    }
}

/// A counting sort: the index and the user of each row that is kept.
fn by_user(owners: &[u32], users: usize) -> Vec<(u32, u32)> {
    let kept = || (0..).zip(owners.iter().copied()).filter(|&(_, user)| user != DROPPED);
    let mut places = vec![0u32; users];
    kept().for_each(|(_, user)| places[user as usize] += 1);
    let total = places.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    let mut sorted = vec![(0, 0); total as usize];
    kept().for_each(|(index, user)| {
        let place = &mut places[user as usize];
        sorted[*place as usize] = (index, user);
        *place += 1;
    });
    sorted
}

/// Rewrites the times taken as local ones, and returns the indices of those that are impossible.
fn settle_times(
    shots: &mut [Shot],
    uploads: Vec<Option<Stamp>>,
    clock: &Clock<'_>,
) -> Vec<(usize, Reason)> {
    let jobs = shots.chunks_mut(ROWS_PER_JOB).zip((0..).step_by(ROWS_PER_JOB));
    let faults = parallel::map(jobs.collect(), |(shots, first)| {
        let settle = |(shot, at): (&mut Shot, usize)| {
            let taken = clock.local(shot.taken);
            shot.taken = taken.into();
            Some((at, fault(taken, uploads[at].map(|stamp| clock.universal(stamp)), clock)?))
        };
        shots.iter_mut().zip(first..).filter_map(settle).collect::<Vec<_>>()
    });
    faults.concat()
}

#[inline(always)]
fn fault(taken: Moment, uploaded: Option<Moment>, clock: &Clock<'_>) -> Option<Reason> {
    let too_late = |uploaded: Moment| {
        let unknown_hours = if uploaded.has_hour { 0 } else { SECONDS_PER_DAY - 1 };
        i64::from(taken.seconds) - i64::from(uploaded.seconds) > SECONDS_PER_DAY + unknown_hours
    };
    if taken.has_hour && uploaded == Some(taken) {
        return Some(Reason::TakenEqualsUpload);
    }
    (uploaded.is_some_and(too_late) || taken.seconds >= clock.end).then_some(Reason::ImpossibleDate)
}
