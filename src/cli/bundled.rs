//! The bundled data, carried inside the program.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};

use crate::query::Library;

static DATA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/public/data");

pub fn bundled_library() -> Library {
    Library::new(|path| DATA.get_file(path).map(|file| Cow::Borrowed(file.contents())))
}
