//! Sights judged by fame alone, until the ranker offers its own values.

use crate::{context::Context, pack::Guide, taste::Taste};

pub fn values(guide: &Guide, taste: &Taste) -> Vec<f32> {
    let value = |sight: &crate::pack::Sight| {
        f32::from(sight.fame.unwrap_or(30)) / 100.0 * (1.0 + taste.for_kind(sight.kind) / 2.0)
    };
    guide.sights.iter().map(value).collect()
}

pub fn suitability(guide: &Guide, sight: usize, context: Context) -> f32 {
    if context.weather.is_some() && !guide.sights[sight].indoor { 0.4 } else { 1.0 }
}
