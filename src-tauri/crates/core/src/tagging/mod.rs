//! Putting tags on pages, and refusing them.

pub(crate) mod store;

use serde::{Deserialize, Serialize};
use tagloom_page::{Origin, Vocabulary, tag};
use ts_rs::TS;

use crate::library::Writer;
use crate::wording::{count, tag_list};
use crate::{Error, Library, PageId, Result, review};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct TagCount {
    pub name: String,
    pub pages: u32,
}

/// What the owner made of one page's suggestions.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
pub struct Decision {
    pub accepted: Vec<String>,
    pub typed: Vec<String>,
    pub rejected: Vec<String>,
}

impl Decision {
    /// Names the step in the undo history.
    pub fn label(&self) -> String {
        match ([&self.accepted[..], &self.typed[..]].concat(), &self.rejected) {
            (given, _) if !given.is_empty() => format!("Accept {}", tag_list(&given)),
            (_, rejected) if !rejected.is_empty() => format!("Reject {}", tag_list(rejected)),
            _ => "Leave a page as it is".to_owned(),
        }
    }

    pub(crate) fn apply(&self, writer: &Writer, page: PageId) -> Result<()> {
        store::refuse(writer, page, &self.rejected)?;
        store::give(writer, page, &self.accepted, Origin::Accepted)?;
        store::give(writer, page, &self.typed, Origin::Typed).map(drop)
    }
}

/// The tags in use outside the trash, commonest first.
pub fn counts(library: &Library) -> Result<Vec<TagCount>> {
    library.read(store::counts)
}

/// The library's aliases, rules and "never suggest" marks.
pub fn vocabulary(library: &Library) -> Result<Vocabulary> {
    library.read(store::vocabulary)
}

/// Records a decision as one step.
pub fn decide(library: &mut Library, page: PageId, decision: &Decision) -> Result<()> {
    library.change(&decision.label(), |writer| decision.apply(writer, page))
}

/// Gives each page the tags, lifting any rejection of them. Returns how many tags were new to their page.
/// Pages that are tagged together were not weighed one by one, so they stay in the review queue.
pub fn give(
    library: &mut Library,
    pages: &[PageId],
    tags: &[String],
    origin: Origin,
) -> Result<usize> {
    check_names(tags)?;
    library.change(&format!("Add {} to {}", tag_list(tags), count(pages.len(), "page")), |writer| {
        let give = |&page| {
            if pages.len() > 1 {
                review::store::keep_waiting(writer, page)?;
            }
            store::give(writer, page, tags, origin)
        };
        pages.iter().map(give).sum()
    })
}

/// These tags are never suggested for these pages again. A page that has one of them loses it.
pub fn reject(library: &mut Library, pages: &[PageId], tags: &[String]) -> Result<()> {
    check_names(tags)?;
    library.change(
        &format!("Reject {} for {}", tag_list(tags), count(pages.len(), "page")),
        |writer| pages.iter().try_for_each(|&page| store::refuse(writer, page, tags)),
    )
}

/// Takes the tags off those of the pages that have them, which rejects them there. Returns how many came off.
/// A tag that none of the pages has is refused, as it is probably mistyped.
pub fn untag(library: &mut Library, pages: &[PageId], tags: &[String]) -> Result<usize> {
    library.change(
        &format!("Take {} off {}", tag_list(tags), count(pages.len(), "page")),
        |writer| {
            let mut attached = Vec::new();
            for name in tags {
                let tag = store::find(writer, name)?;
                let holders = tag
                    .map(|tag| store::holders_among(writer, tag, pages))
                    .transpose()?
                    .unwrap_or_default();
                if holders.is_empty() {
                    let subject = if pages.len() == 1 {
                        "The page does not have"
                    } else {
                        "None of the pages has"
                    };
                    return Err(Error::not_found(format!("{subject} the tag “{name}”.")));
                }
                attached.extend(
                    tag.into_iter().flat_map(|tag| holders.iter().map(move |&page| (page, tag))),
                );
            }
            attached.sort_unstable();
            attached.dedup();
            attached.iter().try_for_each(|&(page, tag)| store::reject(writer, page, tag))?;
            Ok(attached.len())
        },
    )
}

/// Lets rejected tags be suggested for these pages again. Returns how many rejections were lifted.
pub fn lift_rejections(library: &mut Library, pages: &[PageId], tags: &[String]) -> Result<usize> {
    library.change(&format!("Lift the rejection of {}", tag_list(tags)), |writer| {
        let mut lifted = 0;
        for name in tags {
            if let Some(tag) = store::find(writer, name)? {
                lifted += pages
                    .iter()
                    .map(|&page| store::lift(writer, page, tag))
                    .sum::<Result<usize>>()?;
            }
        }
        Ok(lifted)
    })
}

pub(crate) fn check_names(tags: &[String]) -> Result<()> {
    if tags.iter().any(|name| tag::tidy(name).is_none()) {
        return Err(Error::invalid("A tag cannot be empty."));
    }
    Ok(())
}
