//! The app's state. The trip and the route mirror the link; the rest is derived or passing.

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;

use super::{data::Data, history, hurry::Hurry};
use crate::{
    context::Month,
    destinations::{Conversation, Round, Session},
    pack::{Catalogue, Destination, DestinationId},
    stay::StayRequest,
    taste::Taste,
    trip::{Link, LinkError, Route, Trip},
};

/// Something to tell the traveller. Screen readers hear all of them.
#[derive(Clone, Default)]
pub struct Announcement {
    pub text: String,
    pub visible: bool,
}

#[derive(Clone, Copy)]
pub struct App {
    pub data: Data,
    pub(super) route: RwSignal<Route>,
    pub(super) trip: RwSignal<Trip>,
    pub(super) lineage: StoredValue<history::Lineage>,
    pub(super) link_error: RwSignal<Option<LinkError>>,
    pub(super) announcement: RwSignal<Announcement>,
    /// Fires when the language or the units change, and all text must be written again.
    pub settings_changed: Trigger,
    /// True once the first screen is up, and what it can do without may be downloaded.
    pub later: RwSignal<bool>,
    /// Whether maps load street tiles. It is asked anew on each visit, as they come from elsewhere.
    pub streets: RwSignal<bool>,
    pub(super) hurry: Hurry,
    // A screen that reads one of these is left alone when another part of the trip changes.
    conversation: Memo<Conversation>,
    shortlist: Memo<Vec<DestinationId>>,
    stay_request: Memo<StayRequest>,
    taste: Memo<Taste>,
    round: Memo<Option<Arc<Round>>>,
}

impl App {
    pub fn start() -> Self {
        let (data, trip) = (Data::new(), RwSignal::new(Trip::default()));
        let conversation = Memo::new(move |_| trip.read().conversation.clone());
        let session = StoredValue::new_local(None::<Session>);
        let round = Memo::new(move |_| {
            let catalogue = data.catalogue().ready()?;
            let mut session = session.write_value();
            let session = session.get_or_insert_with(|| Session::new(catalogue));
            Some(Arc::new(session.round(&conversation.read())))
        });
        let taste = Memo::new(move |_| {
            let talked = !conversation.read().steps.is_empty();
            let learned = talked.then(|| round.get()).flatten().map(|round| round.taste.clone());
            Taste { liked: trip.read().liked_kinds(), ..learned.unwrap_or_default() }
        });
        let stay_request = Memo::new(move |_| {
            let trip = trip.read();
            StayRequest { pace: trip.pace, party: trip.party, month: trip.conversation.month }
        });
        let app = Self {
            data,
            route: RwSignal::new(Route::Choose),
            trip,
            lineage: StoredValue::new(history::Lineage::new()),
            link_error: RwSignal::new(None),
            announcement: RwSignal::default(),
            settings_changed: Trigger::new(),
            later: RwSignal::new(false),
            streets: RwSignal::new(false),
            hurry: Hurry::default(),
            conversation,
            shortlist: Memo::new(move |_| trip.read().shortlist.clone()),
            stay_request,
            taste,
            round,
        };
        history::follow(app);
        app
    }

    pub fn shortlist(self) -> Vec<DestinationId> {
        self.shortlist.get()
    }

    pub fn conversation(self) -> Conversation {
        self.conversation.get()
    }

    pub fn month(self) -> Option<Month> {
        self.stay_request().month
    }

    /// `None` until the catalogue has arrived.
    pub fn round(self) -> Option<Arc<Round>> {
        self.round.get()
    }

    pub fn catalogue(self) -> Option<Rc<Catalogue>> {
        self.data.catalogue().ready()
    }

    pub fn destination(self, id: DestinationId) -> Option<Destination> {
        self.catalogue()?.get(id).cloned()
    }

    /// Empty for a place that the catalogue no longer holds.
    pub fn name_of(self, id: DestinationId) -> String {
        self.destination(id).map(|place| place.name).unwrap_or_default()
    }

    /// What the conversation has learned, and the sights liked since.
    pub fn taste(self) -> Taste {
        self.taste.get()
    }

    pub fn stay_request(self) -> StayRequest {
        self.stay_request.get()
    }

    /// The link to this screen, with the whole trip in it.
    pub fn link(self) -> String {
        Link::hash(self.route.get(), &self.trip.read())
    }

    /// Changes the trip as a step that Back takes back.
    pub fn step(self, change: &dyn Fn(&mut Trip)) {
        self.change(change, history::Entry::New);
    }

    /// Changes the trip in place, as a slider or a keystroke should.
    pub fn adjust(self, change: &dyn Fn(&mut Trip)) {
        self.change(change, history::Entry::Same);
    }

    fn change(self, change: &dyn Fn(&mut Trip), entry: history::Entry) {
        let mut trip = self.trip.get_untracked();
        change(&mut trip);
        self.trip.set(trip);
        history::record(self, entry);
    }

    /// Tells screen readers of a change that others can see.
    pub fn announce(self, text: String) {
        self.announcement.set(Announcement { text, visible: false });
    }

    pub fn toast(self, text: String) {
        self.announcement.set(Announcement { text, visible: true });
    }
}
