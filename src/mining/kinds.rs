//! A sight's kind, guessed from its name and categories in the app's five languages.

use strum::VariantArray;

use crate::{
    import::{match_key, words},
    pack::Kind,
};

/// For each kind, the words for it without accents. One that starts with `-` also ends German
/// compounds, and one that ends with `-` is a plural that starts run-together category names.
const WORDS: [(Kind, &str); 26] = [
    (
        Kind::ArtMuseum,
        "gallery -galerie galleria gallerie galeria pinacoteca -pinakothek -kunsthalle kunstmuseum pinacoteche-",
    ),
    (Kind::Museum, "-museum museums -museen musee museo musei museos musei-"),
    (
        Kind::Church,
        "church cathedral chapel abbey basilica baptistery monastery convent minster -kirche dom -kapelle -kloster munster abtei basilika kathedrale eglise cathedrale chapelle abbaye basilique couvent chiesa duomo cattedrale cappella cappelle abbazia badia battistero monastero convento oratorio santuario pieve certosa chiostro iglesia catedral capilla abadia monasterio ermita chiese- basiliche- cappelle- oratori- conventi- monasteri-",
    ),
    (Kind::Temple, "temple shrine pagoda -tempel"),
    (Kind::Mosque, "mosque moschee mosquee moschea mezquita"),
    (Kind::Synagogue, "synagogue synagoge sinagoga sinagoghe-"),
    (
        Kind::Castle,
        "castle fort fortress citadel burg -festung zitadelle chateau forteresse citadelle castello castel forte fortezza rocca cittadella castillo alcazar fortaleza castelli- fortezze-",
    ),
    (
        Kind::Palace,
        "palace -schloss -palast residenz palais palazzo reggia villa palacio palazzi- ville-",
    ),
    (
        Kind::Ruins,
        "ruins ruin forum amphitheatre amphitheater catacombs -ruine ruines foro fori terme anfiteatro catacombe catacomba necropoli domus mitreo circo tempio scavi ruinas termas templiantichi- sitiarcheologici- anfiteatri- fori-",
    ),
    (
        Kind::Monument,
        "monument memorial statue arch column obelisk gate mausoleum -denkmal tor arc porte colonne obelisque monumento statua arco colonna obelisco porta mausoleo tomba sepolcro tabernacolo puerta estatua sculture- statue- obelischi- tabernacoli- archiantichi- monumenti-",
    ),
    (Kind::Fountain, "fountain -brunnen fontaine fontana fontane fuente fontane-"),
    (Kind::Tower, "tower lighthouse -turm tour phare torre campanile faro torri- campanili-"),
    (Kind::Bridge, "bridge -brucke -bruecke pont ponte puente ponti-"),
    (
        Kind::Building,
        "building house hall library -rathaus -haus -bibliothek maison mairie bibliotheque casa loggia biblioteca ospedale spedale ayuntamiento edificio biblioteche- logge-",
    ),
    (Kind::Square, "square -platz piazza piazzale piazzetta largo plaza piazze-"),
    (
        Kind::Street,
        "street avenue promenade -strasse -gasse -allee rue boulevard quai via viale vicolo corso borgo lungarno lungotevere calle paseo avenida rambla strade-",
    ),
    (Kind::Market, "market -markt markthalle marche halles mercato mercado mercati-"),
    (Kind::Theatre, "theatre -theater opera -oper teatro auditorium teatri-"),
    (Kind::Stadium, "stadium -stadion stade stadio estadio"),
    (
        Kind::Park,
        "-park garden gardens cemetery -garten -friedhof parc jardin jardins jardines cimetiere parco giardino giardini orto cimitero parque cementerio parchi- giardini-",
    ),
    (Kind::Viewpoint, "viewpoint lookout aussichtspunkt aussicht belvedere terrazza mirador"),
    (Kind::Beach, "beach -strand plage spiaggia playa"),
    (Kind::Mountain, "mountain mount peak berg gipfel montagne montagna montana"),
    (
        Kind::Nature,
        "nature lake waterfall cave gorge see wasserfall -hohle -schlucht lac cascade grotte lago cascata grotta cascada cueva",
    ),
    (Kind::Zoo, "zoo aquarium tierpark tiergarten acquario bioparco acuario"),
    (Kind::ThemePark, "freizeitpark lunapark"),
];

const ART: [&str; 6] = ["art", "arts", "arte", "artes", "kunst", "pinacoteche"];

fn of_word(word: &str) -> Option<Kind> {
    let find = |fits: &dyn Fn(&str) -> bool| {
        WORDS.iter().find(|(_, names)| names.split(' ').any(fits)).map(|&(kind, _)| kind)
    };
    find(&|name| name.trim_start_matches('-') == word)
        .or_else(|| find(&|name| name.strip_prefix('-').is_some_and(|end| word.ends_with(end))))
}

pub(super) fn is_kind_word(word: &str) -> bool {
    WORDS.iter().flat_map(|(_, names)| names.split(' ')).any(|name| name.trim_matches('-') == word)
}

fn of_category(category: &str) -> Option<Kind> {
    let key = match_key(category);
    let starts = |name: &str| name.strip_suffix('-').is_some_and(|start| key.starts_with(start));
    let plural = WORDS.iter().find(|(_, names)| names.split(' ').any(starts));
    plural.map(|&(kind, _)| kind).or_else(|| of_text(category))
}

fn of_text(text: &str) -> Option<Kind> {
    const HEAD_LAST: [&str; 8] =
        ["museum", "gallery", "bridge", "church", "cathedral", "square", "market", "park"];

    let words = words(text);
    // English puts the noun last ("Tower Bridge"), and the Romance languages first.
    let last = words
        .last()
        .filter(|last| HEAD_LAST.contains(&last.as_str()) && !words.iter().any(|w| w == "of"));
    let french_square = (words.first().is_some_and(|word| word == "place") && words.len() > 1)
        .then_some(Kind::Square);
    french_square.or_else(|| last.into_iter().chain(&words).find_map(|word| of_word(word)))
}

/// A category that is one plain kind wins over the name, and the name over other categories.
pub fn guess_kind(name: &str, categories: &str) -> Kind {
    let key = match_key(categories);
    let ours = Kind::VARIANTS.iter().copied().find(|kind| match_key(kind.into()) == key);
    let stated = || of_word(&key).filter(|_| is_kind_word(&key));
    // Whatever sells tickets is also filed under museums.
    let listed = || {
        let kinds = categories.split([';', ',', '|']).filter_map(of_category);
        kinds.min_by_key(|&kind| (matches!(kind, Kind::Museum | Kind::ArtMuseum), kind))
    };
    let is_art =
        || words(&format!("{name} {categories}")).iter().any(|word| ART.contains(&word.as_str()));
    ours.unwrap_or_else(|| match stated().or_else(|| of_text(name)).or_else(listed) {
        Some(Kind::Museum) if is_art() || key.contains("pinacotec") => Kind::ArtMuseum,
        kind => kind.unwrap_or(Kind::Other),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_shows_its_kind_in_five_languages() {
        for (name, kind) in [
            ("Tower Bridge", Kind::Bridge),
            ("Frauenkirche", Kind::Church),
            ("Musée des Beaux-Arts", Kind::ArtMuseum),
            ("Place du Château", Kind::Square),
            ("Fontana di piazza Navona", Kind::Fountain),
            ("Playa de la Concha", Kind::Beach),
            ("Il Porcellino", Kind::Other),
        ] {
            assert_eq!(guess_kind(name, ""), kind, "{name}");
        }
    }

    #[test]
    fn a_stated_kind_wins_and_other_categories_fill_in() {
        assert_eq!(guess_kind("Palazzo Blu", "Art museum"), Kind::ArtMuseum);
        assert_eq!(guess_kind("Palazzo Blu", "Museo"), Kind::Museum);
        assert_eq!(guess_kind("Orsanmichele", "storia;chiesedifirenze"), Kind::Church);
    }
}
