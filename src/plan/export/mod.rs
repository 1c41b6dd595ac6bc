//! A plan as files for other programs.

mod gpx;
mod ics;

pub use self::{gpx::gpx, ics::ics};

/// Neither format can hold control characters, and XML refuses two more.
fn printable(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}
