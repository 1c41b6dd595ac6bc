//! Language, units, theme and photographs.

use leptos::{prelude::*, task::spawn_local};

use super::{
    browser::{
        focus,
        settings::{Change, LANGUAGES, Setting},
        text::name,
    },
    components::{Control, choice, element, section, switch, text},
    state::App,
};
use crate::t;

pub fn screen(app: App) -> AnyView {
    let languages = LANGUAGES.map(|(code, own_name)| (code, own_name.to_owned()));
    let named = |values: &[&'static str]| -> Vec<_> {
        values.iter().map(|&value| (value, name("setting", value))).collect()
    };
    let region = vec![
        picker(app, Setting::Language, languages.to_vec()),
        text("p", "source", t!("settings.translated")),
        picker(app, Setting::Temperature, named(&["celsius", "fahrenheit"])),
        picker(app, Setting::Distance, named(&["kilometres", "miles"])),
    ];
    let photos = move |on| change(app, Setting::Photos, if on { "on" } else { "off" });
    let looks = vec![
        picker(app, Setting::Theme, named(&["auto", "light", "dark"])),
        switch(t!("setting.photos"), Setting::Photos.get() == "on", photos),
        text("p", "source", t!("settings.photos_note")),
    ];
    let parts = vec![
        text("h1", "", t!("nav.settings")),
        section("region", t!("settings.region"), region),
        section("looks", t!("settings.looks"), looks),
    ];
    element("div", "screen narrow", parts)
}

fn picker(app: App, setting: Setting, options: Vec<(&'static str, String)>) -> AnyView {
    let chosen = options.iter().position(|(value, _)| *value == setting.get());
    let control = |(value, label): &(&str, String)| {
        Control::new("option", label.clone()).key("setting", value)
    };
    choice(name("setting", setting), options.iter().map(control).collect(), chosen, move |index| {
        change(app, setting, options[index].0);
    })
}

fn change(app: App, setting: Setting, value: &'static str) {
    spawn_local(async move {
        let outcome = setting.set(value).await;
        focus::hold_through_change();
        app.settings_changed.notify();
        if outcome != Change::Kept {
            app.toast(name("settings", outcome));
        }
    });
}
