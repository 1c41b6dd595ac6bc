//! Users' files to typed rows, with a report of what was dropped and why.
//!
//! Files are read as streams. Whatever their separator, encoding, column order or spelling of
//! numbers and dates, the same rows give the same values.

mod aliases;
mod clock;
mod columns;
mod coordinates;
mod dates;
mod error;
mod interner;
mod links;
mod list;
mod numbers;
pub(crate) mod parallel;
mod photo_rows;
mod photos;
mod repeats;
mod report;
mod row;
mod rows;
mod scans;
mod sheet;
mod sky;
mod spelt;
mod splitter;
mod stream;
mod table;
mod text;
mod weather;
mod workbook;

pub use clock::{DateOrder, Moment, SECONDS_PER_DAY};
pub use columns::{Field, FileKind};
pub use coordinates::{Degrees, median, read_points};
pub use error::{ImportError, Problem};
pub use interner::Interner;
pub use links::parse_position;
pub use list::{LIST_TEMPLATE, List, Listed};
pub use photos::{Photo, Photos};
pub use report::{Dropped, Drops, FileReport, Reason};
pub use scans::{Scan, Scans};
pub use sheet::{layout, recognise};
pub use table::{MAX_ROWS, Reading, Source};
pub use text::{match_key, words};
pub use weather::{RainUnit, WeatherLog};
