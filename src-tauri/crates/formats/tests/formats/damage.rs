//! The case files, damaged at random and cut short.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use crate::attempt;

fn cases() -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths
        .filter(|path| path.with_added_extension("expected.json").exists())
        .map(|path| (path.file_name().unwrap().display().to_string(), fs::read(path).unwrap()))
        .collect();
    assert_eq!(cases.len(), 38);
    cases
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    const PIECES: [&str; 16] = [
        "<",
        ">",
        "\"",
        "&#",
        "</DL>",
        "<DT><A ",
        "<DD>",
        "{",
        "[",
        "]",
        "\\ud800",
        ",",
        "\r",
        "é",
        "\0",
        "99999999999999999999",
    ];
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..40));
    let replacement = match rng.u8(..5) {
        0 => Vec::new(),
        1 => (start..end).map(|_| rng.u8(..)).collect(),
        2 => bytes[start..end].repeat(rng.usize(2..20)),
        3 => [PIECES[rng.usize(..PIECES.len())].as_bytes(), &bytes[start..end]].concat(),
        _ => bytes[start..end].iter().map(|byte| byte ^ u8::from(rng.u8(..16) == 0)).collect(),
    };
    bytes.splice(start..end, replacement);
}

/// `TAGLOOM_MUTATIONS` sets how many each file gets.
#[test]
fn no_mutation_of_a_case_panics_or_yields_a_page_without_an_address() {
    let rounds = std::env::var("TAGLOOM_MUTATIONS").map_or(60, |rounds| rounds.parse().unwrap());
    for (name, original) in cases() {
        for seed in 0..rounds {
            let (mut bytes, mut rng) = (original.clone(), Rng::with_seed(seed));
            (0..rng.usize(1..6)).for_each(|_| mutate(&mut bytes, &mut rng));
            let outcome = std::panic::catch_unwind(|| attempt(bytes).map(|(pages, _)| pages).ok());
            let pages =
                outcome.unwrap_or_else(|_| panic!("{name}, seed {seed}")).unwrap_or_default();
            assert!(pages.iter().all(|page| page.url.contains(':')), "{name}, seed {seed}");
        }
    }
}

/// Tables and lists have no end mark, and nor has Safari's HTML between two folders.
#[test]
fn a_cut_that_loses_a_bookmark_is_refused_or_reported() {
    let has_end_mark = |name: &str| !["csv", "txt", "03-"].iter().any(|it| name.contains(it));
    for (name, bytes) in cases().into_iter().filter(|(name, _)| has_end_mark(name)) {
        let Ok((whole, _)) = attempt(&bytes) else { continue };
        for end in (0..bytes.len()).step_by(1 + bytes.len() / 100) {
            if let Ok((pages, reading)) = attempt(&bytes[..end]) {
                assert!(reading.cut_off || pages == whole, "{name}, cut at {end}");
            }
        }
    }
}

#[test]
fn a_table_or_json_lines_cut_inside_an_entry_is_reported() {
    for cut in [
        "url,title,tags\nhttps://example.org/a,A,x\nhttps://example.org/b",
        "url,title\nhttps://example.org/a,A\nhttps://example.org/b,\"Bread, sim",
        "{\"url\":\"https://example.org/a\"}\n{\"url\":\"https://example.org/b",
    ] {
        let (pages, reading) = attempt(cut).unwrap();
        assert_eq!((pages.len(), reading.cut_off, reading.skipped_count), (1, true, 1), "{cut}");
    }
}
