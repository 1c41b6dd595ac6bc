//! A list of sights.

use std::collections::BTreeMap;

use super::{
    Field, FileKind, FileReport, ImportError, Problem, Reason, Source,
    coordinates::Swaps,
    match_key, numbers, parse_position,
    row::{Reject, Row},
    table::Table,
    text::{is_missing, tidy},
    words,
};
use crate::{
    geo::Position,
    pack::{Editorial, MAX_SIGHTS, SightId},
};

/// A list to fill in. It starts with a byte-order mark, so that Excel reads it as UTF-8.
pub const LIST_TEMPLATE: &str = "\u{feff}id,name,kind,latitude,longitude,map link,website\r\n";

/// What a spreadsheet calls its last row.
const TOTALS: [&str; 7] = ["total", "totals", "sum", "summe", "gesamt", "totale", "grandtotal"];

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// The file's own, or else made from the name.
    pub id: SightId,
    /// As the file gives it.
    pub name: String,
    pub category: String,
    pub position: Option<Position>,
    /// A web address.
    pub link: Option<String>,
    pub row: u32,
}

#[derive(Clone, Debug)]
pub struct List {
    /// In order of id, numbers by their value.
    pub sights: Vec<Listed>,
    pub report: FileReport,
}

impl List {
    pub fn read(mut source: Source<'_>) -> Result<Self, ImportError> {
        source.max_rows = source.max_rows.min(MAX_SIGHTS as u32);
        source.bytes = None;
        let table = Table::open(source, FileKind::Sights, &[&[Field::Name, Field::Id]])?;
        let (mut sights, mut swaps) = (Vec::new(), Swaps::default());
        let report = table.read(|row| {
            sights.extend(listed(row, &mut swaps)?);
            Ok(())
        })?;
        swaps.check(&report)?;
        // A listed sight is never left out unasked.
        if let Some((&reason, first)) = report.dropped.0.first_key_value() {
            let problem = Problem::BadRow { reason, value: first.value.clone() };
            return Err(report.error(first.first_row, first.field, problem));
        }
        report.require_usable(sights.len())?;
        Ok(Self { sights: identified(sights, &report)?, report })
    }
}

/// `None` for a row of units or totals.
fn listed(row: &Row<'_>, swaps: &mut Swaps) -> Result<Option<Listed>, Reject> {
    let id = tidy(&row.id(Field::Id)?.unwrap_or_default());
    let name = Some(tidy(row.cell(Field::Name))).filter(|name| !is_missing(name));
    let is_total = |text: &str| TOTALS.contains(&match_key(text).as_str());
    let name = name.unwrap_or_else(|| id.clone());
    let has_coordinates = [Field::Latitude, Field::Longitude].map(|f| !is_missing(row.cell(f)));
    if is_total(&name) && !numbers::is_digits(&id) {
        return Ok(None);
    }
    if name.is_empty() {
        let placed = numbers::degrees(row.cell(Field::Latitude)).is_some();
        return if placed { Err(Reject::Drop(Reason::NoLocation, Field::Name)) } else { Ok(None) };
    }
    let link = row.cell(Field::Link);
    let linked = parse_position(link);
    let position = if has_coordinates.contains(&true) {
        let at = swaps.coordinates(row)?;
        Position::new(at.lat, at.lon).filter(|_| (at.lat, at.lon) != (0.0, 0.0))
    } else {
        parse_position(row.cell(Field::Position)).or(linked)
    };
    let link = if link.starts_with("www.") { format!("https://{link}") } else { link.into() };
    Ok(Some(Listed {
        id: SightId(id),
        name,
        category: tidy(row.cell(Field::Category)),
        position,
        link: Some(link).filter(|link| linked.is_none() && Editorial::is_web_address(link)),
        row: row.number,
    }))
}

/// Puts the sights in order, each once and with an id of its own.
fn identified(mut sights: Vec<Listed>, report: &FileReport) -> Result<Vec<Listed>, ImportError> {
    let content = |s: &Listed| (s.id.0.is_empty(), s.id.clone(), s.name.clone(), s.position);
    sights.sort_by_cached_key(|s| (content(s), s.category.clone(), s.link.clone()));
    sights.dedup_by_key(|sight| content(sight));
    let mut rows = BTreeMap::new();
    let mut namesakes = BTreeMap::new();
    for sight in &mut sights {
        if sight.id.0.is_empty() {
            let slug = Some(words(&sight.name).join("-")).filter(|slug| !slug.is_empty());
            let slug = slug.unwrap_or_else(|| "sight".into());
            let count = namesakes.entry(slug.clone()).or_insert(1);
            sight.id = SightId(slug.clone());
            while rows.contains_key(&sight.id) {
                *count += 1;
                sight.id = SightId(format!("{slug}-{count}"));
            }
        }
        if let Some(other) = rows.insert(sight.id.clone(), sight.row) {
            let problem =
                Problem::RepeatedId { id: sight.id.0.clone(), other_row: sight.row.min(other) };
            return Err(report.error(sight.row.max(other), Some(Field::Id), problem));
        }
    }
    sights.sort_by_cached_key(|sight| (sight.id.0.parse().unwrap_or(u64::MAX), sight.id.clone()));
    Ok(sights)
}
