//! The cities that the rankers are measured on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::{
    cli::build::{Clustering, ReadingOptions},
    evaluation::sights::{Sample, cut_along, planted_cities},
    geo::Position,
    import::FileKind,
    mining::{BuildError, Draft, Files, Known, Recipe, Records, Settings},
};

/// Enough for intervals of about a hundredth.
const GENERATED_PEOPLE: u32 = 3000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("data").required(true))]
pub struct Inputs {
    /// A city's geotagged photos; repeat it, and each other file, for more cities
    #[arg(long, value_name = "FILE", group = "data", requires = "time_zone")]
    photos: Vec<PathBuf>,
    /// A city's check-ins or visit log
    #[arg(long, value_name = "FILE", group = "data", requires = "time_zone")]
    visits: Vec<PathBuf>,
    /// Three generated cities with planted tastes, in place of files
    #[arg(long, group = "data")]
    generated: bool,
    /// The city's list of sights
    #[arg(long, value_name = "FILE")]
    locations: Vec<PathBuf>,
    /// The city's weather record; write - for a city that has none
    #[arg(long, value_name = "FILE")]
    weather: Vec<PathBuf>,
    /// Other tourists' visits to the city: learn from --visits and test on these
    #[arg(long, value_name = "FILE", requires = "visits", conflicts_with_all = ["shared_users", "river"])]
    held_out: Vec<PathBuf>,
    /// The city's name in the results [default: its file's]
    #[arg(long)]
    name: Vec<String>,
    /// Such as Europe/Rome: one for all cities, or one for each
    #[arg(long, value_name = "ZONE")]
    time_zone: Vec<String>,
    /// A user id means one person in every city, which the cross-city protocol needs
    #[arg(long)]
    shared_users: bool,
    /// Cut one city in two along this line, given downstream, to try the cross-city protocol
    #[arg(long, value_name = "LAT,LON;LAT,LON;...", value_delimiter = ';')]
    #[arg(value_parser = position, allow_hyphen_values = true)]
    river: Vec<Position>,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    clustering: Clustering,
}

#[derive(Default)]
pub struct Loaded {
    pub samples: Vec<Sample>,
    pub records: Vec<Records>,
    /// The first `person` number of the held-out files' tourists.
    pub held_out_from: Option<u32>,
}

impl Inputs {
    pub fn recipe(&self, name: &str) -> Recipe {
        Recipe { settings: self.clustering.over(Settings::default()), ..Recipe::named(name) }
    }

    pub fn load(&self) -> Result<Loaded> {
        if self.generated {
            return Ok(Loaded {
                samples: planted_cities(GENERATED_PEOPLE, 1),
                ..Loaded::default()
            });
        }
        let files = if self.photos.is_empty() { &self.visits } else { &self.photos };
        self.check_counts(files.len())?;
        let mined = files.iter().enumerate().map(|(city, file)| self.mine(city, file));
        let (records, mut drafts): (Vec<_>, Vec<_>) = mined.collect::<Result<_>>()?;
        let mut people = 0..;
        let mut number = |draft: &mut Draft| {
            draft.tourists.iter_mut().zip(&mut people).for_each(|(t, person)| t.person = person);
        };
        if self.shared_users {
            Draft::share_people(&mut drafts);
        } else {
            drafts.iter_mut().for_each(&mut number);
        }
        let learned_from = drafts.iter().map(|draft| draft.tourists.len() as u32).sum();
        for (city, file) in self.held_out.iter().enumerate() {
            let (_, mut held_out) = self.mine(city, file)?;
            ensure!(held_out.sights == drafts[city].sights, "--held-out needs --locations");
            number(&mut held_out);
            drafts[city].tourists.append(&mut held_out.tourists);
        }
        let sample = |(city, Draft { sights, tourists, .. })| Sample {
            name: self.name(city, &files[city]),
            sights,
            tourists,
        };
        let samples = self.cut(drafts.into_iter().enumerate().map(sample).collect())?;
        Ok(Loaded {
            samples,
            records,
            held_out_from: (!self.held_out.is_empty()).then_some(learned_from),
        })
    }

    fn check_counts(&self, cities: usize) -> Result<()> {
        for (option, given) in [
            ("--locations", self.locations.len()),
            ("--weather", self.weather.len()),
            ("--held-out", self.held_out.len()),
            ("--name", self.name.len()),
            ("--time-zone", if self.time_zone.len() == 1 { cities } else { self.time_zone.len() }),
        ] {
            ensure!(
                given == 0 || given == cities,
                "give {option} once for each city: {cities}, not {given}"
            );
        }
        Ok(())
    }

    fn name(&self, city: usize, file: &Path) -> String {
        self.name.get(city).cloned().unwrap_or_else(|| file.display().to_string())
    }

    fn mine(&self, city: usize, activity: &Path) -> Result<(Records, Draft)> {
        let path = |kind| match kind {
            FileKind::Photos => (!self.photos.is_empty()).then_some(activity),
            FileKind::Visits => self.photos.is_empty().then_some(activity),
            FileKind::Sights => given(&self.locations, city),
            FileKind::Weather => given(&self.weather, city),
        };
        let open = |kind| path(kind).map(|path| self.reading.open(path, kind)).transpose();
        let [photos, visits, sights, weather] =
            [FileKind::Photos, FileKind::Visits, FileKind::Sights, FileKind::Weather].map(open);
        let files = Files { photos: photos?, visits: visits?, sights: sights?, weather: weather? };
        let mine = || {
            let zone = self.time_zone.get(city).unwrap_or(&self.time_zone[0]);
            let records = Records::read(files, zone, &mut |_| {})?;
            let draft =
                records.draft(&self.recipe(&self.name(city, activity)), Known::default())?;
            draft.check()?;
            Ok((records, draft))
        };
        mine().map_err(|error| match error {
            BuildError::File(fault) => {
                ReadingOptions::explain(path(fault.file).unwrap_or(activity), &fault)
            }
            error => anyhow!("{}: {error}", activity.display()),
        })
    }

    fn cut(&self, samples: Vec<Sample>) -> Result<Vec<Sample>> {
        match (&samples[..], self.river.len()) {
            (_, 0) => Ok(samples),
            ([city], 2..) => Ok(cut_along(city, &self.river).into()),
            _ => bail!("--river takes one city and two or more positions"),
        }
    }
}

fn given(files: &[PathBuf], city: usize) -> Option<&Path> {
    files.get(city).map(PathBuf::as_path).filter(|&file| file != Path::new("-"))
}

fn position(text: &str) -> Result<Position> {
    let (lat, lon) = text.split_once(',').context("write a position as 41.9,12.47")?;
    Position::new(lat.trim().parse()?, lon.trim().parse()?).context("it is not on the Earth")
}
