//! The second step: taking in files.

mod card;
mod reading;

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{File, FileList, HtmlInputElement};

use super::{
    browser::{attach, download},
    parts::{alerts, remark, trouble, unplaced_trouble, watch},
    place,
    state::Studio,
    step::Step,
    wording::{self, spelling, word},
};
use crate::{
    app::components::{Control, element, icon, nothing, text, when},
    import::{FileKind, LIST_TEMPLATE, MAX_ROWS, Reading},
    mining::BuildError,
    studio::{
        project::{Base, Upload},
        protocol::{Fault, Job, Recognised},
    },
    t,
};

/// The commonest first.
const KINDS: [FileKind; 4] =
    [FileKind::Sights, FileKind::Visits, FileKind::Photos, FileKind::Weather];

pub fn screen(studio: Studio) -> AnyView {
    let attachments = move || -> Vec<_> {
        studio.city(|city| city.uploads.iter().map(|file| file.attachment.clone()).collect())
    };
    let cards = watch(attachments, move |attachments| {
        let cards = attachments.into_iter().map(|attachment| card::card(studio, attachment));
        element("div", "stack", cards.collect())
    });
    // A file's own faults are on its card.
    let fault = alerts(move || match studio.fault() {
        None | Some(Fault::Build(BuildError::File(_))) => nothing(),
        Some(fault) => trouble(studio, &fault, move || studio.drafted.forget()),
    });
    let kinds = element("div", "kinds", KINDS.into_iter().map(about).collect());
    let title = text("h2", "", t!("studio.files.kinds"));
    let doubts = (fault, place::zone_doubt(studio), unplaced_trouble(studio));
    (drop_zone(studio), doubts, cards, title, kinds).into_any()
}

fn drop_zone(studio: Studio) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take(studio, input.files());
        // So that the same file can be chosen again.
        input.set_value("");
    };
    view! {
        <div class="empty drop-zone">
            {icon("spreadsheet")}
            <p>{t!("studio.files.drop")}</p>
            <label class="button primary">
                {icon("upload")}
                {t!("studio.files.choose")}
                <input type="file" class="unseen" multiple on:change=chosen />
            </label>
            {remark(t!("studio.files.formats", limit = MAX_ROWS))}
        </div>
    }
    .into_any()
}

fn about(kind: FileKind) -> AnyView {
    let template = when(kind == FileKind::Sights, || {
        let save = || download("sights.csv".into(), "text/csv", LIST_TEMPLATE.into());
        Control::new("plain", t!("studio.files.template")).icon("download").on_press(save)
    });
    let title = vec![icon(&spelling(kind)), word("studio.kind", kind).into_any()];
    element("div", "", vec![element("h3", "", title), remark(word("studio.about", kind)), template])
}

/// A file dropped anywhere is taken in. Otherwise the browser would leave the page to show it.
pub fn accept_drops(studio: Studio) {
    let has_files = |event: &web_sys::DragEvent| {
        event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        if has_files(&event) {
            event.prevent_default();
            Step::Files.go();
            take(studio, event.data_transfer().and_then(|data| data.files()));
        }
    });
}

fn take(studio: Studio, list: Option<FileList>) {
    let files: Vec<File> =
        list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
    studio.notice.set(None);
    spawn_local(async move {
        // All are recognised first, so that the rows are read once and not once a file.
        let mut uploads = Vec::new();
        for file in files {
            let (attachment, name) = (attach(&file), file.name());
            match studio.client.ask(Job::Recognise(attachment.clone())).await {
                Ok(Recognised::Table(kind)) => {
                    uploads.push(Upload { attachment, name, kind, reading: Reading::default() });
                }
                Ok(Recognised::Pack) => {
                    place::open(studio, Base::Pack(attachment), name.clone()).await;
                }
                Err(fault) => {
                    studio.notice.set(Some(t!(
                        "studio.files.not_added",
                        name = name,
                        problem = wording::fault(&fault)
                    )));
                    break;
                }
            }
        }
        studio.announcement.set(t!("studio.files.added", n = uploads.len()));
        uploads.into_iter().for_each(|upload| put(studio, upload));
    });
}

/// Adds or updates a file. It takes the place of another that has the same role.
fn put(studio: Studio, upload: Upload) {
    let role = |kind| if kind == Some(FileKind::Photos) { Some(FileKind::Visits) } else { kind };
    studio.change(|city| {
        let is_rival = |other: &mut Upload| {
            other.attachment != upload.attachment
                && other.kind.is_some()
                && role(other.kind) == role(upload.kind)
        };
        for rival in city.uploads.extract_if(.., is_rival) {
            let message = t!("studio.files.replaced", new = &upload.name, old = rival.name);
            studio.notice.set(Some(message));
        }
        match city.uploads.iter_mut().find(|other| other.attachment == upload.attachment) {
            Some(earlier) => *earlier = upload,
            None => city.uploads.push(upload),
        }
    });
}
