//! What other radii and minimum points would find, and which to propose.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Dbscan, Progress, Radius, Records, Settings, group::Group};

/// Each radius sorts the photos once, and each minimum clusters them once more.
const RADII_METRES: [f64; 5] = [15.0, 30.0, 50.0, 75.0, 100.0];
const MIN_POINTS: [u32; 5] = [200, 100, 50, 20, 10];
/// A guide with this many locations needs no other values.
const ENOUGH_LOCATIONS: u32 = 10;
/// A proposal finds at least this share of the most that any trial does. Asking for all would
/// favour values that break one sight into several.
const NEARLY_ALL: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub radius: Radius,
    pub min_points: NonZeroU32,
    /// The clusters with enough tourists, before any is split.
    pub locations: u32,
    /// The share of the tourists' photos that lie in them.
    pub clustered: f32,
    /// The share of those that the largest holds.
    pub largest: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    /// By rising radius, then falling minimum. The current values are among them.
    pub trials: Vec<Trial>,
    /// Where the current values find little: the nearest ones that find clearly more.
    pub proposal: Option<Trial>,
}

impl Records {
    /// `None` without photos.
    pub fn sweep(&self, settings: &Settings, progress: &mut dyn FnMut(Progress)) -> Option<Sweep> {
        let tourists = Group::of_tourists(self.photos.as_ref()?, settings, |_| {});
        let mut radii: Vec<Radius> = RADII_METRES.into_iter().flat_map(Radius::try_from).collect();
        radii.push(settings.radius);
        radii.sort_by(|a, b| a.metres().total_cmp(&b.metres()));
        radii.dedup();
        let mut minimums: Vec<NonZeroU32> =
            MIN_POINTS.into_iter().filter_map(NonZeroU32::new).collect();
        minimums.push(settings.min_points);
        minimums.sort_by(|a, b| b.cmp(a));
        minimums.dedup();

        let (mut trials, of) = (Vec::new(), (radii.len() * minimums.len()) as u32);
        for radius in radii {
            let dbscan = Dbscan::new(&tourists.places, radius);
            for &min_points in &minimums {
                let clusters = tourists.clusters(&dbscan.cluster(min_points), settings);
                let sizes = || clusters.iter().map(|cluster| cluster.members.len());
                let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
                trials.push(Trial {
                    radius,
                    min_points,
                    locations: clusters.len() as u32,
                    clustered: share(sizes().sum(), tourists.members.len()),
                    largest: share(sizes().max().unwrap_or(0), sizes().sum()),
                });
                progress(Progress::Sweeping { done: trials.len() as u32, of });
            }
        }
        Some(Sweep { proposal: propose(&trials, settings), trials })
    }
}

fn propose(trials: &[Trial], settings: &Settings) -> Option<Trial> {
    let distance = |trial: &Trial| {
        let ratio = |a: f64, b: f64| a.max(b) / a.min(b);
        let radius = ratio(trial.radius.metres(), settings.radius.metres());
        radius * radius * ratio(trial.min_points.get().into(), settings.min_points.get().into())
    };
    let nearest = |least: f64| {
        let good = trials.iter().filter(|trial| f64::from(trial.locations) >= least);
        good.min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    };
    let (now, most) = (nearest(0.0)?.locations, trials.iter().map(|trial| trial.locations).max()?);
    let wanted = (f64::from(most) * NEARLY_ALL).min(f64::from(2 * ENOUGH_LOCATIONS));
    nearest(wanted).filter(|trial| now < ENOUGH_LOCATIONS && trial.locations > now)
}
