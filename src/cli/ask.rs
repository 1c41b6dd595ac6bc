//! `sojourn ask`.

use std::{
    io::{self, BufRead, BufReader, BufWriter, Read, Write},
    path::PathBuf,
};

use anyhow::Result;

use super::{bundled_library, files::read_pack};
use crate::query::{self, Library};

/// Far above any real query: a long conversation is a few kilobytes.
const MAX_QUERY_BYTES: usize = 4 << 20;
const BUFFER_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Ask {
    /// A pack of your own; may be repeated. The first answers queries that name no destination
    #[arg(long = "pack", value_name = "FILE")]
    packs: Vec<PathBuf>,
}

impl Ask {
    pub fn run(self) -> Result<()> {
        let mut library = bundled_library();
        for path in &self.packs {
            library.add_pack(read_pack(path)?);
        }
        match serve(&library, io::stdin().lock(), io::stdout().lock()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    }
}

fn serve(library: &Library, input: impl Read, output: impl Write) -> io::Result<()> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    let mut line = Vec::new();
    while (&mut input).take(MAX_QUERY_BYTES as u64).read_until(b'\n', &mut line)? > 0 {
        let answer = if line.len() == MAX_QUERY_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(query::error_answer(&"a query may be at most 4 MB long"))
        } else {
            answer_line(library, &line)
        };
        if let Some(answer) = answer {
            writeln!(output, "{answer}")?;
        }
        // Answers wait only while the next query is at hand, so a caller is never kept waiting.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

/// `None` for an empty line.
fn answer_line(library: &Library, line: &[u8]) -> Option<String> {
    let (text, _, _) = encoding_rs::UTF_8.decode(line);
    let answer = || query::answer(library, &text).unwrap_or_else(|e| query::error_answer(&e));
    (!text.trim().is_empty()).then(answer)
}
