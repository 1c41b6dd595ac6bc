//! The anonymous table of who went where. Its rows and numbers follow from their contents alone,
//! so nothing of the input's ids or order is left in it.

use std::collections::BTreeMap;

use super::City;
use crate::{
    pack::{ContextCell, TableRow, VisitTable},
    visits::{Tourist, Visit},
};

pub fn of_one(city: City) -> VisitTable {
    table(city, &BTreeMap::new())
}

/// A table for each city, with a shared number for each person who is in several.
pub fn linked(cities: &[City]) -> Vec<VisitTable> {
    let mut stays: BTreeMap<u32, Vec<_>> = BTreeMap::new();
    for (index, &city) in cities.iter().enumerate() {
        for tourist in city.tourists.iter().filter(|tourist| !tourist.visits.is_empty()) {
            stays.entry(tourist.person).or_default().push((index, visits(city, tourist)));
        }
    }
    let mut travellers: Vec<_> = stays.into_iter().filter(|(_, stays)| stays.len() > 1).collect();
    travellers.sort_by(|a, b| a.1.cmp(&b.1));
    let numbers = travellers.iter().map(|(person, _)| *person).zip(0..).collect();

    let mut tables: Vec<VisitTable> = cities.iter().map(|&city| table(city, &numbers)).collect();
    let contents = postcard::to_stdvec(&tables).expect("tables have known lengths");
    let cohort = (!travellers.is_empty()).then(|| crc32fast::hash(&contents));
    tables.iter_mut().for_each(|table| table.cohort = cohort);
    tables
}

fn table(city: City, traveller_numbers: &BTreeMap<u32, u32>) -> VisitTable {
    let row = |tourist: &Tourist| TableRow {
        visits: visits(city, tourist),
        traveller: traveller_numbers.get(&tourist.person).copied(),
    };
    let mut rows: Vec<TableRow> = city.tourists.iter().map(row).collect();
    rows.retain(|row| !row.visits.is_empty());
    rows.sort_unstable();
    VisitTable { cohort: None, rows }
}

fn visits(city: City, tourist: &Tourist) -> Vec<(u32, ContextCell)> {
    let cell = |visit: &Visit| (visit.sight, city.context_of(visit));
    let mut visits: Vec<_> = tourist.visits.iter().map(cell).collect();
    visits.sort_unstable();
    visits
}
