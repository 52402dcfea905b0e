//! What an export may show to others. Nothing is public unless its source said so.

use tagloom_formats::Audience;
use tagloom_page::{Page, address};
use tagloom_web::looks_intranet;

use super::ExportReport;

/// The page as `audience` may have it, if at all. What is held back is counted in `report`.
pub(super) fn screen(
    mut page: Page,
    audience: Audience,
    report: &mut ExportReport,
) -> Option<Page> {
    match audience {
        Audience::Owner => {}
        Audience::Public if is_confidential(&page) => {
            report.left_out += 1;
            return None;
        }
        Audience::Public => withhold_notes(&mut page, report),
        Audience::Service | Audience::Unknown if !page.shared || page.private => {}
        // Where the file may be the only copy, a page keeps its notes and loses its mark.
        Audience::Unknown if !page.notes.is_empty() => unshare(&mut page, report),
        Audience::Service | Audience::Unknown if is_confidential(&page) => {
            unshare(&mut page, report)
        }
        Audience::Service | Audience::Unknown => {
            report.shared += 1;
            page.highlights.clear();
            withhold_notes(&mut page, report);
        }
    }
    Some(page)
}

/// An address that does something when visited, such as a link to unsubscribe, is a credential too.
fn is_confidential(page: &Page) -> bool {
    page.private
        || page.intranet
        || page.from_tab
        || looks_intranet(&page.url)
        || address::web_url(&page.url).is_none_or(|url| address::risk(&url).is_some())
}

fn unshare(page: &mut Page, report: &mut ExportReport) {
    page.shared = false;
    report.unshared += 1;
}

fn withhold_notes(page: &mut Page, report: &mut ExportReport) {
    report.without_notes += usize::from(!(page.notes.is_empty() && page.highlights.is_empty()));
    page.notes.clear();
    page.highlights.clear();
}
