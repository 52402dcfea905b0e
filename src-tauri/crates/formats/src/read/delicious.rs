//! The JSON that Delicious exported in its last years.

use tagloom_page::Page;

use crate::error::Result;
use crate::output::Output;
use crate::syntax::fields::Fields;

pub fn item(item: &Fields, out: &mut Output) -> Result<Page> {
    Ok(Page {
        title: item.text("title"),
        description: item.text("description"),
        tags: item.list("tags", &[',']),
        added: out.date(&item.text("created")),
        private: item.unless_denied("private"),
        shared: item.answer("private") == Some(false),
        ..Page::at(item.text("url"))
    })
}
