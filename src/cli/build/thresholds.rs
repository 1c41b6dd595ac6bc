//! The options that change how files are mined.

use std::num::NonZeroU32;

use anyhow::{Error, Result};

use crate::mining::{Radius, Settings};

#[derive(clap::Args)]
#[command(next_help_heading = "Thresholds")]
pub struct Clustering {
    /// DBSCAN's radius [default: 30]
    #[arg(long, value_name = "METRES", value_parser = radius)]
    radius: Option<Radius>,
    /// The photos within the radius that make a core point, itself included [default: 100]
    #[arg(long, value_name = "COUNT")]
    min_points: Option<NonZeroU32>,
}

fn radius(text: &str) -> Result<Radius> {
    Radius::try_from(text.parse::<f64>()?).map_err(Error::msg)
}

impl Clustering {
    pub fn over(&self, settings: Settings) -> Settings {
        Settings {
            radius: self.radius.unwrap_or(settings.radius),
            min_points: self.min_points.unwrap_or(settings.min_points),
            ..settings
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Thresholds")]
pub struct Thresholds {
    #[command(flatten)]
    clustering: Clustering,
    /// The fewest tourists for a location, and for any published count [default: 5]
    #[arg(long, value_name = "COUNT")]
    min_tourists: Option<NonZeroU32>,
    /// A user whose rows span more is a resident [default: 5]
    #[arg(long, value_name = "DAYS")]
    max_stay_days: Option<f64>,
    /// A longer run at one location is split [default: 8]
    #[arg(long, value_name = "HOURS")]
    max_visit_hours: Option<f64>,
    /// Nobody is a resident, and a reused card is a new tourist [default: if the users' column is headed "card"]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    city_card: Option<bool>,
    /// With photos, keep the listed sights that no cluster lies at
    #[arg(long)]
    keep_unphotographed: bool,
    /// Add the table of who went where, which the paper's methods need. It is personal data
    #[arg(long)]
    per_tourist: bool,
}

impl Thresholds {
    pub fn over(&self, settings: Settings) -> Settings {
        Settings {
            min_tourists: self.min_tourists.unwrap_or(settings.min_tourists),
            max_stay_days: self.max_stay_days.unwrap_or(settings.max_stay_days),
            max_visit_hours: self.max_visit_hours.unwrap_or(settings.max_visit_hours),
            city_card: self.city_card.or(settings.city_card),
            keep_unphotographed: self.keep_unphotographed || settings.keep_unphotographed,
            per_tourist: self.per_tourist,
            ..self.clustering.over(settings)
        }
    }
}
