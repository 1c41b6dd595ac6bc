//! The shortlist: side by side, and as one holiday.

mod holiday;

use leptos::prelude::*;

use super::{
    browser::text::{formatted, name},
    choose::{Purpose, month_picker, search_box, shortlist_button},
    components::{
        Control,
        chart::{Chart, Series, Table},
        destination_picture, element, empty, failed, live, loading, nothing, section, text,
    },
    data::Load,
    state::App,
    wording,
};
use crate::{
    context::Month,
    destinations::{Figures, best_months, flight_hours},
    pack::{Climate, Destination},
    plan::sun::daylight_hours,
    t,
    trip::Route,
};

/// A chart with more lines than it has colours cannot be read.
const TONES: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

pub fn screen(app: App) -> AnyView {
    let tools = vec![
        search_box(app, t!("compare.add"), Purpose::Shortlist),
        live(move || month_picker(app)),
    ];
    let parts = vec![
        text("h1", "", t!("compare.title")),
        element("div", "toolbar", tools),
        live(move || comparison(app)),
        app.hurry.below(move || holiday::section(app)),
    ];
    element("div", "screen compare", parts)
}

fn shortlist(app: App) -> Vec<Destination> {
    app.shortlist().into_iter().filter_map(|id| app.destination(id)).collect()
}

fn comparison(app: App) -> AnyView {
    match app.data.catalogue() {
        Load::Pending => return loading(),
        Load::Failed(failure) => return failed(failure, move || app.data.retry(), nothing()),
        Load::Ready(_) => {}
    }
    let places = shortlist(app);
    if places.is_empty() {
        let start = Control::new("button primary", t!("trips.start")).to(Route::Choose);
        return empty("heart", t!("compare.none"), vec![start]);
    }
    let side_by_side = vec![
        element("ul", "cards small", places.iter().map(|place| card(app, place)).collect()),
        table(app, &places).view(),
        text("p", "source", t!("compare.sources")),
    ];
    let parts = vec![
        section("side-by-side", t!("compare.side_by_side"), side_by_side),
        app.hurry.below(move || climates(app)),
    ];
    element("div", "stack loose", parts)
}

fn climates(app: App) -> AnyView {
    let places = shortlist(app);
    let highs = |climate: &Climate| climate.highs_celsius.map(f32::from);
    let rain = |climate: &Climate| climate.rainy_days.map(f32::from);
    let charts = vec![
        through_the_year(app, &places, ("highs", "compare.highs"), "degrees", highs),
        through_the_year(app, &places, ("rain", "compare.rain"), "number", rain),
    ];
    element("div", "pair", charts)
}

fn card(app: App, place: &Destination) -> AnyView {
    let link = Control::new("card-link", place.name.clone()).to(Route::overview(place.id));
    let body = vec![element("h3", "", vec![link]), text("p", "muted", wording::country(place))];
    view! {
        <li class="card" data-destination=place.id.to_string()>
            {destination_picture(place, Figures::of(place, app.month()).month, None)}
            {element("div", "card-body", body)}
            {shortlist_button(app, place)}
        </li>
    }
    .into_any()
}

fn table(app: App, places: &[Destination]) -> Table {
    let figures: Vec<Figures> =
        places.iter().map(|place| Figures::of(place, app.month())).collect();
    let row = |label: String, cell: &dyn Fn(&Destination, &Figures) -> String| -> Vec<String> {
        std::iter::once(label)
            .chain(places.iter().zip(&figures).map(|(place, figures)| cell(place, figures)))
            .collect()
    };
    let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "–".into());
    let mut rows = vec![
        row(t!("month.label"), &|_, figures| wording::month(figures.month)),
        row(t!("fact.high"), &|_, figures| formatted("celsius", figures.high_celsius)),
        row(t!("fact.rainy_days"), &|_, figures| formatted("number", figures.rainy_days)),
        row(t!("fact.daylight"), &|place, figures| {
            t!("limits.hours", n = daylight_hours(place.position, figures.month).round())
        }),
        row(t!("fact.sea"), &|_, figures| {
            or_dash(figures.sea_celsius.map(|sea| formatted("celsius", sea)))
        }),
        row(t!("fact.best_months"), &|place, _| wording::month_ranges(&best_months(place))),
        row(t!("fact.prices"), &|place, _| match place.resort_prices {
            true => t!("card.resort_prices"),
            false => wording::prices(place),
        }),
    ];
    if let Some(home) = app.conversation().limits.home.and_then(|home| app.destination(home)) {
        let hours =
            |place: &Destination| flight_hours(home.position, place.position).round().max(1.0);
        rows.push(row(t!("fact.flight"), &|place, _| t!("card.flight", n = hours(place))));
    }
    for feature in wording::INTERESTS {
        rows.push(row(name("feature", feature), &|_, figures| wording::strength(figures, feature)));
    }
    Table {
        caption: t!("compare.side_by_side"),
        header: row(t!("compare.place"), &|place, _| place.name.clone()),
        rows,
    }
}

fn through_the_year(
    app: App,
    places: &[Destination],
    (id, title): (&'static str, &str),
    format: &str,
    monthly: fn(&Climate) -> [f32; 12],
) -> AnyView {
    let line = |(place, tone): (&Destination, &'static str)| {
        let values = monthly(&place.climate).to_vec();
        let label = |&value: &f32| formatted(format, value);
        let labels =
            if places.len() <= 2 { values.iter().map(label).collect() } else { Vec::new() };
        Series { name: place.name.clone(), tone, values, labels }
    };
    let row = |month: Month| {
        let cells =
            places.iter().map(|place| formatted(format, monthly(&place.climate)[month.index()]));
        std::iter::once(formatted("shortMonth", month.number())).chain(cells).collect()
    };
    let header =
        std::iter::once(t!("month.label")).chain(places.iter().map(|place| place.name.clone()));
    let table = Table {
        caption: t!(title),
        header: header.collect(),
        rows: Month::all().map(row).collect(),
    };
    let chart = Chart {
        columns: wording::month_initials(),
        lines: places.iter().zip(TONES).map(line).collect(),
        highlight: app.month().map(Month::index),
        scale: Some(format.into()),
        ..Chart::default()
    };
    section(id, t!(title), vec![chart.view(table)])
}
