//! A sight's opening hours, by weekday and season.

use leptos::prelude::*;

use super::subject::Subject;
use crate::{
    app::{
        browser::text::formatted,
        components::{Control, element, live, note, text, when},
    },
    context::Month,
    pack::{MINUTES_PER_DAY, Opening, Sight},
    plan::LocalTime,
    studio::page::parts::{entry, pick, remark, row, watch},
    t,
};

/// Impossible hours are kept while staff type the other half, and stop the guide being published.
pub fn are_possible(sight: &Sight) -> bool {
    sight.editorial.iter().flat_map(|own| &own.hours).all(|hours| hours.opens < hours.closes)
}

fn usual() -> Option<Opening> {
    let (first_month, last_month) = (Month::all().next()?, Month::all().last()?);
    Some(Opening { first_month, last_month, weekdays: [true; 7], opens: 9 * 60, closes: 18 * 60 })
}

pub fn view(subject: Subject) -> AnyView {
    let lines = watch(
        move || subject.editorial().hours.len(),
        move |count| element("div", "stack", (0..count).map(|at| line(subject, at)).collect()),
    );
    let add = Control::new("button", t!("studio.hours.add")).icon("plus").on_press(move || {
        subject.revise(|own| own.hours.extend(own.hours.last().copied().or_else(usual)));
    });
    element("div", "stack", vec![remark(t!("studio.hours.note")), lines, row(vec![add])])
}

/// One of a sight's lines of hours.
#[derive(Clone, Copy)]
struct Line {
    subject: Subject,
    at: usize,
}

impl Line {
    fn get(self) -> Option<Opening> {
        self.subject.editorial().hours.get(self.at).copied()
    }

    fn change(self, change: impl FnOnce(&mut Opening)) {
        self.subject.revise(|own| _ = own.hours.get_mut(self.at).map(change));
    }

    fn month(self, label: &'static str, field: fn(&mut Opening) -> &mut Month) -> AnyView {
        let months = || Month::all().map(|m| (Some(m), formatted("month", m.number()))).collect();
        let choose = move |month: Option<Month>| {
            self.change(|hours| month.into_iter().for_each(|month| *field(hours) = month));
        };
        let chosen = move || self.get().map(|mut hours| *field(&mut hours));
        watch(chosen, move |month| pick(t!(label), months(), &month, choose))
    }

    /// `midnight` is what 00:00 stands for: the day's start or its end.
    fn time(self, label: &str, field: fn(&mut Opening) -> &mut u16, midnight: u16) -> AnyView {
        let minutes = self.get().map_or(0, |mut hours| *field(&mut hours)) % MINUTES_PER_DAY;
        let shown = format!("{:02}:{:02}", minutes / 60, minutes % 60);
        entry("time", t!(label), shown, move |typed| {
            let time = LocalTime::parse(typed).ok_or_else(|| t!("studio.hours.incomplete"))?;
            let minutes = Some(time.minutes() as u16).filter(|&minutes| minutes > 0);
            self.change(|hours| *field(hours) = minutes.unwrap_or(midnight));
            Ok(())
        })
    }

    fn weekdays(self) -> AnyView {
        let day = |(day, is_open): (usize, bool)| {
            let button = Control::new("option", formatted("weekday", day)).pressed(is_open);
            button.on_press(move || self.change(|hours| hours.weekdays[day] = !is_open))
        };
        let days = self.get().into_iter().flat_map(|hours| hours.weekdays).enumerate().map(day);
        let legend = text("legend", "", t!("studio.hours.days"));
        element("fieldset", "choice", vec![legend, element("div", "", days.collect())])
    }
}

fn line(subject: Subject, at: usize) -> AnyView {
    let line = Line { subject, at };
    let fields = vec![
        line.month("studio.hours.first_month", |hours| &mut hours.first_month),
        line.month("studio.hours.last_month", |hours| &mut hours.last_month),
        line.time("studio.hours.opens", |hours| &mut hours.opens, 0),
        line.time("studio.hours.closes", |hours| &mut hours.closes, MINUTES_PER_DAY),
    ];
    let impossible = move || {
        let is_impossible = line.get().is_some_and(|hours| hours.opens >= hours.closes);
        when(is_impossible, || note("warning", t!("studio.hours.impossible")))
    };
    let title = t!("studio.hours.line", n = at + 1);
    let remove = Control::new("plain", t!("studio.remove")).icon("trash").about(&title);
    view! {
        <div class="stack tight hours" role="group" aria-label=title>
            {element("div", "fields", fields)}
            {live(move || line.weekdays())}
            <div class="alerts" role="alert">{impossible}</div>
            {row(vec![remove.on_press(move || subject.revise(|own| _ = own.hours.remove(at)))])}
        </div>
    }
    .into_any()
}
