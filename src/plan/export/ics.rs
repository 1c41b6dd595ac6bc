//! iCalendar (RFC 5545): an event for each stop, in the destination's zone.
//!
//! It is written as `icalendar` properties, which the crate escapes and folds. The crate's
//! components would add the clock's time and a random UID to the zone's definition.

use icalendar::Property;
use jiff::{
    SignedDuration, Timestamp,
    civil::DateTime,
    tz::{Offset, TimeZone},
};

use super::printable;
use crate::{
    pack::Guide,
    plan::{Day, LocalTime, Place, Plan, Stop},
};

/// The most bytes in a line, without its end.
const LINE_BYTES: usize = 75;
/// The zone is defined from this long before the trip to as long after, so that it still holds
/// for an event that the traveller moves.
const ZONE_MARGIN: SignedDuration = SignedDuration::from_hours(366 * 24);

/// `stamp` is when the file was made. Importing a later file of the same trip updates its events.
pub fn ics(guide: &Guide, plan: &Plan, stamp: Timestamp) -> String {
    let mut file = Calendar { guide, stamp, text: String::new() };
    file.line("BEGIN", "VCALENDAR");
    file.line("VERSION", "2.0");
    file.line("PRODID", "-//Sojourn//Day plan//EN");
    file.line("X-WR-CALNAME", &guide.name);
    if let (Some(first), Some(last)) = (plan.days.first(), plan.days.last()) {
        file.zone(first, last);
        let trip = crc32fast::hash(format!("{} {}", guide.name, first.date).as_bytes());
        let mut names = Vec::new();
        for day in &plan.days {
            for stop in &day.stops {
                let name = match &stop.place {
                    Place::Sight(id) => format!("sight-{id}"),
                    Place::Own(place) => {
                        format!("own-{:08x}", crc32fast::hash(place.name.as_bytes()))
                    }
                };
                let repeat = names.iter().filter(|&earlier| *earlier == name).count();
                file.event(day, stop, &format!("{trip:08x}-{name}-{repeat}@sojourn"));
                names.push(name);
            }
        }
    }
    file.line("END", "VCALENDAR");
    file.text
}

struct Calendar<'a> {
    guide: &'a Guide,
    stamp: Timestamp,
    text: String,
}

impl Calendar<'_> {
    fn event(&mut self, day: &Day, stop: &Stop, uid: &str) {
        self.line("BEGIN", "VEVENT");
        self.line("UID", uid);
        self.line("DTSTAMP", &format!("{}Z", basic(Offset::UTC.to_datetime(self.stamp))));
        for (key, time) in [("DTSTART", stop.arrive), ("DTEND", stop.leave)] {
            let mut property = Property::new(key, basic(on(day, time)));
            self.push(property.add_parameter("TZID", &self.zone_name()).done());
        }
        self.line("SUMMARY", &stop.name);
        if let Some(position) = stop.position {
            self.line("LOCATION", &format!("{}, {}", stop.name, self.guide.name));
            self.line("GEO", &format!("{};{}", position.lat(), position.lon()));
        }
        self.line("END", "VEVENT");
    }

    fn zone(&mut self, first: &Day, last: &Day) {
        let zone = self.guide.zone.time_zone().unwrap_or(TimeZone::UTC);
        let instant = |day: &Day| {
            Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day.date.epoch_day())
        };
        let (from, to) = (instant(first) - ZONE_MARGIN, instant(last) + ZONE_MARGIN);
        let changes = zone.following(from).map(|change| change.timestamp());

        self.line("BEGIN", "VTIMEZONE");
        self.line("TZID", &self.zone_name());
        let mut before = zone.to_offset(from);
        for change in [from].into_iter().chain(changes.take_while(|&change| change < to)) {
            let after = zone.to_offset_info(change);
            let observance = if after.dst().is_dst() { "DAYLIGHT" } else { "STANDARD" };
            self.line("BEGIN", observance);
            self.line("DTSTART", &basic(before.to_datetime(change)));
            self.line("TZOFFSETFROM", &utc_offset(before));
            self.line("TZOFFSETTO", &utc_offset(after.offset()));
            self.line("TZNAME", after.abbreviation());
            self.line("END", observance);
            before = after.offset();
        }
        self.line("END", "VTIMEZONE");
    }

    /// A parameter cannot hold a quote.
    fn zone_name(&self) -> String {
        printable(&self.guide.zone.name).replace('"', "")
    }

    fn line(&mut self, key: &str, value: &str) {
        self.push(Property::new(key, printable(value)));
    }

    fn push(&mut self, property: Property) {
        let folded: String = property.try_into().expect("writing to memory cannot fail");
        for line in folded.lines() {
            // The crate forgets the leading space of a last line, which can be a byte too long.
            let (head, tail) = line.split_at(line.floor_char_boundary(LINE_BYTES));
            self.text.extend([head, if tail.is_empty() { "" } else { "\r\n " }, tail, "\r\n"]);
        }
    }
}

fn on(day: &Day, time: LocalTime) -> DateTime {
    DateTime::from(day.date.civil()) + SignedDuration::from_mins(time.minutes().into())
}

fn basic(time: DateTime) -> String {
    let (year, month, day) = (time.year(), time.month(), time.day());
    format!(
        "{year:04}{month:02}{day:02}T{:02}{:02}{:02}",
        time.hour(),
        time.minute(),
        time.second()
    )
}

fn utc_offset(offset: Offset) -> String {
    let (sign, minutes) =
        (if offset.is_negative() { '-' } else { '+' }, offset.seconds().abs() / 60);
    format!("{sign}{:02}{:02}", minutes / 60, minutes % 60)
}
