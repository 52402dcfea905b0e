//! Puts questions to the model, the most useful first, and keeps its answers.

use foldhash::HashMap;
use itertools::Itertools;
use serde::Serialize;
use sha2::{Digest, Sha256};
use tagloom_page::Page;
use tagloom_page::tag::spelling_key;
use tagloom_predict::{Ask, Suggester, Suggestion};
use tagloom_services::chat::{ChatServer, Message};
use ts_rs::TS;

use super::answer::{Answer, tags_in};
use super::disclosure::{disclosed, is_public};
use super::prompt::{self, Question};
use super::{Advice, Connection, SiteAdvice, connection, store};
use crate::pages::{self, Detail};
use crate::suggest::{Engine, View};
use crate::{Error, ErrorCode, Library, PageId, Progress, Result};

/// So many of the owner's pages are asked about with their tags hidden, before any other.
const PROBES: usize = 48;
const VOCABULARY: usize = 400;
const SHORTLIST: usize = 12;
/// More of the suggester's tags are kept than shown, to know its odds for those that the model names.
const OWN: Ask = Ask { limit: 30, reasons: false };
const EXAMPLES: usize = 3;
const MOST_UNREADABLE_IN_A_ROW: usize = 5;

/// What a run would send.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ChatEstimate")]
pub struct Estimate {
    pub requests: usize,
    pub tokens: usize,
    /// Pages that must not leave this computer.
    pub withheld: usize,
    /// Pages past the cap, which wait for another run.
    pub postponed: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ChatOutcome")]
pub struct Asked {
    pub answers: usize,
    /// Why the run ended early, or lacks answers. The suggester's own tags stand.
    pub notice: Option<String>,
}

/// One question, ready to send.
struct Pending {
    page: Option<PageId>,
    is_of_site: bool,
    digest: i64,
    messages: [Message; 2],
    answer: Answer,
}

/// One run of questions: plan them, look at the estimate, send them.
pub struct Asker<'a> {
    connection: Connection,
    engine: &'a Engine,
    view: View,
    /// The commonest tags that the model may see, in order of name.
    vocabulary: Vec<String>,
    /// All that it may see, by spelling key.
    spellings: HashMap<String, String>,
    pending: Vec<Pending>,
    estimate: Estimate,
}

/// A request just as it would be sent, about one of the library's pages.
pub fn example_request(
    library: &Library,
    engine: &Engine,
    connection: &Connection,
) -> Result<Vec<Message>> {
    let mut asker = Asker::to(connection.clone(), library, engine)?;
    let pages = library.read(|db| store::unanswered(db, "", false, PROBES))?;
    asker.plan_pages(library, &pages, &Progress::default())?;
    asker.plan_probes(library)?;
    let page = Page { title: "Example".into(), ..Page::at("https://example.org/") };
    Ok(asker
        .pending
        .pop()
        .unwrap_or_else(|| asker.question(None, &page, &[], Vec::new()))
        .messages
        .into())
}

fn connected(library: &Library) -> Result<Connection> {
    connection(library)?.ok_or_else(|| {
        Error::invalid(
            "No chat model is connected. Connect one in Settings, or with `tagloom model connect`.",
        )
    })
}

impl<'a> Asker<'a> {
    /// Plans to ask about those of `pages` that have no answer yet, after any probes that are due.
    pub fn plan(
        library: &Library,
        engine: &'a Engine,
        pages: &[PageId],
        progress: &Progress,
    ) -> Result<Self> {
        let mut asker = Self::to(connected(library)?, library, engine)?;
        asker.plan_probes(library)?;
        asker.plan_pages(library, pages, progress)?;
        // With no tags to check by, answers are judged by their agreement, which takes as many.
        let known = library.read(|db| store::count(db, &asker.connection.model_id()))?;
        let missing = PROBES.saturating_sub(known + asker.pending.len());
        let more = library
            .read(|db| store::unanswered(db, &asker.connection.model_id(), false, missing))?;
        asker.plan_pages(
            library,
            &more.into_iter().filter(|page| !pages.contains(page)).collect_vec(),
            progress,
        )?;
        Ok(asker)
    }

    pub fn estimate(&self) -> Estimate {
        let tokens =
            self.pending.iter().map(|question| prompt::tokens_in(&question.messages)).sum();
        Estimate { requests: self.pending.len(), tokens, ..self.estimate }
    }

    /// Sends the planned questions. Each answer is kept as it comes, so a later run resumes.
    pub fn send(&mut self, library: &mut Library, progress: &Progress) -> Result<Asked> {
        let pending = std::mem::take(&mut self.pending);
        let (server, total) = (self.connection.server(progress)?, pending.len());
        let (mut answers, mut unreadable_in_a_row) = (0, 0);
        let mut trouble = None;
        for (done, question) in pending.into_iter().enumerate() {
            progress.report(
                &format!("Asking {}", self.connection.name),
                done as u64,
                total as u64,
            )?;
            match self.ask(library, &server, question) {
                Ok(true) => (answers, unreadable_in_a_row) = (answers + 1, 0),
                Ok(false) => {
                    trouble = Some("Some of its replies held no list of tags.".to_owned());
                    unreadable_in_a_row += 1;
                }
                Err(error) if error.code == ErrorCode::Cancelled => return Err(error),
                Err(error) => (trouble, unreadable_in_a_row) = (Some(error.message), usize::MAX),
            }
            if unreadable_in_a_row >= MOST_UNREADABLE_IN_A_ROW {
                break;
            }
        }
        let name = &self.connection.name;
        let notice = trouble.map(|why| {
            format!("{name} answered {answers} of {total} questions. {why} Tagloom's own suggestions stand for the rest.")
        });
        Ok(Asked { answers, notice })
    }

    /// Plans to ask about a site's pages, each given with the suggester's answer. The model is told
    /// of the site's `keywords`, the rarest first, and of nothing in the library.
    pub(crate) fn plan_site(
        library: &Library,
        engine: &'a Engine,
        keywords: Vec<String>,
        pages: &[(Page, Vec<Suggestion>)],
    ) -> Result<Self> {
        let mut asker = Self::knowing(keywords, connected(library)?, library, engine)?;
        for (page, own) in pages {
            if asker.is_due(library, None, page)? && asker.has_room() {
                asker.pending.push(Pending {
                    is_of_site: true,
                    ..asker.question(None, page, own, Vec::new())
                });
            }
        }
        Ok(asker)
    }

    /// What the model has said of these pages of a site.
    pub(crate) fn site_advice<'p>(
        &self,
        library: &Library,
        pages: impl Iterator<Item = &'p Page>,
    ) -> Result<SiteAdvice> {
        let model = self.connection.model_id();
        let answer =
            |page| library.read(|db| store::fresh_answer(db, &model, None, self.digest(page)));
        Ok(SiteAdvice { advice: Advice::load(library)?, answers: pages.map(answer).try_collect()? })
    }

    fn to(connection: Connection, library: &Library, engine: &'a Engine) -> Result<Self> {
        let (mut uses, is_local) = (HashMap::<String, usize>::default(), connection.is_local());
        pages::for_each(library, &pages::all(library)?, Detail::Listing, |saved| {
            if !saved.page.tags.is_empty() && (is_local || is_public(&saved.page)) {
                saved.page.tags.into_iter().for_each(|tag| *uses.entry(tag).or_default() += 1);
            }
            Ok(())
        })?;
        let rarest_first = uses
            .into_iter()
            .map(|(tag, uses)| (uses, tag))
            .sorted()
            .map(|(_, tag)| tag)
            .collect_vec();
        Self::knowing(rarest_first, connection, library, engine)
    }

    fn knowing(
        rarest_first: Vec<String>,
        connection: Connection,
        library: &Library,
        engine: &'a Engine,
    ) -> Result<Self> {
        Ok(Self {
            connection,
            engine,
            view: engine.view(library, &Progress::default())?,
            vocabulary: rarest_first.iter().rev().take(VOCABULARY).cloned().sorted().collect(),
            spellings: rarest_first.into_iter().map(|tag| (spelling_key(&tag), tag)).collect(),
            pending: Vec::new(),
            estimate: Estimate::default(),
        })
    }

    /// The suggester answers these without its adaptation, which has seen their tags.
    fn plan_probes(&mut self, library: &Library) -> Result<()> {
        let model = self.connection.model_id();
        let missing = PROBES - library.read(|db| store::checked(db, &model, PROBES))?.len();
        let mut probes = Vec::new();
        let candidates = library.read(|db| store::unanswered(db, &model, true, 20 * missing))?;
        pages::for_each(library, &candidates, Detail::Full, |saved| {
            if probes.len() < missing.min(self.connection.most_requests / 2)
                && self.may_see(&saved.page)
            {
                probes.extend(self.view.slot(saved.id).map(|slot| (slot, saved)));
            }
            Ok(())
        })?;
        let slots = probes.iter().map(|(slot, _)| *slot).collect_vec();
        let answers = self.engine.unadapted().suggest_as_untagged(self.view.corpus(), &slots, OWN);
        for ((_, saved), own) in probes.into_iter().zip(answers) {
            let page = Page { tags: Vec::new(), ..saved.page };
            self.pending.push(self.question(
                Some(saved.id),
                &page,
                &own,
                self.examples(library, saved.id)?,
            ));
        }
        Ok(())
    }

    /// First the pages on which the suggester is least sure.
    fn plan_pages(
        &mut self,
        library: &Library,
        pages: &[PageId],
        progress: &Progress,
    ) -> Result<()> {
        let (mut due, probes) =
            (Vec::new(), self.pending.iter().filter_map(|it| it.page).collect_vec());
        pages::for_each(library, pages, Detail::Full, |saved| {
            if !saved.trashed
                && !probes.contains(&saved.id)
                && self.is_due(library, Some(saved.id), &saved.page)?
            {
                due.push(saved.id);
            }
            Ok(())
        })?;
        let mut ranked = Vec::new();
        self.view.suggest_each(self.view.suggester(), &due, OWN, progress, |page, own| {
            let sureness: f32 = own.iter().take(5).filter_map(|it| it.confidence).sum();
            ranked.push((sureness, page, own));
            Ok(())
        })?;
        for (_, id, own) in ranked.into_iter().sorted_by(|a, b| a.0.total_cmp(&b.0)) {
            if self.has_room() {
                let page = pages::get(library, id)?.page;
                self.pending.push(self.question(
                    Some(id),
                    &page,
                    &own,
                    self.examples(library, id)?,
                ));
            }
        }
        Ok(())
    }

    fn may_see(&self, page: &Page) -> bool {
        self.connection.is_local() || is_public(page)
    }

    fn is_due(&mut self, library: &Library, id: Option<PageId>, page: &Page) -> Result<bool> {
        if !self.may_see(page) {
            self.estimate.withheld += 1;
            return Ok(false);
        }
        let (model, digest) = (self.connection.model_id(), self.digest(page));
        Ok(library.read(|db| store::fresh_answer(db, &model, id, digest))?.is_none())
    }

    fn has_room(&mut self) -> bool {
        let has_room = self.pending.len() < self.connection.most_requests;
        self.estimate.postponed += usize::from(!has_room);
        has_room
    }

    fn digest(&self, page: &Page) -> i64 {
        let Page { url, title, description, notes, text, .. } =
            disclosed(page, self.connection.is_local());
        let digest = Sha256::digest([url, title, description, notes, text].join("\n"));
        digest.iter().take(7).fold(0, |number, &byte| number << 8 | i64::from(byte))
    }

    fn examples(&self, library: &Library, page: PageId) -> Result<Vec<(String, Vec<String>)>> {
        let mut examples = Vec::new();
        pages::for_each(
            library,
            &self.view.related(page, 5 * EXAMPLES),
            Detail::Listing,
            |saved| {
                let tags = saved.page.judged_tags().cloned().collect_vec();
                if examples.len() < EXAMPLES && !tags.is_empty() && self.may_see(&saved.page) {
                    examples.push((disclosed(&saved.page, false).title, tags));
                }
                Ok(())
            },
        )?;
        Ok(examples)
    }

    fn question(
        &self,
        id: Option<PageId>,
        page: &Page,
        own: &[Suggestion],
        examples: Vec<(String, Vec<String>)>,
    ) -> Pending {
        let is_local = self.connection.is_local();
        let shown = disclosed(page, is_local);
        // Any other tag may have come from notes, or from a private page.
        let words =
            spelling_key(&[&*shown.url, &shown.title, &shown.description, &shown.text].concat());
        let may_name =
            |key: String| is_local || self.spellings.contains_key(&key) || words.contains(&key);
        let shortlist = own.iter().filter(|it| may_name(spelling_key(&it.tag))).take(SHORTLIST);
        let shortlist =
            shortlist.map(|it| (it.tag.as_str(), it.confidence.unwrap_or(0.0))).collect();
        let had = page.judged_tags().cloned().collect_vec();
        let messages = prompt::messages(
            &self.vocabulary,
            &Question { page: &shown, has: &had, shortlist, examples },
        );
        let own = own.iter().map(|it| (it.tag.clone(), it.score)).collect();
        Pending {
            page: id,
            is_of_site: false,
            digest: self.digest(page),
            messages,
            answer: Answer { named: Vec::new(), own, had },
        }
    }

    /// Asks about one page at once, after any probes, and blends the answer in without keeping it.
    pub fn advise_once(
        &mut self,
        library: &mut Library,
        id: Option<PageId>,
        page: &Page,
        own: &[Suggestion],
        progress: &Progress,
    ) -> Result<Vec<Suggestion>> {
        if !self.may_see(page) {
            return Err(Error::invalid(
                "This page is private, so it is not sent to another computer.",
            ));
        }
        if let Some(notice) = self.send(library, progress)?.notice {
            return Err(Error::failed(notice));
        }
        let mut question = self.question(id, page, own, Vec::new());
        self.complete(library, &self.connection.server(progress)?, &mut question)?;
        let advice = Advice::load(library)?;
        library.read(|db| {
            advice.blend_answer(
                db,
                &store::barred(db, id, true)?,
                &question.answer,
                own.to_vec(),
                own.len().max(SHORTLIST),
            )
        })
    }

    /// False if the reply held no answer.
    fn ask(
        &self,
        library: &mut Library,
        server: &ChatServer,
        mut question: Pending,
    ) -> Result<bool> {
        let is_answered = self.complete(library, server, &mut question)?;
        if is_answered {
            let Pending { page, digest, answer, .. } = question;
            library
                .cache(|db| store::keep(db, &self.connection.model_id(), page, digest, &answer))?;
        }
        Ok(is_answered)
    }

    /// Fills in the model's tags, and says whether its reply held a list of them.
    fn complete(
        &self,
        library: &Library,
        server: &ChatServer,
        question: &mut Pending,
    ) -> Result<bool> {
        let reply =
            server.complete(&self.connection.name, &question.messages, &prompt::answer_schema())?;
        let (Some(names), Answer { named, had, .. }) = (tags_in(&reply), &mut question.answer)
        else {
            return Ok(false);
        };
        for name in names {
            let tag = if question.is_of_site {
                self.known(&name).unwrap_or(name)
            } else {
                let known =
                    library.read(|db| store::tag_named(db, &name))?.or_else(|| self.known(&name));
                known.unwrap_or_else(|| Suggester::respell(self.view.corpus(), &name))
            };
            if !named.iter().chain(&*had).any(|it| spelling_key(it) == spelling_key(&tag)) {
                named.push(tag);
            }
        }
        Ok(true)
    }

    /// The owner's tag that differs only in separators or number.
    fn known(&self, name: &str) -> Option<String> {
        let key = spelling_key(name);
        // Short words such as `cs` and `css`, or `new` and `news`, are no pairs.
        let other_number =
            (key.len() > 4).then(|| key.strip_suffix('s').map_or(format!("{key}s"), String::from));
        let known = [Some(key), other_number]
            .into_iter()
            .flatten()
            .find_map(|key| self.spellings.get(&key));
        known.cloned()
    }
}
