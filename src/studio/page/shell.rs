//! What surrounds every step: the way between them, the cities, progress and notices.

use leptos::{ev, prelude::*, task::spawn_local};
use strum::VariantArray;

use super::{
    client, files,
    parts::{pick, warning, watch},
    place, publish, results, sights,
    state::Studio,
    step::Step,
    wording,
};
use crate::{
    app::{
        browser::{
            focus,
            settings::{Change, LANGUAGES, Setting},
            text::{key, name},
        },
        components::{
            Control, afresh, choice, element, live, memo, meter, note, nothing, text, when,
        },
    },
    t,
};

pub fn shell(studio: Studio) -> AnyView {
    window_event_listener(ev::hashchange, move |_| {
        studio.step.set(Step::in_address());
        focus::move_to("step");
    });
    files::accept_drops(studio);

    let worded = move |part: fn(Studio) -> AnyView| {
        live(move || {
            studio.redraw.track();
            part(studio)
        })
    };
    view! {
        {worded(header)}
        <main id="main" tabindex="-1">
            {worded(steps)}
            {worded(cities)}
            <div role="status">{worded(notices)}</div>
            {worded(screen)}
            {watch(move || studio.client.is_busy(), move |busy| when(busy, || progress(studio)))}
        </main>
        {worded(footer)}
        <div class="unseen" role="status">
            {move || afresh(text("p", "", studio.announcement.get()))}
        </div>
    }
    .into_any()
}

fn header(studio: Studio) -> AnyView {
    let languages = LANGUAGES.map(|(code, own_name)| (code.to_owned(), own_name.to_owned()));
    let choose = move |language: String| {
        spawn_local(async move {
            if Setting::Language.set(&language).await == Change::Failed {
                studio.notice.set(Some(t!("settings.failed")));
            }
            studio.redraw.notify();
        });
    };
    view! {
        <header class="masthead">
            {Control::new("skip", t!("nav.skip")).on_press(|| focus::move_to("step"))}
            <a class="brand" href="./">"Sojourn" <span class="eyebrow">"Studio"</span></a>
            {pick(t!("setting.language"), languages.to_vec(), &Setting::Language.get(), choose)}
        </header>
    }
    .into_any()
}

fn steps(studio: Studio) -> AnyView {
    let item = |&step: &Step| {
        let link = Control::new("", name("studio.step", step)).current(step == studio.step.get());
        element("li", "", vec![link.link(step.href())])
    };
    let items = element("ol", "", Step::VARIANTS.iter().map(item).collect());
    view! { <nav class="steps" aria-label=t!("studio.step.label")>{items}</nav> }.into_any()
}

fn cities(studio: Studio) -> AnyView {
    let project = studio.project.read();
    when(project.cities.len() > 1, || {
        let names = project.cities.iter().map(|city| match city.recipe.name.trim() {
            "" => t!("studio.cities.unnamed"),
            name => name.to_owned(),
        });
        let options = names.map(|name| Control::new("option", name)).collect();
        choice(t!("studio.cities.label"), options, Some(project.current), move |city| {
            studio.rearrange(|project| project.current = city);
        })
    })
}

fn notices(studio: Studio) -> AnyView {
    let notice = studio.notice.get().map(|notice| {
        let close = Control::icon_only("close", t!("studio.dismiss"));
        element(
            "div",
            "banner",
            vec![note("info", notice), close.on_press(move || studio.notice.set(None))],
        )
    });
    let unstored = when(!studio.is_stored.get(), || warning(t!("studio.not_stored"), Vec::new()));
    (notice, unstored).into_any()
}

fn screen(studio: Studio) -> AnyView {
    let step = studio.step.get();
    focus::set_title(&t!("studio.page_title", step = name("studio.step", step)));
    let body = untrack(|| match step {
        Step::Place => place::screen(studio),
        Step::Files => files::screen(studio),
        Step::Results => results::screen(studio),
        Step::Sights => sights::screen(studio),
        Step::Publish => publish::screen(studio),
    });
    let link = |to: Option<Step>, class, label| {
        to.map_or_else(nothing, |to| {
            Control::new(class, t!(label, step = name("studio.step", to))).link(to.href())
        })
    };
    let ways = vec![
        link(step.previous(), "button", "studio.step.back"),
        link(step.next(), "button primary", "studio.step.next"),
    ];
    let screen = view! {
        <div class="screen">
            <div id="step" class="stack tight" tabindex="-1">
                <h1>{t!(&key("studio.title", step))}</h1>
                <p class="lead">{t!(&key("studio.lead", step))}</p>
            </div>
            {body}
            {element("div", "row ways", ways)}
        </div>
    };
    afresh(screen.into_any())
}

fn progress(studio: Studio) -> AnyView {
    let stage = memo(move || wording::stage(studio.client.stage.get()));
    let doing = memo(move || stage.get().0);
    view! {
        <div class="progress">
            <p role="status">{doing}</p>
            <p class="muted">{move || stage.get().1}</p>
            {Control::new("button", t!("studio.cancel")).on_press(client::cancel)}
            {move || stage.get().2.map(meter)}
        </div>
    }
    .into_any()
}

fn footer(_: Studio) -> AnyView {
    element("footer", "colophon", vec![note("lock", t!("studio.promise"))])
}
