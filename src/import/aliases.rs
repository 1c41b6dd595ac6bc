//! The headings that each field goes by in the app's five languages, the likeliest first.
//! They are written as [`match_key`](super::match_key) leaves them. One that starts with `*` may be
//! any part of a heading.

use super::{Field, FileKind};

/// Headings of a user column that show a city-card log.
pub const CARD: &str = "card cardid cardnumber cardno citycard pass passid passnumber karte \
    kartenid kartennummer kartennr gastekarte carte idcarte numerocarte numerodecarte tessera \
    idtessera numerotessera carta numerocarta tarjeta idtarjeta numerotarjeta numerodetarjeta";

const USER: &str = "user userid owner ownerid nsid usernsid userguid uid visitor visitorid tourist \
    touristid guest guestid person personid customer customerid device deviceid benutzer \
    benutzerid nutzer nutzerid besucher besucherid gast besitzer utilisateur idutilisateur \
    utilisateurid visiteur idvisiteur touriste proprietaire utente idutente utenteid visitatore \
    idvisitatore proprietario turista usuario idusuario iddeusuario usuarioid visitante \
    idvisitante propietario username ownername photographer author benutzername fotograf \
    photographe fotografo ticket ticketid";

const PHOTO: &str = "photoid fotoid idphoto idfoto iddefoto iddelafoto iddelaphoto imageid bildid \
    pictureid postguid guid id photo foto";

const TAKEN: &str = "datetaken taken takenat takendate takentime datetimeoriginal capturedat \
    postcreatedate aufnahmedatum aufnahmezeit aufgenommen aufgenommenam datedeprisedevue \
    dateprisedevue prisedevue dateprise datedeprise datascatto datadiscatto datadelloscatto scatto \
    fechadecaptura fechacaptura fechadetoma fechatoma";

const START: &str = "start starttime startdate startedat checkin checkintime checkindate \
    checkinat scantime scandate scannedat visittime visitdate visitedat arrival arrivaltime \
    entrytime beginn anfang startzeit ankunft besuchsdatum debut datededebut arrivee datedevisite \
    inizio datainizio arrivo ingresso datavisita inicio fechainicio fechadeinicio llegada entrada \
    fechadevisita";

const DATE: &str = "datetime dateandtime timestamp localtime utctime utctimestamp createdat \
    zeitstempel zeitpunkt datumuhrzeit datumunduhrzeit datumzeit horodatage dateheure dateetheure \
    dataora dataeora fechahora fechayhora date datum data fecha day tag jour giorno dia time zeit";

const HOUR: &str = "time timeofday timetaken starttime scantime checkintime visittime hour uhrzeit \
    zeit heure ora orario hora";

/// A column of dates that may stand beside one of times.
const DAY: &str = "date startdate checkindate scandate visitdate datum besuchsdatum datedevisite \
    data datavisita fecha fechadevisita";

const END: &str = "end endtime enddate endedat checkout checkouttime departure exittime ende \
    endzeit fin datedefin depart fine datafine uscita fechafin fechadefin salida";

const UPLOADED: &str = "dateupload dateuploaded uploaded uploadedat upload uploaddate uploadtime \
    dateposted posted postpublishdate hochgeladen hochgeladenam hochladedatum uploaddatum \
    datedenvoi datedemiseenligne miseenligne datedepublication datedetelechargement \
    datacaricamento datadicaricamento caricamento fechadesubida fechasubida fechadecarga subida \
    *uploaddat *uploadtim *uploaded *hochlad *hochgelad *envoi *televers *telecharg *enligne \
    *caricat *caricament *subid *carga *pubblicaz *publicac *publicat";

const LATITUDE: &str = "latitude lat gpslatitude breitengrad breite geografischebreite latitudine \
    latitud y";

const LONGITUDE: &str = "longitude lon lng long gpslongitude langengrad laengengrad lange laenge \
    geografischelange longitudine longitud x";

const POSITION: &str = "coordinates coords latlon latlng latlong gps position maplink mapslink \
    mapurl map googlemaps googlemapslink koordinaten kartenlink coordonnees liencarte coordinate \
    mappa linkmappa posizione coordenadas mapa enlacemapa posicion";

const TAGS: &str = "tags hashtags keywords schlagworter stichworter motscles etiquettes etichette \
    parolechiave etiquetas";

const LOCATION_ID: &str = "locationid locid venueid poiid placeid sightid siteid attractionid \
    spotid ortid ortsid standortid idlieu lieuid idluogo luogoid idlugar lugarid";

const LOCATION: &str = "location venue poi place sight site attraction ort standort \
    sehenswurdigkeit sehenswuerdigkeit attraktion lieu emplacement luogo sito attrazione localita \
    lugar sitio ubicacion atraccion";

const LOCATION_NAME: &str = "locationname locname venuename poiname placename sightname sitename \
    attractionname ortsname nomdulieu nomeluogo nombredellugar";

const ID: &str = "id identifier code number no nr nummer kennung identifiant numero codice \
    identificativo codigo identificador";

const NAME: &str = "name title bezeichnung titel nom titre nome titolo denominazione nombre titulo";

const PHOTO_COUNT: &str = "photos photocount numphotos fotos foto bilder";

const CATEGORY: &str = "kind category categories type venuecategory kategorie kategorien art typ \
    categorie categoria categorias tipo tipologia";

const LINK: &str = "link url website web homepage webseite lien siteweb sitoweb enlace sitioweb";

const CONDITION: &str = "condition conditions weather sky wetter wetterlage meteo temps condizione \
    condizioni tempo tiempo clima condicion";

const RAIN: &str = "precipitation precipitationsum precip prcp rain rainsum rainfall niederschlag \
    niederschlagshohe regen precipitations pluie precipitazione precipitazioni pioggia \
    precipitacion precipitaciones lluvia";

const CLOUD: &str = "cloudcover cloudcovermean clouds cloudiness bewolkung nebulosite nuvolosita \
    nubosidad";

/// The fields of a kind of file, in the order in which they claim their columns.
pub fn of(file: FileKind) -> &'static [(Field, &'static [&'static str])] {
    use Field::*;
    match file {
        FileKind::Photos => &[
            (User, &[USER]),
            (Photo, &[PHOTO]),
            (Time, &[TAKEN, DATE, "*taken *aufnahm *aufgenomm *prise *scatt *captur *tomad"]),
            (Hour, &[HOUR]),
            (Uploaded, &[UPLOADED]),
            (Latitude, &[LATITUDE]),
            (Longitude, &[LONGITUDE]),
            (Position, &[POSITION]),
            (Tags, &[TAGS]),
        ],
        FileKind::Visits => &[
            (User, &[USER, CARD]),
            (Location, &[LOCATION_ID, LOCATION, LOCATION_NAME, NAME]),
            (Time, &[START, DATE, TAKEN]),
            (Hour, &[HOUR, DAY]),
            (End, &[END]),
            (PhotoCount, &[PHOTO_COUNT]),
        ],
        FileKind::Sights => &[
            (Name, &[NAME, LOCATION_NAME, LOCATION]),
            (Id, &[LOCATION_ID, ID, LOCATION]),
            (Latitude, &[LATITUDE]),
            (Longitude, &[LONGITUDE]),
            (Position, &[POSITION]),
            (Category, &[CATEGORY]),
            (Link, &[LINK]),
        ],
        FileKind::Weather => &[
            (Time, &[DATE]),
            (Hour, &[HOUR]),
            (Condition, &[CONDITION]),
            (WeatherCode, &["weathercode wmocode"]),
            (Rain, &[RAIN]),
            (Cloud, &[CLOUD]),
            (Events, &["frshtt"]),
            (RainFlag, &["prcpattributes"]),
        ],
    }
}
