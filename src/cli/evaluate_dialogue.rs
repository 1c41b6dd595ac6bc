//! `sojourn evaluate dialogue`.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use serde_json::{Map, json};
use strum::VariantArray;

use super::bundled_library;
use crate::evaluation::dialogue::{Kind, MAX_ROUNDS, Summary, Trials, simulate};

#[derive(clap::Args)]
pub struct EvaluateDialogue {
    /// Simulated travellers of each kind
    #[arg(long, default_value_t = 240, value_parser = RangedU64ValueParser::<usize>::new().range(12..=100_000))]
    travellers: usize,
    /// Only this kind of traveller; may be repeated
    #[arg(long = "kind", value_name = "KIND", value_parser = PossibleValuesParser::new(Kind::VARIANTS.iter().map(<&str>::from)))]
    kinds: Vec<String>,
    /// Draws other travellers. The engine was tuned on seeds from 1000 up
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

impl EvaluateDialogue {
    pub fn run(self) -> Result<()> {
        let catalogue = bundled_library().catalogue()?;
        let mut rows = Vec::new();
        let [mut tuned, mut held_out, mut all] = <[Trials; 3]>::default();
        for &kind in Kind::VARIANTS {
            let name: &str = kind.into();
            if self.kinds.is_empty() || self.kinds.iter().any(|asked| asked == name) {
                let trials = simulate(&catalogue, kind, self.travellers, self.seed);
                if kind.is_held_out() { &mut held_out } else { &mut tuned }.extend(&trials);
                all.extend(&trials);
                rows.push((name, trials.summary()));
            }
        }
        if self.kinds.is_empty() {
            rows.extend([("tuned_kinds", tuned.summary()), ("held_out_kinds", held_out.summary())]);
        }
        rows.push(("all", all.summary()));
        let text = if self.json {
            let rows = rows.iter().map(|(name, summary)| (name.to_string(), json!(summary)));
            format!("{}\n", json!(rows.collect::<Map<_, _>>()))
        } else {
            table(&rows)
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

fn table(rows: &[(&str, Summary)]) -> String {
    let mut table = format!(
        "Mean rounds answered until one of the traveller's top five is shown, at most {MAX_ROUNDS}\n\n\
         kind              ours   unit  two-sided  eliminating  ours / best (95%)\n"
    );
    for (name, Summary { ours, unit, two_sided, eliminating, ratio, margin, .. }) in rows {
        table += &format!(
            "{name:<16}{ours:>6.2}{unit:>7.2}{two_sided:>11.2}{eliminating:>13.2}  {ratio:.2} ± {margin:.2}\n"
        );
    }
    table
}
