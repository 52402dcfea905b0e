//! Recognises a domain that has lapsed, and now shows advertisements or is offered for sale.

use tagloom_html::Content;
use tagloom_page::address;
use tagloom_page::word_list::{WordList, letters};
use url::Url;

static MARKETS: WordList = WordList::new(
    "sedo.com sedoparking.com dan.com afternic.com hugedomains.com buydomains.com domainmarket.com \
    undeveloped.com bodis.com parkingcrew.net forsale.godaddy.com brandbucket.com",
);
/// How a sentence points at the domain that it stands on.
static SUBJECTS: WordList = WordList::new(
    "thisdomain thisdomainname thiswebsite thissite thiswebpage thispremiumdomain diesedomain \
    cedomaine cenomdedomaine estedominio estedomínio questodominio dezedomeinnaam ditdomein \
    этотдомен このドメイン 该域名 此域名",
);
/// These may as well start a story about some other domain, so they count only in a sentence that
/// says no more. A name such as `example.org` is read as the last of them.
static VAGUE_SUBJECTS: WordList = WordList::new(
    "thedomain thedomainname diedomain ledomaine eldominio ildominio домен 域名 domain",
);
static NEWS: WordList = WordList::new(
    "isforsale maybeforsale mightbeforsale isavailableforsale isavailableforpurchase isnowforsale \
    hasexpired isexpired registrationhasexpired isparked hasbeenparked iscurrentlyparked \
    stehtzumverkauf kannerworbenwerden stehtmöglicherweisezumverkauf estàvendre estenvente \
    estáenventa estáàventa estáàvenda èinvendita istekoop продается продаётся は販売 は売り出し \
    正在出售 出售 可以转让",
);
static OFFERS: WordList = WordList::new(
    "buythisdomain getthisdomain purchasethisdomain inquireaboutthisdomain domainforsale \
    domainnameforsale parkeddomain diesedomainkaufen achetercedomaine comprarestedominio купитьдомен",
);

/// A parked page says so at once. A page that comes to it later is about the matter.
const OPENING_BYTES: usize = 1_500;

pub(crate) fn is_parked(content: &Content, asked: &Url, reached: &Url) -> bool {
    let [asked, reached] = [asked, reached].map(|url| address::host(url.as_str()));
    let (asked, reached) = (asked.unwrap_or_default(), reached.unwrap_or_default());
    if MARKETS.has(&reached) {
        return !MARKETS.has(&asked);
    }
    let opening = &content.text[..content.text.floor_char_boundary(OPENING_BYTES)];
    [&content.title, opening].into_iter().flat_map(sentences).any(|it| says_parked(&it))
}

/// Their letters only. One that opens with a quotation mark is someone else's, and is left out.
fn sentences(text: &str) -> impl Iterator<Item = String> {
    let pieces = text.split(['\n', '!', '?', '|', '–', '—', '。', '！']);
    let pieces = pieces.flat_map(|it| it.split(". ")).flat_map(|it| it.split(" - "));
    pieces.filter(|it| it.trim_start().starts_with(char::is_alphanumeric)).map(|sentence| {
        sentence
            .split(' ')
            .map(|it| if is_name(it) { "domain".into() } else { letters(it) })
            .collect()
    })
}

fn is_name(word: &str) -> bool {
    let ending = word.trim_end_matches('.').rsplit_once('.').map_or("", |(_, ending)| ending);
    word.is_ascii() && ending.len() >= 2 && ending.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn says_parked(sentence: &str) -> bool {
    let after = |subject| {
        let rest = sentence.strip_prefix(subject)?;
        Some(rest.strip_prefix("domain").unwrap_or(rest))
    };
    OFFERS.has(sentence)
        || SUBJECTS.any(|it| after(it).is_some_and(|rest| NEWS.any(|news| rest.starts_with(news))))
        || VAGUE_SUBJECTS.any(|it| after(it).is_some_and(|rest| NEWS.has(rest)))
}
