//! A made-up town, and short ways to build it.

use fastrand::Rng;
use jiff::{ToSpan, civil::DateTime};
use sojourn::{
    import::{ImportError, Source},
    mining::{BuildError, Draft, Files, Known, Recipe, Records},
    pack::{Guide, SightId},
};

pub const ZONE: &str = "Europe/Rome";

/// The tower and the church are 45 m apart, and so share a cluster.
pub const LIST: &str = "id,name,latitude,longitude\n\
    1,Torre Civica,45.0000,9.0000\n\
    2,Chiesa di San Nicolò,45.0004,9.0000\n\
    3,Musée des Beaux-Arts,45.0050,9.0050\n\
    4,Ponte Vecchio,45.0100,9.0000\n\
    5,Giardino Segreto,45.0200,9.0200\n";

/// All but the garden, where nobody goes.
pub const VISITED: [(f64, f64); 4] = [(45.0, 9.0), (45.0004, 9.0), (45.005, 9.005), (45.01, 9.0)];

/// A table whose first row is its header.
pub type Rows = Vec<Vec<String>>;

pub fn rows(text: &str) -> Rows {
    text.lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

pub fn joined(rows: &Rows, separator: &str) -> String {
    rows.iter().map(|row| row.join(separator) + "\n").collect()
}

/// Each tourist's hour at each visited sight, in a seeded order.
fn stops(tourists: u32, seed: u64) -> Vec<(u32, usize, DateTime)> {
    let mut random = Rng::with_seed(seed);
    let mut stops = Vec::new();
    for user in 0..tourists {
        let start = DateTime::constant(2023, 1, 1, 8, 15, 0, 0) + random.i32(0..365).days();
        let mut order = [0, 1, 2, 3];
        random.shuffle(&mut order);
        stops.extend((0..).zip(order).map(|(n, sight)| (user, sight, start + (3 * n).hours())));
    }
    stops
}

pub fn visit_log(tourists: u32, seed: u64) -> String {
    let line = |(user, sight, at): (u32, usize, DateTime)| format!("u{user},{},{at}\n", sight + 1);
    "user,location,start\n".to_string()
        + &stops(tourists, seed).into_iter().map(line).collect::<String>()
}

/// Five photos at each stop, within about 10 m of its sight.
pub fn photo_file(tourists: u32, seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let mut text = String::from("owner,id,datetaken,dateupload,latitude,longitude\n");
    let shots = stops(tourists, seed).into_iter().flat_map(|stop| (0..5).map(move |n| (stop, n)));
    for (id, ((user, sight, at), minute)) in shots.enumerate() {
        let mut near = |degrees: f64| degrees + (random.f64() - 0.5) * 2e-4;
        let (lat, lon, taken) =
            (near(VISITED[sight].0), near(VISITED[sight].1), at + minute.minutes());
        text += &format!("u{user},{id},{taken},1710000000,{lat:.6},{lon:.6}\n");
    }
    text
}

pub fn source<T: AsRef<[u8]> + ?Sized>(file: &T) -> Option<Source<'_>> {
    Some(Source::new(file.as_ref()))
}

pub fn photos_only(photos: &str) -> Files<'_> {
    Files { photos: source(photos), ..Files::default() }
}

pub fn list_only(list: &str) -> Files<'_> {
    Files { sights: source(list), ..Files::default() }
}

pub fn with_list(visits: &str) -> Files<'_> {
    Files { visits: source(visits), ..list_only(LIST) }
}

pub fn draft_by(files: Files<'_>, recipe: &Recipe, known: Known<'_>) -> Result<Draft, BuildError> {
    Records::read(files, ZONE, &mut |_| {})?.draft(recipe, known)
}

pub fn draft(files: Files<'_>) -> Draft {
    draft_by(files, &Recipe::named("Town"), Known::default()).unwrap()
}

pub fn from(base: &Guide) -> Known<'_> {
    Known { base: Some(base), nearby: &[] }
}

pub fn fault(files: Files<'_>) -> ImportError {
    match draft_by(files, &Recipe::named("Town"), Known::default()).and_then(Draft::finish) {
        Err(BuildError::File(error)) => error,
        other => panic!("expected a fault in a file, got {other:?}"),
    }
}

pub fn id(text: &str) -> SightId {
    SightId(text.into())
}

pub fn names(draft: &Draft) -> Vec<&str> {
    draft.sights.iter().map(|sight| sight.name.as_str()).collect()
}
