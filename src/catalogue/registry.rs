//! The ids that we hand out ourselves. Links and saved trips hold them, so none ever changes.

use std::{collections::BTreeMap, fmt::Write};

use anyhow::{Context, Result};

use super::labels;
use crate::pack::{Country, DestinationId, SightId};

const FIRST_DESTINATION: u32 = 900_000_000;

/// A line is `scope<TAB>number<TAB>name`. The scope of a destination is its country, and that of a
/// sight is its destination's id. Lines are only ever added.
pub struct Registry {
    text: String,
    numbers: BTreeMap<(String, String), u32>,
    /// The highest number in each sequence: one for all destinations, and one in each of them.
    last: BTreeMap<String, u32>,
}

impl Registry {
    pub const COMMITTED: &str = include_str!("registry.tsv");

    pub fn parse(text: &str) -> Result<Self> {
        let mut registry =
            Self { text: text.into(), numbers: BTreeMap::new(), last: BTreeMap::new() };
        for line in labels::lines(text) {
            let entry = line.split_once('\t').and_then(|(scope, rest)| {
                let (number, name) = rest.split_once('\t')?;
                Some((scope, number.parse().ok()?, name))
            });
            let (scope, number, name) = entry.with_context(|| format!("a damaged id: `{line}`"))?;
            registry.note(scope, number, name);
        }
        Ok(registry)
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn destination(&mut self, country: Country, name: &str) -> DestinationId {
        DestinationId(self.number(country.code(), name, FIRST_DESTINATION))
    }

    /// The letter keeps it apart from the numbers that visit data gives its locations.
    pub fn sight(&mut self, destination: DestinationId, title: &str) -> SightId {
        SightId(format!("s{}", self.number(&destination.to_string(), title, 1)))
    }

    fn number(&mut self, scope: &str, name: &str, first: u32) -> u32 {
        if let Some(&number) = self.numbers.get(&(scope.into(), name.into())) {
            return number;
        }
        let number = self.last.get(sequence(scope)).map_or(first, |last| last + 1);
        self.note(scope, number, name);
        writeln!(self.text, "{scope}\t{number}\t{name}").expect("a string grows");
        number
    }

    fn note(&mut self, scope: &str, number: u32, name: &str) {
        self.numbers.insert((scope.into(), name.into()), number);
        let last = self.last.entry(sequence(scope).into()).or_default();
        *last = number.max(*last);
    }
}

fn sequence(scope: &str) -> &str {
    if Country::new(scope).is_some() { "" } else { scope }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_survive_a_rebuild_in_another_order_and_are_never_reused() {
        let [indonesia, greece] = ["ID", "GR"].map(|code| Country::new(code).unwrap());
        let mut first = Registry::parse("").unwrap();
        let bali = first.destination(indonesia, "Bali");
        let [dropped, kept] = ["Goa Gajah", "Tanah Lot"].map(|title| first.sight(bali, title));
        let released = first.into_text();

        let mut second = Registry::parse(&released).unwrap();
        assert_eq!(second.destination(greece, "Milos"), DestinationId(900_000_001));
        assert_eq!(second.destination(indonesia, "Bali"), bali);
        assert!(![&dropped, &kept].contains(&&second.sight(bali, "Mount Batur")));
        assert_eq!(second.sight(bali, "Tanah Lot"), kept);
        assert!(second.into_text().starts_with(&released));
    }
}
