//! The model-labelled corrections: what rules cannot know. Each file's head explains its lines.

mod places;
mod sights;

use std::collections::BTreeMap;

use anyhow::{Context, Result};

pub use places::{PlaceLabel, Strength, Strengths};
pub use sights::{Action, SightLabel, kind_named};

use crate::pack::Country;

pub struct Labels {
    pub places: Vec<PlaceLabel>,
    /// Where alcohol is banned or rare, so that a large city says little of its nightlife.
    pub dry_countries: Vec<Country>,
}

impl Labels {
    pub fn committed() -> Result<Self> {
        let mut labels = Self { places: Vec::new(), dry_countries: Vec::new() };
        each_line(include_str!("destinations.txt"), |country, head, rest| {
            match head {
                "*" if rest == "dry" => labels.dry_countries.push(country),
                _ => labels.places.push(PlaceLabel::parse(country, head, rest)?),
            }
            Ok(())
        })?;
        each_line(include_str!("names.txt"), |country, name, rest| {
            labels.place(country, name)?.aliases.extend(rest.split("; ").map(String::from));
            Ok(())
        })?;
        for text in [include_str!("must-sees.txt"), include_str!("faults.txt")] {
            each_line(text, |country, name, rest| {
                let sights: Result<Vec<_>> = rest.split("; ").map(SightLabel::parse).collect();
                labels.place(country, name)?.sights.extend(sights?);
                Ok(())
            })?;
        }
        Ok(labels)
    }

    fn place(&mut self, country: Country, name: &str) -> Result<&mut PlaceLabel> {
        let found = self.places.iter_mut().find(|at| at.country == country && at.name == name);
        found.context("no such destination")
    }
}

/// For a city with visit data: the name of the sight that each labelled location id belongs to.
pub fn merged_locations(city: &str) -> BTreeMap<&'static str, &'static str> {
    let heading = format!("[{city}]");
    let own = lines(include_str!("visited.txt")).skip_while(|line| *line != heading).skip(1);
    let sights = own.map_while(|line| line.split_once(": "));
    sights.flat_map(|(name, ids)| ids.split(' ').map(move |id| (id, name))).collect()
}

/// The lines of a file that are neither empty nor comments.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Hands over each `head: rest` line with the `[country]` that it stands under.
fn each_line(text: &str, mut take: impl FnMut(Country, &str, &str) -> Result<()>) -> Result<()> {
    let mut country = None;
    for line in lines(text) {
        if let Some(code) = line.strip_prefix('[') {
            country = Country::new(code.trim_end_matches(']'));
            continue;
        }
        let parts = country.zip(line.split_once(": ")).context("no country or no colon");
        parts
            .and_then(|(country, (head, rest))| take(country, head, rest))
            .with_context(|| format!("cannot read the correction `{line}`"))?;
    }
    Ok(())
}

/// Splits `Name in the sources > Name shown`.
pub fn source_and_shown(text: &str) -> (&str, &str) {
    text.split_once(" > ").unwrap_or((text, super::names::bare(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_corrections_can_be_read() {
        let labels = Labels::committed().unwrap();
        let bali = labels.places.iter().find(|place| place.name == "Bali").unwrap();
        assert_eq!(bali.strengths.beach, Strength::Great);
        assert!(bali.base.is_some() && !bali.sights.is_empty());
    }

    #[test]
    fn an_unreadable_line_is_quoted() {
        let parse =
            |country, head: &str, rest: &str| PlaceLabel::parse(country, head, rest).map(drop);
        let error = each_line("[IT]\nRome: 9 pizza", parse).unwrap_err();
        assert!(error.to_string().contains("Rome: 9 pizza"));
    }
}
