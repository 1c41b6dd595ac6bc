//! What holds for `sojourn ask` whatever the query.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::Value;

fn sojourn() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sojourn"));
    command.current_dir(std::env::temp_dir());
    command
}

#[test]
fn each_line_is_answered_before_the_next_is_read_and_a_bad_one_stops_nothing() {
    let mut child =
        sojourn().arg("ask").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |query: &[u8]| -> Value {
        input.write_all(&[query, b"\r\n\n"].concat()).unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    let rome = br#"{"ask": "stay", "destination": 3169070}"#;
    let first = ask(&[b"\xEF\xBB\xBF", &rome[..]].concat());
    assert!(first["nights"].is_u64());
    for (bad, cause) in [
        (&b"not json"[..], "not understood"),
        (b"\xC3\x28", "not understood"),
        (br#"{"ask": "weather"}"#, "weather"),
        (br#"{"ask": "stay", "destination": 12}"#, "no destination 12"),
        (br#"{"ask": "sights"}"#, "give a destination"),
        (&vec![b'['; 100_000], "not understood"),
        (&vec![b' '; 5 << 20], "at most 4 MB"),
    ] {
        let answer = ask(bad);
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(ask(rome), first);
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_file_that_is_no_pack_is_named_on_standard_error() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let output = sojourn().args(["ask", "--pack", manifest]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("Cargo.toml: this is not a Sojourn pack")
    );
}
