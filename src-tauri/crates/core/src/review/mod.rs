//! Deciding on suggestions: page by page, tag by tag, or many at once.

mod automatic;
mod bulk;
mod by_tag;
mod card;
mod completion;
mod forecast;
mod marks;
mod order;
mod queue;
mod scope;
pub(crate) mod store;

pub(crate) use automatic::rank_afresh;
pub use bulk::{Bulk, Curve, Example, Totals};
pub use by_tag::{
    Candidate, Candidates, ExplainedPage, LikelyTag, TagDecision, decide_tag, explain,
};
pub use card::{Card, Summary, summaries};
pub use completion::{complete, complete_for};
pub use forecast::Forecast;
pub use marks::{MOST_OFFERS, Marks, Offer, offers};
pub use order::Order;
pub use queue::{Queue, Status, Turn};
pub use scope::Scope;
use tagloom_page::tag;

use crate::search::{self, Sort};
use crate::wording::count;
use crate::{Library, PageId, Result};

/// How many pages wait for review: those without tags, and those with only some.
pub fn backlog(library: &Library) -> Result<u32> {
    library.read(store::backlog)
}

/// Records the owner's marks on a page's card as one step, which takes the page out of the queue.
pub fn decide(library: &mut Library, page: PageId, marks: &Marks) -> Result<()> {
    let decision = marks.decision();
    library.change(&decision.label(), |writer| {
        decision.apply(writer, page)?;
        store::finish(writer, page)
    })
}

/// [`decide`] without a card: the page's unconfirmed tags count as ticked, unless `marks` rejects them.
pub fn confirm(library: &mut Library, page: PageId, mut marks: Marks) -> Result<()> {
    let rejected: Vec<_> = marks.rejected.iter().map(|name| tag::key(name.trim())).collect();
    let unconfirmed = summaries(library, &[page])?.into_iter().flat_map(|it| it.unconfirmed);
    let kept = unconfirmed.map(|it| it.tag).filter(|name| !rejected.contains(&tag::key(name)));
    marks.ticked = kept.chain(marks.ticked).collect();
    decide(library, page, &marks)
}

/// Puts the scope's reviewed pages back in the queue. Returns how many there were.
pub fn reopen(library: &mut Library, scope: &Scope) -> Result<usize> {
    let (_, reviewed) = library.read(|db| scope.pages(db))?;
    library.change(&format!("Put {} back in the queue", count(reviewed.len(), "page")), |writer| {
        store::reopen(writer, &reviewed)
    })
}

/// The pages that the search finds and that have had a tag rejected, newest first.
pub fn with_rejections(library: &Library, query: &str) -> Result<Vec<PageId>> {
    let rejected: foldhash::HashSet<_> =
        search::find(library, "is:rejected", Sort::Newest)?.into_iter().collect();
    let mut pages = search::find(library, query, Sort::Newest)?;
    pages.retain(|page| rejected.contains(page));
    Ok(pages)
}
