//! The data that queries are answered from, decoded on first use.

use std::{any::Any, borrow::Cow, cell::RefCell, collections::BTreeMap, rc::Rc};

use super::QueryError;
use crate::pack::{Catalogue, DestinationId, Gazetteer, Guide, Packed};

type ReadFile = dyn Fn(&str) -> Option<Cow<'static, [u8]>>;

pub struct Library {
    read_file: Box<ReadFile>,
    packs: Vec<Rc<Guide>>,
    cache: RefCell<BTreeMap<String, Rc<dyn Any>>>,
}

impl Library {
    /// `read_file` gives a bundled file's bytes from its path under the data folder.
    pub fn new(read_file: impl Fn(&str) -> Option<Cow<'static, [u8]>> + 'static) -> Self {
        Self { read_file: Box::new(read_file), packs: Vec::new(), cache: RefCell::default() }
    }

    /// Adds a user's own pack. It takes the place of a bundled guide to the same destination.
    pub fn add_pack(&mut self, guide: Guide) {
        self.packs.push(Rc::new(guide));
        self.cache.get_mut().clear();
    }

    /// The user's own packs, in the order given.
    pub fn packs(&self) -> &[Rc<Guide>] {
        &self.packs
    }

    pub fn catalogue(&self) -> Result<Rc<Catalogue>, QueryError> {
        self.decoded(Catalogue::FILE)
    }

    pub fn gazetteer(&self) -> Result<Rc<Gazetteer>, QueryError> {
        self.decoded(Gazetteer::FILE)
    }

    /// The guide that a query names: by destination, or by the name of a pack, else the first pack.
    pub fn guide(
        &self,
        destination: Option<DestinationId>,
        pack: Option<&str>,
    ) -> Result<Rc<Guide>, QueryError> {
        let own = |wanted: &dyn Fn(&Guide) -> bool| self.packs.iter().find(|g| wanted(g)).cloned();
        match (destination, pack) {
            (Some(_), Some(_)) => {
                Err(QueryError::invalid("give a destination or a pack, not both"))
            }
            (None, Some(name)) => own(&|guide| guide.name == name)
                .ok_or_else(|| QueryError::Invalid(format!("no pack named {name} is loaded"))),
            (None, None) => own(&|_| true)
                .ok_or_else(|| QueryError::invalid("give a destination, or load a pack")),
            (Some(id), None) => own(&|guide| guide.destination().is_some_and(|d| d.id == id))
                .map_or_else(|| self.bundled_guide(id), Ok),
        }
    }

    /// Keeps what is costly to derive. `key` must name all that `make` depends on.
    pub fn cached<T: 'static>(
        &self,
        key: &str,
        make: impl FnOnce() -> Result<T, QueryError>,
    ) -> Result<Rc<T>, QueryError> {
        let known = self.cache.borrow().get(key).cloned();
        if let Some(value) = known.and_then(|value| value.downcast().ok()) {
            return Ok(value);
        }
        let value = Rc::new(make()?);
        self.cache.borrow_mut().insert(key.into(), value.clone());
        Ok(value)
    }

    fn bundled_guide(&self, id: DestinationId) -> Result<Rc<Guide>, QueryError> {
        match self.decoded(&Guide::file(id)) {
            Err(QueryError::NotLoaded(_)) if self.catalogue()?.get(id).is_none() => {
                Err(QueryError::UnknownDestination(id))
            }
            result => result,
        }
    }

    fn decoded<T: Packed + 'static>(&self, path: &str) -> Result<Rc<T>, QueryError> {
        self.cached(path, || {
            let bytes = (self.read_file)(path).ok_or_else(|| QueryError::NotLoaded(path.into()))?;
            Ok(T::from_bytes(&bytes)?)
        })
    }
}
