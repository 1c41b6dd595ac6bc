//! The exports, read back by other code than wrote them.

use jiff::Timestamp;
use sojourn::{
    pack::Guide,
    plan::{Edit, OwnPlace, Plan, PlanRequest, export},
};

use crate::town::*;

const AWKWARD: &str = "Fish & <Chips>, \"Bar\"; a\\b ]]> 金閣寺 Ἀκρόπολις 🏛";

/// Over the night when Italy's clocks go back, with a party that runs into it.
fn trip(name: &str) -> (Guide, Plan) {
    let mut guide = town(1, 20);
    guide.name = AWKWARD.into();
    let request = PlanRequest::new(date("2027-10-30"), 2);
    let place = OwnPlace { name: name.into(), position: Some(at(45.0, 9.01)), minutes: 120 };
    let party = Edit::AddOwn { place, day: 0, at: Some(time("23:00")) };
    let request = request.edited(&guide, &lay_out(&guide, &request), party).unwrap();
    let plan = lay_out(&guide, &request);
    (guide, plan)
}

fn unfolded(ics: &str) -> Vec<String> {
    ics.replace("\r\n ", "").split_terminator("\r\n").map(String::from).collect()
}

#[test]
fn gpx_holds_every_stop_as_text_in_the_schemas_order() {
    let (guide, plan) = trip(AWKWARD);
    let text = export::gpx(&guide, &plan);
    let document = roxmltree::Document::parse(&text).unwrap();
    let root = document.root_element();
    assert_eq!(root.tag_name().namespace(), Some("http://www.topografix.com/GPX/1/1"));
    let mut order: Vec<_> = root
        .children()
        .filter(|node| node.is_element())
        .map(|node| node.tag_name().name())
        .collect();
    order.dedup();
    assert_eq!(order, ["metadata", "wpt", "rte"]);

    for tag in ["wpt", "rtept"] {
        let points: Vec<_> = root.descendants().filter(|node| node.has_tag_name(tag)).collect();
        assert_eq!(points.len(), stops(&plan).count());
        for (point, stop) in points.iter().zip(stops(&plan)) {
            let degrees = |name| point.attribute(name).unwrap().parse().unwrap();
            assert_eq!(Some(at(degrees("lat"), degrees("lon"))), stop.position);
            assert_eq!(point.first_element_child().unwrap().text(), Some(stop.name.as_str()));
        }
    }
}

#[test]
fn ics_defines_the_zone_on_both_sides_of_a_clock_change() {
    let (guide, plan) = trip(AWKWARD);
    let lines =
        unfolded(&export::ics(&guide, &plan, Timestamp::from_second(1_800_000_000).unwrap()));
    let text = lines.join("\n");
    for expected in [
        "BEGIN:STANDARD\nDTSTART:20271031T030000\nTZOFFSETFROM:+0200\nTZOFFSETTO:+0100",
        "BEGIN:DAYLIGHT\nDTSTART:20270328T020000\nTZOFFSETFROM:+0100\nTZOFFSETTO:+0200",
        "DTSTAMP:20270115T080000Z\nDTSTART;TZID=Europe/Rome:20271030T230000",
        "DTEND;TZID=Europe/Rome:20271031T010000",
        r#"SUMMARY:Fish & <Chips>\, "Bar"\; a\\b ]]> 金閣寺 Ἀκρόπολις 🏛"#,
    ] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}

#[test]
fn ics_lines_end_in_crlf_and_fold_within_75_bytes_whatever_the_name() {
    let (guide, mut plan) = trip("Party");
    for letters in 1..200 {
        for letter in ["a", "é", "寺 "] {
            let name = letter.repeat(letters);
            plan.days[0].stops[0].name.clone_from(&name);
            let text = export::ics(&guide, &plan, Timestamp::UNIX_EPOCH);
            assert!(text.split("\r\n").all(|line| line.len() <= 75 && !line.contains('\n')));
            assert!(unfolded(&text).contains(&format!("SUMMARY:{name}")));
        }
    }
}

#[test]
fn control_characters_in_a_name_break_neither_format() {
    let (guide, plan) = trip("a\r\nEND:VEVENT\u{0}\u{ffff}");
    let lines = unfolded(&export::ics(&guide, &plan, Timestamp::UNIX_EPOCH));
    assert_eq!(lines.iter().filter(|line| *line == "END:VEVENT").count(), stops(&plan).count());
    assert!(roxmltree::Document::parse(&export::gpx(&guide, &plan)).is_ok());
}

#[test]
fn an_event_keeps_its_uid_when_it_moves_and_shares_it_with_none() {
    let uids = |guide: &Guide, plan: &Plan| {
        let mut lines = unfolded(&export::ics(guide, plan, Timestamp::UNIX_EPOCH));
        lines.retain(|line| line.starts_with("UID:"));
        lines.into_iter().collect::<std::collections::BTreeSet<_>>()
    };
    let (guide, mut plan) = trip("Dinner");
    let dinner = plan.days[0].stops.last().unwrap().clone();
    plan.days[1].stops.push(dinner);
    let before = uids(&guide, &plan);
    assert_eq!(before.len(), stops(&plan).count());
    let moved = plan.days[0].stops.remove(0);
    plan.days[1].stops.push(moved);
    assert_eq!(uids(&guide, &plan), before);
}
