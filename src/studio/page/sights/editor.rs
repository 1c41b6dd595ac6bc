//! One sight's editor: what it is, where it is, and merging or hiding it.

use leptos::prelude::*;
use strum::VariantArray;

use super::{Desk, editorial, hours, list, placing::position_field, subject::Subject};
use crate::{
    app::{
        browser::text::{compare, name},
        components::{Control, Input, element, live, section, switch, text},
    },
    mining::Change,
    pack::{Kind, MINUTES_PER_DAY, Sight, SightId},
    studio::page::{
        parts::{number, pick, remark, row, watch},
        state::Editing,
    },
    t,
};

/// The nearest sights are offered to merge into.
const MERGE_CHOICES: usize = 30;

pub fn view(desk: Desk, id: SightId) -> AnyView {
    let studio = desk.studio;
    let find = |sights: &[Sight]| sights.iter().find(|sight| sight.id == id).cloned();
    // A sight that was added just now is not in the draft yet.
    let added = || studio.city(|city| find(&city.recipe.edits.added));
    let Some(sight) = studio.found(|found| find(&found.sights)).flatten().or_else(added) else {
        return list::view(desk);
    };
    let subject = Subject::new(studio, sight);
    let part = |title, children: Vec<AnyView>| {
        let title = text("h3", "", t!(title));
        element("div", "stack part", [title].into_iter().chain(children).collect())
    };
    let done = Control::new("button primary", t!("studio.editor.done"));
    let parts = vec![
        desk.back(),
        basics(subject),
        position(desk, subject),
        part("studio.editor.words", editorial::fields(subject)),
        part("studio.hours.title", vec![hours::view(subject)]),
        part("studio.editor.put_away", put_away(desk, subject)),
        done.on_press(move || desk.show(Editing::List)),
    ];
    section("panel", t!("studio.editor.title"), parts)
}

pub fn kinds(chosen: Kind, choose: impl Fn(Kind) + 'static) -> AnyView {
    let mut kinds: Vec<_> = Kind::VARIANTS.iter().map(|&kind| (kind, name("kind", kind))).collect();
    kinds.sort_by(|a, b| compare(&a.1, &b.1));
    pick(t!("studio.editor.kind"), kinds, &chosen, choose)
}

fn called(subject: Subject) -> String {
    let renamed = subject.changed(|change| change.name.clone());
    renamed.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| subject.sight().name)
}

fn basics(subject: Subject) -> AnyView {
    let name = Input::new("text", t!("studio.editor.name"), called(subject))
        .on_input(move |name| subject.type_in("name", |change| change.name = Some(name)));
    let kind = watch(
        move || subject.changed(|change| change.kind).unwrap_or_else(|| subject.sight().kind),
        move |kind| kinds(kind, move |kind| subject.change(|change| change.kind = Some(kind))),
    );
    let minutes = watch(
        move || subject.changed(|change| change.minutes).unwrap_or_else(|| subject.sight().minutes),
        move |minutes| {
            let bounds = (5.0, (MINUTES_PER_DAY / 2).into());
            number(t!("studio.editor.minutes"), minutes.into(), bounds, move |minutes| {
                subject.change(|change| change.minutes = Some(minutes as u16));
            })
        },
    );
    let switches = live(move || {
        let indoor = subject.changed(|c| c.indoor).unwrap_or_else(|| subject.sight().indoor);
        let switches = vec![
            switch(t!("studio.editor.must_see"), subject.editorial().must_see, move |on| {
                subject.revise(|editorial| editorial.must_see = on);
            }),
            switch(t!("studio.editor.indoor"), indoor, move |on| {
                subject.change(|change| change.indoor = Some(on));
            }),
        ];
        element("div", "row spaced", switches)
    });
    let access = watch(
        move || subject.editorial().step_free,
        move |step_free| {
            let answers = [(None, "unknown"), (Some(true), "yes"), (Some(false), "no")];
            let options =
                answers.map(|(value, key)| (value, t!(&["studio.access.", key].concat())));
            pick(t!("studio.access.label"), options.to_vec(), &step_free, move |step_free| {
                subject.revise(|editorial| editorial.step_free = step_free);
            })
        },
    );
    let fields = element("div", "fields", vec![kind, minutes, access]);
    element("div", "stack", vec![name, fields, switches])
}

fn position(Desk { placing, .. }: Desk, subject: Subject) -> AnyView {
    let take = move |at| {
        subject.change(|change| change.position = Some(at));
        placing.stop();
    };
    let field = watch(
        move || {
            subject.changed(|change| change.position).unwrap_or_else(|| subject.sight().position)
        },
        move |at| position_field(Some(at), take),
    );
    let by_tap = live(move || {
        let is_waiting = placing.is_waiting();
        let button = Control::new("option", t!("studio.editor.move")).icon("map-pin");
        let button = button.pressed(is_waiting);
        button.on_press(move || if is_waiting { placing.stop() } else { placing.wait(take) })
    });
    element("div", "stack tight", vec![field, row(vec![by_tap])])
}

fn put_away(desk: Desk, subject: Subject) -> Vec<AnyView> {
    let leave = move |message: &str, how: &dyn Fn(&mut Change)| {
        // The draft drops the sight, so its change must say what it was called.
        let name = untrack(|| called(subject));
        subject.studio.announcement.set(t!(message, name = &name));
        subject.change(|change| {
            change.name = Some(name);
            how(change);
        });
        desk.show(Editing::List);
    };
    let own = subject.sight();
    let others = subject.studio.found(|found| {
        let others = found.sights.iter().filter(|other| other.id != own.id);
        let mut others: Vec<_> = others.map(|s| (s.position.metres_to(own.position), s)).collect();
        others.sort_by(|a, b| a.0.total_cmp(&b.0));
        let option = |&(metres, sight): &(f64, &Sight)| {
            let label = t!("studio.editor.away", name = &sight.name, metres = metres);
            (Some(sight.id.clone()), label)
        };
        others.iter().take(MERGE_CHOICES).map(option).collect::<Vec<_>>()
    });
    let options = [(None, t!("studio.choose"))].into_iter().chain(others.into_iter().flatten());
    let whole = RwSignal::new(None::<SightId>);
    let choose =
        pick(t!("studio.editor.part_of"), options.collect(), &None, move |id| whole.set(id));
    let merge = live(move || {
        let button = Control::new("button", t!("studio.editor.merge")).icon("merge");
        button.enabled(whole.read().is_some()).on_press(move || {
            let whole = whole.get_untracked();
            leave("studio.editor.merged", &|change| change.merged_into = whole.clone());
        })
    });
    let hide = Control::new("button", t!("studio.editor.hide")).icon("hide");
    vec![
        remark(t!("studio.editor.put_away_note")),
        element("div", "row ends", vec![choose, merge]),
        hide.on_press(move || leave("studio.editor.hidden", &|change| change.hidden = true)),
    ]
}
