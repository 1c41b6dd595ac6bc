//! A line of `destinations.txt`.

use std::fmt;

use anyhow::{Context, Result, bail};

use super::{SightLabel, source_and_shown};
use crate::pack::{Country, Style};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strength {
    #[default]
    Unlabelled,
    Good,
    /// Among the world's best.
    Great,
}

#[derive(Clone, Copy, Default)]
pub struct Strengths {
    pub art: Strength,
    pub history: Strength,
    pub nature: Strength,
    pub beach: Strength,
    pub nightlife: Strength,
}

#[derive(Clone)]
pub struct PlaceLabel {
    pub country: Country,
    /// What the sources call it.
    pub source: String,
    pub name: String,
    pub aliases: Vec<String>,
    /// From 0 to 9. `None` leaves it to the evidence.
    pub appeal: Option<u8>,
    /// The rules must not add it.
    pub never: bool,
    pub style: Option<Style>,
    pub strengths: Strengths,
    pub dear: bool,
    pub extent_kilometres: Option<f64>,
    pub height_metres: Option<f64>,
    pub base: Option<String>,
    pub sights: Vec<SightLabel>,
}

impl fmt::Display for PlaceLabel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.country.code(), self.name)
    }
}

impl PlaceLabel {
    /// A label that says nothing but the name.
    pub fn blank(country: Country, name: &str) -> Self {
        let (source, name) = source_and_shown(name);
        Self {
            country,
            source: source.into(),
            name: name.into(),
            aliases: Vec::new(),
            appeal: None,
            never: false,
            style: None,
            strengths: Strengths::default(),
            dear: false,
            extent_kilometres: None,
            height_metres: None,
            base: None,
            sights: Vec::new(),
        }
    }

    pub(super) fn parse(country: Country, names: &str, rest: &str) -> Result<Self> {
        let mut names = names.split(" / ");
        let mut label = Self::blank(country, names.next().context("no name")?);
        label.aliases = names.map(String::from).collect();
        let (words, base) = rest.split_once(" from ").map_or((rest, None), |(w, b)| (w, Some(b)));
        label.base = base.map(String::from);
        words.split_whitespace().try_for_each(|word| label.read(word))?;
        Ok(label)
    }

    fn read(&mut self, word: &str) -> Result<()> {
        let strength = if word.ends_with('!') { Strength::Great } else { Strength::Good };
        let amount = |unit| word.strip_suffix(unit).and_then(|number| number.parse().ok());
        match word.trim_end_matches('!') {
            "art" => self.strengths.art = strength,
            "history" => self.strengths.history = strength,
            "nature" => self.strengths.nature = strength,
            "beach" => self.strengths.beach = strength,
            "night" => self.strengths.nightlife = strength,
            "resort" => self.style = Some(Style::BeachResort),
            "island" => self.style = Some(Style::Island),
            "area" => self.style = Some(Style::Area),
            "alpine" => {
                self.style = Some(Style::MountainResort);
                self.strengths.nature = Strength::Great;
            }
            "dear" => self.dear = true,
            "found" => {}
            "never" => self.never = true,
            _ if amount("km").is_some() => self.extent_kilometres = amount("km"),
            _ if amount("m").is_some() => self.height_metres = amount("m"),
            _ => match word.parse() {
                Ok(appeal @ 0..=9) => self.appeal = Some(appeal),
                _ => bail!("unknown word `{word}`"),
            },
        }
        Ok(())
    }
}
