//! A file's bytes as text.

use std::io::{Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Problem;

/// How much of a file shows its encoding and its header. More would slow every start.
const HEAD_BYTES: u64 = 1 << 20;
/// Smaller reads cost more calls to the system.
const READ_BYTES: usize = 1 << 17;

pub fn head(file: &mut impl Read) -> Result<Vec<u8>, Problem> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head).map_err(unreadable)?;
    Ok(head)
}

pub fn unreadable(error: impl ToString) -> Problem {
    Problem::Unreadable(error.to_string())
}

/// The file as UTF-8.
pub fn decoded<'a>(head: Vec<u8>, rest: impl Read + 'a) -> Box<dyn Read + 'a> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&head, false);
    let reader = DecodeReaderBytesBuilder::new()
        .encoding(Some(detector.guess(None, Utf8Detection::Allow)))
        .bom_override(true)
        .build_with_buffer(Cursor::new(head).chain(rest), vec![0; READ_BYTES]);
    Box::new(reader.expect("the buffer holds a character"))
}
