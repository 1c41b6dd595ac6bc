//! The page's files, read a piece at a time, so that none has to fit in memory.

use std::io::{self, BufReader, Read};

use js_sys::{Map, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use crate::{
    import::Source,
    studio::{
        project::{Attachment, Upload},
        protocol::Fault,
    },
};

/// Each piece is a round trip to the browser's own process, so smaller ones are slower.
const PIECE_BYTES: usize = 16 << 20;
/// Enough to find a header in, which is all that some readers want.
const FIRST_PIECE_BYTES: usize = 2 << 20;

pub struct Attachments(pub Map);

impl Attachments {
    fn blob(&self, attachment: &Attachment) -> Result<Blob, Fault> {
        self.0.get(&attachment.0.as_str().into()).dyn_into().map_err(|_| Fault::LostFile)
    }

    pub fn open(&self, attachment: &Attachment) -> Result<impl Read + use<>, Fault> {
        let blob = self.blob(attachment)?;
        let capacity = PIECE_BYTES.min(blob.size() as usize);
        Ok(BufReader::with_capacity(capacity, BlobReader { blob, at: 0.0 }))
    }

    pub fn bytes(&self, attachment: &Attachment) -> Result<Vec<u8>, Fault> {
        let bytes = read(&self.blob(attachment)?).map_err(|_| Fault::LostFile)?;
        Ok(bytes.to_vec())
    }

    pub fn source(&self, upload: &Upload) -> Result<Source<'static>, Fault> {
        Ok(Source {
            bytes: Some(self.blob(&upload.attachment)?.size() as u64),
            reading: upload.reading.clone(),
            ..Source::new(self.open(&upload.attachment)?)
        })
    }
}

struct BlobReader {
    blob: Blob,
    /// As the browser counts bytes. A file may be longer than `usize` is here.
    at: f64,
}

impl Read for BlobReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted =
            if self.at == 0.0 { buffer.len().min(FIRST_PIECE_BYTES) } else { buffer.len() };
        let piece = self.blob.slice_with_f64_and_f64(self.at, self.at + wanted as f64);
        let bytes = piece.and_then(|piece| read(&piece)).map_err(|error| {
            io::Error::other(String::from(error.unchecked_into::<js_sys::Error>().name()))
        })?;
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.at += length as f64;
        Ok(length)
    }
}

fn read(blob: &Blob) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(blob)?.into()))
}
