//! From users' files to packs: the readers, mining, edits and the two commands.

mod command_line;
mod edits;
mod faults;
mod file_forms;
mod formats;
mod photos;
mod town;
mod visit_logs;
mod weather;
