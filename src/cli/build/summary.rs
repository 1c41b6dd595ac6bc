//! What a build prints.

use serde_json::json;

use crate::{
    import::{Dropped, FileKind, FileReport},
    mining::{Naming, Report, Trial},
    pack::Guide,
};

/// How many unmatched locations the text lists.
const UNMATCHED_SHOWN: usize = 10;

pub fn json(guide: &Guide, report: &Report) -> String {
    let summary = json!({
        "rows": report.main_file().map_or(0, |file| file.rows),
        "dropped": report.dropped(),
        "tourists": report.tourists,
        "locations": guide.sights.len(),
        "visits": report.visits,
    });
    summary.to_string()
}

pub fn text(guide: &Guide, report: &Report) -> String {
    let mut lines: Vec<String> = report.files.iter().flat_map(file_lines).collect();
    let unmatched = report.unmatched.iter().take(UNMATCHED_SHOWN);
    lines.extend(
        unmatched.map(|place| format!("Not in the list: \"{}\" ({} rows)", place.text, place.rows)),
    );
    lines.extend(
        report
            .placed_by_name
            .iter()
            .map(|(id, name)| format!("Sight {id} was placed at the catalogue's {name}")),
    );
    let heaps = report.locations.iter().filter(|place| place.heap && place.naming != Naming::Given);
    lines.extend(heaps.map(|place| {
        format!(
            "Sight {} may be a default geotag: most of its photos share one coordinate",
            place.sight
        )
    }));
    if report.files.iter().any(|file| file.file == FileKind::Weather) {
        lines.push(format!("The weather is known for {} visits", report.visits_with_weather));
    }
    let Report { tourists, visits, .. } = report;
    lines.push(format!(
        "{}: {} locations, {tourists} tourists, {visits} visits",
        guide.name,
        guide.sights.len()
    ));
    lines.join("\n")
}

fn file_lines(file: &FileReport) -> Vec<String> {
    let columns: Vec<_> =
        file.columns.iter().map(|(field, heading)| format!("{field}={heading}")).collect();
    let dropped = file.dropped.0.iter().map(|(reason, Dropped { rows, first_row, .. })| {
        format!("  {rows} dropped, from row {first_row}: {reason}")
    });
    let head = format!("The {} has {} rows ({})", file.file, file.rows, columns.join(", "));
    [head].into_iter().chain(dropped).collect()
}

pub fn proposal(Trial { radius, min_points, locations, .. }: Trial) -> String {
    format!("With --radius {} --min-points {min_points} there are {locations}.", radius.metres())
}
