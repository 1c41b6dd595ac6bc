//! A city's files, read.

use serde::{Deserialize, Serialize};

use super::{BuildError, swapped};
use crate::{
    geo::Position,
    import::{FileKind, FileReport, List, Photos, Scans, Source, WeatherLog, match_key, median},
    pack::{Catalogue, DestinationId, Gazetteer, Zone},
};

/// A guide further away has no sight that the files could mean.
const NEARBY_KILOMETRES: f64 = 50.0;

/// Photos or visits, or neither.
#[derive(Default)]
pub struct Files<'a> {
    pub photos: Option<Source<'a>>,
    pub visits: Option<Source<'a>>,
    pub sights: Option<Source<'a>>,
    pub weather: Option<Source<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Reading { file: FileKind, rows: u32 },
    Sweeping { done: u32, of: u32 },
}

/// Personal data: it stays on the machine that read it.
#[derive(Clone, Debug)]
pub struct Records {
    pub(super) zone: Zone,
    pub(super) photos: Option<Photos>,
    pub(super) scans: Option<Scans>,
    pub(super) list: Option<List>,
    pub(super) weather: Option<WeatherLog>,
}

impl Records {
    /// `time_zone` is the city's IANA name.
    pub fn read(
        files: Files<'_>,
        time_zone: &str,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Self, BuildError> {
        let unknown = || BuildError::UnknownTimeZone(time_zone.into());
        let (zone, rules) = Zone::named(time_zone.trim()).ok_or_else(unknown)?;
        if files.photos.is_some() && files.visits.is_some() {
            return Err(BuildError::PhotosAndVisits);
        }
        // The small files go first, so that a fault in one shows at once.
        let list = files.sights.map(List::read).transpose()?;
        let weather = files.weather.map(|file| WeatherLog::read(file, &rules)).transpose()?;
        let mut tell = |file, rows| progress(Progress::Reading { file, rows });
        let photos =
            files.photos.map(|file| Photos::read(file, &rules, &mut |n| tell(FileKind::Photos, n)));
        let scans =
            files.visits.map(|file| Scans::read(file, &rules, &mut |n| tell(FileKind::Visits, n)));
        let records =
            Self { zone, photos: photos.transpose()?, scans: scans.transpose()?, list, weather };
        swapped::check(&records, None)?;
        Ok(records)
    }

    /// The bundled destination whose sights suit [`Known::nearby`](super::Known::nearby): the
    /// nearest to the files' coordinates or, where they have none, the best known of this name.
    pub fn nearby_destination(
        &self,
        name: &str,
        catalogue: &Catalogue,
        gazetteer: &Gazetteer,
    ) -> Option<DestinationId> {
        let destinations = catalogue.destinations.iter();
        if let Some(centre) = self.photo_centre().or_else(|| self.list_centre()) {
            let distances =
                destinations.map(|place| (centre.kilometres_to(place.position), place.id));
            let near = distances.filter(|(kilometres, _)| *kilometres <= NEARBY_KILOMETRES);
            return near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);
        }
        let key = match_key(name);
        let namesakes = destinations.filter(|place| {
            let aliases = gazetteer.get(place.id).into_iter().flat_map(|entry| &entry.aliases);
            aliases.chain([&place.name]).any(|name| match_key(name) == key)
        });
        namesakes.max_by_key(|place| place.fame).map(|place| place.id)
    }

    pub fn reports(&self) -> Vec<FileReport> {
        let reports = [
            self.photos.as_ref().map(|photos| &photos.report),
            self.scans.as_ref().map(|scans| &scans.report),
            self.list.as_ref().map(|list| &list.report),
            self.weather.as_ref().map(|weather| &weather.report),
        ];
        reports.into_iter().flatten().cloned().collect()
    }

    pub(super) fn photo_centre(&self) -> Option<Position> {
        self.photos.as_ref()?.centre
    }

    pub(super) fn list_centre(&self) -> Option<Position> {
        median(self.list.as_ref()?.sights.iter().filter_map(|sight| sight.position))
    }
}
