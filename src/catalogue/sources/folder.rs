//! The folder of sources, and the file formats in it.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde::de::DeserializeOwned;

/// The folder of sources. Each method reads one source afresh.
pub struct Sources {
    folder: PathBuf,
}

impl Sources {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    /// Parses a file, unpacked if its name ends in `.gz`. An error names the file.
    pub(super) fn parse<T>(&self, file: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        let path = self.path(file);
        let read = || {
            let stored = fs::read(&path)?;
            if !file.ends_with(".gz") {
                return parse(&stored);
            }
            let mut bytes = Vec::new();
            GzDecoder::new(stored.as_slice()).read_to_end(&mut bytes)?;
            parse(&bytes)
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    /// The rows of a table with a header.
    pub fn rows<T: DeserializeOwned>(&self, file: &str, separator: u8) -> Result<Vec<T>> {
        self.parse(file, |bytes| {
            let mut reader = csv::ReaderBuilder::new().delimiter(separator).from_reader(bytes);
            Ok(reader.deserialize().collect::<Result<_, _>>()?)
        })
    }

    pub(super) fn json<T: DeserializeOwned>(&self, file: &str) -> Result<T> {
        self.parse(file, |bytes| Ok(serde_json::from_slice(bytes)?))
    }

    /// The files in a subfolder, in order of name.
    pub(super) fn files_in(&self, folder: &str) -> Result<Vec<String>> {
        let path = self.path(folder);
        let list = || -> std::io::Result<Vec<String>> {
            let name = |entry: fs::DirEntry| format!("{folder}/{}", entry.file_name().display());
            fs::read_dir(&path)?.map(|entry| entry.map(name)).collect()
        };
        let mut files = list().with_context(|| format!("cannot read {}", path.display()))?;
        files.sort();
        Ok(files)
    }
}
