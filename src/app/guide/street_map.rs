//! A place's map: its sights and coast from the guide, and streets on request.

use leptos::prelude::*;

use super::Visit;
use crate::{
    app::components::{
        element, live,
        map::{Line, Scene, Tap, map},
        switch, text,
    },
    pack::Guide,
    t,
};

pub fn street_map(
    visit: Visit,
    scene: Box<dyn Fn(&Guide) -> Scene>,
    tapped: Callback<Tap>,
) -> AnyView {
    let streets = visit.app.streets;
    let scene = move || {
        let Some(guide) = visit.guide() else { return Scene::default() };
        let mut scene = Scene { streets: streets.get(), ..scene(&guide) };
        let coast =
            guide.profile.iter().flat_map(|profile| &profile.coast).filter(|_| !scene.streets);
        let coast: Vec<Line> =
            coast.map(|points| Line { points: points.clone(), look: "coast" }).collect();
        scene.lines.splice(..0, coast);
        scene
    };
    let toggle = live(move || switch(t!("map.streets"), streets.get(), move |on| streets.set(on)));
    let foot =
        element("div", "map-foot", vec![toggle, text("p", "source", t!("map.streets_note"))]);
    element("div", "street-map", vec![map(t!("map.label"), Box::new(scene), tapped), foot])
}
