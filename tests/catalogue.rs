//! What the bundled data promises, and that the code still produces it.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::LazyLock,
};

use sojourn::{
    context::Month,
    geo::Position,
    pack::{Catalogue, Destination, Gazetteer, Guide, Packed, Sight, SightId, Style, WorldOutline},
};

fn data() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("public/data")
}

fn read<T: Packed>(file: &str) -> T {
    T::from_bytes(&fs::read(data().join(file)).unwrap()).unwrap()
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| read(Catalogue::FILE));

/// In the catalogue's order.
static GUIDES: LazyLock<Vec<Guide>> =
    LazyLock::new(|| CATALOGUE.destinations.iter().map(|at| read(&Guide::file(at.id))).collect());

fn all() -> impl Iterator<Item = (&'static Destination, &'static Guide)> {
    CATALOGUE.destinations.iter().zip(GUIDES.iter())
}

/// The best known of that name.
fn named(name: &str) -> (&'static Destination, &'static Guide) {
    let namesakes = all().filter(|(place, _)| place.name == name);
    namesakes.max_by_key(|(place, _)| place.fame).unwrap_or_else(|| panic!("no {name}"))
}

fn sight(place: &str, name: &str) -> &'static Sight {
    let found = named(place).1.sights.iter().find(|sight| sight.name == name);
    found.unwrap_or_else(|| panic!("no {name} in {place}"))
}

/// Every file under a folder, by its path there.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries =
        [folder.into(), folder.join("guides")].map(|at: PathBuf| fs::read_dir(at).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    let file =
        |path: PathBuf| (path.strip_prefix(folder).unwrap().into(), fs::read(&path).unwrap());
    paths.filter(|path| path.is_file()).map(file).collect()
}

fn rebuild(sources: &Path, out: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sojourn"));
    command.current_dir(out).arg("catalogue").arg("--sources").arg(sources).arg("--out").arg(out);
    command.output().unwrap()
}

#[test]
fn the_sources_give_the_committed_data_and_bear_out_every_correction() {
    let Some(sources) = env::var_os("SOJOURN_SOURCES") else {
        return println!("skipped: SOJOURN_SOURCES is not set");
    };
    let out = tempfile::tempdir().unwrap();
    let [stale, own] =
        ["guides/1.sojourn", "guides/our-town.sojourn"].map(|at| out.path().join(at));
    fs::create_dir(out.path().join("guides")).unwrap();
    [&stale, &own].iter().for_each(|path| fs::write(path, "old").unwrap());

    let run = rebuild(&fs::canonicalize(sources).unwrap(), out.path());
    assert_eq!(String::from_utf8_lossy(&run.stderr), "");
    assert!(run.status.success() && !stale.exists());
    fs::remove_file(own).expect("a board's own pack is left alone");
    let (built, committed) = (files(out.path()), files(&data()));
    let paths = built.keys().chain(committed.keys());
    let differing: BTreeSet<_> = paths.filter(|&at| built.get(at) != committed.get(at)).collect();
    assert!(differing.is_empty(), "run `sojourn catalogue` again: {differing:?}");
}

#[test]
fn a_missing_source_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let run = rebuild(&folder.path().join("nowhere"), folder.path());
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("cities15000.zip"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_world_is_covered() {
    let countries: BTreeSet<_> = all().map(|(place, _)| place.country).collect();
    assert!(all().count() >= 1500 && countries.len() >= 150);
    let rich =
        all().filter(|(place, guide)| place.style == Style::City && guide.sights.len() >= 25);
    assert!(rich.count() >= 300);
    for (place, guide) in all().filter(|(at, _)| matches!(at.style, Style::City | Style::Town)) {
        assert!(guide.sights.len() >= 5, "{}", place.name);
    }
}

#[test]
fn files_keep_within_their_budgets() {
    let files = files(&data());
    let size = |file: &str| files[Path::new(file)].len();
    assert!(size(Catalogue::FILE) <= 70_000);
    assert!(size(Gazetteer::FILE) <= 150_000);
    assert!(size(WorldOutline::FILE) <= 18_000);
    for (place, guide) in all() {
        let budget = if guide.behaviour.is_some() { 100_000 } else { 15_000 };
        assert!(size(&Guide::file(place.id)) < budget, "{}", place.name);
    }
    assert!(files.values().map(Vec::len).sum::<usize>() < 7_000_000);
}

#[test]
fn the_three_files_agree_on_every_destination() {
    let gazetteer: Gazetteer = read(Gazetteer::FILE);
    assert_eq!(gazetteer.entries.len(), all().count());
    for (place, guide) in all() {
        assert_eq!(guide.destination(), Some(place));
        let stay = gazetteer.get(place.id).map(|entry| &entry.stay);
        assert_eq!(stay, guide.profile.as_ref().map(|profile| &profile.stay));
    }
}

#[test]
fn holiday_places_lie_where_they_should_and_not_at_a_namesake() {
    for (name, lat, lon, zone) in [
        ("Bali", -8.4, 115.2, "Asia/Makassar"),
        ("Santorini", 36.4, 25.4, "Europe/Athens"),
        ("Tenerife", 28.3, -16.6, "Atlantic/Canary"),
        ("Hallstatt", 47.6, 13.6, "Europe/Vienna"),
        ("Cancún", 21.2, -86.8, "America/Cancun"),
        ("Phuket", 7.9, 98.4, "Asia/Bangkok"),
        ("Banff", 51.2, -115.6, "America/Edmonton"),
        ("Salamanca", 41.0, -5.7, "Europe/Madrid"),
        ("Vail", 39.6, -106.4, "America/Denver"),
    ] {
        let (place, guide) = named(name);
        assert!(place.position.kilometres_to(Position::new(lat, lon).unwrap()) < 25.0, "{name}");
        assert_eq!(guide.zone.name, zone);
    }
}

#[test]
fn no_destination_or_sight_appears_twice() {
    let (mut places, mut spots) = (BTreeSet::new(), BTreeSet::new());
    for (place, guide) in all() {
        assert!(places.insert((place.country, &place.name)), "{}", place.name);
        let mut names = BTreeSet::new();
        for sight in &guide.sights {
            let is_new = names.insert(&sight.name) && spots.insert((&sight.name, sight.position));
            assert!(is_new, "{} in {}", sight.name, place.name);
        }
    }
}

#[test]
fn every_year_is_plausible() {
    for (place, guide) in all() {
        let (climate, profile) = (&place.climate, guide.profile.as_ref().unwrap());
        for month in 0..12 {
            let (low, high) = (profile.lows_celsius[month], climate.highs_celsius[month]);
            assert!((-45..=high).contains(&low) && high <= 48, "{}", place.name);
            assert!(climate.rainy_days[month] <= 31, "{}", place.name);
        }
        // A station with a wrong sign in its latitude would turn the seasons round.
        let july_is_warmer = climate.highs_celsius[6] > climate.highs_celsius[0];
        let is_tropical = place.position.lat().abs() < 25.0;
        assert!(is_tropical || july_is_warmer != place.position.is_southern(), "{}", place.name);
    }
    let july = Month::new(7).unwrap();
    assert!(named("Mallorca").0.climate.beach_weather(july) > 0.9);
}

#[test]
fn sights_come_best_first_and_the_famous_ones_lead() {
    for (place, guide) in all() {
        assert!(guide.sights.is_sorted_by(|a, b| a.fame >= b.fame), "{}", place.name);
    }
    for (place, names) in [
        ("Paris", ["Notre-Dame de Paris", "Arc de Triomphe"]),
        ("Kyoto", ["Kinkaku-ji", "Fushimi Inari-taisha"]),
        ("New York City", ["Central Park", "Empire State Building"]),
    ] {
        let top = &named(place).1.sights[..15];
        assert!(names.iter().all(|name| top.contains(sight(place, name))), "{place}");
    }
    assert!(sight("Paris", "Palace of Versailles").day_trip && sight("Naples", "Pompeii").day_trip);
    assert!(!sight("Paris", "Louvre").day_trip);
}

#[test]
fn no_sight_is_named_like_a_station_or_an_event() {
    for (place, guide) in all() {
        for Sight { name, .. } in &guide.sights {
            let ends =
                [" station", " Airport", " bombing", " F.C."].iter().any(|w| name.ends_with(w));
            let starts = ["Battle of", "Siege of", "List of"].iter().any(|w| name.starts_with(w));
            assert!(!(ends || starts) || name.contains("Museum"), "{name} in {}", place.name);
        }
    }
}

#[test]
fn scores_are_not_lowered_by_gaps_in_the_sources() {
    let scores = |name| named(name).0.scores;
    assert!(scores("New York City").art > Some(90) && scores("Dublin").nightlife > Some(80));
    assert!(scores("Maldives").beach > Some(90) && scores("Madrid").beach == Some(0));
    assert!(named("Maldives").0.resort_prices && !named("Madrid").0.resort_prices);
}

#[test]
fn the_cities_with_visit_data_keep_their_locations_ids() {
    for (city, name, id, part) in [
        ("Rome", "Pantheon", "99", "403"),
        ("Florence", "Florence Cathedral", "797", "252"),
        ("Pisa", "Piazza dei Miracoli", "69", "22"),
    ] {
        let (guide, sight) = (named(city).1, sight(city, name));
        assert_eq!(sight.id.0, id);
        let at = guide.index_of(&SightId(part.into())).unwrap();
        assert_eq!(&guide.sights[at], sight);
        assert!(guide.behaviour.as_ref().unwrap().visitors(at) > Some(20), "{name}");
    }
}

#[test]
fn search_has_local_names_but_no_machine_transliterations() {
    let gazetteer: Gazetteer = read(Gazetteer::FILE);
    let aliases = &gazetteer.get(named("Florence").0.id).unwrap().aliases;
    assert!(aliases.contains(&"Firenze".into()) && aliases.len() < 8, "{aliases:?}");
}
