//! What an answer does to what the library knows of a page. It does no I/O and reads no clock.

use foldhash::HashSet;
use tagloom_html::Content;
use tagloom_page::{Page, title};
use tagloom_web::{Body, Failure, Fetched, Validators};
use url::{Position, Url};

use super::State;
use crate::pages::{self, Arrival, Field, is_teaser};

/// A site's name must be missing for this long before its pages count as dead: about a day.
const NAMELESS_SECONDS: i64 = 20 * 3600;
/// A text shorter than this may be a notice that stands in for the page.
const NOTICE_BYTES: usize = 1_500;
/// A text with this many different long words is an article, whose loss would matter.
const ARTICLE_WORDS: usize = 100;
const LONG_WORD_BYTES: usize = 5;

/// A row of `fetches`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub state: State,
    pub moved_to: String,
    pub reason: String,
    pub checked: Option<i64>,
    pub nameless_since: Option<i64>,
    pub validators: Validators,
}

impl Record {
    pub fn of_answer(asked: &Url, fetched: &Fetched, now: i64) -> Self {
        let is_elsewhere = destination(&fetched.url) != destination(asked);
        let mut moved_to = fetched.url.clone();
        moved_to.set_fragment(asked.fragment());
        Self {
            state: if is_elsewhere && fetched.moved { State::Moved } else { State::Fetched },
            moved_to: if is_elsewhere { moved_to.into() } else { String::new() },
            reason: match &fetched.body {
                Body::Unread(why) => why.to_string(),
                _ => String::new(),
            },
            checked: Some(now),
            nameless_since: None,
            validators: fetched.validators.clone(),
        }
    }

    /// `is_online`: other sites on the same network have just answered.
    pub fn after_failure(self, failure: &Failure, is_online: bool, now: i64) -> Self {
        let is_nameless = *failure == Failure::NameNotFound && is_online;
        let nameless_since = match failure {
            Failure::NameNotFound => self.nameless_since.or(is_nameless.then_some(now)),
            _ => None,
        };
        let says_nothing_of_page = failure.may_be_outage() && !is_online
            || matches!(failure, Failure::Private { .. } | Failure::Local(_));
        let state = match (self.state, failure) {
            (_, Failure::Gone(_)) => State::Dead,
            _ if is_nameless && nameless_since <= Some(now - NAMELESS_SECONDS) => State::Dead,
            (State::Dead, _) => return Self { checked: Some(now), ..self },
            (State::Fetched | State::Moved, _) if says_nothing_of_page => self.state,
            _ => State::Failed,
        };
        Self { state, reason: failure.to_string(), checked: Some(now), nameless_since, ..self }
    }

    /// Whether `fetched` is more likely a portal, a wall or an empty shell than the page whose text
    /// this record's address gave before.
    pub fn is_stand_in(&self, old_text: &str, fetched: &Fetched) -> bool {
        let Body::Page(content) = &fetched.body else { return false };
        let before = Url::parse(&self.validators.url);
        let is_diverted = !fetched.moved && before.is_ok_and(|it| it.host() != fetched.url.host());
        is_teaser(&content.text, old_text)
            || is_diverted && content.text.len() < NOTICE_BYTES
            || is_cut_short(&content.text, old_text)
            || fetched.url.path() != "/" && is_unrelated(&content.text, old_text)
    }
}

/// Whether `text` is mostly the opening of `article` and lacks the rest, as behind a paywall.
fn is_cut_short(text: &str, article: &str) -> bool {
    let shared = text.bytes().zip(article.bytes()).take_while(|(new, old)| new == old).count();
    article.len() > NOTICE_BYTES && text.len() * 4 < article.len() * 3 && shared * 2 > text.len()
}

/// Whether `text` has hardly a word of `article`, as when a lapsed domain has found another owner.
fn is_unrelated(text: &str, article: &str) -> bool {
    fn words(text: &str) -> HashSet<&str> {
        text.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() >= LONG_WORD_BYTES).collect()
    }
    let old = words(article);
    old.len() >= ARTICLE_WORDS && old.intersection(&words(text)).count() * 10 < old.len()
}

/// What a server sees of an address.
fn destination(url: &Url) -> (&str, &str) {
    (url.scheme(), &url[Position::BeforeHost..Position::AfterQuery])
}

/// Adds what a page's answer says to what is known of it.
pub(super) fn absorb(page: &mut Page, content: Content) {
    let Content { title, site_name, description, language, text, links, keywords, .. } = content;
    // Only the page itself can tell that its saved title is just what the site calls itself.
    if title::is_site_name(&page.title, &site_name, &page.url)
        && !title::is_placeholder(&title, &page.url)
        && !Field::Title.is_edited(page)
    {
        page.title.clear();
    }
    let answer = Page { title, description, language, text, links, keywords, ..Page::default() };
    pages::combine(page, &answer, Arrival::Fetch);
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 86_400;

    fn fetched() -> Record {
        Record { state: State::Fetched, ..Record::default() }
    }

    #[test]
    fn a_missing_name_is_dead_only_on_a_second_day_on_which_other_sites_answer() {
        let nameless = |record: Record, is_online, day| {
            record.after_failure(&Failure::NameNotFound, is_online, day * DAY)
        };
        let first = nameless(fetched(), true, 1);
        assert_eq!(first.state, State::Failed);
        assert_eq!(nameless(first.clone(), true, 1).state, State::Failed);
        assert_eq!(nameless(first.clone(), false, 2).state, State::Failed);
        assert_eq!(nameless(first.clone(), true, 2).state, State::Dead);

        let found_again = first.after_failure(&Failure::TimedOut, true, DAY);
        assert_eq!(nameless(found_again, true, 2).state, State::Failed);
        let offline = nameless(nameless(fetched(), false, 1), false, 9);
        assert_eq!(offline.state, State::Fetched);
        assert_eq!(nameless(offline, true, 10).state, State::Failed);
    }

    #[test]
    fn a_dead_link_stays_dead_until_it_gives_a_page() {
        let dead = fetched().after_failure(&Failure::Gone(404), false, 1);
        let later = dead.clone().after_failure(&Failure::ServerError(500), true, 2);
        assert_eq!((later.state, later.reason), (State::Dead, dead.reason));
    }
}
