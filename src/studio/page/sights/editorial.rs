//! A sight's descriptions, link and picture.

use gloo_file::ObjectUrl;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;

use super::subject::Subject;
use crate::{
    app::{
        browser::settings::{LANGUAGES, Setting},
        components::{Control, choice, element, file_button, live, nothing, when},
    },
    pack::{Description, Editorial, SightId},
    studio::{
        page::{
            browser::{attach, attachment, shrink},
            parts::{entry, remark, row, watch},
            state::Studio,
        },
        project::Attachment,
    },
    t,
};

/// A few paragraphs.
const MOST_LETTERS: u32 = 2000;

pub fn fields(subject: Subject) -> Vec<AnyView> {
    let own = LANGUAGES.iter().position(|(code, _)| *code == Setting::Language.get());
    let language = RwSignal::new(own.unwrap_or(0));
    let tabs = live(move || {
        let written = subject.editorial().descriptions;
        let tab = |&(code, own_name): &(&str, &str)| {
            let tab = Control::new("option", own_name.into());
            if written.iter().any(|text| text.language == code) { tab.icon("check") } else { tab }
        };
        let tabs = LANGUAGES.iter().map(tab).collect();
        choice(t!("setting.language"), tabs, Some(language.get()), move |at| language.set(at))
    });
    let id = subject.id();
    vec![
        tabs,
        watch(move || language.get(), move |at| description(subject, LANGUAGES[at])),
        remark(t!("studio.editor.description_note")),
        link(subject),
        watch(
            move || subject.studio.city(|city| city.pictures.get(&id).cloned()),
            move |chosen| picture(subject, chosen),
        ),
    ]
}

fn description(subject: Subject, (language, own_name): (&'static str, &'static str)) -> AnyView {
    let written = subject.editorial().descriptions.into_iter().find(|d| d.language == language);
    let typed = move |event| {
        let text = event_target_value(&event).trim().to_owned();
        let editorial = subject.revised(|Editorial { descriptions, .. }| {
            descriptions.retain(|other| other.language != language);
            if !text.is_empty() {
                descriptions.push(Description { language: language.into(), text });
                descriptions.sort_by(|a, b| a.language.cmp(&b.language));
            }
        });
        subject.type_in(language, |change| change.editorial = editorial);
    };
    view! {
        <label class="field">
            <span>{t!("studio.editor.description", language = own_name)}</span>
            <textarea
                rows="4"
                lang=language
                maxlength=MOST_LETTERS
                prop:value=written.map(|description| description.text).unwrap_or_default()
                on:input=typed
            ></textarea>
        </label>
    }
    .into_any()
}

fn link(subject: Subject) -> AnyView {
    let link = subject.editorial().link.unwrap_or_default();
    entry("url", t!("studio.editor.link"), link, move |typed| {
        let link =
            if typed.starts_with("www.") { format!("https://{typed}") } else { typed.into() };
        let link = Some(link).filter(|link| !link.is_empty());
        if !link.as_deref().is_none_or(Editorial::is_web_address) {
            return Err(t!("studio.editor.bad_link"));
        }
        subject.revise(|editorial| editorial.link = link);
        Ok(())
    })
}

fn picture(subject: Subject, chosen: Option<Attachment>) -> AnyView {
    let studio = subject.studio;
    let blob = chosen.as_ref().and_then(|picture| attachment(&picture.0));
    let shown = blob.map_or_else(nothing, |blob| {
        // The address is revoked when this part is next drawn.
        let address = StoredValue::new_local(ObjectUrl::from(blob));
        let source = address.read_value().to_string();
        view! { <img class="picture" src=source alt=t!("studio.editor.picture") /> }.into_any()
    });
    let choose = file_button(t!("studio.editor.choose_picture"), "image/*", move |file| {
        // The picture joins the sight's editorial, which must keep what the list gave.
        let (id, editorial) = (subject.id(), subject.revised(|_| {}));
        spawn_local(async move {
            match shrink(file.as_ref()).await {
                Ok(jpeg) => set_picture(studio, id, editorial, attach(jpeg.unchecked_ref())),
                Err(_) => studio.notice.set(Some(t!("studio.editor.bad_picture"))),
            }
        });
    });
    let remove = when(chosen.is_some(), || {
        Control::new("button", t!("studio.editor.remove_picture"))
            .on_press(move || studio.edit(None, |city| _ = city.pictures.remove(&subject.id())))
    });
    let parts = vec![shown, row(vec![choose, remove]), remark(t!("studio.editor.picture_note"))];
    element("div", "stack tight", parts)
}

fn set_picture(studio: Studio, id: SightId, editorial: Option<Editorial>, picture: Attachment) {
    studio.edit(None, |city| {
        let change = city.recipe.edits.change(&id);
        change.editorial = change.editorial.take().or(editorial);
        city.pictures.insert(id, picture);
    });
    studio.announcement.set(t!("studio.editor.picture_added"));
}
