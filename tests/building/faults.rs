//! A file that cannot be used gets a message with its row, column and remedy.

use std::io::{self, Read};

use fastrand::Rng;
use sojourn::{
    import::{Field, FileKind, Problem, Reason, Source, layout},
    mining::{BuildError, Draft, Files, Known, Recipe, Records},
};

use crate::town::*;

#[test]
fn ambiguous_dates_are_asked_about_and_mixed_ones_refused() {
    let error = fault(with_list("user,location,start\nu,1,02/02/2023\nu,2,03/02/2023\n"));
    assert_eq!(
        error.to_string(),
        "the visit log, row 3, column \"start\": \"03/02/2023\" could have the day or the month \
         first: choose the order of dates"
    );
    let error = fault(with_list("user,location,start\nu,1,13/02/2023\nu,2,02/13/2023\n"));
    assert!(matches!(*error.problem, Problem::MixedDates { .. }));
}

#[test]
fn swapped_coordinates_are_noticed() {
    let swap = |text: &str| text.replace("latitude,longitude", "longitude,latitude");
    let tokyo = "user,date,latitude,longitude\nu,2023-01-01,139.7,35.7\n";
    let one_row = LIST.replace("45.0100,9.0000", "9.0000,45.0100");
    let errors = [
        (fault(photos_only(&swap(&photo_file(5, 1)))), 2),
        (fault(photos_only(tokyo)), 2),
        (fault(list_only(&swap(LIST))), 2),
        (fault(list_only(&one_row)), 5),
    ];
    for (error, row) in errors {
        assert_eq!(*error.problem, Problem::SwappedCoordinates);
        assert_eq!((error.row, error.column.as_deref()), (Some(row), Some("latitude")));
    }
}

#[test]
fn a_wrong_file_is_named_for_what_it_is() {
    assert_eq!(*fault(photos_only(LIST)).problem, Problem::WrongFile(FileKind::Sights));
    assert_eq!(*fault(list_only(&visit_log(1, 1))).problem, Problem::WrongFile(FileKind::Visits));
    assert_eq!(*fault(with_list("%PDF-1.7\n\0\u{1}")).problem, Problem::NotATable);
    assert_eq!(*fault(with_list("")).problem, Problem::Empty);
    let error = fault(with_list("who,location,start\nu,1,2023-01-01\n"));
    assert!(matches!(*error.problem, Problem::MissingColumn { field: Field::User, .. }));
}

#[test]
fn the_columns_of_a_refused_file_can_still_be_shown() {
    let report = layout(source("Log\nwho;location;start\n").unwrap(), FileKind::Visits).unwrap();
    assert_eq!((report.header_row, report.headings.len()), (2, 3));
    assert!(report.columns.into_keys().eq([Field::Time, Field::Location]));
}

#[test]
fn no_usable_rows_shows_the_first_of_the_commonest_fault() {
    for (log, reason, column) in [
        ("u,1,soon\nu,1,later", Reason::UnreadableDate, "start"),
        ("u,77,2023-01-01", Reason::UnknownLocation, "location"),
        ("u,1,2023-01-01\nu,1,2023-06-01", Reason::Resident, "user"),
    ] {
        let error = fault(with_list(&format!("user,location,start\n\n{log}")));
        assert!(matches!(*error.problem, Problem::NoUsableRows { reason: r, .. } if r == reason));
        assert_eq!((error.row, error.column.as_deref()), (Some(3), Some(column)));
    }
}

#[test]
fn a_faulty_row_of_a_list_stops_the_build() {
    let error = fault(list_only(&format!("{LIST}6,Rocca,45,01,9,02\n")));
    assert!(matches!(*error.problem, Problem::BadRow { reason: Reason::ExtraCells, .. }));
    let error = fault(list_only(&format!("{LIST}1,Rocca,45.01,9.02\n")));
    assert_eq!(*error.problem, Problem::RepeatedId { id: "1".into(), other_row: 2 });
    assert_eq!(error.row, Some(7));
}

/// The same row without end.
struct Endless;

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        b"u,1,2023-01-01\n".repeat(buffer.len() / 15).as_slice().chain(&b"\n"[..]).read(buffer)
    }
}

#[test]
fn reading_stops_at_the_limit_of_rows_or_before_it_where_the_size_is_known() {
    for (bytes, reads_rows) in [(None, true), (Some(1 << 40), false)] {
        let log = Source {
            max_rows: 100_000,
            bytes,
            ..Source::new(b"user,location,start\n".chain(Endless))
        };
        let (files, mut progressed) = (Files { visits: Some(log), ..Files::default() }, false);
        let Err(BuildError::File(error)) = Records::read(files, ZONE, &mut |_| progressed = true)
        else {
            panic!("an endless file was read");
        };
        assert_eq!(
            (*error.problem, progressed),
            (Problem::TooManyRows { limit: 100_000 }, reads_rows)
        );
    }
}

#[test]
fn a_damaged_file_gives_a_guide_or_an_error() {
    let (mut random, mut built) = (Rng::with_seed(3), 0);
    let clean = [visit_log(3, 1), LIST.into(), "date,rain (mm)\n2023-01-02,0.5\n".into()];
    for _ in 0..300 {
        let [log, list, weather] = clean.clone().map(|text| {
            let mut bytes = text.into_bytes();
            let at = random.usize(..bytes.len());
            bytes[at] = random.choice(*b"\",;\n\r\0\xc3\xff-9E:/.").unwrap();
            bytes
        });
        let files = Files {
            visits: source(&log),
            sights: source(&list),
            weather: source(&weather),
            photos: None,
        };
        built += u32::from(
            draft_by(files, &Recipe::named("Town"), Known::default())
                .and_then(Draft::finish)
                .is_ok(),
        );
    }
    assert!((1..300).contains(&built), "{built} were built");
}
