//! The index that is saved beside the library is a cache, and is never believed when it is wrong.

use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use itertools::Itertools;
use tagloom_core::page::Origin;
use tagloom_core::pages::{self, PageEdit};
use tagloom_core::predict::{Ask, Suggestion};
use tagloom_core::suggest::Engine;
use tagloom_core::{Library, PageId, Progress, backup, history, tagging, vocabulary};

use super::{answers, kitchen_and_garden, known_tags};
use crate::support::{Fixture, strings};

/// How far confidences may lie from a fresh build's, with the same adaptation: on average over the
/// first five suggestions of many pages, and for any one of them.
const MEAN_TOLERANCE: f32 = 0.001;
const TOLERANCE: f32 = 0.05;

fn folder(library: &Library) -> PathBuf {
    library.path().with_extension("db.index")
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn index_holds(library: &Library, word: &str) -> bool {
    let holds = |bytes: Vec<u8>| bytes.windows(word.len()).any(|it| it == word.as_bytes());
    files(&folder(library)).iter().any(|file| holds(fs::read(file).unwrap()))
}

/// As a new process would make it.
fn refined(library: &mut Library) -> Engine {
    let engine = Engine::default();
    engine.refine(library, &Progress::default()).unwrap();
    engine
}

/// Topic `n` has the tags `n` and `n + 1`, and mostly words near word `8n`.
fn random_page(random: &mut Rng) -> (String, Vec<String>) {
    let name = |number: usize| {
        let syllable = |at: usize| ["ka", "lo", "mi", "ru", "te", "vo", "zu", "pa"][at % 8];
        [number, number / 8, number / 64].map(syllable).concat()
    };
    let topic = random.usize(..12);
    let spreads = [12, 12, 12, 30, 400];
    let title = spreads.map(|spread| name(8 * topic + random.usize(..spread))).join(" ");
    let tags = [topic, topic + 1].into_iter().filter(|_| random.u8(..4) > 0);
    (title, tags.map(|tag| name(8 * tag)).collect())
}

fn add_random(library: &mut Fixture, random: &mut Rng) -> PageId {
    let (title, tags) = random_page(random);
    library.add(&random.u64(..).to_string(), &title, &tags.iter().map(String::as_str).collect_vec())
}

fn edit_at_random(library: &mut Fixture, random: &mut Rng) {
    let page = [random.choice(pages::all(library).unwrap()).unwrap()];
    let (title, tags) = random_page(random);
    let tag = tags.first().map_or("none", String::as_str);
    // Some are refused, such as the renaming of a tag that is not there.
    let _ = match random.u8(..12) {
        0 | 1 => tagging::give(library, &page, &tags, Origin::Accepted).map(drop),
        2 => tagging::give(library, &page, &tags, Origin::Bulk).map(drop),
        3 => tagging::reject(library, &page, &tags),
        4 => {
            let own = library.page(page[0]).tags;
            tagging::untag(library, &page, &own).map(drop)
        }
        5 => pages::edit(library, &page, &PageEdit { title: Some(title), ..PageEdit::default() })
            .map(drop),
        6 => pages::trash(library, &page).map(drop),
        7 => history::undo(library).map(drop),
        8 => vocabulary::rename(library, tag, &tag.to_uppercase()).map(drop),
        9 => vocabulary::set_never_suggest(library, tag, random.u8(..4) == 0),
        _ => {
            add_random(library, random);
            Ok(())
        }
    };
}

/// For each of the first five suggestions on either side, how far its confidence is from the other's.
fn gaps(one: &[Suggestion], other: &[Suggestion]) -> Vec<f32> {
    let of = |all: &[Suggestion], tag: &str| {
        all.iter().find(|it| it.tag == tag).and_then(|it| it.confidence).unwrap_or(0.0)
    };
    let tags = one.iter().take(5).chain(other.iter().take(5)).map(|it| &it.tag).unique();
    tags.map(|tag| (of(one, tag) - of(other, tag)).abs()).collect()
}

#[test]
fn through_random_edits_answers_stay_within_the_tolerance_of_a_fresh_build() {
    let (mut library, mut random) = (Fixture::new(), Rng::with_seed(14));
    // Enough for the lengths of vectors to be kept through the first few edits.
    for _ in 0..500 {
        add_random(&mut library, &mut random);
    }
    let (running, progress) = (Engine::default(), Progress::default());
    running.view(&library, &progress).unwrap();
    for edits in [1, 3, 4, 30, 320, 6] {
        for _ in 0..edits {
            edit_at_random(&mut library, &mut random);
            running.view(&library, &progress).unwrap();
        }
        running.save(&library, &progress).unwrap();
        let elsewhere = tempfile::tempdir().unwrap();
        let copy = elsewhere.path().join("copy.db");
        backup::restore(&copy, &backup::create(&library, backup::Reason::Manual).unwrap().path)
            .unwrap();
        let asked = pages::all(&library).unwrap().into_iter().rev().step_by(12).collect_vec();
        let ask = |engine: &Engine, library: &Library| {
            engine.suggest(library, &asked, Ask::without_reasons(50), &progress).unwrap()
        };
        let fresh = ask(&Engine::default(), &Library::open(&copy).unwrap());
        for followed in [ask(&running, &library), ask(&Engine::default(), &library)] {
            let gaps = fresh.iter().zip(&followed).flat_map(|(a, b)| gaps(a, b)).collect_vec();
            let mean = gaps.iter().sum::<f32>() / gaps.len() as f32;
            let most = gaps.iter().copied().fold(0.0, f32::max);
            assert!(mean <= MEAN_TOLERANCE && most <= TOLERANCE, "{edits} edits: {mean}, {most}");
        }
    }
}

#[test]
fn a_new_process_takes_up_the_index_and_the_adaptation() {
    let (mut library, mut random) = (Fixture::new(), Rng::with_seed(1));
    let pages = (0..60).map(|_| add_random(&mut library, &mut random)).collect_vec();
    let unadapted = answers(&Engine::default(), &library, &pages);
    let adapted = answers(&refined(&mut library), &library, &pages);
    assert_ne!(adapted, unadapted);

    let saved = fs::read(folder(&library).join("corpus")).unwrap();
    let next = refined(&mut library);
    assert_eq!((next.generation(), answers(&next, &library, &pages)), (0, adapted));
    add_random(&mut library, &mut random);
    refined(&mut library);
    assert!(saved == fs::read(folder(&library).join("corpus")).unwrap(), "an edit writes no index");
}

#[test]
fn an_adaptation_serves_only_the_weights_that_it_corrects() {
    let (mut library, _) = kitchen_and_garden();
    refined(&mut library);
    let weights = library.folder.path().join("weights.bin");
    fs::write(&weights, tagloom_core::predict::Weights::shipped().to_bytes()).unwrap();
    let engine = Engine::new(Some(&weights), None).unwrap();
    engine.refine(&mut library, &Progress::default()).unwrap();
    assert_eq!(engine.generation(), 1);
}

#[test]
fn a_missing_cut_garbled_or_foreign_file_is_rebuilt() {
    let (mut library, page) = kitchen_and_garden();
    let expected = answers(&refined(&mut library), &library, &[page]);
    // As many writes as the first has had, so that only the stamps tell them apart.
    let mut other = Fixture::new();
    for at in 0..5 {
        other.add(&at.to_string(), "Shaping a clay pot", &["pottery"]);
    }
    refined(&mut other);
    let rewrite = |file: &Path, edit: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(file).unwrap();
        edit(&mut bytes);
        fs::write(file, bytes).unwrap();
    };
    let damages: [&dyn Fn(&Path); 6] = [
        &|file| fs::remove_file(file).unwrap(),
        &|file| rewrite(file, &Vec::clear),
        &|file| rewrite(file, &|bytes| bytes.truncate(bytes.len() / 2)),
        &|file| rewrite(file, &|bytes| bytes[40..].reverse()),
        &|file| rewrite(file, &|bytes| *bytes = b"Another program's file".repeat(9)),
        &|file| {
            fs::copy(folder(&other).join(file.file_name().unwrap()), file).unwrap();
        },
    ];
    for (at, damage) in damages.into_iter().enumerate() {
        files(&folder(&library)).iter().for_each(|file| damage(file));
        assert_eq!(answers(&refined(&mut library), &library, &[page]), expected, "damage {at}");
        assert!(index_holds(&library, "Sourdough"), "damage {at}");
    }
}

#[test]
fn an_index_is_not_believed_by_a_copy_that_went_its_own_way() {
    let (mut library, page) = kitchen_and_garden();
    let copy = library.folder.path().join("copy.db");
    fs::copy(backup::create(&library, backup::Reason::Manual).unwrap().path, &copy).unwrap();
    let mut copy = Library::open(&copy).unwrap();
    tagging::give(&mut library, &[1, 2], &strings(&["bread"]), Origin::Accepted).unwrap();
    tagging::give(&mut copy, &[1, 2], &strings(&["yeast"]), Origin::Accepted).unwrap();
    refined(&mut library);
    fs::rename(folder(&library), folder(&copy)).unwrap();
    let tags = known_tags(&Engine::default(), &copy, page);
    assert!(tags.contains(&"yeast".into()) && !tags.contains(&"bread".into()), "{tags:?}");
}

#[test]
fn an_index_older_than_the_log_is_rebuilt() {
    let (mut library, page) = kitchen_and_garden();
    refined(&mut library);
    tagging::give(&mut library, &[1, 2], &strings(&["bread"]), Origin::Accepted).unwrap();
    for at in 0..1001 {
        let edit = PageEdit { favorite: Some(at % 2 == 0), ..PageEdit::default() };
        pages::edit(&mut library, &[3], &edit).unwrap();
    }
    assert!(known_tags(&Engine::default(), &library, page).contains(&"bread".into()));
}

#[test]
fn where_no_index_can_be_written_answers_are_the_same() {
    let (mut library, page) = kitchen_and_garden();
    let expected = answers(&refined(&mut library), &library, &[page]);
    fs::remove_dir_all(folder(&library)).unwrap();
    fs::write(folder(&library), "In the way").unwrap();
    assert_eq!(answers(&refined(&mut library), &library, &[page]), expected);
    assert_eq!(fs::read(folder(&library)).unwrap(), b"In the way");
}

#[test]
fn nothing_purged_survives_even_through_an_engine_that_had_read_it() {
    let (mut library, _) = kitchen_and_garden();
    let secret = library.add("clinic", "Xylophonic appointment", &["quixotic"]);
    let (running, mut random) = (refined(&mut library), Rng::with_seed(2));
    assert!(index_holds(&library, "Xylophonic") && index_holds(&library, "quixotic"));
    pages::trash(&mut library, &[secret]).unwrap();
    running.view(&library, &Progress::default()).unwrap();
    pages::empty_trash(&mut library).unwrap();
    assert!(!folder(&library).exists());

    for _ in 0..220 {
        add_random(&mut library, &mut random);
    }
    running.save(&library, &Progress::default()).unwrap();
    assert!(index_holds(&library, "Sourdough"));
    assert!(!index_holds(&library, "Xylophonic") && !index_holds(&library, "quixotic"));
}

#[test]
fn restoring_a_backup_discards_the_index() {
    let (mut library, _) = kitchen_and_garden();
    let saved = backup::create(&library, backup::Reason::Manual).unwrap();
    refined(&mut library);
    backup::restore(library.path(), &saved.path).unwrap();
    assert!(!folder(&library).exists());
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_it() {
    use std::os::unix::fs::PermissionsExt;
    let (mut library, _) = kitchen_and_garden();
    refined(&mut library);
    let mode = |path: &PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(&folder(&library)), 0o700);
    assert_eq!(files(&folder(&library)).iter().map(mode).collect_vec(), [0o600; 2]);
}
