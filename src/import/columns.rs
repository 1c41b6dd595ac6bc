//! Which column holds what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::{Problem, aliases, match_key, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    #[strum(to_string = "photo file")]
    Photos,
    #[strum(to_string = "visit log")]
    Visits,
    #[strum(to_string = "weather file")]
    Weather,
    #[strum(to_string = "list of sights")]
    Sights,
}

/// What a column can hold.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumCount,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Field {
    User,
    /// A photo's id.
    Photo,
    /// A date, with or without its time.
    Time,
    /// The time of day, where it has a column of its own.
    Hour,
    End,
    Uploaded,
    Latitude,
    Longitude,
    /// Both coordinates, or a map link.
    Position,
    Tags,
    /// The id or the name of a listed sight.
    Location,
    PhotoCount,
    Id,
    Name,
    Category,
    Link,
    /// The weather in words.
    Condition,
    /// A WMO weather code.
    WeatherCode,
    Rain,
    /// Cloud cover, in per cent.
    Cloud,
    /// NOAA's flags for fog, rain, snow, hail, thunder and tornado.
    Events,
    /// NOAA's note on how the rain was measured.
    RainFlag,
}

impl Field {
    pub(super) fn usual_heading(self) -> &'static str {
        if self == Self::Time { "date" } else { self.into() }
    }
}

/// For each thing that a file must hold, the fields that can give it.
pub(super) type Needs = &'static [&'static [Field]];

pub(super) const COORDINATES: Needs =
    &[&[Field::Latitude, Field::Position], &[Field::Longitude, Field::Position]];

impl FileKind {
    /// The fields that a file of this kind can have.
    pub fn fields(self) -> impl Iterator<Item = Field> {
        aliases::of(self).iter().map(|&(field, _)| field)
    }

    pub(super) fn needs(self) -> Needs {
        use Field::*;
        match self {
            Self::Photos => &[&[User], &[Time], &[Latitude, Position], &[Longitude, Position]],
            Self::Visits => &[&[User], &[Time], &[Location]],
            Self::Weather => &[&[Time], &[Condition, WeatherCode, Rain, Events]],
            Self::Sights => &[&[Name]],
        }
    }
}

/// Words that may follow a heading to give its unit.
const UNITS: [&str; 9] = ["mm", "cm", "in", "inch", "inches", "deg", "wgs84", "local", "percent"];

const SMALL_WORDS: &str = "id identifiant of the der des de du d la l di del dell della dello";
/// Columns further right are not looked at, which bounds the search for the header.
const MAX_COLUMNS: usize = 1000;

/// A row taken as the header.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    pub headings: Vec<String>,
    index: [Option<usize>; Field::COUNT],
    /// A heading that the user chose and the row lacks.
    unknown: Option<String>,
}

impl Columns {
    pub fn find(
        file: FileKind,
        headings: Vec<String>,
        chosen: &BTreeMap<Field, Option<String>>,
    ) -> Self {
        let keys: Vec<Keys> =
            headings.iter().take(MAX_COLUMNS).map(|heading| keys(heading)).collect();
        let mut columns = Self { headings, index: [None; Field::COUNT], unknown: None };
        for field in file.fields() {
            let Some(Some(heading)) = chosen.get(&field) else { continue };
            let (exact, key) =
                (columns.headings.iter().position(|h| h == heading), match_key(heading));
            match exact.or_else(|| keys.iter().position(|[whole, ..]| *whole == key)) {
                None => columns.unknown = Some(heading.clone()),
                found => columns.index[field as usize] = found,
            }
        }
        for &(field, lists) in aliases::of(file).iter().filter(|(f, _)| !chosen.contains_key(f)) {
            let column = |alias: &str| {
                let fits = |key: &String| {
                    alias.strip_prefix('*').map_or(key == alias, |part| key.contains(part))
                };
                let fitting =
                    keys.iter().zip(0..).filter_map(|(k, at)| Some((k.iter().position(fits)?, at)));
                fitting
                    .filter(|&(_, at)| !columns.index.contains(&Some(at)))
                    .min()
                    .map(|(_, at)| at)
            };
            let found = lists.iter().flat_map(|list| list.split(' ')).find_map(column);
            columns.index[field as usize] = found;
        }
        columns
    }

    pub fn index(&self, field: Field) -> Option<usize> {
        self.index[field as usize]
    }

    pub fn heading(&self, field: Field) -> Option<&str> {
        self.index(field).map(|at| self.headings[at].as_str())
    }

    /// How many fields have a column.
    pub fn found(&self) -> usize {
        self.index.iter().flatten().count()
    }

    /// What keeps this row from being the header.
    pub fn fault(&self, needs: Needs) -> Option<Problem> {
        let headings = || self.headings.iter().filter(|h| !h.is_empty()).cloned().collect();
        if let Some(chosen) = self.unknown.clone() {
            return Some(Problem::UnknownColumn { chosen, headings: headings() });
        }
        let unmet = needs.iter().find(|fields| fields.iter().all(|&f| self.index(f).is_none()))?;
        Some(Problem::MissingColumn { field: unmet[0], headings: headings() })
    }
}

/// A heading's keys, the strictest first: whole, without its unit, and without small words too.
type Keys = [String; 3];

fn keys(heading: &str) -> Keys {
    let mut bare = words(heading.split(['(', '[']).next().unwrap_or_default());
    while bare.len() > 1 && bare.last().is_some_and(|word| UNITS.contains(&word.as_str())) {
        bare.pop();
    }
    let is_small = |word: &&String| SMALL_WORDS.split(' ').any(|small| small == *word);
    [
        match_key(heading),
        bare.concat(),
        bare.iter().filter(|word| !is_small(word)).cloned().collect(),
    ]
}
