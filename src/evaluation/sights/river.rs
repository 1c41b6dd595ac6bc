//! One city cut in two along a river: a stand-in for two cities that share their tourists.

use super::Sample;
use crate::{
    geo::Position,
    visits::{Tourist, Visit},
};

/// The left and the right bank of a river that flows through these positions in turn.
pub fn cut_along(sample: &Sample, river: &[Position]) -> [Sample; 2] {
    [(true, "left"), (false, "right")].map(|(left, side)| {
        let mut sights = Vec::new();
        let mut new_index = Vec::new();
        for sight in &sample.sights {
            let on_this_bank = is_left_of(river, sight.position) == left;
            new_index.push(on_this_bank.then_some(sights.len() as u32));
            sights.extend(on_this_bank.then(|| sight.clone()));
        }
        let moved =
            |visit: &Visit| Some(Visit { sight: new_index[visit.sight as usize]?, ..*visit });
        let tourist = |tourist: &Tourist| {
            let visits: Vec<Visit> = tourist.visits.iter().filter_map(moved).collect();
            (!visits.is_empty()).then_some(Tourist { visits, ..*tourist })
        };
        let tourists = sample.tourists.iter().filter_map(tourist).collect();
        Sample { name: format!("{}, {side} bank", sample.name), sights, tourists }
    })
}

/// Judged at the nearest stretch of the river.
fn is_left_of(river: &[Position], place: Position) -> bool {
    let shrink = libm::cos(place.lat().to_radians());
    let from_place = |p: Position| ((p.lon() - place.lon()) * shrink, p.lat() - place.lat());
    let stretch = |ends: &[Position]| {
        let ((x, y), (end_x, end_y)) = (from_place(ends[0]), from_place(ends[1]));
        let (dx, dy) = (end_x - x, end_y - y);
        let along = (-(x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (libm::hypot(x + along * dx, y + along * dy), x * dy > y * dx)
    };
    river.windows(2).map(stretch).min_by(|a, b| a.0.total_cmp(&b.0)).is_some_and(|near| near.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_left_bank_of_a_river_that_flows_south_and_then_west_is_its_east_and_south() {
        let at = |(lat, lon)| Position::new(lat, lon).unwrap();
        let river = [(2.0, 0.0), (0.0, 0.0), (0.0, -2.0)].map(at);
        let left =
            [(1.0, 0.5), (-0.5, -1.0), (1.0, -0.5)].map(|place| is_left_of(&river, at(place)));
        assert_eq!(left, [true, true, false]);
    }
}
