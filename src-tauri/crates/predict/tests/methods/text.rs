//! What a word is.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tagloom_page::Page;
use tagloom_predict::text::{self, Language};
use tagloom_predict::{Ask, Corpus, Predictor, Slot, Suggester};

const LANGUAGES: [&str; 13] =
    ["en", "fr", "de", "es", "pt", "it", "nl", "sv", "da", "no", "fi", "hu", "ro"];

fn folded(text: &str) -> String {
    text::words(text).into_iter().map(text::fold).collect::<Vec<_>>().join(" ")
}

fn stems(text: &str) -> String {
    text::stems(text, Language::default()).join(" ")
}

#[test]
fn names_of_languages_keep_their_signs() {
    assert_eq!(folded("C++, C# and (.NET) on .net."), "c++ c# and .net on .net");
    assert_eq!(
        folded("ASP.NET php.net so...net a+b .network"),
        "asp net php net so net a b network"
    );
    assert_eq!(folded("入門.NET"), "入門 .net");
}

#[test]
fn case_accents_and_width_fold_away() {
    assert_eq!(
        folded("Crème BRU\u{302}LÉE, Straße—Łódź ＣＳＳ3"),
        "creme brulee strasse lodz css3"
    );
}

#[test]
fn unknown_chinese_words_stay_whole() {
    assert_eq!(stems("柴窑烧制入门"), "柴窑 烧制 入门");
    assert_eq!(stems("自然的釉色"), "自然 釉色");
}

#[test]
fn korean_nouns_lose_their_particles_and_nothing_else() {
    assert_eq!(
        stems("가마의 온도가 중요합니다. 가마에서 유약을 Python으로"),
        "가마 온도 중요 가마 유약 python"
    );
    let nouns = "고양이 민주주의 전문가 디스플레이 마을 사과 제주도 검색결과";
    assert_eq!(stems(nouns), nouns);
    assert_eq!(stems("고양이를 마을에"), "고양이 마을");
}

#[test]
fn greek_verbs_are_stemmed() {
    assert_eq!(stems("ανεύρετε").split(' ').count(), 1);
    assert_eq!(stems("δρόμος"), stems("δρόμους"));
}

/// Greek has the most intricate stemmer, and its rules turn on a word's last few letters.
#[test]
fn no_greek_word_crashes_the_stemmer() {
    let endings =
        "ετε ατε ουμε αμε ανε ηκα ηκε ισμος αγε ησου ματα εις ιστος αρακι ιδια ισκος ονταν ω";
    let letters: Vec<char> = ('α'..='ω').collect();
    for stem in letters.iter().flat_map(|a| letters.iter().map(move |b| format!("{a}{b}"))) {
        for (start, ending) in ["", "ανε", "συ"].into_iter().cycle().zip(endings.split(' ')) {
            assert!(!Language::default().stem(&format!("{start}{stem}{ending}")).is_empty());
        }
    }
}

#[test]
fn an_address_that_many_pages_share_links_none_of_them() {
    let neighbours = |count: usize| {
        let front = "https://blog.example/".to_owned();
        let post = |number| Page {
            moved_to: front.clone(),
            links: vec![front.clone()],
            ..Page::at(format!("https://blog.example/{number}"))
        };
        Corpus::new((0..count).map(post).collect()).neighbours(Slot::new(0)).len()
    };
    assert_eq!((neighbours(5), neighbours(100)), (4, 0));
}

/// Words of each script that has a stemmer or a rule of its own, and of any other.
fn any_text() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        "[a-zà-ÿșțőű'’]{1,14}",
        "[ά-ώ]{0,6}(ετε|ατε|ουμε|ηκα|ισμος|αγε|ησου|ματα|εις|ω)?",
        "[а-яё]{1,14}",
        "[\u{621}-\u{652}]{1,12}",
        "[\u{b82}-\u{bcd}]{1,12}",
        "[가-힣\u{1100}-\u{11ff}]{0,4}(은|를|에서|으로)?",
        "[一-龥ぁ-ヿ]{1,50}",
        "[\u{e01}-\u{e5b}\u{1000}-\u{109f}\u{1780}-\u{17d3}]{1,20}",
        "\\PC{1,8}",
        any::<char>().prop_map(String::from),
    ];
    prop::collection::vec((word, "[ .+#]?"), 1..40)
        .prop_map(|words| words.into_iter().flat_map(|(word, gap)| [word, gap]).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_in_any_script_crashes_analysis(title in any_text(), language in 0..LANGUAGES.len()) {
        let in_runs: String = text::runs(&title).map(|place| &title[place]).collect();
        prop_assert_eq!(text::words(&title).concat(), in_runs);
        let page = Page { title, language: LANGUAGES[language].into(), ..Page::at("https://example.org/") };
        let corpus = Corpus::new(vec![page]);
        Suggester::default().suggest(&corpus, Slot::new(0), Ask::with_reasons(5));
    }

    #[test]
    fn invisible_marks_change_no_word(marks in prop::collection::vec((0..60_usize, "[\u{ad}\u{200b}-\u{200f}\u{2060}\u{feff}]"), 1..8)) {
        let clean = "Donaudampfschiff café 柴窑烧制入门 가마에서 プログラミング ภาษาไทย";
        let mut untidy: Vec<_> = clean.chars().map(String::from).collect();
        for (at, mark) in marks {
            untidy.insert(at.min(untidy.len()), mark);
        }
        prop_assert_eq!(folded(&untidy.concat()), folded(clean));
    }
}
