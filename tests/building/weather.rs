//! Weather files as their publishers lay them out. The figures are made up.

use sojourn::{
    context::Weather::{self, *},
    import::{ImportError, Problem, RainUnit, Source, WeatherLog},
    mining::Files,
    pack::Zone,
};

use crate::town::*;

fn days(text: &str, unit: Option<RainUnit>) -> Result<Vec<(i8, Weather)>, ImportError> {
    let mut source = Source::new(text.as_bytes());
    source.reading.rain_unit = unit;
    let log = WeatherLog::read(source, &Zone::named(ZONE).unwrap().1)?;
    Ok(log.days.into_iter().map(|(date, weather)| (date.day(), weather)).collect())
}

#[test]
fn rain_without_sky_is_dry_or_wet_from_a_millimetre_and_a_gap_is_unknown() {
    let text =
        "Datum;Niederschlag\n01.05.2023;0,9\n02.05.2023;1,0 mm\n03.05.2023;\n04.05.2023;-999\n";
    assert_eq!(days(text, None).unwrap(), [(1, Dry), (2, Wet)]);
}

#[test]
fn a_unit_that_the_file_lacks_is_asked_for() {
    let text = "STATION,DATE,PRCP\nX,2023-05-01,0.05\n";
    assert_eq!(*days(text, None).unwrap_err().problem, Problem::UnknownRainUnit);
    assert_eq!(days(text, Some(RainUnit::Inches)).unwrap(), [(1, Wet)]);
    assert_eq!(days(text, Some(RainUnit::Millimetres)).unwrap(), [(1, Dry)]);
}

#[test]
fn noaa_summaries_are_in_inches_and_their_flags_fill_gaps() {
    let text = "DATE,PRCP,PRCP_ATTRIBUTES,FRSHTT\n2023-05-01,0.04,G,000000\n2023-05-02,0.03,G,010000\n\
        2023-05-03,99.99, ,010000\n2023-05-04,99.99, ,000000\n2023-05-05,0.00,I,100000\n";
    assert_eq!(days(text, None).unwrap(), [(1, Wet), (2, Dry), (3, Wet)]);
}

#[test]
fn a_daily_code_gives_the_sky_and_the_amount_the_rain() {
    let text = "latitude,utc_offset_seconds\n45,-36000\n\ntime,weather_code (wmo code),precipitation_sum (inch)\n\
        2023-05-01,1,0.000\n2023-05-02,51,0.010\n2023-05-03,61,0.200\n";
    assert_eq!(days(text, None).unwrap(), [(1, Clear), (2, Cloudy), (3, Wet)]);
}

#[test]
fn hours_in_another_zone_are_summed_over_the_local_day() {
    let mut text =
        "utc_offset_seconds\n32400\n\ntime,precipitation (mm),cloud_cover (%)\n".to_string();
    for (day, hour) in (1..=4).flat_map(|day| (0..24).map(move |hour| (day, hour))) {
        // Tokyo's first seven hours of the 3rd are Rome's last of the 2nd.
        let rain = if day == 3 && hour < 5 { 0.2 } else { 0.0 };
        text += &format!("2023-05-0{day}T{hour:02}:00,{rain},{}\n", if day < 3 { 10 } else { 90 });
    }
    assert_eq!(days(&text, None).unwrap(), [(1, Clear), (2, Wet), (3, Cloudy)]);
}

#[test]
fn a_visit_takes_the_weather_of_its_local_day_or_none() {
    let log = "user,location,start\nu,1,2023-05-01T22:30:00Z\nu,2,2023-05-03 10:00\n";
    let weather = source("date,condition\n2023-05-01,clear\n2023-05-02,rain\n");
    let found = draft(Files { weather, ..with_list(log) });
    let weathers: Vec<_> = found.tourists[0].visits.iter().map(|visit| visit.weather).collect();
    assert_eq!(weathers, [Some(Wet), None]);
}
