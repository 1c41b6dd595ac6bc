//! Every form of the same rows gives the same pack.

use std::io::{Cursor, Write};

use fastrand::Rng;
use jiff::{civil::DateTime, tz::TimeZone};
use sojourn::{
    import::{DateOrder, Field, FileKind, LIST_TEMPLATE, layout, recognise},
    mining::{Files, Known, Recipe},
    pack::{Packed, Zone},
};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::town::*;

/// With the per-tourist table, so that any misread row shows.
fn pack(files: Files<'_>) -> Vec<u8> {
    let mut recipe = Recipe::named("Town");
    recipe.settings.per_tourist = true;
    draft_by(files, &recipe, Known::default()).unwrap().finish().unwrap().to_bytes()
}

fn workbook(sheets: &[&Rows]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: String| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    };
    let (mut listed, mut related) = (String::new(), String::new());
    let relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    for (sheet, rows) in sheets.iter().enumerate() {
        let cell = |text: &String| match (text.parse::<DateTime>(), text.parse::<f64>()) {
            (Ok(time), Err(_)) => {
                let since = time.duration_since(DateTime::constant(1899, 12, 30, 0, 0, 0, 0));
                format!("<c s=\"1\"><v>{}</v></c>", since.as_secs_f64() / 86_400.0)
            }
            (_, Ok(_)) => format!("<c><v>{text}</v></c>"),
            _ => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
        };
        let row =
            |row: &Vec<String>| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
        let data: String = rows.iter().map(row).collect();
        add(
            &format!("xl/worksheets/{sheet}.xml"),
            format!("<worksheet><sheetData>{data}</sheetData></worksheet>"),
        );
        listed +=
            &format!("<sheet name=\"S{sheet}\" sheetId=\"{}\" r:id=\"r{sheet}\"/>", sheet + 1);
        related += &format!(
            "<Relationship Id=\"r{sheet}\" Type=\"{relation}/worksheet\" Target=\"worksheets/{sheet}.xml\"/>"
        );
    }
    let root = format!(
        "<Relationship Id=\"r\" Type=\"{relation}/officeDocument\" Target=\"xl/workbook.xml\"/>"
    );
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add(
        "xl/workbook.xml",
        format!("<workbook xmlns:r=\"{relation}\"><sheets>{listed}</sheets></workbook>"),
    );
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{related}</Relationships>"));
    add(
        "xl/styles.xml",
        "<styleSheet><cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"22\"/></cellXfs></styleSheet>"
            .into(),
    );
    zip.finish().unwrap().into_inner()
}

/// The table with each cell that is a date and time spelt another way.
fn respelt(table: &Rows, spell: impl Fn(DateTime) -> String) -> String {
    let cell = |cell: &String| {
        cell.parse().ok().filter(|_| cell.contains('T')).map_or(cell.clone(), &spell)
    };
    joined(&table.iter().map(|row| row.iter().map(cell).collect()).collect(), ";")
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let table = rows(clean);
    let rome: TimeZone = Zone::named(ZONE).unwrap().1;
    let instant = |time: DateTime| rome.to_zoned_datetime(time).unwrap();
    let mut shuffled = table.clone();
    Rng::with_seed(1).shuffle(&mut shuffled[1..]);
    let mut shouted = table.clone();
    shouted[0].iter_mut().for_each(|heading| *heading = format!(" {} ", heading.to_uppercase()));
    let reversed = table.iter().map(|row| row.iter().rev().cloned().collect()).collect();
    let texts = [
        ("shuffled rows", joined(&shuffled, ",")),
        ("reversed columns", joined(&reversed, ",")),
        ("capitals", joined(&shouted, "\t")),
        ("decimal commas", joined(&table, ";").replace('.', ",")),
        (
            "a title and empty rows",
            format!("Report, 2024\n\n{}", clean.replace('\n', "\r\n,,\r\n")),
        ),
        ("a byte-order mark", format!("\u{feff}{clean}")),
        ("loose accents", clean.replace('é', "e\u{301}")),
        ("day first", respelt(&table, |time| time.strftime("%d/%m/%Y %H:%M").to_string())),
        ("month first", respelt(&table, |time| time.strftime("%-m/%-d/%y %-I:%M %p").to_string())),
        ("epochs", respelt(&table, |time| instant(time).timestamp().as_second().to_string())),
        ("UTC", respelt(&table, |time| instant(time).timestamp().to_string())),
        ("offsets", respelt(&table, |time| instant(time).strftime("%FT%T%:z").to_string())),
    ];
    let utf16 = format!("\u{feff}{}", joined(&table, "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut forms = texts.map(|(name, text)| (name, text.into_bytes())).to_vec();
    forms.push(("UTF-16", utf16));
    forms.push(("Windows-1252", encoding_rs::WINDOWS_1252.encode(clean).0.into()));
    forms.push(("a workbook", workbook(&[&rows("Notes"), &table])));
    forms
}

#[test]
fn photos_in_any_form_give_the_same_pack() {
    let clean = photo_file(30, 1);
    let expected = pack(photos_only(&clean));
    assert_ne!(pack(photos_only(&photo_file(30, 2))), expected);
    for (name, file) in forms(&clean) {
        assert!(pack(Files { photos: source(&file), ..Files::default() }) == expected, "{name}");
    }
}

#[test]
fn a_log_and_its_list_in_any_form_give_the_same_pack() {
    let clean = visit_log(30, 1);
    let expected = pack(with_list(&clean));
    for ((name, log), (_, list)) in forms(&clean).into_iter().zip(forms(LIST)) {
        let files = Files { visits: source(&log), sights: source(&list), ..Files::default() };
        assert!(pack(files) == expected, "{name}");
    }
}

#[test]
fn headings_may_be_in_any_of_the_five_languages() {
    let clean = visit_log(10, 1);
    let expected = pack(with_list(&clean));
    for (log, list) in [
        ("Besucher,Sehenswürdigkeit,Zeitpunkt", "Nr.,Bezeichnung,Breitengrad,Längengrad"),
        ("Utilisateur,Lieu,Début", "Identifiant,Nom,Latitude,Longitude"),
        ("ID utente,Luogo,Data e ora", "Codice,Nome,Latitudine,Longitudine"),
        ("Usuario,Ubicación,Fecha", "Código,Nombre,Latitud (WGS84),Longitud (WGS84)"),
    ] {
        let log = clean.replace("user,location,start", log);
        let list = LIST.replace("id,name,latitude,longitude", list);
        assert!(pack(Files { visits: source(&log), ..list_only(&list) }) == expected, "{list}");
    }
}

#[test]
fn the_time_may_have_a_column_of_its_own() {
    let clean = visit_log(10, 1);
    for headings in ["date,time", "Scan date,Scan time", "Datum,Beginn"] {
        let apart = clean.replace('T', ",").replace("start", headings);
        assert!(pack(with_list(&apart)) == pack(with_list(&clean)), "{headings}");
    }
}

#[test]
fn headings_of_photos_are_found_behind_small_words() {
    let header =
        "Date d'envoi;ID de l'utilisateur;Date de la prise de vue;N° ;ID de la photo;Lat.;Long.";
    let report = layout(source(header).unwrap(), FileKind::Photos).unwrap();
    let taken =
        [Field::User, Field::Photo, Field::Time, Field::Uploaded].map(|f| &report.columns[&f]);
    assert_eq!(taken, [1, 4, 2, 0].map(|at| &report.headings[at]));
}

#[test]
fn one_workbook_may_hold_the_log_and_the_list() {
    let log = visit_log(10, 1);
    let both = workbook(&[&rows(&log), &rows(LIST)]);
    let files = Files { visits: source(&both), sights: source(&both), ..Files::default() };
    assert!(pack(files) == pack(with_list(&log)));
}

#[test]
fn a_date_without_an_hour_has_an_unknown_time() {
    for date in ["2023-05-31", "2023-05-31 00:00:00", "45077"] {
        let draft = draft(with_list(&format!("user,location,start\nu,1,{date}\n")));
        let visit = draft.tourists[0].visits[0];
        assert_eq!((visit.date.to_string(), visit.time), ("2023-05-31".into(), None));
    }
}

#[test]
fn chosen_columns_and_date_order_are_followed_and_reported() {
    let mut files =
        with_list("user,Badge,location,start\nsame,a,1,01/02/2023\nsame,b,1,01/02/2023\n");
    let reading = &mut files.visits.as_mut().unwrap().reading;
    reading.columns.insert(Field::User, Some("badge".into()));
    reading.date_order = Some(DateOrder::MonthFirst);
    let draft = draft(files);
    assert_eq!(draft.tourists.len(), 2);
    assert_eq!(draft.tourists[0].visits[0].date.to_string(), "2023-01-02");
    assert_eq!(draft.report.files[0].columns[&Field::User], "Badge");
}

#[test]
fn a_file_is_recognised_by_its_header() {
    let files = [&photo_file(1, 1), &visit_log(1, 1), "date,condition", LIST_TEMPLATE, "a,b\n1,2"];
    let expected =
        [FileKind::Photos, FileKind::Visits, FileKind::Weather, FileKind::Sights].map(Some);
    assert_eq!(
        files.map(|file| recognise(file.as_bytes())).as_slice(),
        [&expected[..], &[None]].concat()
    );
}
