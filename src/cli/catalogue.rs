//! `sojourn catalogue`: rebuilds the bundled data.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::files::write_atomically;
use crate::catalogue::{self, Bundle, sources::Sources};

#[derive(clap::Args)]
pub struct BuildCatalogue {
    /// The folder of public sources
    #[arg(long, value_name = "DIR")]
    sources: PathBuf,
    /// The data folder to write. Guides of destinations that are gone are removed from it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Where to save the id registry if it grows: src/catalogue/registry.tsv, to keep the new ids
    #[arg(long, value_name = "FILE")]
    registry: Option<PathBuf>,
}

impl BuildCatalogue {
    pub fn run(self) -> Result<()> {
        let bundle = catalogue::build(&Sources::new(&self.sources))?;
        for correction in &bundle.unmatched {
            eprintln!("warning: {correction}");
        }
        let guides = self.out.join("guides");
        fs::create_dir_all(&guides)
            .with_context(|| format!("cannot create {}", guides.display()))?;
        for (file, bytes) in &bundle.files {
            let path = self.out.join(file);
            // An untouched file spares a rebuild of the program that carries it.
            if fs::read(&path).ok().as_ref() != Some(bytes) {
                write_atomically(&path, bytes)?;
            }
        }
        remove_stale_guides(&guides, &bundle)?;
        match (&bundle.grown_registry, &self.registry) {
            (Some(text), Some(path)) => write_atomically(path, text.as_bytes())?,
            (Some(_), None) => eprintln!("warning: there are new ids; keep them with --registry"),
            (None, _) => {}
        }
        println!("{} files in {}", bundle.files.len(), self.out.display());
        Ok(())
    }
}

/// Only files named like a bundled guide are touched: a board's own pack may lie beside them.
fn remove_stale_guides(folder: &Path, bundle: &Bundle) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_guide = name.strip_suffix(".sojourn").is_some_and(|id| id.parse::<u32>().is_ok());
        if is_guide && !bundle.files.contains_key(&format!("guides/{name}")) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}
