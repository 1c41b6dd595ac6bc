//! How well the guide foresees where the board's own visitors went.

use leptos::prelude::*;

use crate::{
    app::{
        browser::text::{formatted, name},
        components::{Control, chart::Table, element, live, meter, section, text},
    },
    evaluation::sights::{Contender, Estimate, Gain, MethodResult, Section},
    sights::paper::Method,
    studio::{
        page::{
            parts::{fold, remark, trouble},
            state::Studio,
        },
        protocol::Fault,
    },
    t,
};

pub fn view(studio: Studio) -> AnyView {
    let evaluation = studio.evaluation;
    let run = move || {
        evaluation.forget();
        evaluation.refresh();
    };
    let body = live(move || match evaluation.current() {
        None => Control::new("button", t!("studio.evaluation.run"))
            .enabled(!evaluation.is_running())
            .on_press(run),
        Some(Err(fault)) => trouble(studio, &fault, run),
        Some(Ok(sections)) if sections.is_empty() => trouble(studio, &Fault::TooFewTourists, run),
        Some(Ok(sections)) => {
            let city = studio.city(|city| city.recipe.name.clone());
            let own = || sections.iter().filter(|section| section.city.as_ref() == Some(&city));
            let tables = own().flat_map(|section| [title(section), table(section)]);
            let details = [remark(t!("studio.evaluation.methods_note"))].into_iter().chain(tables);
            let parts = vec![
                element("div", "tests", own().map(summary).collect()),
                fold(t!("studio.evaluation.methods"), details.collect()),
            ];
            element("div", "stack", parts)
        }
    });
    let body = view! { <div class="stack" aria-live="polite">{body}</div> }.into_any();
    section(
        "evaluation",
        t!("studio.evaluation.title"),
        vec![remark(t!("studio.evaluation.note")), body],
    )
}

fn title(section: &Section) -> AnyView {
    text("h3", "", name("studio.protocol", section.protocol))
}

fn summary(section: &Section) -> AnyView {
    let own = section.result(Contender::Default);
    let bar = |result: &MethodResult, class| {
        let share = text("strong", "", formatted("percent", result.accuracy.mean));
        let parts =
            vec![text("span", "", method(result)), share, meter(result.accuracy.mean as f32)];
        element("div", class, parts)
    };
    let verdict = match own.over_popular {
        None => t!("studio.evaluation.too_few"),
        Some(Gain { relative, margin, .. }) if relative.abs() <= margin => {
            t!("studio.evaluation.level")
        }
        Some(Gain { relative, .. }) if relative > 0.0 => {
            t!("studio.evaluation.better", gain = relative)
        }
        Some(Gain { relative, .. }) => t!("studio.evaluation.worse", gain = -relative),
    };
    let parts = vec![
        title(section),
        remark(name("studio.measure", section.protocol)),
        bar(own, "bar"),
        bar(section.result(Contender::Paper(Method::Popular)), "bar baseline"),
        text("p", "", verdict),
        text("p", "source", t!("studio.evaluation.cases", n = section.cases)),
    ];
    element("div", "stack tight", parts)
}

fn method(result: &MethodResult) -> String {
    t!(&["studio.method.", &result.method].concat())
}

fn table(section: &Section) -> AnyView {
    let percent = |mean: f64, margin: Option<f64>| match margin {
        Some(margin) => t!("studio.evaluation.within", n = mean * 100.0, margin = margin * 100.0),
        None => formatted("percent", mean),
    };
    let estimate = |Estimate { mean, margin }| percent(mean, margin);
    let gain =
        |gain: Option<Gain>| gain.map_or("–".into(), |g| percent(g.relative, Some(g.margin)));
    let row = |result: &MethodResult| {
        let MethodResult { accuracy, map, over_popular, over_plain, .. } = *result;
        vec![
            method(result),
            estimate(accuracy),
            estimate(map),
            gain(over_popular),
            gain(over_plain),
        ]
    };
    let header = ["method", "accuracy", "map", "over_popular", "over_plain"];
    let table = Table {
        caption: name("studio.protocol", section.protocol),
        header: header.map(|column| t!(&["studio.evaluation.", column].concat())).to_vec(),
        rows: section.methods.iter().map(row).collect(),
    };
    table.view()
}
