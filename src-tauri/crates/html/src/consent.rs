//! The words by which a site asks for consent to cookies, in the languages where the law has it ask.

const COOKIES: [&str; 6] = ["cookie", "куки", "クッキー", "쿠키", "çerez", "eväste"];
/// What a notice says and a recipe does not.
#[rustfmt::skip]
const NOTICE_PHRASES: &[&str] = &[
    "consent", "privacy", "we use cookies", "uses cookies", "use of cookies", "cookie policy",
    "cookie settings", "you agree", "accept all", "accept cookies", "our partners", "personalised",
    "personalized", "tracking", "your data", "datenschutz", "einwillig", "zustimm", "akzeptier",
    "verwenden cookies", "verwendet cookies", "nutzt cookies", "confidentialité", "utilisons des",
    "utilise des cookies", "accepte", "privacidad", "utilizamos cookies", "usamos cookies",
    "utiliza cookies", "acepta", "aceita", "consenso", "accett", "utilizza", "toestemming", "akkoord",
    "gebruikt cookies", "gebruiken cookies", "samtyck", "samtykke", "prywatno", "plików cookie",
    "pliki cookie", "souhlas", "соглас", "файлы cookie", "同意", "プライバシー", "隐私", "동의",
];
/// Words of the button that gives consent.
#[rustfmt::skip]
const ACCEPTS: &[&str] = &[
    "accept", "agree", "allow all", "allow cookies", "got it", "akzeptieren", "zustimmen", "annehmen",
    "einverstanden", "acept", "aceit", "accett", "akkoord", "godkänn", "akceptuj", "zgadzam",
    "souhlas", "hyväksy", "kabul", "принять", "соглас", "同意", "接受", "동의",
];
const MAX_LABEL_BYTES: usize = 60;

/// Which signs of a request for consent some text shows.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    names_cookies: bool,
    is_legal: bool,
}

impl Signs {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        Self { names_cookies: says(&COOKIES), is_legal: says(NOTICE_PHRASES) }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            names_cookies: self.names_cookies || other.names_cookies,
            is_legal: self.is_legal || other.is_legal,
        }
    }

    pub fn is_notice(self) -> bool {
        self.names_cookies && self.is_legal
    }
}

/// Whether a text is mostly a request for consent, and not a page that has one somewhere.
pub fn is_consent_notice(text: &str) -> bool {
    let (mut signs, mut bytes) = (Signs::default(), 0);
    for line in text.lines() {
        let found = Signs::of(line);
        signs = signs.and(found);
        bytes += if found.names_cookies || found.is_legal { line.len() } else { 0 };
    }
    signs.is_notice() && bytes * 5 > text.len() * 2
}

pub fn is_accept_label(label: &str) -> bool {
    let label = Some(label.trim()).filter(|label| label.len() <= MAX_LABEL_BYTES);
    label.map(str::to_lowercase).is_some_and(|label| ACCEPTS.iter().any(|it| label.contains(it)))
}
