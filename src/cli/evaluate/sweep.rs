//! How the clustering's two parameters change the locations, and the rankers' hit rates with them.

use anyhow::Result;
use serde::Serialize;

use crate::{
    evaluation::sights::{Contender, Options, Protocol, Sample, Section, evaluate, markdown_table},
    mining::{Known, Recipe, Records, Trial},
};

#[derive(Serialize)]
pub struct Swept {
    #[serde(flatten)]
    clustering: Trial,
    /// `None` where too few tourists saw two locations.
    next: Option<Section>,
}

pub fn run(records: &Records, recipe: &Recipe, options: &Options) -> Result<Vec<Swept>> {
    let options = Options { studies: false, ..options.clone() };
    let swept = |clustering: Trial| {
        let mut recipe = recipe.clone();
        (recipe.settings.radius, recipe.settings.min_points) =
            (clustering.radius, clustering.min_points);
        let draft = records.draft(&recipe, Known::default())?;
        let sample = Sample { name: recipe.name, sights: draft.sights, tourists: draft.tourists };
        let sections = evaluate(&[sample], &options, &mut |_| {}).into_iter().flatten();
        Ok(Swept { clustering, next: { sections }.find(|s| s.protocol == Protocol::Next) })
    };
    let sweep = records.sweep(&recipe.settings, &mut |_| {});
    sweep.into_iter().flat_map(|sweep| sweep.trials).map(swept).collect()
}

pub fn table(swept: &[Swept]) -> String {
    let header = ["radius", "minimum points", "clusters", "photos in them", "tourists"];
    let header = header.into_iter().chain(Contender::all().map(Contender::name));
    let row = |Swept { clustering, next }: &Swept| {
        let rate = |contender| next.as_ref().map(|next| next.result(contender).accuracy.mean);
        let rates = Contender::all().map(|c| rate(c).map_or(String::new(), |r| format!("{r:.3}")));
        let figures = [
            format!("{} m", clustering.radius.metres()),
            clustering.min_points.to_string(),
            clustering.locations.to_string(),
            format!("{:.0}%", 100.0 * clustering.clustered),
            next.as_ref().map_or(0, |next| next.cases).to_string(),
        ];
        figures.into_iter().chain(rates).collect()
    };
    let header = header.map(String::from).collect();
    let rows: Vec<Vec<String>> = [header].into_iter().chain(swept.iter().map(row)).collect();
    format!("## next: hit rate at 5, by clustering\n\n{}", markdown_table(&rows))
}
