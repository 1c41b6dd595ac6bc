//! The engine's errors and enums, in the words of the message catalogue.

use serde::Serialize;

use super::step::Step;
use crate::{
    app::browser::text::{key, list, name},
    import::{FileKind, ImportError, Problem, Reason},
    mining::{BuildError, Progress},
    pack::MAX_SIGHTS,
    studio::protocol::{Fault, Stage},
    t,
};

/// How serde spells a variant that has no fields.
pub fn spelling(variant: impl Serialize) -> String {
    serde_wasm_bindgen::to_value(&variant)
        .ok()
        .and_then(|name| name.as_string())
        .unwrap_or_default()
}

/// The message for such a variant within a group.
pub fn word(group: &str, variant: impl Serialize) -> String {
    t!(&[group, ".", &spelling(variant)].concat())
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Build(error) => build_error(error),
        Fault::Elsewhere(city, inner) => {
            t!("studio.fault.elsewhere", city = city, problem = self::fault(inner))
        }
        Fault::DamagedPack => t!("studio.fault.damaged_pack"),
        Fault::NewerPack => t!("studio.fault.newer_pack"),
        Fault::TooFewTourists => t!("studio.fault.too_few_tourists"),
        Fault::LostFile => t!("studio.fault.lost_file"),
        Fault::Download => t!("failure.network"),
        Fault::Outdated => t!("studio.fault.outdated"),
        Fault::Cancelled => t!("studio.fault.cancelled"),
        Fault::Crashed => t!("studio.fault.crashed"),
    }
}

/// Where staff can put a fault right.
pub fn remedy_step(fault: &Fault) -> Option<Step> {
    use BuildError::*;
    let Fault::Build(error) = fault else {
        return (*fault == Fault::LostFile).then_some(Step::Files);
    };
    Some(match error {
        UnknownTimeZone(_) | NoName | DamagedEdits => Step::Place,
        File(error) => match *error.problem {
            Problem::NoUsableRows {
                reason: Reason::Resident | Reason::UnknownLocation, ..
            } => Step::Results,
            _ => Step::Files,
        },
        PhotosAndVisits | NoSights | NoList => Step::Files,
        NoLocations | TooManySights(_) | ImpossibleDuration | FloorTooLow => Step::Results,
        Unplaced { .. } | BadEdit(_) => Step::Sights,
    })
}

fn build_error(error: &BuildError) -> String {
    match error {
        BuildError::File(error) => {
            let file = word("studio.kind", error.file);
            t!("studio.fault.in_file", file = file, problem = import_error(error))
        }
        BuildError::UnknownTimeZone(zone) => t!("studio.fault.unknown_time_zone", zone = zone),
        BuildError::NoName => t!("studio.fault.no_name"),
        BuildError::PhotosAndVisits => t!("studio.fault.photos_and_visits"),
        BuildError::NoSights => t!("studio.fault.no_sights"),
        BuildError::NoList => t!("studio.fault.no_list"),
        BuildError::NoLocations => t!("studio.fault.no_locations"),
        BuildError::TooManySights(n) => t!("studio.fault.too_many", n = *n, limit = MAX_SIGHTS),
        BuildError::Unplaced { count, .. } => t!("studio.fault.unplaced", n = *count),
        BuildError::ImpossibleDuration => t!("studio.fault.impossible_duration"),
        BuildError::FloorTooLow => t!("studio.fault.floor_too_low"),
        BuildError::BadEdit(_) => t!("studio.fault.bad_edit"),
        BuildError::DamagedEdits => t!("studio.fault.damaged_pack"),
    }
}

/// Row, column, cause and remedy.
pub fn import_error(error: &ImportError) -> String {
    let problem = problem(&error.problem);
    match (error.row, &error.column) {
        (Some(row), Some(column)) => {
            t!("studio.at.column", row = row, column = column, problem = problem)
        }
        (Some(row), None) => t!("studio.at.row", row = row, problem = problem),
        (None, _) => problem,
    }
}

fn problem(problem: &Problem) -> String {
    let key = &key("studio.problem", problem);
    match problem {
        Problem::WrongFile(kind) => t!(key, kind = word("studio.kind", kind)),
        Problem::MissingColumn { field, headings } => {
            t!(key, field = name("studio.field", field), headings = list(headings))
        }
        Problem::UnknownColumn { chosen, .. } => t!(key, value = chosen),
        Problem::TooManyRows { limit } => t!(key, limit = *limit),
        Problem::AmbiguousDates(value) | Problem::RoundedId(value) => t!(key, value = value),
        Problem::MixedDates { day_first, month_first } => {
            t!(key, day_first = day_first, month_first = month_first)
        }
        Problem::RepeatedId { id, other_row } => t!(key, value = id, row = *other_row),
        Problem::BadRow { reason, value } | Problem::NoUsableRows { reason, value } => {
            let cause = name("studio.reason", reason);
            let cause = match value.as_str() {
                "" => cause,
                value => t!("studio.at.value", reason = cause, value = value),
            };
            t!(key, reason = cause, remedy = name("studio.remedy", reason))
        }
        _ => t!(key),
    }
}

/// What the worker is doing, how far it has come, and the same as a share where that is known.
pub fn stage(stage: Option<Stage>) -> (String, String, Option<f32>) {
    let partly = |key, share: f32| (t!(key), t!("studio.stage.share", share = share), Some(share));
    let plain = |key| (t!(key), String::new(), None);
    match stage {
        None => plain("studio.stage.working"),
        Some(Stage::Mining(Progress::Reading { file, rows })) => {
            let key = match file {
                FileKind::Photos => "studio.stage.photos",
                _ => "studio.stage.visits",
            };
            (t!(key), t!("studio.files.rows", n = rows), None)
        }
        Some(Stage::Mining(Progress::Sweeping { done, of })) => {
            partly("studio.stage.sweeping", done as f32 / of as f32)
        }
        Some(Stage::Drafting) => plain("studio.stage.drafting"),
        Some(Stage::Evaluating(share)) => partly("studio.stage.evaluating", share as f32),
        Some(Stage::Fitting) => plain("studio.stage.fitting"),
        Some(Stage::Packaging) => plain("studio.stage.packaging"),
    }
}
