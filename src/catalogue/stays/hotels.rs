//! Individual stays at a city hotel and a resort: their spread, and the effects of party and month.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::{
    catalogue::sources::Sources,
    stay::{Party, Shape},
};

const FILE: &str = "stays/hotel-stay-counts.csv";
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) enum Hotel {
    #[serde(rename = "City Hotel")]
    City,
    #[serde(rename = "Resort Hotel")]
    Resort,
}

/// So many stays of one sort and length.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub hotel: Hotel,
    /// From 0.
    pub month: usize,
    party: Party,
    pub nights: u8,
    pub stays: u32,
}

pub(super) struct Counts(pub Vec<Count>);

impl Counts {
    pub fn read(sources: &Sources) -> Result<Self> {
        type Row = (Hotel, String, String, String, String, u8, u32);
        let count = |(hotel, month, _domestic, alone, children, nights, stays): Row| {
            let month = MONTHS.iter().position(|&name| name == month);
            let party = match (alone.as_str(), children.as_str()) {
                (_, "True") => Party::Family,
                ("True", _) => Party::Alone,
                _ => Party::Adults,
            };
            ensure!(nights > 0, "{FILE} has a stay of no nights");
            let month = month.with_context(|| format!("{FILE} has an unknown month"))?;
            Ok(Count { hotel, month, party, nights, stays })
        };
        sources.rows(FILE, b',')?.into_iter().map(count).collect::<Result<_>>().map(Self)
    }

    pub fn only(&self, wanted: impl Fn(&Count) -> bool) -> Self {
        Self(self.0.iter().copied().filter(wanted).collect())
    }

    /// The sum of a figure over all stays.
    fn total(&self, figure: impl Fn(&Count) -> f64) -> f64 {
        self.0.iter().map(|count| f64::from(count.stays) * figure(count)).sum()
    }

    pub fn stays(&self) -> f64 {
        self.total(|_| 1.0)
    }

    pub fn mean_nights(&self) -> f64 {
        self.total(|count| count.nights.into()) / self.stays()
    }

    /// The likeliest, to a tenth, given the mean of each hotel in each month.
    pub fn dispersion(&self) -> f64 {
        let means = self.monthly_means();
        let likelihood = |dispersion: f64| {
            let shape = Shape { dispersion, ..Shape::FITTED };
            self.total(|count| {
                let mut chances = shape.chances(means[count.hotel as usize][count.month]);
                libm::log(chances.nth(usize::from(count.nights) - 1).unwrap_or(f64::MIN_POSITIVE))
            })
        };
        let tried =
            (5..=100).map(|tenths| f64::from(tenths) / 10.0).map(|size| (likelihood(size), size));
        tried.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(1.0, |(_, size)| size)
    }

    /// Within a hotel and month, since families come in summer, when everyone stays longer.
    pub fn party_effects(&self) -> [f64; 3] {
        let means = self.monthly_means();
        [Party::Alone, Party::Adults, Party::Family].map(|party| {
            let theirs = self.only(|count| count.party == party);
            let expected = theirs.total(|count| means[count.hotel as usize][count.month]);
            theirs.total(|count| count.nights.into()) / expected
        })
    }

    pub fn month_effects(&self, hotel: Hotel) -> [f64; 12] {
        let year = self.only(|count| count.hotel == hotel).mean_nights();
        self.monthly_means()[hotel as usize].map(|month| month / year)
    }

    fn monthly_means(&self) -> [[f64; 12]; 2] {
        [Hotel::City, Hotel::Resort].map(|hotel| {
            std::array::from_fn(|month| {
                self.only(|count| count.hotel == hotel && count.month == month).mean_nights()
            })
        })
    }
}
