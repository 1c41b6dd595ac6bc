//! Charts, each with a table of the same figures for those who cannot see a canvas.

mod draw;

use std::rc::Rc;

use leptos::{html::Canvas, prelude::*};

use super::{effect, element, fold, text};
use crate::{
    app::browser::{draw_visible_first, listen},
    t,
};

/// Lines above bars, over a row of labelled columns.
#[derive(Clone, Default)]
pub struct Chart {
    pub columns: Vec<String>,
    pub lines: Vec<Series>,
    /// Shades the space between the first two lines.
    pub band: bool,
    pub bars: Option<Series>,
    pub highlight: Option<usize>,
    /// The format of a scale beside the lines, for those with no labels of their own.
    pub scale: Option<String>,
}

#[derive(Clone)]
pub struct Series {
    pub name: String,
    /// The class that gives its colour, from `style/parts/charts.css`.
    pub tone: &'static str,
    pub values: Vec<f32>,
    /// Written beside the values. Empty for none.
    pub labels: Vec<String>,
}

pub struct Table {
    pub caption: String,
    pub header: Vec<String>,
    /// Each starts with its own heading.
    pub rows: Vec<Vec<String>>,
}

impl Chart {
    pub fn view(self, table: Table) -> AnyView {
        let key = |series: &Series| {
            let swatch = element("span", series.tone, Vec::new());
            element("li", "", vec![swatch, series.name.clone().into_any()])
        };
        let legend = self.lines.iter().chain(&self.bars).map(key).collect();
        let column = |(index, label): (usize, &String)| {
            text("span", if self.highlight == Some(index) { "current" } else { "" }, label.clone())
        };
        let columns: Vec<AnyView> = self.columns.iter().enumerate().map(column).collect();

        let canvas = NodeRef::<Canvas>::new();
        let resized = Trigger::new();
        listen("resize", move |_| resized.notify());
        let chart = Rc::new(self);
        effect(move || {
            resized.track();
            let (Some(canvas), chart) = (canvas.get(), chart.clone()) else { return };
            draw_visible_first(&canvas.clone(), Box::new(move || draw::paint(&chart, &canvas)));
        });
        view! {
            <figure class="chart">
                <canvas node_ref=canvas role="img" aria-label=table.caption.clone()></canvas>
                <div class="columns" aria-hidden="true">{columns}</div>
                {element("ul", "legend", legend)}
                {table.folded()}
            </figure>
        }
        .into_any()
    }
}

impl Table {
    pub fn view(self) -> AnyView {
        let row = |cells: Vec<String>, rest: &'static str| {
            let cell = |(index, cell)| text(if index == 0 { "th" } else { rest }, "", cell);
            element("tr", "", cells.into_iter().enumerate().map(cell).collect())
        };
        let parts = vec![
            text("caption", "unseen", self.caption.clone()),
            element("thead", "", vec![row(self.header, "th")]),
            element("tbody", "", self.rows.into_iter().map(|cells| row(cells, "td")).collect()),
        ];
        view! {
            <div class="table" role="group" tabindex="0" aria-label=self.caption>
                {element("table", "", parts)}
            </div>
        }
        .into_any()
    }

    pub fn folded(self) -> AnyView {
        fold(t!("chart.table"), vec![self.view()])
    }
}
