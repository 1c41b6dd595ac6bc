//! The skyline: towers by population, old houses by history, and a landmark in the local manner.

use super::{Colour, GROUND, Poster, WIDTH};
use crate::pack::{Region, Style};

/// A building's walls, then its roofs.
type Building = (&'static str, &'static str);

const DOME: Building = (
    "M-34 0v-30h14v-16h40v16h14v30zM-5 0v-13a5 5 0 0 1 10 0v13zM-13-34v-8h4v8zM-2-34v-8h4v8zM9-34v-8h4v8zM42 0v-66h14v66zM46-52v-9h6v9z",
    "M-22-46q0-24 19-30v-7l3-7l3 7v7q19 6 19 30zM40-66l9-13l9 13z",
);
const SPIRES: Building = (
    "M-26 0v-56h16v20l10-12l10 12v-20h16v56zM-5 0v-13l5-7l5 7v13zM-20-38v-12h4v12zM16-38v-12h4v12zM0-24a4 4 0 1 1 .1 0zM26 0v-24h38v24z",
    "M-28-56l10-42l10 42zM8-56l10-42l10 42zM26-24v-14h30l10 14z",
);
const MINARETS: Building = (
    "M-32 0v-28h12v-6h40v6h12v28zM-7 0v-14l7-8l7 8v14zM-48 0v-52h-2v-4h2v-18h7v18h2v4h-2v52zM41 0v-52h-2v-4h2v-18h7v18h2v4h-2v52z",
    "M-21-34q-6-22 20-34l1-9l1 9q26 12 20 34zM-49-74l4.5-16l4.5 16zM40-74l4.5-16l4.5 16z",
);
const PAGODA: Building = (
    "M-18 0v-20h3v-18h3v-18h3v-16h18v16h3v18h3v18h3v20zM-4 0v-12h8v12z",
    "M-34-22q12 0 19-7h30q7 7 19 7l-6 5h-56zM-29-40q11 0 17-7h24q6 7 17 7l-6 5h-46zM-24-58q10 0 15-6h18q5 6 15 6l-5 5h-38zM-20-74q13-2 19-11v-15h2v15q6 9 19 11l-5 5h-30z",
);
const STUPA: Building = (
    "M-42 0v-10h7v-9h8v-8h54v8h8v9h7v10zM-5 0v-9l5-6l5 6v9z",
    "M-23-27q6-6 7-18q2-12 10-15l6-36l6 36q8 3 10 15q1 12 7 18zM-42-10l5-26l5 26zM32-10l5-26l5 26z",
);
const BELFRIES: Building = (
    "M-30 0v-58h17v22q13-20 26 0v-22h17v58zM-6 0v-15a6 6 0 0 1 12 0v15zM-25-42v-8a3.5 3.5 0 0 1 7 0v8zM18-42v-8a3.5 3.5 0 0 1 7 0v8z",
    "M-31-58q0-11 9-14l.5-6l.5 6q9 3 9 14zM12-58q0-11 9-14l.5-6l.5 6q9 3 9 14z",
);
const HOUSE: Building = ("M-13 4v-26h26v26zM-8-11v-6h4v6zM4-11v-6h4v6z", "M-16-22l7-9h18l7 9z");

const MINARET_COUNTRIES: &str = "MA DZ TN LY EG TR UZ TM TJ KG AF PK BD MY BN MV AZ BA SN ML";
const PAGODA_COUNTRIES: &str = "JP CN KR KP TW HK MO VN MN BT";

impl Poster<'_> {
    pub(super) fn town(&mut self) {
        let thousands = u32::from(self.place.population_thousands.unwrap_or(1));
        let history = i32::from(self.place.scores.history.unwrap_or(0));
        let urban = matches!(self.place.style, Style::City | Style::Town);
        let centre = self.between(140, 260);
        if urban && thousands >= 250 {
            self.towers(centre, 9 * (thousands / 60).ilog2() as i32 + 40 - history / 4);
        }
        let landmark = self.landmark().filter(|_| history >= if urban { 35 } else { 60 });
        if let Some(landmark) = landmark {
            let size = 72 + history * 2 / 5;
            self.building(landmark, centre, size, 4);
        }
        let houses = match (urban, landmark) {
            (true, Some(_)) => 10,
            (true, None) if thousands >= 250 => 0,
            (true, None) => 7,
            (false, _) => 3,
        };
        for house in 0..houses {
            let reach = if landmark.is_some() { 58 } else { 12 } + house / 2 * 23;
            let x = if house % 2 == 0 { centre - reach } else { centre + reach };
            let (size, shade) = (self.between(70, 112) - house * 2, self.between(-14, 2));
            self.building(HOUSE, x, if urban { size } else { size * 2 / 3 }, shade);
        }
    }

    fn landmark(&self) -> Option<Building> {
        let country = self.place.country.code();
        match self.place.region {
            _ if MINARET_COUNTRIES.contains(country) => Some(MINARETS),
            _ if PAGODA_COUNTRIES.contains(country) => Some(PAGODA),
            _ if matches!(country, "MX" | "PH") => Some(BELFRIES),
            Region::MiddleEast => Some(MINARETS),
            Region::Asia => Some(STUPA),
            Region::Europe if self.place.position.lat() < 46.0 => Some(DOME),
            Region::Europe => Some(SPIRES),
            Region::Caribbean | Region::SouthAmerica => Some(BELFRIES),
            Region::Africa | Region::NorthAmerica | Region::Oceania => None,
        }
    }

    fn building(&mut self, (walls, roofs): Building, x: i32, size: i32, shade: i32) {
        self.stamp(self.palette.walls.lighter(shade), walls, (x, GROUND), size);
        self.stamp(self.palette.roofs.lighter(shade / 2), roofs, (x, GROUND), size);
    }

    fn towers(&mut self, centre: i32, tallest: i32) {
        for (shade, share) in [(-4, 100), (-20, 66)] {
            let colour = self.palette.distance.lighter(shade);
            let mut x = self.between(10, 40);
            while x < WIDTH - 30 {
                let width = self.between(16, 28);
                let limit = tallest * share / 100 * (260 - (x - centre).abs()).max(60) / 260;
                let height = self.between(limit / 2, limit) + 10;
                let top = GROUND - height;
                self.fill(colour, format_args!("M{x} {GROUND}V{top}h{width}V{GROUND}z"));
                if height > 70 {
                    self.fill(colour, format_args!("M{} {top}h-4l4-20l4 20z", x + width / 2));
                }
                for floor in 0..height / 14 {
                    let (left, y, span) = (x + 4, top + 6 + floor * 11, width - 8);
                    let windows = format_args!("M{left} {y}h{span}v2H{left}z");
                    self.fill(Colour::WHITE.faint(28), windows);
                }
                x += width + self.between(1, 9);
            }
        }
    }
}
