//! What all the steps share.

use std::collections::BTreeMap;

use leptos::{prelude::*, task::spawn_local};

use super::{
    browser::{self, Work},
    client::{Answer, Client},
    step::Step,
};
use crate::{
    evaluation::sights::Section,
    mining::{Edits, Settings, Sweep},
    pack::SightId,
    studio::{
        embedding::Look,
        project::{Attachment, Base, City, Project},
        protocol::{Contents, Drafted, Fault, Found, Job},
    },
};

/// Each holds a copy of all the city's edits.
const MOST_UNDOS: usize = 100;

/// What the step of the sights shows beside its map.
#[derive(Clone, PartialEq)]
pub enum Editing {
    List,
    Sight(SightId),
    /// One of the list's that has no position yet.
    Unplaced(SightId),
    /// With a name to start from.
    New(String),
}

/// The sights' edits as they were before one more.
struct Undo {
    edits: Edits,
    pictures: BTreeMap<SightId, Attachment>,
    /// The field that was being typed in.
    field: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Studio {
    pub project: RwSignal<Project>,
    pub look: RwSignal<Look>,
    pub pack_address: RwSignal<String>,
    pub step: RwSignal<Step>,
    pub editing: RwSignal<Editing>,
    pub streets: RwSignal<bool>,
    pub client: Client,
    pub drafted: Answer<Drafted>,
    pub sweep: Answer<Option<Sweep>>,
    pub evaluation: Answer<Vec<Section>>,
    pub pack: Answer<Contents>,
    /// Stays on the screen until it is dismissed.
    pub notice: RwSignal<Option<String>>,
    /// Spoken, not shown.
    pub announcement: RwSignal<String>,
    pub is_stored: RwSignal<bool>,
    /// Fields keep what was typed in them until this draws the screen anew.
    pub redraw: Trigger,
    undos: RwSignal<Vec<Undo>>,
}

fn blank_city() -> City {
    City { zone: browser::own_time_zone(), ..City::default() }
}

fn blank_project() -> Project {
    Project { cities: vec![blank_city()], current: 0 }
}

impl Studio {
    pub fn start(work: Option<Work>) -> Self {
        let blank = || Work {
            project: blank_project(),
            look: Look::default(),
            pack_address: String::new(),
        };
        let work = work.unwrap_or_else(blank);
        let project = RwSignal::new(work.project);
        let client = Client::new(project);
        let studio = Self {
            project,
            look: RwSignal::new(work.look),
            pack_address: RwSignal::new(work.pack_address),
            step: RwSignal::new(Step::in_address()),
            editing: RwSignal::new(Editing::List),
            streets: RwSignal::new(false),
            client,
            drafted: Answer::new(client, || Job::Draft),
            sweep: Answer::new(client, || Job::Sweep),
            evaluation: Answer::new(client, || Job::Evaluate),
            pack: Answer::new(client, || Job::Pack),
            notice: RwSignal::new(None),
            announcement: RwSignal::new(String::new()),
            is_stored: RwSignal::new(true),
            redraw: Trigger::new(),
            undos: RwSignal::new(Vec::new()),
        };
        // Only a change is stored, so that merely opening the page overwrites nothing.
        let stored = move || (project.track(), studio.look.track(), studio.pack_address.track());
        Effect::watch(stored, move |_, _, _| untrack(|| studio.store()), false);
        Effect::new(move || {
            if studio.step.get() != Step::Place {
                studio.drafted.refresh();
            }
        });
        studio
    }

    fn store(self) {
        let (project, undos) = (self.project.get(), self.undos.read());
        let mut files: Vec<Attachment> = Vec::new();
        for city in &project.cities {
            files.extend(city.uploads.iter().map(|upload| upload.attachment.clone()));
            files.extend(city.pictures.values().cloned());
            if let Some((Base::Pack(pack), _)) = &city.base {
                files.push(pack.clone());
            }
        }
        let undone = undos.iter().flat_map(|undo| undo.pictures.values());
        for picture in undone {
            if !files.contains(picture) {
                files.push(picture.clone());
            }
        }
        let work = Work { project, look: self.look.get(), pack_address: self.pack_address.get() };
        spawn_local(async move { self.is_stored.set(browser::save(&work, files).await) });
    }

    /// Reads the current city, and subscribes to the project.
    pub fn city<T>(self, read: impl FnOnce(&City) -> T) -> T {
        read(self.project.read().city())
    }

    pub fn change(self, change: impl FnOnce(&mut City)) {
        let mut project = self.project.write();
        let current = project.current;
        change(&mut project.cities[current]);
    }

    pub fn settings(self) -> Settings {
        self.city(|city| city.recipe.settings)
    }

    pub fn tune(self, change: impl FnOnce(&mut Settings)) {
        self.change(|city| change(&mut city.recipe.settings));
    }

    /// A change that can be undone. Those in a row to one `field` are undone together.
    pub fn edit(self, field: Option<String>, change: impl FnOnce(&mut City)) {
        let mut undos = self.undos.write();
        self.change(|city| {
            if field.is_none() || undos.last().is_none_or(|last| last.field != field) {
                let (edits, pictures) = (city.recipe.edits.clone(), city.pictures.clone());
                undos.push(Undo { edits, pictures, field });
            }
            change(city);
        });
        if undos.len() > MOST_UNDOS {
            undos.remove(0);
        }
    }

    pub fn can_undo(self) -> bool {
        !self.undos.read().is_empty()
    }

    pub fn undo(self) {
        let Some(Undo { edits, pictures, .. }) = self.undos.write().pop() else { return };
        self.change(|city| (city.recipe.edits, city.pictures) = (edits, pictures));
        self.editing.set(Editing::List);
    }

    /// Reads the latest draft, if the files gave one.
    pub fn found<T>(self, read: impl FnOnce(&Found) -> T) -> Option<T> {
        self.drafted.latest()?.ok()?.found.as_ref().ok().map(read)
    }

    /// Why the files gave no draft.
    pub fn fault(self) -> Option<Fault> {
        match self.drafted.latest()? {
            Ok(drafted) => drafted.found.as_ref().err().cloned().map(Fault::Build),
            Err(fault) => Some(fault),
        }
    }

    /// A change after which nothing on the screen holds.
    pub fn rearrange(self, change: impl FnOnce(&mut Project)) {
        self.project.update(change);
        self.undos.write().clear();
        self.editing.set(Editing::List);
        self.drafted.forget();
        self.sweep.forget();
        self.pack.forget();
        self.redraw.notify();
    }

    pub fn add_city(self) {
        self.rearrange(|project| {
            project.current = project.cities.len();
            project.cities.push(blank_city());
        });
    }

    pub fn remove_city(self) {
        self.rearrange(|project| {
            project.cities.remove(project.current);
            project.current = 0;
        });
    }

    /// Deletes the work and its files from the device.
    pub fn clear(self) {
        // The worker has the files' rows in its memory.
        super::client::cancel();
        self.look.set(Look::default());
        self.pack_address.set(String::new());
        self.rearrange(|project| *project = blank_project());
    }
}
