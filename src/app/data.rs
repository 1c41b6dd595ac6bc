//! The data files, each downloaded when a screen first reads it.

use std::{any::Any, collections::BTreeMap, pin::Pin, rc::Rc};

use leptos::{prelude::*, task::spawn_local};

use super::browser::{Failure, fetch_packed, frame};
use crate::{
    pack::{Catalogue, Gazetteer, Guide, Packed, WorldOutline},
    trip::Subject,
};

/// More than a shortlist needs. Beyond it they are all let go, so that memory stays flat.
const MOST_FILES: usize = 40;

pub enum Load<T> {
    Pending,
    Ready(T),
    Failed(Failure),
}

impl<T> Load<T> {
    pub fn ready(self) -> Option<T> {
        match self {
            Self::Ready(value) => Some(value),
            Self::Pending | Self::Failed(_) => None,
        }
    }
}

type Outcome = Result<Rc<dyn Any>, Failure>;
type Download = Pin<Box<dyn Future<Output = Outcome>>>;

#[derive(Default)]
struct File {
    outcome: Option<Outcome>,
    changed: ArcTrigger,
}

/// Reading a file subscribes to it, so a screen is drawn again when the file arrives.
#[derive(Clone, Copy)]
pub struct Data(StoredValue<BTreeMap<String, File>, LocalStorage>);

impl Data {
    pub fn new() -> Self {
        Self(StoredValue::new_local(BTreeMap::new()))
    }

    pub fn catalogue(self) -> Load<Rc<Catalogue>> {
        self.packed(Catalogue::FILE)
    }

    pub fn gazetteer(self) -> Option<Rc<Gazetteer>> {
        self.packed(Gazetteer::FILE).ready()
    }

    pub fn world(self) -> Option<Rc<WorldOutline>> {
        self.packed(WorldOutline::FILE).ready()
    }

    pub fn guide(self, subject: Subject) -> Load<Rc<Guide>> {
        match subject {
            Subject::Destination(id) => self.packed(&Guide::file(id)),
            Subject::Pack => self.typed("pack", &|_| {
                Box::pin(async { Ok(Rc::new(Guide::from_bytes(&frame::pack().await?)?) as _) })
            }),
        }
    }

    /// Downloads again whatever failed.
    pub fn retry(self) {
        self.forget(&|_, file| matches!(file.outcome, Some(Err(_))));
    }

    fn packed<T: Packed + 'static>(self, path: &str) -> Load<Rc<T>> {
        self.typed(path, &|path| {
            Box::pin(async move { Ok(Rc::new(fetch_packed::<T>(&path).await?) as _) })
        })
    }

    fn typed<T: 'static>(self, path: &str, download: &dyn Fn(String) -> Download) -> Load<Rc<T>> {
        match self.file(path, download) {
            None => Load::Pending,
            Some(Ok(value)) => value.downcast().map_or(Load::Failed(Failure::Damaged), Load::Ready),
            Some(Err(failure)) => Load::Failed(failure),
        }
    }

    fn file(self, path: &str, download: &dyn Fn(String) -> Download) -> Option<Outcome> {
        if !self.0.read_value().contains_key(path) {
            if self.0.read_value().len() >= MOST_FILES {
                self.forget(&|path, file| path.starts_with("guides/") && file.outcome.is_some());
            }
            self.0.write_value().insert(path.into(), File::default());
            let (path, download) = (path.to_owned(), download(path.into()));
            spawn_local(async move { self.arrive(&path, download.await) });
        }
        let files = self.0.read_value();
        let file = files.get(path)?;
        // A trigger holds on to its subscribers until it fires, which for a loaded file is never.
        if !matches!(file.outcome, Some(Ok(_))) {
            file.changed.track();
        }
        file.outcome.clone()
    }

    fn arrive(self, path: &str, outcome: Outcome) {
        if let Some(file) = self.0.write_value().get_mut(path) {
            file.outcome = Some(outcome);
            file.changed.notify();
        }
    }

    fn forget(self, unwanted: &dyn Fn(&str, &File) -> bool) {
        self.0.write_value().retain(|path, file| {
            let forgotten = unwanted(path, file);
            if forgotten {
                file.changed.notify();
            }
            !forgotten
        });
    }
}
