//! Whether a landmark is a sight, and of what kind.

use super::{
    Landmark,
    titles::{self, Verdict},
};
use crate::{
    catalogue::{
        names::{self, Key},
        world::World,
    },
    pack::Kind,
};

/// A town's namesake this near is the town itself.
const TOWN_KILOMETRES: f64 = 6.0;

/// An ancient city this near a modern one's centre lies beneath it, as Lutetia does in Paris.
const BURIED_KILOMETRES: f64 = 2.5;

/// A page this long is no stub.
const SUBSTANTIAL_PAGE_BYTES: u32 = 7000;

/// `None` for whatever is not a sight, or not known to be one.
pub fn kind(landmark: &Landmark, world: &World) -> Option<Kind> {
    let evidence = &landmark.evidence;
    let kind = likely_kind(landmark)?;
    let by_title = titles::judge(&landmark.title);
    let is_listed = evidence.is_listed();
    let is_named_as_sight = matches!(by_title, Some(Verdict::Sight(_)));
    // `4th-century` and `1913 statue` are no events, so a description is judged from its first word.
    let described = titles::judge(evidence.description.trim_start_matches(char::is_numeric));

    let ruled_out = by_title == Some(Verdict::Junk)
        || (described == Some(Verdict::Junk) && !is_named_as_sight && kind != Kind::Ruins)
        || (evidence.classes.is_empty() && is_named_like_a_village(&landmark.title, kind))
        || titles::is_common_noun(&names::bare(&landmark.title).to_lowercase())
        || evidence.has_class(&["airport", "university"])
        || (evidence.has_class(&["stadium"]) && kind != Kind::Ruins)
        || [&landmark.title, &evidence.description].iter().any(|t| titles::speaks_of_absence(t))
        || is_settlement(landmark, kind, world)
        || (kind == Kind::Ruins && !is_named_as_sight && !is_listed && is_buried(landmark, world));
    (!ruled_out && (is_listed || !is_doubtful(landmark, kind, is_named_as_sight))).then_some(kind)
}

/// Whether things like it are so often no sights that a travel guide has to vouch for it.
fn is_doubtful(landmark: &Landmark, kind: Kind, is_named_as_sight: bool) -> bool {
    use Kind::*;
    let (title, evidence) = (&landmark.title, &landmark.evidence);
    let is_page_only = evidence.classes.is_empty();
    let is_alone = is_page_only && evidence.editions == 0;
    match kind {
        Bridge => !evidence.is_described_as(&["ancient", "medieval", "stone", "pedestrian"]),
        Street => true,
        // Most are local congregations, and Europe's old synagogues were mostly destroyed.
        Synagogue => evidence.sitelinks < Some(10),
        Mosque if is_in_the_west(landmark) => evidence.sitelinks < Some(20),
        // In the Americas most temples are Mormon or Masonic, and closed to visitors.
        Temple if landmark.position.lon() < -30.0 => !evidence.has_class(&["archaeological site"]),
        // So are many football grounds and suburbs called.
        Park if names::bare(title).ends_with(" Park") => is_page_only && !title.contains("Botanic"),
        // `Miami Beach, Florida` is a town.
        Park | Beach if title.contains(", ") => is_alone,
        // Most tall towers and large buildings are offices.
        Tower if !is_named_as_sight => !evidence.has_class(&["tower", "lighthouse"]),
        Building if title.ends_with(" Town Hall") || title.ends_with(" City Hall") => is_alone,
        Building => {
            evidence.sitelinks < Some(25)
                || evidence.is_described_as(&["office", "residential", "headquarters"])
        }
        // A page that nothing else knows is often a mall, a private house or a castle long gone.
        Square | Castle | Palace | Tower => is_alone || (is_page_only && !is_named_as_sight),
        Monument | Market | Fountain | Theatre if is_named_as_sight => {
            is_alone && evidence.page_bytes < Some(SUBSTANTIAL_PAGE_BYTES)
        }
        ArtMuseum if !title.contains("Muse") => is_page_only,
        // `San Lorenzo, Milan` is a church, where `San Lorenzo, Paraguay` is tagged as a city.
        Church if !is_named_as_sight => {
            is_page_only
                && !(evidence.page_class == "landmark"
                    && title.contains(", ")
                    && is_in_italy(landmark))
        }
        _ => is_page_only && !is_named_as_sight,
    }
}

/// The kind that it would be, if it is a sight at all.
pub fn likely_kind(landmark: &Landmark) -> Option<Kind> {
    let evidence = &landmark.evidence;
    let by_class = evidence.classes.iter().find_map(|class| kind_of_class(class));
    let qualifier = landmark.title.split_once(" (").map_or("", |(_, qualifier)| qualifier);
    let verdicts = [&landmark.title, &evidence.description, qualifier].map(titles::judge);
    let sure = |verdict| if let Some(Verdict::Sight(kind)) = verdict { Some(kind) } else { None };
    let maybe = |verdict| if let Some(Verdict::Maybe(kind)) = verdict { Some(kind) } else { None };
    let by_page = match evidence.page_class.as_str() {
        "mountain" => Some(Kind::Mountain),
        "waterbody" | "isle" | "glacier" | "forest" => Some(Kind::Nature),
        _ => None,
    };
    let kind = (sure(verdicts[0]).or(by_class))
        .or_else(|| verdicts.into_iter().find_map(sure))
        .or(by_page)
        .or_else(|| verdicts.into_iter().find_map(maybe))
        .or_else(|| {
            evidence.is_described_as(&["building", "structure"]).then_some(Kind::Building)
        })?;
    let shows_art = by_class == Some(Kind::ArtMuseum)
        || [&landmark.title, &evidence.description].iter().any(|text| titles::speaks_of_art(text));
    Some(match (kind, by_class) {
        (Kind::Museum, _) if shows_art => Kind::ArtMuseum,
        (Kind::Temple | Kind::Theatre | Kind::Palace | Kind::Market, Some(Kind::Ruins)) => {
            Kind::Ruins
        }
        (Kind::Temple, Some(Kind::Church | Kind::Mosque | Kind::Synagogue)) => by_class?,
        // Buddhist monasteries are called monasteries too.
        (Kind::Church, Some(Kind::Temple)) => Kind::Temple,
        (Kind::Church, _) if is_in_buddhist_asia(landmark) => Kind::Temple,
        (Kind::Park, Some(Kind::Nature)) => Kind::Nature,
        _ => kind,
    })
}

fn kind_of_class(class: &str) -> Option<Kind> {
    Some(match class {
        "art museum" => Kind::ArtMuseum,
        "museum" | "historic house" => Kind::Museum,
        "church" | "cathedral" => Kind::Church,
        "temple" => Kind::Temple,
        "mosque" => Kind::Mosque,
        "synagogue" => Kind::Synagogue,
        "castle" | "fortress" | "fortification" => Kind::Castle,
        "palace" => Kind::Palace,
        "archaeological site" | "ruin" => Kind::Ruins,
        "monument" | "mausoleum" => Kind::Monument,
        "tower" | "lighthouse" => Kind::Tower,
        "bridge" => Kind::Bridge,
        "square" => Kind::Square,
        "park" => Kind::Park,
        "beach" => Kind::Beach,
        "mountain" => Kind::Mountain,
        "national park" | "waterfall" => Kind::Nature,
        _ => return None,
    })
}

/// What is left of a kind's draw when no travel guide and hardly another language points to it.
/// Wikidata lists parish churches, local mosques and ancient towns of which nothing is left.
pub fn draw_unconfirmed(kind: Kind) -> f64 {
    match kind {
        Kind::Mosque | Kind::Synagogue => 0.55,
        Kind::Church | Kind::Ruins | Kind::Mountain | Kind::Building | Kind::Palace => 0.75,
        _ => 1.0,
    }
}

/// How much of a kind's renown turns into visits. Every summit and road bridge has many articles.
pub fn draw(kind: Kind) -> f64 {
    match kind {
        Kind::Beach | Kind::Market | Kind::Viewpoint => 1.3,
        Kind::ArtMuseum | Kind::Castle | Kind::Temple => 1.1,
        Kind::Church | Kind::Monument | Kind::Square | Kind::Ruins => 0.9,
        Kind::Mosque | Kind::Tower | Kind::Zoo | Kind::Building | Kind::Street => 0.75,
        Kind::Synagogue | Kind::Theatre | Kind::Bridge => 0.6,
        Kind::Mountain | Kind::Stadium => 0.5,
        _ => 1.0,
    }
}

fn is_settlement(landmark: &Landmark, kind: Kind, world: &World) -> bool {
    let evidence = &landmark.evidence;
    let tagged = [
        "city", "town", "village", "adm", "country", "event", "edu", "railway", "airport", "river",
    ];
    let described = ["settlement", "village", "town", "city", "commune", "comune", "neighborhood"];
    // Ancient cities are tagged as cities, and so are some castles and beaches.
    let is_classed = evidence.classes.iter().any(|class| kind_of_class(class).is_some());
    let is_described = described.iter().any(|word| {
        let description = evidence.description.to_lowercase().replace("human ", "");
        [" in", " of"].iter().any(|link| description.starts_with(&format!("{word}{link}")))
    });
    let mut towns = world.towns.within(landmark.position, TOWN_KILOMETRES);
    (!is_classed && tagged.iter().any(|class| evidence.page_class.starts_with(class)))
        || (!evidence.is_world_heritage || kind != Kind::Ruins)
            && (is_described || towns.any(|town| Key::of(&town.item.name) == landmark.key))
}

fn is_buried(landmark: &Landmark, world: &World) -> bool {
    let evidence = &landmark.evidence;
    let was_a_town = evidence.description.is_empty()
        || evidence.is_described_as(&["city", "town", "settlement", "colony", "capital", "fort"]);
    let mut towns = world.towns.within(landmark.position, BURIED_KILOMETRES);
    was_a_town && towns.any(|town| town.item.population > 10_000)
}

/// `Fontaine-le-Comte` is no fountain. Japan's temples are the exception: `Kinkaku-ji`.
fn is_named_like_a_village(title: &str, kind: Kind) -> bool {
    let name = names::bare(title).trim_start_matches("Le ").trim_start_matches("La ");
    let hyphenated = name.contains('-') && !name.contains(' ');
    hyphenated
        && !matches!(kind, Kind::Temple | Kind::Museum | Kind::ArtMuseum)
        && !name.ends_with("irche")
}

/// The Americas, and Europe north of the Balkans.
fn is_in_the_west(landmark: &Landmark) -> bool {
    let (lat, lon) = (landmark.position.lat(), landmark.position.lon());
    lon < -30.0 || (lat > 46.5 && lon < 30.0)
}

fn is_in_italy(landmark: &Landmark) -> bool {
    let (lat, lon) = (landmark.position.lat(), landmark.position.lon());
    (36.5..47.0).contains(&lat) && (7.0..18.6).contains(&lon)
}

fn is_in_buddhist_asia(landmark: &Landmark) -> bool {
    let (lat, lon) = (landmark.position.lat(), landmark.position.lon());
    landmark.title.contains("Monastery")
        && (5.0..49.0).contains(&lat)
        && (75.0..120.0).contains(&lon)
}
