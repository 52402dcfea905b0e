//! Loading the model, and what it makes of text.

use tagloom_embed::{FILES, MODEL_NAME, Model, StaticModel};

fn cosine(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

#[test]
fn the_static_model_puts_near_meanings_close() {
    let embed = |text| StaticModel::shipped().embed(text);
    let pairs =
        [("Training a puppy", "Dogs"), ("Filing an income return", "Taxes"), ("Rye loaf", "Bread")];
    for (title, subject) in pairs {
        let closeness = |subject| cosine(&embed(title), &embed(subject));
        let mut others = pairs.iter().filter(|other| other.1 != subject);
        assert!(others.all(|other| closeness(subject) > closeness(other.1) + 0.15), "{title}");
    }
    assert_eq!(embed("Sour\u{ad}dough"), embed("sourdough"));
    assert!(embed("").iter().all(|value| value.is_finite()));
}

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
    assert!(cosine(&all[0], &all[1]) > cosine(&all[0], &all[2]) + 0.2);
    assert!((all[4].iter().map(|it| it * it).sum::<f32>() - 1.0).abs() < 1e-4);
    assert!(cosine(&all[0], &StaticModel::shipped().embed("Training a puppy")) > 0.6);
    assert_eq!(model.embed(&["Dogs"]).unwrap()[0], all[1]);
}
