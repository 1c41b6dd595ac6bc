//! Buttons, links and icons.

use leptos::prelude::*;

use crate::{app::browser::focus, trip::Route};

/// An icon of `style/parts/icons.css`. It is decoration: the text beside it carries the meaning.
pub fn icon(name: &str) -> AnyView {
    view! { <span class=["icon icon-", name].concat() aria-hidden="true"></span> }.into_any()
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: String) -> AnyView {
    element(tag, class, vec![text.into_any()])
}

/// An element that needs no more than a class. Each `view!` of another shape adds to the download.
pub fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    let class = (!class.is_empty()).then_some(class);
    // Leptos reuses the element only if its tag is spelled as the DOM reports it.
    leptos::html::custom(tag.to_ascii_uppercase()).class(class).child(children).into_any()
}

/// A titled part of a screen. The focus falls back to it when a control inside it goes.
pub fn section(id: &'static str, title: String, children: Vec<AnyView>) -> AnyView {
    view! { <section id=id class="section" tabindex="-1"><h2>{title}</h2>{children}</section> }
        .into_any()
}

pub fn fold(summary: String, children: Vec<AnyView>) -> AnyView {
    element("details", "fold", vec![text("summary", "", summary), element("div", "", children)])
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// `make`'s view if `shown`, else nothing.
pub fn when(shown: bool, make: impl FnOnce() -> AnyView) -> AnyView {
    if shown { make() } else { nothing() }
}

/// A button or a link.
#[derive(Default)]
pub struct Control {
    label: String,
    class: &'static str,
    icon: Option<&'static str>,
    hint: Option<String>,
    spoken: Option<String>,
    icon_only: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
    current: bool,
    disabled: bool,
    key: Option<String>,
}

impl Control {
    pub fn new(class: &'static str, label: String) -> Self {
        Self { class, label, ..Self::default() }
    }

    /// Shows the icon alone; the label is spoken and is the tooltip.
    pub fn icon_only(icon: &'static str, label: String) -> Self {
        Self { icon_only: true, ..Self::new("icon-button", label).icon(icon) }
    }

    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some(name), ..self }
    }

    /// A second, smaller line.
    pub fn hint(self, hint: Option<String>) -> Self {
        Self { hint, ..self }
    }

    /// What a screen reader adds to the label, where several controls share one.
    pub fn about(self, subject: &str) -> Self {
        Self { spoken: Some([&self.label, ": ", subject].concat()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// For a button that opens what follows it.
    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// Marks the link to the screen that is showing.
    pub fn current(self, current: bool) -> Self {
        Self { current, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// Lets the focus follow the control when its list is reordered.
    pub fn key(self, action: &str, subject: &str) -> Self {
        Self { key: Some([action, " ", subject].concat()), ..self }
    }

    pub fn on_press(self, action: impl Fn() + 'static) -> AnyView {
        self.button(Box::new(action))
    }

    /// A link to another screen. Following it keeps the trip.
    pub fn to(self, route: Route) -> AnyView {
        self.link(["#", &route.path()].concat())
    }

    /// A web address opens in a new tab.
    pub fn link(self, href: String) -> AnyView {
        let outside = !href.starts_with('#');
        let (contents, name, tooltip) = self.parts();
        view! {
            <a
                class=self.class
                href=href
                target=outside.then_some("_blank")
                rel=outside.then_some("noopener noreferrer")
                aria-label=name
                title=tooltip
                aria-current=self.current.then_some("page")
            >
                {contents}
            </a>
        }
        .into_any()
    }

    fn button(self, action: Box<dyn Fn()>) -> AnyView {
        let (contents, name, tooltip) = self.parts();
        let spelled = |state| if state { "true" } else { "false" };
        view! {
            <button
                type="button"
                class=self.class
                disabled=self.disabled
                aria-label=name
                title=tooltip
                aria-pressed=self.pressed.map(spelled)
                aria-expanded=self.expanded.map(spelled)
                data-focus=self.key
                on:click=move |_| {
                    focus::hold_through_change();
                    action();
                }
            >
                {contents}
            </button>
        }
        .into_any()
    }

    /// The contents, the accessible name and the tooltip.
    fn parts(&self) -> (Vec<AnyView>, Option<String>, Option<String>) {
        let mut contents: Vec<AnyView> = self.icon.map(icon).into_iter().collect();
        let tooltip = self.icon_only.then(|| self.label.clone());
        if !self.icon_only {
            contents.push(text("span", "label", self.label.clone()));
        }
        contents.extend(self.hint.clone().map(|hint| text("small", "hint", hint)));
        (contents, self.spoken.clone().or_else(|| tooltip.clone()), tooltip)
    }
}
