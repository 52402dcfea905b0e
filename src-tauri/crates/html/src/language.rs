//! The language of a page.

use whatlang::Lang;

const SAMPLE_BYTES: usize = 1_000;

/// The declared language, unless that is missing or a template's default that the text belies.
pub fn of(text: &str, declared: &str) -> String {
    let declared = primary_subtag(declared);
    let sample = super::clip(text, SAMPLE_BYTES);
    let doubtful = match declared.as_str() {
        "" => true,
        "en" => sample.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count() > 3,
        _ => false,
    };
    doubtful.then(|| detected(sample)).flatten().map_or(declared, str::to_owned)
}

fn primary_subtag(declared: &str) -> String {
    let code = declared.split(['-', '_', ',']).next().unwrap_or_default().to_ascii_lowercase();
    isolang::Language::from_639_1(&code).map(|_| code).unwrap_or_default()
}

fn detected(sample: &str) -> Option<&'static str> {
    match whatlang::detect(sample).filter(whatlang::Info::is_reliable)?.lang() {
        // Only the macrolanguages that these belong to have two-letter codes.
        Lang::Cmn => Some("zh"),
        Lang::Pes => Some("fa"),
        other => isolang::Language::from_639_3(other.code())?.to_639_1(),
    }
}
