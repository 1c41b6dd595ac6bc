//! Saving, sharing, printing and exporting the plan.

use leptos::{prelude::*, task::spawn_local};
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::Planner;
use crate::{
    app::{
        browser::{self, call_lazily, fetch_bytes, frame, text::formatted, transfer},
        components::{self, Control, element, when},
        saved,
    },
    pack::Guide,
    plan::PlanRequest,
    t,
    trip::Subject,
};

pub fn section(planner: Planner) -> AnyView {
    let app = planner.visit.app;
    let button = |label: &str, picture| Control::new("button", t!(label)).icon(picture);
    let exports = move |format: &'static str| {
        move || {
            spawn_local(async move {
                if export(planner, format).await.is_none() {
                    app.toast(t!("export.failed"));
                }
            });
        }
    };
    let buttons = vec![
        when(frame::opens_alone(), || saved::share_button(app)),
        button("export.print", "print").on_press(|| _ = window().print()),
        button("export.ics", "calendar").on_press(exports("ics")),
        button("export.gpx", "plan").on_press(exports("gpx")),
    ];
    let save =
        when(!frame::is_embedded(), || saved::save_form(app, Box::new(move || title(planner))));
    components::section(
        "take-along",
        t!("export.title"),
        vec![save, element("div", "row", buttons)],
    )
}

/// "Rome, 10 May 2027"
fn title(planner: Planner) -> String {
    let name = planner.visit.guide().map(|guide| guide.name.clone());
    let start = planner.request().map(|request| formatted("fullDate", request.start.to_string()));
    name.into_iter().chain(start).collect::<Vec<_>>().join(", ")
}

/// The writers are in the JS API's wasm, which the first visit does not wait for.
async fn export(planner: Planner, format: &str) -> Option<()> {
    let (request, title) = untrack(|| Some((planner.request()?, title(planner))))?;
    let pack = match planner.visit.subject {
        Subject::Destination(id) => fetch_bytes(&Guide::file(id)).await,
        Subject::Pack => frame::pack().await,
    };
    let pack = js_sys::Uint8Array::from(pack.ok()?.as_slice());
    let answer = call_lazily("js/api.js", "askOfPack", &[query(&request, format)?, pack.into()])
        .await
        .ok()?;
    let field = |name: &str| js_sys::Reflect::get(&answer, &name.into()).ok();
    let name = [&title, ".", format].concat();
    transfer::download(&name, &field("media_type")?.as_string()?, field("text")?)
        .await
        .then_some(())
}

fn query(request: &PlanRequest, format: &str) -> Option<JsValue> {
    let query = request.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok()?;
    let stamp = JsValue::from(browser::now() as f64);
    for (name, value) in [("ask", "export".into()), ("format", format.into()), ("stamp", stamp)] {
        js_sys::Reflect::set(&query, &name.into(), &value).ok()?;
    }
    Some(query)
}
