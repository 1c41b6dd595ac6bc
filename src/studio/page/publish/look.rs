//! The embed's language, units, theme and parts.

use leptos::prelude::*;

use crate::{
    app::{
        browser::{settings::LANGUAGES, text::name},
        components::{Control, element, live, text},
    },
    studio::{
        embedding::Look,
        page::{parts::pick, state::Studio},
    },
    t,
};

/// The values of the element's `parts`.
const PARTS: [&str; 5] = ["sights", "now", "plan", "stay", "climate"];

pub fn fields(studio: Studio) -> AnyView {
    live(move || {
        let field = |label, options: Vec<(&str, String)>, field: fn(&mut Look) -> &mut String| {
            let options = options.into_iter().map(|(value, label)| (value.into(), label)).collect();
            pick(t!(label), options, field(&mut studio.look.get()), move |value| {
                *field(&mut studio.look.write()) = value;
            })
        };
        let languages = LANGUAGES.map(|(code, own_name)| (code, own_name.to_owned()));
        let languages = [("", t!("studio.look.as_page"))].into_iter().chain(languages).collect();
        let units = vec![
            ("", t!("studio.look.as_visitor")),
            ("metric", t!("studio.look.metric")),
            ("imperial", t!("studio.look.imperial")),
        ];
        let themes = vec![
            ("", t!("setting.light")),
            ("dark", t!("setting.dark")),
            ("auto", t!("setting.auto")),
        ];
        let fields = vec![
            field("studio.look.language", languages, |look| &mut look.lang),
            field("studio.look.units", units, |look| &mut look.units),
            field("setting.theme", themes, |look| &mut look.theme),
        ];
        element("div", "stack", vec![element("div", "fields", fields), parts(studio)])
    })
}

fn parts(studio: Studio) -> AnyView {
    let listed = studio.look.get().parts;
    let shown = PARTS.map(|part| listed.is_empty() || listed.split(' ').any(|other| other == part));
    let toggle = |at: usize| {
        let parts = (0..PARTS.len()).filter(|&other| shown[other] != (other == at));
        let parts: Vec<&str> = parts.map(|other| PARTS[other]).collect();
        // An empty list stands for all, so the last part stays on.
        let button = Control::new("option", name("studio.part", PARTS[at]));
        button.pressed(shown[at]).enabled(!parts.is_empty()).on_press(move || {
            let are_all = parts.len() == PARTS.len();
            studio.look.write().parts = if are_all { String::new() } else { parts.join(" ") };
        })
    };
    let buttons = element("div", "", (0..PARTS.len()).map(toggle).collect());
    element("fieldset", "choice", vec![text("legend", "", t!("studio.part.label")), buttons])
}
