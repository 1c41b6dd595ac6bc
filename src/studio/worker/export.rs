//! Zip files that hold a guide with all that shows it.

use std::io::{Cursor, Write};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::release::App;
use crate::studio::{
    embedding::{Look, escaped},
    project::Project,
};

/// The plugin's folder. WordPress replaces a plugin with an upload of the same name.
const PLUGIN: &str = "sojourn-guide";

/// A site of one page, for any file server.
pub fn site(
    project: &Project,
    pack: &[u8],
    app: &App,
    look: &Look,
    language: &str,
) -> ZipResult<Vec<u8>> {
    let mut archive = Archive::new(&project.slug(project.current));
    let (folder, name) = (archive.add_app(app)?, &project.city().recipe.name);
    let pack = archive.add_pack("guide", pack)?;
    let page = format!(
        include_str!("templates/index.html"),
        language = escaped(if look.lang.is_empty() { language } else { &look.lang }),
        theme = escaped(if look.theme.is_empty() { "light" } else { &look.theme }),
        name = escaped(name),
        app = folder,
        snippet = look.snippet(&format!("{folder}/embed.js"), &pack, name),
    );
    archive.add("index.html", page.as_bytes())?;
    archive.add("site.css", include_bytes!("templates/site.css"))?;
    archive.finish()
}

/// A WordPress plugin with a shortcode for each city.
pub fn plugin(project: &Project, packs: &[Vec<u8>], app: &App, look: &Look) -> ZipResult<Vec<u8>> {
    let mut archive = Archive::new(PLUGIN);
    let folder = archive.add_app(app)?;
    let mut guides = Vec::new();
    for (at, (city, pack)) in project.cities.iter().zip(packs).enumerate() {
        let slug = project.slug(at);
        let file = archive.add_pack(&slug, pack)?;
        guides.push(format!("{} => [{}, {}]", php(&slug), php(&file), php(&city.recipe.name)));
    }
    let look = look.attributes().map(|(name, value)| format!("{} => {}", php(name), php(value)));
    let settings = format!(
        include_str!("templates/settings.php"),
        script = php(&format!("{folder}/embed.js")),
        guides = guides.join(", "),
        look = look.collect::<Vec<_>>().join(", "),
    );
    archive.add("settings.php", settings.as_bytes())?;
    archive.add("sojourn-guide.php", include_bytes!("templates/sojourn-guide.php"))?;
    archive.finish()
}

/// A PHP string. Between single quotes only these two characters are special.
fn php(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"))
}

/// A zip file of one folder. What changes between uploads gets a new name, so that no browser's
/// cache mixes an old file with new ones.
struct Archive {
    writer: ZipWriter<Cursor<Vec<u8>>>,
    root: String,
}

impl Archive {
    fn new(root: &str) -> Self {
        Self { writer: ZipWriter::new(Cursor::new(Vec::new())), root: root.into() }
    }

    fn add(&mut self, path: &str, bytes: &[u8]) -> ZipResult<()> {
        self.writer.start_file(format!("{}/{path}", self.root), SimpleFileOptions::default())?;
        Ok(self.writer.write_all(bytes)?)
    }

    /// Returns its folder.
    fn add_app(&mut self, app: &App) -> ZipResult<String> {
        let folder = format!("sojourn-{}", app.version);
        for (path, bytes) in &app.files {
            self.add(&format!("{folder}/{path}"), bytes)?;
        }
        Ok(folder)
    }

    /// Returns its path. Some servers refuse an extension that they do not know, and all know `bin`.
    fn add_pack(&mut self, name: &str, pack: &[u8]) -> ZipResult<String> {
        let path = format!("{name}-{:08x}.sojourn.bin", crc32fast::hash(pack));
        self.add(&path, pack)?;
        Ok(path)
    }

    fn finish(self) -> ZipResult<Vec<u8>> {
        Ok(self.writer.finish()?.into_inner())
    }
}
