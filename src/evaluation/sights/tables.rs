//! A section as Markdown tables.

use std::fmt::{self, Display, Formatter};

use super::{ContextEffect, Estimate, Gain, HistoryBand, MethodResult, Protocol, Section};

/// The first row is the header. Columns are padded, so that it reads in a terminal too.
pub fn markdown_table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("| {cell:width$} "));
        cells.collect::<String>() + "|\n"
    };
    let rule = widths.iter().map(|&width| "-".repeat(width)).collect();
    [&rows[0], &rule].into_iter().chain(&rows[1..]).map(line).collect()
}

impl Display for Section {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (protocol, city) = (<&str>::from(self.protocol), self.city.as_deref());
        writeln!(out, "## {protocol}: {}, {} tourists\n", city.unwrap_or("pooled"), self.cases)?;
        let mut table = |header: &[&str], rows: Vec<Vec<String>>| {
            if rows.is_empty() {
                return Ok(());
            }
            let header = header.iter().map(|&title| title.into()).collect();
            writeln!(out, "{}", markdown_table(&[vec![header], rows].concat()))
        };
        let accuracy = if self.protocol == Protocol::Next { "hit rate at 5" } else { "precision" };
        table(
            &["method", accuracy, "over plain", "over popular", "MAP", "MAP over plain"],
            self.methods.iter().map(method_row).collect(),
        )?;
        let methods = self.methods.iter().map(|result| result.method.as_str());
        table(
            &["sights known", "tourists"].into_iter().chain(methods).collect::<Vec<_>>(),
            self.by_history.iter().map(history_row).collect(),
        )?;
        let thresholds = self.thresholds.iter().map(|at| {
            vec![at.threshold.to_string(), format!("{:.3}", at.pre), format!("{:.3}", at.post)]
        });
        table(&["threshold", "pre", "post"], thresholds.collect())?;
        table(
            &["method", "context", "over none", "over shuffled"],
            self.contexts.iter().map(context_row).collect(),
        )
    }
}

impl Display for Estimate {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{:.3}", self.mean)?;
        self.margin.map_or(Ok(()), |margin| write!(out, " ±{margin:.3}"))
    }
}

impl Display for Gain {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{:+.1}% ±{:.1}", 100.0 * self.relative, 100.0 * self.margin)?;
        match self.p_value {
            ..0.001 => write!(out, " (p<0.001)"),
            p_value => write!(out, " (p={p_value:.3})"),
        }
    }
}

fn gain(gain: Option<Gain>) -> String {
    gain.map_or_else(|| "too few".into(), |gain| gain.to_string())
}

fn method_row(result: &MethodResult) -> Vec<String> {
    let over =
        |baseline, value| if result.method == baseline { String::new() } else { gain(value) };
    vec![
        result.method.clone(),
        result.accuracy.to_string(),
        over("plain", result.over_plain),
        over("popular", result.over_popular),
        result.map.to_string(),
        over("plain", result.map_over_plain),
    ]
}

fn history_row(band: &HistoryBand) -> Vec<String> {
    let lengths = match (band.shortest, band.longest) {
        (shortest, longest) if shortest == longest => shortest.to_string(),
        (shortest, longest) => format!("{shortest} to {longest}"),
    };
    let accuracies = band.accuracy.iter().map(Estimate::to_string);
    [lengths, band.cases.to_string()].into_iter().chain(accuracies).collect()
}

fn context_row(effect: &ContextEffect) -> Vec<String> {
    let part = <&str>::from(effect.part).into();
    vec![effect.method.clone(), part, gain(effect.over_none), gain(effect.over_shuffled)]
}
