//! The grid against DBSCAN as the textbook has it.

use fastrand::Rng;

use super::*;
use crate::geo::EARTH_RADIUS_METRES;

const DEGREES_PER_METRE: f64 = 180.0 / std::f64::consts::PI / EARTH_RADIUS_METRES;

fn haversine(a: Degrees, b: Degrees) -> f64 {
    let hav = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let shrink = a.lat.to_radians().cos() * b.lat.to_radians().cos();
    2.0 * EARTH_RADIUS_METRES * (hav(a.lat - b.lat) + shrink * hav(a.lon - b.lon)).sqrt().asin()
}

fn cluster(points: &[Degrees], metres: f64, min_points: u32) -> Clustering {
    Dbscan::new(points, metres.try_into().unwrap()).cluster(min_points.try_into().unwrap())
}

fn assert_textbook(points: &[Degrees], metres: f64, min_points: u32) -> Clustering {
    let found = cluster(points, metres, min_points);
    let all = 0..points.len();
    let distance = |a: usize, b: usize| haversine(points[a], points[b]);
    let near = |a| all.clone().filter(|&b| distance(a, b) <= metres).collect::<Vec<_>>();
    let near: Vec<Vec<usize>> = all.clone().map(near).collect();
    let is_core = |a: usize| near[a].len() >= min_points as usize;

    let (mut seen, mut clusters) = (vec![false; points.len()], Vec::new());
    for a in all.clone() {
        assert_eq!(found.labels[a].is_core(), is_core(a), "{:?}", points[a]);
        if !is_core(a) {
            let cores = near[a].iter().copied().filter(|&b| is_core(b));
            let nearest = cores.min_by(|&b, &c| distance(a, b).total_cmp(&distance(a, c)));
            assert_eq!(found.labels[a].cluster(), nearest.and_then(|b| found.labels[b].cluster()));
        } else if !seen[a] {
            clusters.push(found.labels[a].cluster().unwrap());
            let mut open = vec![a];
            while let Some(b) = open.pop() {
                assert_eq!(found.labels[b], found.labels[a]);
                let unseen = |&&c: &&usize| is_core(c) && !std::mem::replace(&mut seen[c], true);
                open.extend(near[b].iter().filter(unseen));
            }
        }
    }
    clusters.sort_unstable();
    assert!(clusters.into_iter().eq(0..found.clusters));
    found
}

/// Blobs and heaps within a few radii of a place, folded over the poles and the date line.
fn scatter(random: &mut Rng, lat: f64, lon: f64, metres: f64) -> Vec<Degrees> {
    let mut points = Vec::new();
    let stretch = 1.0 / lat.to_radians().cos().max(metres * DEGREES_PER_METRE / 30.0);
    for _ in 0..8 {
        let (spread, count) = ([0.0, 0.3, 2.0, 8.0][random.u8(0..4) as usize], random.u8(1..160));
        let mut offset = |radii: f64| (random.f64() - 0.5) * radii * metres * DEGREES_PER_METRE;
        let centre = (lat + offset(8.0), lon + offset(8.0) * stretch);
        points.extend((0..count).map(|_| {
            let (lat, lon) = (centre.0 + offset(spread), centre.1 + offset(spread) * stretch);
            let over = lat.abs() > 90.0;
            let (lat, lon) =
                if over { (180f64.copysign(lat) - lat, lon + 180.0) } else { (lat, lon) };
            Degrees { lat, lon: (lon + 180.0).rem_euclid(360.0) - 180.0 }
        }));
    }
    points
}

#[test]
fn the_grid_equals_the_textbook_everywhere_on_earth() {
    let places =
        [(43.7, 10.4), (0.0, 0.0), (-16.8, 180.0), (90.0, 0.0), (-90.0, 7.0), (89.998, 180.0)];
    let (mut random, mut borders) = (Rng::with_seed(1), 0);
    for (lat, lon) in places {
        for (metres, min_points) in [(30.0, 100), (30.0, 12), (1.0, 5), (500.0, 1), (1e5, 30)] {
            let found =
                assert_textbook(&scatter(&mut random, lat, lon, metres), metres, min_points);
            borders +=
                found.labels.iter().filter(|l| !l.is_core() && l.cluster().is_some()).count();
        }
    }
    assert!(borders > 200, "the cases should try border points");
}

#[test]
fn both_spellings_of_the_date_line_and_all_of_a_pole_are_one_place() {
    let at = |lat, lon| Degrees { lat, lon };
    let points =
        [at(5.0, 180.0), at(5.0, -180.0), at(90.0, 10.0), at(90.0, -170.0), at(-90.0, 0.0)];
    assert_eq!(assert_textbook(&points, 30.0, 2).clusters, 2);
}

#[test]
fn the_order_of_the_points_changes_no_label() {
    let mut random = Rng::with_seed(2);
    let mut points: Vec<_> = (0..20)
        .flat_map(|n| scatter(&mut random, 43.0 + f64::from(n) / 500.0, 10.0, 30.0))
        .collect();
    let mut labels = cluster(&points, 30.0, 60).labels;
    points.reverse();
    labels.reverse();
    assert_eq!(cluster(&points, 30.0, 60).labels, labels);
}

#[test]
fn two_huge_heaps_join_only_within_the_radius() {
    for (metres, clusters) in [(29.99, 1), (30.01, 2)] {
        let heap = |north: f64| {
            vec![Degrees { lat: 43.0 + north * DEGREES_PER_METRE, lon: 10.0 }; 200_000]
        };
        assert_eq!(cluster(&[heap(0.0), heap(metres)].concat(), 30.0, 100).clusters, clusters);
    }
}

#[test]
fn no_points_make_no_clusters() {
    assert_eq!(cluster(&[], 30.0, 100), Clustering { clusters: 0, labels: Vec::new() });
}
