//! Reading packs, and writing files so that a failed run leaves the old one as it was.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};

use crate::pack::{Guide, Packed};

pub fn read_pack(path: &Path) -> Result<Guide> {
    let read = || anyhow::Ok(Guide::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot open {}", path.display()))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        // A default temporary file is private, and a web server could not read the result.
        let mut file = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        anyhow::Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
