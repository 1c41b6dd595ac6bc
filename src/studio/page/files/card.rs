//! One file: what it was taken for, what was read and what was left out.

use leptos::prelude::*;

use super::{KINDS, put, reading};
use crate::{
    app::{
        browser::{focus, text::name},
        components::{Control, element, icon, live, note, nothing, text, when},
    },
    import::{Dropped, FileKind, FileReport, ImportError, Problem, Reading, Reason},
    mining::BuildError,
    studio::{
        page::{
            parts::{pick, warning},
            state::Studio,
            wording::{import_error, spelling, word},
        },
        project::{Attachment, Upload},
        protocol::Drafted,
    },
    t,
};

/// What the worker has said of a file.
#[derive(Default)]
pub struct Verdict<'a> {
    pub layout: Option<&'a FileReport>,
    pub report: Option<&'a FileReport>,
    pub error: Option<&'a ImportError>,
}

impl<'a> Verdict<'a> {
    fn of(upload: &Upload, drafted: &'a Drafted) -> Self {
        let own = |reports: &'a [FileReport]| reports.iter().find(|r| Some(r.file) == upload.kind);
        let (report, error) = match &drafted.found {
            Ok(found) => (own(&found.report.files), found.obstacle.as_ref()),
            Err(error) => (None, Some(error)),
        };
        let error = match error {
            Some(BuildError::File(error)) if Some(error.file) == upload.kind => Some(error),
            _ => None,
        };
        let is_table = error.is_none_or(|error| *error.problem != Problem::NotATable);
        Self { layout: report.or(own(&drafted.layouts)).filter(|_| is_table), report, error }
    }
}

pub fn card(studio: Studio, attachment: Attachment) -> AnyView {
    live(move || {
        let upload = studio
            .city(|city| city.uploads.iter().find(|file| file.attachment == attachment).cloned());
        let Some(upload) = upload else { return nothing() };
        let drafted = studio.drafted.latest().and_then(Result::ok);
        let verdict = drafted.as_ref().map(|drafted| Verdict::of(&upload, drafted));
        let verdict = verdict.unwrap_or_default();
        let is_current = studio.drafted.current().is_some();

        let status = match (upload.kind, verdict.error, verdict.report) {
            (None, ..) => warning(t!("studio.files.unrecognised"), Vec::new()),
            _ if !is_current => nothing(),
            (_, Some(error), _) => {
                warning(import_error(error), reading::remedies(studio, &upload, &verdict))
            }
            (_, None, Some(report)) => tally(report),
            (_, None, None) => nothing(),
        };
        let names_photos = upload.kind == Some(FileKind::Sights)
            && studio.city(|city| city.upload(FileKind::Photos).is_some())
            && !studio.settings().keep_unphotographed;
        let parts = vec![
            head(studio, &upload),
            view! { <div class="alerts" role="status">{status}</div> }.into_any(),
            when(names_photos, || note("info", t!("studio.files.names_photos"))),
            element("div", "fields", reading::questions(studio, &upload, &verdict)),
            verdict.report.filter(|_| is_current).map_or_else(nothing, dropped),
            verdict.layout.map_or_else(nothing, |layout| reading::columns(studio, &upload, layout)),
        ];
        element("div", "section file", parts)
    })
}

fn head(studio: Studio, upload: &Upload) -> AnyView {
    let attachment = upload.attachment.clone();
    let remove = Control::icon_only("trash", t!("studio.remove")).about(&upload.name);
    let remove = remove.on_press(move || {
        studio.change(|city| city.uploads.retain(|file| file.attachment != attachment));
        focus::move_to("step");
    });
    let undecided = upload.kind.is_none().then(|| (None, t!("studio.choose")));
    let kinds = KINDS.map(|kind| (Some(kind), word("studio.kind", kind)));
    let file = upload.clone();
    let kind = pick(
        t!("studio.files.kind"),
        undecided.into_iter().chain(kinds).collect(),
        &upload.kind,
        move |kind| put(studio, Upload { kind, reading: Reading::default(), ..file.clone() }),
    );
    let picture = icon(&upload.kind.map_or_else(|| "spreadsheet".into(), spelling));
    element("div", "file-head", vec![picture, text("h2", "", upload.name.clone()), kind, remove])
}

fn tally(report: &FileReport) -> AnyView {
    let dropped: u32 = report.dropped.0.values().map(|dropped| dropped.rows).sum();
    let used = report.rows.saturating_sub(dropped);
    note("check", t!("studio.files.used", used = used, n = report.rows))
}

fn dropped(report: &FileReport) -> AnyView {
    let item = |(reason, Dropped { rows, first_row, value, .. }): (&Reason, &Dropped)| {
        let first = match value.as_str() {
            "" => t!("studio.files.first_row", row = *first_row),
            value => t!("studio.files.first_value", row = *first_row, value = value),
        };
        let cause = vec![
            name("studio.reason", reason).into_any(),
            text("small", "", [first, name("studio.remedy", reason)].join(" ")),
        ];
        let count = text("strong", "", t!("studio.files.rows", n = *rows));
        element("li", "", vec![count, element("p", "", cause)])
    };
    when(!report.dropped.0.is_empty(), || {
        let reasons = element("ul", "dropped", report.dropped.0.iter().map(item).collect());
        element("div", "stack tight", vec![text("h3", "", t!("studio.files.dropped")), reasons])
    })
}
