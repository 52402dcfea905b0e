//! A site's robots.txt, as RFC 9309 has crawlers read it.

use std::time::Duration;

use robotstxt::{DefaultMatcher, RobotsParseHandler};
use url::Url;

use crate::{Body, Failure, Fetched};

const AGENT: &str = "Tagloom";
/// The least that the RFC has a crawler read.
const MAX_BYTES: usize = 512_000;

pub(crate) struct Robots(String);

impl Robots {
    /// A missing file allows everything. One that cannot be had allows nothing, and is an error.
    pub fn from_answer(answer: Result<Fetched, Failure>) -> Result<Self, Failure> {
        match answer {
            Ok(Fetched { body: Body::Text(mut text), .. }) => {
                text.truncate(text.floor_char_boundary(MAX_BYTES));
                Ok(Self(normalised(text.trim_start_matches('\u{feff}'))))
            }
            Ok(_) | Err(Failure::Gone(_) | Failure::Refused(_) | Failure::SignIn) => {
                Ok(Self(String::new()))
            }
            Err(failure) => Err(failure),
        }
    }

    pub fn allows(&self, url: &Url) -> bool {
        DefaultMatcher::default().one_agent_allowed_by_robots(
            &self.0,
            AGENT,
            &normalised(url.as_str()),
        )
    }

    /// The `Crawl-delay` for Tagloom, or else for all robots. It is a custom, not in the RFC.
    pub fn delay(&self) -> Duration {
        let mut delays = Delays::default();
        robotstxt::parse_robotstxt(&self.0, &mut delays);
        delays.ours.or(delays.everyones).unwrap_or_default()
    }
}

/// Spells alike what the RFC compares as equal: `%62` is `b`, and `%2f` is `%2F` but not `/`.
fn normalised(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut normal = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let digits = piece.get(..2).filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) if byte.is_ascii_alphanumeric() || b"-._~".contains(&byte) => {
                normal += &format!("{}{}", char::from(byte), &piece[2..]);
            }
            Some(byte) => normal += &format!("%{byte:02X}{}", &piece[2..]),
            None => normal += &format!("%{piece}"),
        }
    }
    normal
}

#[derive(Default)]
struct Delays {
    /// The agents that the present group of rules is for.
    agents: Vec<String>,
    in_rules: bool,
    ours: Option<Duration>,
    everyones: Option<Duration>,
}

impl RobotsParseHandler for Delays {
    fn handle_user_agent(&mut self, _: u32, agent: &str) {
        if std::mem::take(&mut self.in_rules) {
            self.agents.clear();
        }
        self.agents.push(agent.to_owned());
    }

    fn handle_unknown_action(&mut self, _: u32, action: &str, value: &str) {
        if !action.eq_ignore_ascii_case("crawl-delay") {
            return;
        }
        self.in_rules = true;
        let delay =
            value.parse().ok().and_then(|seconds| Duration::try_from_secs_f32(seconds).ok());
        if self.agents.iter().any(|agent| agent.eq_ignore_ascii_case(AGENT)) {
            self.ours = delay;
        } else if self.agents.iter().any(|agent| agent == "*") {
            self.everyones = delay;
        }
    }

    fn handle_allow(&mut self, _: u32, _: &str) {
        self.in_rules = true;
    }

    fn handle_disallow(&mut self, _: u32, _: &str) {
        self.in_rules = true;
    }

    fn handle_robots_start(&mut self) {}
    fn handle_robots_end(&mut self) {}
    fn handle_sitemap(&mut self, _: u32, _: &str) {}
}
