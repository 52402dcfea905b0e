//! Loading the model, and what it makes of text.

use tagloom_embed::{FILES, MODEL_NAME, Model};

#[test]
fn a_missing_or_damaged_file_is_named_in_the_error() {
    let folder = tempfile::tempdir().unwrap();
    let message = || Model::load(folder.path()).err().unwrap().to_string();
    assert!(message().contains(FILES[0].name), "{}", message());
    FILES.iter().for_each(|file| std::fs::write(folder.path().join(file.name), "<html>").unwrap());
    assert!(message().contains(FILES[0].name), "{}", message());
}

#[test]
#[ignore = "needs the model in the folder that TAGLOOM_MODELS names"]
fn near_meanings_lie_close_whatever_else_is_embedded_with_them() {
    let models = std::path::PathBuf::from(std::env::var_os("TAGLOOM_MODELS").unwrap());
    let model = Model::load(&models.join(MODEL_NAME)).unwrap();
    let long = "犬 🐕 dog ".repeat(500);
    let all = model.embed(&["Training a puppy", "Dogs", "Tax law", "", &long]).unwrap();
    let cosine = |a: usize, b: usize| all[a].iter().zip(all[b]).map(|(a, b)| a * b).sum::<f32>();
    assert!(cosine(0, 1) > cosine(0, 2) + 0.2);
    assert!((cosine(4, 4) - 1.0).abs() < 1e-4);
    assert_eq!(model.embed(&["Dogs"]).unwrap()[0], all[1]);
}
