//! Asking the worker, and keeping its answers up with the project.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::studio::{
    project::Project,
    protocol::{Fault, Job, Request, Stage},
};

#[wasm_bindgen(raw_module = "./js/studio/client.js")]
extern "C" {
    #[wasm_bindgen(js_name = ask)]
    async fn ask_js(request: JsValue, on_stage: &JsValue) -> JsValue;

    /// Fails every waiting request with [`Fault::Cancelled`].
    #[wasm_bindgen(js_name = stop)]
    pub fn cancel();
}

#[derive(Clone, Copy)]
pub struct Client {
    project: RwSignal<Project>,
    waiting: RwSignal<u32>,
    pub stage: RwSignal<Option<Stage>>,
}

impl Client {
    pub fn new(project: RwSignal<Project>) -> Self {
        Self { project, waiting: RwSignal::new(0), stage: RwSignal::new(None) }
    }

    pub fn is_busy(self) -> bool {
        self.waiting.get() > 0
    }

    /// `T` is the type that the job names.
    pub async fn ask<T: DeserializeOwned>(self, job: Job) -> Result<T, Fault> {
        from_value(self.send(job, self.project.get_untracked()).await)
            .map_err(|_| Fault::Crashed)?
    }

    async fn send(self, job: Job, project: Project) -> JsValue {
        let request = to_value(&Request { job, project }).unwrap_or_default();
        let on_stage =
            Closure::<dyn Fn(JsValue)>::new(move |stage| self.stage.set(from_value(stage).ok()));
        *self.waiting.write() += 1;
        let reply = ask_js(request, on_stage.as_ref()).await;
        *self.waiting.write() -= 1;
        self.stage.set(None);
        reply
    }
}

pub type Outcome<T> = Result<Rc<T>, Fault>;

/// A job's last outcome, with the project that it was for.
pub struct Answer<T> {
    client: Client,
    job: fn() -> Job,
    last: RwSignal<Option<(Project, Outcome<T>)>, LocalStorage>,
    running: RwSignal<bool>,
}

impl<T> Clone for Answer<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Answer<T> {}

impl<T: DeserializeOwned + 'static> Answer<T> {
    pub fn new(client: Client, job: fn() -> Job) -> Self {
        Self { client, job, last: RwSignal::new_local(None), running: RwSignal::new(false) }
    }

    /// It may be a few edits behind, but it is the current city's.
    pub fn latest(self) -> Option<Outcome<T>> {
        let last = self.last.read();
        let (asked, outcome) = last.as_ref()?;
        (asked.current == self.client.project.read_untracked().current).then(|| outcome.clone())
    }

    /// `None` once the project has changed.
    pub fn current(self) -> Option<Outcome<T>> {
        let (last, project) = (self.last.read(), self.client.project.read());
        last.as_ref().filter(|(asked, _)| *asked == *project).map(|(_, outcome)| outcome.clone())
    }

    pub fn is_running(self) -> bool {
        self.running.get()
    }

    pub fn forget(self) {
        self.last.set(None);
    }

    /// Runs the job unless it is running or current. An effect that calls this keeps the answer
    /// up with the project, and edits made during one run cost only one more.
    pub fn refresh(self) {
        if self.running.get() || self.current().is_some() {
            return;
        }
        self.running.set(true);
        let project = self.client.project.get_untracked();
        spawn_local(async move {
            let reply = self.client.send((self.job)(), project.clone()).await;
            let outcome: Result<T, Fault> = from_value(reply).unwrap_or(Err(Fault::Crashed));
            self.last.set(Some((project, outcome.map(Rc::new))));
            self.running.set(false);
        });
    }
}
