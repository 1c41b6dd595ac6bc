//! Shares a holiday's nights among a shortlist, and puts the places in order.

use strum::IntoStaticStr;

use crate::geo::Position;

/// The longest shortlist. Each further place doubles the time that the order takes.
pub const MAX_PLACES: usize = 12;
pub const MAX_NIGHTS: u16 = 365;
/// A place that would get less than this share of its advised nights is not worth the move.
const LEAST_SHARE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SplitError {
    #[error("a shortlist has 1 to {MAX_PLACES} places")]
    Places,
    #[error("a holiday has 1 to {MAX_NIGHTS} nights")]
    Nights,
}

/// A place on the shortlist.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub position: Position,
    pub advised_nights: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// In the order of travel.
    pub stages: Vec<Stage>,
    /// The places that the nights do not reach to, as indices into the shortlist.
    pub left_out: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// An index into the shortlist.
    pub choice: usize,
    pub nights: u16,
    /// In a straight line from the stage before, or from home. `None` for a first without a home.
    pub kilometres: Option<u32>,
}

/// Where the nights are too few for all, places are left out from the end of the shortlist. With
/// a `home`, the order is that of the shortest round trip from it.
pub fn split(
    shortlist: &[Choice],
    nights: u16,
    home: Option<Position>,
) -> Result<Split, SplitError> {
    if !(1..=MAX_PLACES).contains(&shortlist.len()) {
        return Err(SplitError::Places);
    }
    if !(1..=MAX_NIGHTS).contains(&nights) {
        return Err(SplitError::Nights);
    }
    let mut wanted = 0.0;
    let fits = |&(index, choice): &(usize, &Choice)| {
        wanted += (LEAST_SHARE * f32::from(choice.advised_nights)).max(1.0);
        index == 0 || wanted <= f32::from(nights)
    };
    let kept = &shortlist[..shortlist.iter().enumerate().take_while(fits).count()];
    let shares = apportion(kept, nights);
    let mut here = home;
    let stage = |choice: usize| {
        let from = here.replace(kept[choice].position);
        let kilometres = from.map(|from| from.kilometres_to(kept[choice].position).round() as u32);
        Stage { choice, nights: shares[choice], kilometres }
    };
    let stages = shortest_order(kept, home).into_iter().map(stage).collect();
    Ok(Split { stages, left_out: (kept.len()..shortlist.len()).collect() })
}

/// One night each, and the rest in proportion to the advice, by Sainte-Laguë's rule.
fn apportion(choices: &[Choice], nights: u16) -> Vec<u16> {
    let mut shares = vec![1; choices.len()];
    for _ in choices.len()..nights.into() {
        let claim =
            |at: usize| f32::from(choices[at].advised_nights) / (f32::from(shares[at]) + 0.5);
        let next =
            (0..choices.len()).fold(0, |best, at| if claim(at) > claim(best) { at } else { best });
        shares[next] += 1;
    }
    shares
}

/// Held and Karp's exact method. Of a route and its reverse, the one that starts higher on the
/// shortlist is taken.
fn shortest_order(choices: &[Choice], home: Option<Position>) -> Vec<usize> {
    let count = choices.len();
    let metres = |from: Position, to: usize| from.metres_to(choices[to].position) as u32;
    let to_home = |at: usize| home.map_or(0, |home| metres(home, at));
    let between: Vec<u32> =
        (0..count * count).map(|at| metres(choices[at / count].position, at % count)).collect();

    // For each set of places still ahead and each place to go on from: the length and next step.
    let mut onward = vec![(0, 0); count << count];
    let members = |set: usize| (0..count).filter(move |at| set >> at & 1 == 1);
    let everywhere = (1 << count) - 1;
    for ahead in 0..everywhere {
        for from in members(everywhere & !ahead) {
            let via = |next: usize| {
                (between[from * count + next] + onward[(ahead ^ 1 << next) * count + next].0, next)
            };
            onward[ahead * count + from] =
                members(ahead).map(via).min().unwrap_or((to_home(from), 0));
        }
    }
    let length =
        |first: usize| to_home(first) + onward[(everywhere ^ 1 << first) * count + first].0;
    let (mut next, mut ahead) =
        ((0..count).min_by_key(|&first| length(first)).unwrap_or(0), everywhere);
    let step = |_| {
        let here = next;
        ahead ^= 1 << here;
        next = onward[ahead * count + here].1;
        here
    };
    (0..count).map(step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(lat: f64, lon: f64, advised_nights: u8) -> Choice {
        Choice { position: Position::new(lat, lon).unwrap(), advised_nights }
    }

    fn shortest_by_trying_all(
        from: Option<Position>,
        ahead: &[Choice],
        home: Option<Position>,
    ) -> f64 {
        let via = |at: usize| {
            let mut rest = ahead.to_vec();
            let next = rest.remove(at).position;
            from.map_or(0.0, |from| from.metres_to(next))
                + shortest_by_trying_all(Some(next), &rest, home)
        };
        let back = from.zip(home).map_or(0.0, |(from, home)| from.metres_to(home));
        (0..ahead.len()).map(via).reduce(f64::min).unwrap_or(back)
    }

    #[test]
    fn every_night_is_given_out_and_no_order_is_shorter() {
        let mut random = fastrand::Rng::with_seed(3);
        for case in 0..60 {
            let mut anywhere = || choice(random.f64() * 60.0, random.f64() * 90.0, random.u8(1..8));
            let shortlist: Vec<_> = (0..=case % 6).map(|_| anywhere()).collect();
            let home = (case % 4 == 0).then(|| anywhere().position);
            let Split { stages, left_out } = split(&shortlist, 30, home).unwrap();
            assert!(left_out.is_empty());
            assert_eq!(stages.iter().map(|stage| stage.nights).sum::<u16>(), 30);

            let places = stages.iter().map(|stage| shortlist[stage.choice].position);
            let route: Vec<_> = home.into_iter().chain(places).chain(home).collect();
            let metres: f64 = route.windows(2).map(|leg| leg[0].metres_to(leg[1])).sum();
            assert!((metres - shortest_by_trying_all(home, &shortlist, home)).abs() < 10.0);
        }
    }

    #[test]
    fn nights_follow_the_advice_and_the_last_choices_go_when_they_are_too_few() {
        let shortlist = [choice(41.9, 12.5, 5), choice(45.4, 12.3, 2), choice(43.8, 11.3, 3)];
        let nights =
            |split: &Split| split.stages.iter().map(|s| (s.choice, s.nights)).collect::<Vec<_>>();
        assert_eq!(nights(&split(&shortlist, 10, None).unwrap()), [(0, 5), (2, 3), (1, 2)]);
        let short = split(&shortlist, 4, None).unwrap();
        assert_eq!((nights(&short), short.left_out), (vec![(0, 3), (1, 1)], vec![2]));
        assert_eq!(split(&shortlist, 0, None), Err(SplitError::Nights));
        assert_eq!(split(&[], 3, None), Err(SplitError::Places));
    }
}
