//! Staff's answers to what a file leaves open: its columns, its order of dates, its unit of rain.

use leptos::prelude::*;

use super::{card::Verdict, put};
use crate::{
    app::{
        browser::text::name,
        components::{Control, element, when},
    },
    import::{DateOrder, Field, FileReport, Problem, RainUnit, Reading},
    studio::{
        page::{
            parts::{fold, pick, remark},
            state::Studio,
            step::Step,
            wording::{remedy_step, word},
        },
        project::Upload,
        protocol::Fault,
    },
    t,
};

/// Gives a handler that changes how the file is read.
fn answering<T>(
    studio: Studio,
    upload: &Upload,
    change: impl Fn(&mut Reading, T) + 'static,
) -> impl Fn(T) + 'static {
    let upload = upload.clone();
    move |answer| {
        let mut upload = upload.clone();
        change(&mut upload.reading, answer);
        put(studio, upload);
    }
}

/// Each shows once the file has raised it, and stays so that the answer can be changed.
pub fn questions(studio: Studio, upload: &Upload, verdict: &Verdict<'_>) -> Vec<AnyView> {
    fn options<T: Copy + serde::Serialize>(group: &str, all: [T; 2]) -> Vec<(Option<T>, String)> {
        let answers = all.map(|answer| (Some(answer), word(group, answer)));
        [(None, t!("studio.choose"))].into_iter().chain(answers).collect()
    }
    let problem = verdict.error.map(|error| &*error.problem);
    let Reading { date_order, rain_unit, .. } = &upload.reading;
    let mut questions = Vec::new();
    if date_order.is_some() || matches!(problem, Some(Problem::AmbiguousDates(_))) {
        let orders = options("studio.dates", [DateOrder::DayFirst, DateOrder::MonthFirst]);
        let answer = answering(studio, upload, |reading, order| reading.date_order = order);
        questions.push(pick(t!("studio.dates.label"), orders, date_order, answer));
    }
    if rain_unit.is_some() || problem == Some(&Problem::UnknownRainUnit) {
        let units = options("studio.rain", [RainUnit::Millimetres, RainUnit::Inches]);
        let answer = answering(studio, upload, |reading, unit| reading.rain_unit = unit);
        questions.push(pick(t!("studio.rain.label"), units, rain_unit, answer));
    }
    if let Some(Problem::MissingColumn { field, headings }) = problem {
        questions.push(column(studio, upload, *field, headings, None));
    }
    questions
}

/// What one press can do about the file's error.
pub fn remedies(studio: Studio, upload: &Upload, verdict: &Verdict<'_>) -> Vec<AnyView> {
    let Some(error) = verdict.error else { return Vec::new() };
    let heading = |field| verdict.layout?.columns.get(&field).cloned();
    let remedy = match (&*error.problem, heading(Field::Latitude), heading(Field::Longitude)) {
        (Problem::SwappedCoordinates, north @ Some(_), east @ Some(_)) => {
            let swapped = [(Field::Latitude, east), (Field::Longitude, north)];
            let swap = answering(studio, upload, move |reading, ()| {
                reading.columns.extend(swapped.clone())
            });
            Control::new("button", t!("studio.files.swap")).on_press(move || swap(()))
        }
        (&Problem::WrongFile(kind), ..) => {
            let upload = Upload { kind: Some(kind), ..upload.clone() };
            Control::new("button", t!("studio.files.use_as", kind = word("studio.kind", kind)))
                .on_press(move || put(studio, upload.clone()))
        }
        _ if remedy_step(&Fault::Build(error.clone().into())) == Some(Step::Results) => {
            Control::new("button", t!("studio.go_to", step = name("studio.step", Step::Results)))
                .link(Step::Results.href())
        }
        _ => return Vec::new(),
    };
    vec![remedy]
}

pub fn columns(studio: Studio, upload: &Upload, layout: &FileReport) -> AnyView {
    let field = |field| column(studio, upload, field, &layout.headings, layout.columns.get(&field));
    let detect = when(!upload.reading.columns.is_empty(), || {
        let detect = answering(studio, upload, |reading, ()| reading.columns.clear());
        let button = Control::new("plain", t!("studio.files.detect")).icon("restart");
        element("div", "row", vec![button.on_press(move || detect(()))])
    });
    let taken: Vec<&str> = layout.columns.values().map(String::as_str).collect();
    let taken = if taken.is_empty() { "–".into() } else { taken.join(", ") };
    fold(
        t!("studio.files.columns", headings = taken),
        vec![
            remark(t!("studio.files.header_row", row = layout.header_row)),
            element("div", "fields wide", layout.file.fields().map(field).collect()),
            detect,
        ],
    )
}

fn column(
    studio: Studio,
    upload: &Upload,
    field: Field,
    headings: &[String],
    chosen: Option<&String>,
) -> AnyView {
    let headings = headings.iter().filter(|heading| !heading.is_empty());
    let headings = headings.map(|heading| (Some(heading.clone()), heading.clone()));
    let options = [(None, t!("studio.files.no_column"))].into_iter().chain(headings).collect();
    let answer = answering(studio, upload, move |reading, heading| {
        reading.columns.insert(field, heading);
    });
    pick(name("studio.field", field), options, &chosen.cloned(), answer)
}
