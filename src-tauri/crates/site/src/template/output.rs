//! What the last build says of templates that cannot be read.

use std::collections::HashSet;

use ignore::WalkBuilder;

use crate::document::Kind;
use crate::generator::Project;
use crate::html::Head;
use crate::{SiteFile, patch};

/// Enough to meet a page with keywords, among the lists and tag pages.
const MOST_READ: usize = 200;

/// Whether a built page has just the keywords of one of `pages`.
pub(crate) fn output_shows(project: &Project, pages: &[&SiteFile]) -> bool {
    let lists: HashSet<_> =
        pages.iter().map(|page| &page.keywords).filter(|it| !it.is_empty()).collect();
    let walk = WalkBuilder::new(&project.output)
        .standard_filters(false)
        .sort_by_file_name(Ord::cmp)
        .build();
    let built = walk.flatten().filter(|entry| Kind::of(entry.path()) == Some(Kind::Html));
    let mut built = built.take(MOST_READ).filter_map(|entry| patch::read(entry.path()).ok());
    !lists.is_empty()
        && built.any(|bytes| {
            let html = tagloom_html::decode_html(&bytes, None);
            Head::read(&html, 0, false).is_ok_and(|head| lists.contains(&head.keywords()))
        })
}
