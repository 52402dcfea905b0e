//! A chat model's second opinion on a site's keywords.

use itertools::Itertools;
use tagloom_page::{Page, address};
use tagloom_predict::Ask;

use super::OpenSite;
use crate::chat::Asker;
use crate::suggest::Engine;
use crate::{Library, Progress, Result};

/// Stands for the address of a site whose pages are files.
const SOME_SITE: &str = "https://example.org";
const OWN: Ask = Ask { limit: 30, reasons: false };

impl OpenSite {
    /// Has `send` put its questions to the model. From then on, the answers count in suggestions.
    pub fn consult(
        &mut self,
        library: &mut Library,
        engine: &Engine,
        progress: &Progress,
        send: impl FnOnce(&mut Library, &mut Asker) -> Result<()>,
    ) -> Result<()> {
        let pages = self.site.files.iter().map(|file| {
            let url = address::web_url(&file.path)
                .map_or(format!("{SOME_SITE}/{}", file.path), String::from);
            Page { url, ..self.verdicts.page(file) }
        });
        let own = self.adviser.suggest(&(0..self.site.files.len()).collect_vec(), OWN, progress)?;
        let pages = pages.zip(own).collect_vec();
        let uses = pages.iter().flat_map(|(page, _)| page.judged_tags()).counts();
        let keywords = uses.into_iter().map(|(keyword, uses)| (uses, keyword.clone())).sorted();
        let mut asker =
            Asker::plan_site(library, engine, keywords.map(|it| it.1).collect(), &pages)?;
        send(library, &mut asker)?;
        self.advice = asker.site_advice(library, pages.iter().map(|(page, _)| page))?;
        Ok(())
    }
}
