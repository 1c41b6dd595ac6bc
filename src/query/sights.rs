//! The `sights` query.

use std::rc::Rc;

use serde::Deserialize;

use super::{
    Library, QueryError,
    sight_list::{Entry, SightList},
};
use crate::{
    context::Context,
    geo::Position,
    pack::{DestinationId, Guide, SightId},
    sights::{
        Goal, Ranker, Request, Suggestion,
        paper::{self, Method, Question, Recommender, Thresholds},
    },
    taste::Taste,
};

const DEFAULT_K: usize = 10;
/// Far above the hours of any stay. Each context costs a pass over the sights.
const MAX_CONTEXTS: usize = 1000;
/// Each id costs a search among the sights.
const MAX_HISTORY: usize = 20_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SightsQuery {
    destination: Option<DestinationId>,
    pack: Option<String>,
    k: Option<usize>,
    history: Vec<TypedId>,
    elsewhere: Vec<Elsewhere>,
    goal: Goal,
    contexts: Vec<Context>,
    method: Option<String>,
    taste: Taste,
    position: Option<Position>,
    hidden_gems: f32,
}

/// What the traveller saw in another city.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Elsewhere {
    destination: Option<DestinationId>,
    pack: Option<String>,
    history: Vec<TypedId>,
}

/// Ids from a file of locations are mostly numbers, and callers pass them as such.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a sight's id is a string or a whole number")]
enum TypedId {
    Text(SightId),
    Number(u64),
}

/// A guide, and the indices of the sights seen there.
type Seen = (Rc<Guide>, Vec<usize>);

impl SightsQuery {
    pub fn answer(self, library: &Library) -> Result<String, QueryError> {
        self.check()?;
        let method = self.paper_method()?;
        let seen = |destination, pack: &Option<String>, history: &[TypedId]| {
            let guide = library.guide(destination, pack.as_deref())?;
            let history = indices(&guide, history)?;
            Ok::<Seen, QueryError>((guide, history))
        };
        let mut cities = vec![seen(self.destination, &self.pack, &self.history)?];
        for other in &self.elsewhere {
            cities.push(seen(other.destination, &other.pack, &other.history)?);
        }
        let k = self.k.unwrap_or(DEFAULT_K);
        match method {
            Some(method) => by_paper(library, method, &cities, &self.contexts, k),
            None => self.by_default(&cities, k),
        }
    }

    fn check(&self) -> Result<(), QueryError> {
        let Taste { art, history, nature, beach, nightlife, ref liked } = self.taste;
        let stops = self.elsewhere.iter().map(|other| other.history.len().max(1)).sum::<usize>();
        let broken = if self.contexts.len() > MAX_CONTEXTS {
            format!("a query may have at most {MAX_CONTEXTS} contexts")
        } else if self.history.len() + stops + liked.len() > MAX_HISTORY {
            format!("a query may name at most {MAX_HISTORY} sights as seen or liked")
        } else if self.contexts.iter().any(|context| context.hour > Some(23)) {
            "an hour is a number from 0 to 23".into()
        } else if !(0.0..=1.0).contains(&self.hidden_gems) {
            "hidden_gems runs from 0 to 1".into()
        } else if [art, history, nature, beach, nightlife].iter().any(|taste| taste.abs() > 1.0) {
            "each taste runs from -1 to 1".into()
        } else {
            return Ok(());
        };
        Err(QueryError::Invalid(broken))
    }

    fn paper_method(&self) -> Result<Option<Method>, QueryError> {
        let Some(name) = self.method.as_deref().filter(|&name| name != "default") else {
            return Ok(None);
        };
        let method = name.parse().map_err(|_| {
            QueryError::Invalid(format!(
                "there is no method {name}: use default, popular, plain, exact, pre, post or modelling"
            ))
        })?;
        if self.taste != Taste::default() || self.position.is_some() || self.hidden_gems > 0.0 {
            return Err(QueryError::invalid(
                "only the default method uses taste, position and hidden_gems",
            ));
        }
        Ok(Some(method))
    }

    fn by_default(self, cities: &[Seen], k: usize) -> Result<String, QueryError> {
        let Self { goal, contexts, mut taste, position, hidden_gems, .. } = self;
        let (guide, history) = &cities[0];
        let elsewhere =
            cities[1..].iter().flat_map(|(other, seen)| seen.iter().map(|&s| other.sights[s].kind));
        taste.liked.extend(crate::sights::favourite_kinds(elsewhere));
        let history = history.clone();
        let ranker = Ranker::new(guide);
        let list =
            ranker.rank(&Request { history, goal, contexts, taste, position, hidden_gems, k });
        let entry = |suggestion: &Suggestion| Entry::suggested(guide, suggestion);
        // Those with an obstacle come last. A list is never empty while sights remain.
        let open = list.iter().take_while(|suggestion| suggestion.obstacle.is_none()).count();
        let (advised, ruled_out) = list.split_at(if open > 0 { open } else { list.len() });
        let list = SightList {
            ruled_out: Some(ruled_out.iter().map(entry).collect()),
            basis: Some(ranker.basis().into()),
            ..SightList::of(advised.iter().map(entry))
        };
        list.to_json()
    }
}

fn by_paper(
    library: &Library,
    method: Method,
    cities: &[Seen],
    contexts: &[Context],
    k: usize,
) -> Result<String, QueryError> {
    let (guide, seen) = &cities[0];
    if let Some(counts) = guide.behaviour.as_ref().filter(|b| b.table.is_none())
        && method == Method::Popular
    {
        let unseen = paper::popular(counts).into_iter().filter(|(sight, _)| !seen.contains(sight));
        let entries = unseen.take(k).map(|(sight, share)| Entry::new(guide, sight, share));
        return SightList::of(entries).to_json();
    }
    let cohort = |guide: &Guide| guide.behaviour.as_ref()?.table.as_ref()?.cohort;
    let together = |pack: &&Rc<Guide>| cohort(pack).is_some() && cohort(pack) == cohort(guide);
    let mut guides: Vec<&Guide> = library.packs().iter().filter(together).map(Rc::as_ref).collect();
    if guides.is_empty() {
        guides.push(guide);
    }
    let number = |guide: &Guide| {
        guides.iter().position(|&other| std::ptr::eq(other, guide)).ok_or_else(|| {
            let names = format!("{} and {}", guide.name, cities[0].0.name);
            QueryError::Invalid(format!(
                "{names} share no tourists: build them together, with --per-tourist"
            ))
        })
    };
    let mut history = Vec::new();
    for (guide, seen) in cities {
        let city = number(guide)?;
        history.extend(seen.iter().map(|&sight| (city, sight)));
    }
    // The library keeps a guide at one address for as long as it keeps this entry.
    let recommender = library.cached(&format!("paper {:p}", guides[0]), || {
        Recommender::new(&guides, Thresholds::default()).map_err(QueryError::invalid)
    })?;
    let question = Question { city: number(guide)?, history: &history, contexts, k };
    let mut list = recommender.rank(method, question);
    // A newcomer never gets an empty list, even where a filter rejects everything.
    if !history.is_empty() || list.iter().any(|scored| !scored.filtered_out) {
        list.retain(|scored| !scored.filtered_out);
    }
    SightList::of(list.iter().map(|scored| Entry::scored(guide, scored))).to_json()
}

fn indices(guide: &Guide, ids: &[TypedId]) -> Result<Vec<usize>, QueryError> {
    let unknown = |id| QueryError::Invalid(format!("{} has no sight with the id {id}", guide.name));
    let index = |typed: &TypedId| {
        let id = match typed {
            TypedId::Text(id) => id.clone(),
            TypedId::Number(number) => SightId(number.to_string()),
        };
        guide.index_of(&id).ok_or_else(|| unknown(id))
    };
    ids.iter().map(index).collect()
}
