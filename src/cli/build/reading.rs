//! The options that answer what a file leaves open.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::import::{
    DateOrder, Field, FileKind, ImportError, MAX_ROWS, Problem, RainUnit, Reading, Source,
};

/// A smaller file cannot be over the limit of rows, so its lines are not counted.
const SHORTEST_ROW_BYTES: u64 = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading files")]
pub struct ReadingOptions {
    /// Read a field from another column, as in visits.user=Ticket, or from none, as in photos.tags=
    #[arg(long = "column", value_name = "FILE.FIELD=HEADING", value_parser = choice)]
    columns: Vec<Choice>,
    /// For a file in which every date is like 01/02/2024
    #[arg(long, value_parser = either([("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)]))]
    date_order: Option<DateOrder>,
    /// For a weather file that gives none
    #[arg(long, value_parser = either([("mm", RainUnit::Millimetres), ("inches", RainUnit::Inches)]))]
    rain_unit: Option<RainUnit>,
}

#[derive(Clone)]
struct Choice {
    file: FileKind,
    field: Field,
    heading: Option<String>,
}

fn either<T: Copy + Send + Sync + 'static>(
    values: [(&'static str, T); 2],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(|(name, _)| name))
        .map(move |name| values[usize::from(name == values[1].0)].1)
}

fn option_name(file: FileKind) -> &'static str {
    match file {
        FileKind::Photos => "photos",
        FileKind::Visits => "visits",
        FileKind::Weather => "weather",
        FileKind::Sights => "locations",
    }
}

fn choice(text: &str) -> Result<Choice> {
    let (target, heading) = text.split_once('=').context("write FILE.FIELD=HEADING")?;
    let (file, field) = target.split_once('.').unwrap_or_default();
    let file = FileKind::VARIANTS.iter().copied().find(|&kind| option_name(kind) == file);
    let file = file.context("FILE is photos, visits, locations or weather")?;
    let field = file.fields().find(|known| known.to_string() == field).with_context(|| {
        let fields: Vec<&str> = file.fields().map(Into::into).collect();
        format!("FIELD is one of {}", fields.join(", "))
    })?;
    Ok(Choice { file, field, heading: (!heading.is_empty()).then(|| heading.into()) })
}

/// Counting is far quicker than reading, and takes no memory.
fn has_too_many_lines(path: &Path) -> io::Result<bool> {
    let (mut file, mut lines) = (BufReader::with_capacity(1 << 18, File::open(path)?), 0);
    while let block @ [_, ..] = file.fill_buf()? {
        lines += memchr::memchr_iter(b'\n', block).count();
        // One line is the header.
        if lines > MAX_ROWS as usize + 1 {
            return Ok(true);
        }
        let length = block.len();
        file.consume(length);
    }
    Ok(false)
}

impl ReadingOptions {
    pub fn open(&self, path: &Path, kind: FileKind) -> Result<Source<'static>> {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        let chosen = self.columns.iter().filter(|choice| choice.file == kind);
        let reading = Reading {
            columns: chosen.map(|choice| (choice.field, choice.heading.clone())).collect(),
            date_order: self.date_order,
            rain_unit: self.rain_unit,
        };
        let bytes = file.metadata().ok().map(|metadata| metadata.len());
        if bytes > Some(u64::from(MAX_ROWS) * SHORTEST_ROW_BYTES) && has_too_many_lines(path)? {
            let problem = Problem::TooManyRows { limit: MAX_ROWS };
            return Err(Self::explain(path, &ImportError::new(kind, problem)));
        }
        Ok(Source { bytes, reading, ..Source::new(file) })
    }

    /// Adds the file's path, and the option that answers the error if one does.
    pub fn explain(path: &Path, error: &ImportError) -> anyhow::Error {
        let option = match &*error.problem {
            Problem::AmbiguousDates(_) => " with --date-order day-first or month-first".into(),
            Problem::UnknownRainUnit => " with --rain-unit mm or inches".into(),
            Problem::MissingColumn { field, .. } => {
                format!(" with --column {}.{field}=HEADING", option_name(error.file))
            }
            _ => String::new(),
        };
        anyhow!("{}: {error}{option}", path.display())
    }
}
