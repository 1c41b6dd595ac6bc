//! Form fields. Each takes its current value and reports a new one.

use std::rc::Rc;

use leptos::prelude::*;
use strum::VariantArray;

use super::{Control, element, text};
use crate::app::browser::{focus, text::name};

/// A row of buttons of which at most one is pressed.
pub fn choice(
    label: String,
    options: Vec<Control>,
    chosen: Option<usize>,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    choice_row(label, options, chosen, Rc::new(choose))
}

fn choice_row(
    label: String,
    options: Vec<Control>,
    chosen: Option<usize>,
    choose: Rc<dyn Fn(usize)>,
) -> AnyView {
    let button = |(index, option): (usize, Control)| {
        let choose = choose.clone();
        option.pressed(chosen == Some(index)).on_press(move || choose(index))
    };
    let buttons = options.into_iter().enumerate().map(button).collect();
    element("fieldset", "choice", vec![text("legend", "", label), element("div", "", buttons)])
}

/// A choice among variants, named by the messages of `group` and drawn with their icons.
/// Pressing the chosen one again chooses none.
pub fn variant_choice<T>(
    group: &'static str,
    variants: &'static [T],
    chosen: Option<T>,
    choose: impl Fn(Option<T>) + 'static,
) -> AnyView
where
    T: VariantArray + Copy + PartialEq + Into<&'static str>,
{
    let option = |&variant: &T| Control::new("option", name(group, variant)).icon(variant.into());
    choice(
        name(group, "label"),
        variants.iter().map(option).collect(),
        variants.iter().position(|&variant| Some(variant) == chosen),
        move |index| choose(Some(variants[index]).filter(|&variant| Some(variant) != chosen)),
    )
}

pub fn select(
    label: String,
    options: Vec<String>,
    chosen: usize,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    select_field(label, options, chosen, Box::new(choose))
}

fn select_field(
    label: String,
    options: Vec<String>,
    chosen: usize,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, text): (usize, String)| {
        view! { <option prop:selected={index == chosen}>{text}</option> }.into_any()
    };
    let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
    let changed = move |event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        focus::hold_through_change();
        choose(usize::try_from(select.selected_index()).unwrap_or(0));
    };
    let select = view! { <select aria-label=label.clone() on:change=changed>{options}</select> };
    element("label", "field", vec![text("span", "", label), select.into_any()])
}

/// An `<input>` with its label.
pub struct Input {
    pub kind: &'static str,
    pub label: String,
    pub value: String,
    /// For a range: the highest value. For text: the most characters.
    pub limit: Option<u32>,
    pub placeholder: Option<String>,
}

impl Input {
    pub fn new(kind: &'static str, label: String, value: String) -> Self {
        Self { kind, label, value, limit: None, placeholder: None }
    }

    /// Reports every keystroke or move.
    pub fn on_input(self, changed: impl Fn(String) + 'static) -> AnyView {
        self.view(Box::new(changed))
    }

    fn view(self, changed: Box<dyn Fn(String)>) -> AnyView {
        let limit = self.limit.map(|limit| limit.to_string());
        let (max, length) = if self.kind == "range" { (limit, None) } else { (None, limit) };
        let input = view! {
            <input
                type=self.kind
                max=max
                maxlength=length
                placeholder=self.placeholder
                autocomplete="off"
                prop:value=self.value
                on:input=move |event| changed(event_target_value(&event))
            />
        };
        element("label", "field", vec![text("span", "", self.label), input.into_any()])
    }
}

pub fn switch(label: String, on: bool, set: impl Fn(bool) + 'static) -> AnyView {
    Control::new("switch", label).pressed(on).on_press(move || set(!on))
}

/// A button that opens the device's file chooser.
pub fn file_button(
    label: String,
    accept: &'static str,
    chosen: impl Fn(gloo_file::File) + 'static,
) -> AnyView {
    let changed = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen(file.into());
        }
        // So that the same file can be chosen again.
        input.set_value("");
    };
    let input = view! { <input type="file" class="unseen" accept=accept on:change=changed /> };
    element("label", "button", vec![super::icon("upload"), label.into_any(), input.into_any()])
}
