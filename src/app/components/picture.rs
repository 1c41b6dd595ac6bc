//! A destination's poster, and photographs from Wikimedia Commons.

use leptos::{html::Div, prelude::*};

use super::{Control, element, nothing};
use crate::{
    app::{
        browser::{draw_visible_first, encode_uri_component, settings::Setting},
        poster,
    },
    context::Month,
    pack::Destination,
    t,
};

const COMMONS: &str = "https://commons.wikimedia.org/wiki/";

/// The poster stays under the photograph, for as long as that takes to load or if it never does.
pub fn destination_picture(place: &Destination, month: Month, file: Option<&str>) -> AnyView {
    element("div", "picture", vec![poster(place.clone(), month), photo(file, 960)])
}

/// It has hundreds of shapes, and on a phone most cards are out of sight.
fn poster(place: Destination, month: Month) -> AnyView {
    const SUBJECT: &str = "data-poster";
    let node = NodeRef::<Div>::new();
    node.on_load(move |frame| {
        // The element may be that of an earlier card.
        let subject = format!("{} {}", place.id, month.number());
        if frame.get_attribute(SUBJECT).as_ref() != Some(&subject) {
            frame.set_inner_html("");
            _ = frame.remove_attribute(SUBJECT);
            let target = frame.clone();
            let draw = move || {
                target.set_inner_html(&poster::svg(&place, month));
                _ = target.set_attribute(SUBJECT, &subject);
            };
            draw_visible_first(&frame, Box::new(draw));
        }
    });
    view! { <div class="poster" node_ref=node></div> }.into_any()
}

/// Nothing unless the traveller has turned photographs on. `width` is one that Commons has ready.
pub fn photo(file: Option<&str>, width: u32) -> AnyView {
    let Some(file) = file.filter(|_| Setting::Photos.get() == "on") else { return nothing() };
    let file = encode_uri_component(file);
    let source = format!("{COMMONS}Special:FilePath/{file}?width={width}");
    let credit = Control::new("credit", t!("photo.credit")).link(format!("{COMMONS}File:{file}"));
    let show = |shown: bool| {
        move |image: web_sys::Element| _ = image.set_attribute("data-shown", &shown.to_string())
    };
    let image = view! {
        <img
            src=source
            alt=""
            loading="lazy"
            referrerpolicy="no-referrer"
            on:load=move |event| show(true)(event_target(&event))
            on:error=move |event| show(false)(event_target(&event))
        />
    };
    element("div", "photo", vec![image.into_any(), credit])
}
