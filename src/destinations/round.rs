//! One screen of the conversation.

use strum::IntoStaticStr;

use super::{
    Answer, Chip, Conversation, Critique, Difference, Figures, UnitCritique, Unmet, Wish, affinity,
    belief::Belief,
    best_months,
    critiques::TradeOffs,
    flight_hours,
    outlook::Outlook,
    pool::Pool,
    selection::{Selection, leading},
    table::Table,
    understanding::{Profile, Understanding},
};
use crate::{
    context::Month,
    pack::{Catalogue, DestinationId},
    taste::Taste,
};

/// The cards of a round, unless the limits leave fewer places.
pub const CARDS: usize = 6;
/// The places on the map. More crowd it.
const CANDIDATES: usize = 60;
/// Hardly anyone holidays in a place less known than this, often for good reason, so it is a card
/// only when others run out. Higher hides quiet places from those whom they suit.
const VISITED_FAME: u8 = 11;
/// The expected shortfall of the leader below which the search is narrowing, and is done.
/// Higher says "confident" sooner and is wrong more often.
const NARROWING_SHORTFALL: f32 = 0.3;
const CONFIDENT_SHORTFALL: f32 = 0.12;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// What the cards and critiques compare with. It is not among the cards.
    pub favourite: Option<DestinationId>,
    /// The best match first, and any compromises last.
    pub cards: Vec<Card>,
    pub chips: Vec<Chip>,
    /// Less and more of each feature, in the features' order.
    pub unit_critiques: Vec<UnitCritique>,
    /// Up to three, each met by a full set of cards. Empty without a favourite.
    pub compound_critiques: Vec<Critique>,
    pub unmet: Option<Unmet>,
    /// The cards and the other leading places, the weightiest first.
    pub candidates: Vec<Candidate>,
    /// How many places are within the limits and meet the latest critique.
    pub remaining: usize,
    pub confidence: Confidence,
    /// The place that `confidence` is about: the favourite or the first card.
    pub leader: Option<DestinationId>,
    pub taste: Taste,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: DestinationId,
    pub figures: Figures,
    /// Against the favourite, the weightiest first. Both are empty without one.
    pub gains: Vec<Difference>,
    pub losses: Vec<Difference>,
    /// Against the average destination, the most striking first.
    pub stands_out_for: Vec<Wish>,
    /// The parts of the latest critique that it fails. Empty unless it is a compromise.
    pub misses: Vec<Wish>,
    pub best_months: Vec<Month>,
    /// An estimate, from the home in the limits.
    pub flight_hours: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub id: DestinationId,
    /// From 0 to 1, which the most promising place has.
    pub weight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Confidence {
    Exploring,
    Narrowing,
    /// More rounds would probably find little better than the leader.
    Confident,
}

impl Round {
    pub(super) fn new(
        catalogue: &Catalogue,
        table: &Table,
        conversation: &Conversation,
        belief: &Belief,
        prior: &Profile,
    ) -> Self {
        let id = |place: usize| catalogue.destinations[place].id;
        let favourite = conversation.favourite().and_then(|id| catalogue.index_of(id));
        let pool = Pool::new(catalogue, table, conversation);
        let (allowed, open, meeting) = (pool.allowed(), pool.open(), pool.meeting());
        let seen_until = &seen_until(catalogue, conversation);
        let guesses = belief.guesses(table);
        let profile = Profile::of(&guesses, table);
        let understanding = &Understanding::new(conversation, profile, prior, belief.ignored());
        let outlook = &Outlook::new(guesses, table, &allowed, seen_until);
        let selection = Selection {
            catalogue,
            table,
            outlook,
            seen_until,
            affinities: affinity::of_places(catalogue, table, conversation, &pool.critique),
            example: conversation.example().and_then(|id| catalogue.index_of(id)),
            steps: belief.steps(),
        };
        let trade_offs = TradeOffs { table, understanding, favourite };

        let cards = choose(&selection, &pool, &meeting, conversation);
        let home = conversation.limits.home.and_then(|home| catalogue.get(home));
        let card = |&place: &usize| {
            let destination = &catalogue.destinations[place];
            let [gains, losses] = trade_offs.of(place, &pool.critique);
            Card {
                id: destination.id,
                figures: table.figures[place],
                gains,
                losses,
                stands_out_for: trade_offs.stands_out_for(place),
                misses: pool.missed(place),
                best_months: best_months(destination),
                flight_hours: home.map(|home| flight_hours(home.position, destination.position)),
            }
        };
        let likely = leading(&open, open.len(), &|place| selection.promise(place));
        let contenders = favourite.filter(|&place| allowed[place] && pool.missed(place).is_empty());
        let contenders: Vec<_> = contenders.into_iter().chain(cards.first().copied()).collect();
        let leader = selection.best_first(&contenders).first().copied();
        let constrained = conversation.limits != Default::default() || belief.steps() > 0;
        Self {
            favourite: favourite.map(id),
            cards: cards.iter().map(card).collect(),
            chips: understanding.chips(conversation, &pool.critique),
            unit_critiques: trade_offs.unit_critiques(&likely),
            compound_critiques: favourite
                .map(|place| trade_offs.compound_critiques(&likely, id(place)))
                .unwrap_or_default(),
            unmet: (constrained && meeting.len() < CARDS).then(|| pool.unmet(&meeting)),
            candidates: candidates(&selection, &meeting, &cards),
            remaining: meeting.len(),
            confidence: leader.map_or(Confidence::Exploring, |place| confidence(&selection, place)),
            leader: leader.map(id),
            taste: understanding.taste(),
        }
    }
}

/// For each place, the number of steps up to the last pick that it was on screen for.
fn seen_until(catalogue: &Catalogue, conversation: &Conversation) -> Vec<usize> {
    let mut seen_until = vec![0; catalogue.destinations.len()];
    for (at, step) in conversation.recent_steps().iter().enumerate() {
        if let Answer::Chose { place, among } = &step.answer {
            for place in among.iter().chain([place]).filter_map(|&id| catalogue.index_of(id)) {
                seen_until[place] = at + 1;
            }
        }
    }
    seen_until
}

fn choose(
    selection: &Selection,
    pool: &Pool,
    meeting: &[usize],
    said: &Conversation,
) -> Vec<usize> {
    let mut visited = meeting.to_vec();
    visited.retain(|&place| selection.catalogue.destinations[place].fame >= VISITED_FAME);
    let meeting = if visited.len() >= CARDS { &visited } else { meeting };
    // Turning a place down says too little to leave the well-known ones for.
    if said.steps.iter().all(|step| matches!(step.answer, Answer::NotThis(_))) {
        return selection.opening(meeting, said.seed);
    }
    let mut cards = selection.best_first(&selection.next(meeting));
    if cards.len() < CARDS {
        let mut others = pool.open();
        others.retain(|place| !cards.contains(place));
        let nearness = |place| 0.2 * selection.promise(place).min(0.2) - pool.distance(place);
        cards.extend(leading(&others, CARDS - cards.len(), &nearness));
    }
    cards
}

fn candidates(selection: &Selection, meeting: &[usize], cards: &[usize]) -> Vec<Candidate> {
    let promise = |place| selection.promise(place);
    let mut places = leading(meeting, CANDIDATES, &promise);
    places.retain(|place| !cards.contains(place));
    places.truncate(CANDIDATES - cards.len());
    places.extend(cards);
    let places = leading(&places, CANDIDATES, &promise);
    let candidate = |&place: &usize| Candidate {
        id: selection.catalogue.destinations[place].id,
        weight: promise(place) / promise(places[0]),
    };
    places.iter().map(candidate).collect()
}

fn confidence(selection: &Selection, leader: usize) -> Confidence {
    let row = &selection.table.rows[leader];
    match selection.outlook.expect(&|view| view.shortfall(row).clamp(0.0, 1.0)) {
        _ if selection.steps < 2 => Confidence::Exploring,
        ..CONFIDENT_SHORTFALL => Confidence::Confident,
        ..NARROWING_SHORTFALL => Confidence::Narrowing,
        _ => Confidence::Exploring,
    }
}
