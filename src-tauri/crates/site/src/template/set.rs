//! The templates that a build would use: the site's own, and those of its theme that they leave.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use itertools::Itertools;
use regex::Regex;

use super::code::{Code, Reference};
use super::printer::{self, Printer};
use crate::generator::Project;
use crate::patch;
use crate::site::relative;

const ENDINGS: [&str; 12] =
    ["html", "njk", "liquid", "astro", "ejs", "swig", "pug", "jade", "hbs", "webc", "jinja", "j2"];
/// Templates with a head that no page of the site's gets.
const OTHER_PAGES: [&str; 7] =
    ["404", "alias", "redirect", "shortcodes", "_shortcodes", "_markup", "compress"];

pub(super) struct Template {
    /// Without its ending, and the same for a theme's template and the one that overrides it.
    pub name: String,
    pub file: PathBuf,
    /// Where the site keeps, or would keep, its own version.
    pub own_file: PathBuf,
    pub text: String,
    pub code: Code,
}

#[derive(Default)]
pub(crate) struct Templates {
    pub(super) all: Vec<Template>,
    /// A theme that the site uses and that could not be found.
    pub missing_theme: Option<String>,
}

impl Template {
    pub fn is_own(&self) -> bool {
        self.file == self.own_file
    }

    pub fn is_page_head(&self) -> bool {
        self.code.head_end().is_some() && !self.name.split('/').any(|it| OTHER_PAGES.contains(&it))
    }

    /// A sentence, if the template has a tag of keywords.
    pub fn as_rival(&self, project: &Project) -> Option<String> {
        let what = match self.code.is_fixed(&self.code.keyword_tag()?) {
            true => "has a hard-coded list of keywords",
            false => "prints other keywords",
        };
        Some(format!("{} {what}.", relative(&self.file, &project.folder)))
    }
}

impl Templates {
    /// Adds those in `folder` that no earlier one overrides. `own` is where an override would go.
    pub fn add(&mut self, folder: &Path, own: &Path, prefix: &str) {
        let walk =
            WalkBuilder::new(folder).standard_filters(false).sort_by_file_name(Ord::cmp).build();
        for file in walk.flatten().map(|entry| entry.into_path()) {
            let is_template =
                file.extension().is_some_and(|it| ENDINGS.iter().any(|ending| it == *ending));
            let Some(inner) = file.strip_prefix(folder).ok().filter(|_| is_template) else {
                continue;
            };
            // Hugo has had two layouts for the same names.
            let name = relative(&Path::new(prefix).join(inner).with_extension(""), Path::new(""));
            let name = name.replace("_default/", "").replace("_partials/", "partials/");
            let text = patch::read(&file).ok().and_then(|bytes| String::from_utf8(bytes).ok());
            if let Some(text) = text.filter(|_| self.named(&name).is_none()) {
                let (own_file, code) = (own.join(inner), Code::of(&text));
                self.all.push(Template { name, own_file, file, code, text });
            }
        }
    }

    pub fn has_head(&self) -> bool {
        self.all.iter().any(Template::is_page_head)
    }

    pub fn first_head(&self, project: &Project) -> Option<String> {
        self.all.iter().find(|it| it.is_page_head()).map(|it| relative(&it.file, &project.folder))
    }

    pub fn rivals(&self, project: &Project) -> Vec<String> {
        self.all.iter().filter_map(|template| template.as_rival(project)).collect()
    }

    pub fn any_prints(&self, printer: &Printer) -> bool {
        self.all.iter().any(|template| self.prints(template, &printer.reads))
    }

    pub fn any_prints_variable(&self, variable: &str) -> bool {
        let reads = printer::reading([variable].into_iter());
        self.all.iter().any(|template| self.prints(template, &reads))
    }

    /// Whether the template has a tag of keywords that the page's own go into.
    pub(super) fn prints(&self, template: &Template, reads: &Regex) -> bool {
        let code = &template.code;
        code.keyword_tag().filter(|tag| !code.is_fixed(tag)).is_some_and(|tag| {
            let last = code.text().rfind("\"keywords\"").unwrap_or(0).max(tag.start);
            let end = crate::lines::end(code.text(), last).max(tag.end);
            let inner = code.references().filter(|it| tag.contains(&it.at));
            reads.is_match(&code.text()[..end])
                || inner.filter_map(|it| self.find(&it)).any(|it| reads.is_match(it.code.text()))
        })
    }

    pub(super) fn named(&self, name: &str) -> Option<&Template> {
        self.all.iter().find(|template| template.name == name)
    }

    pub(super) fn layout(&self, name: &str) -> Option<&Template> {
        self.find(&Reference { name, is_layout: true, sees_page: true, at: 0 })
    }

    pub(super) fn find(&self, reference: &Reference) -> Option<&Template> {
        let name = reference.name.trim_start_matches("./").trim_start_matches('/');
        let name =
            name.rsplit_once('.').filter(|it| ENDINGS.contains(&it.1)).map_or(name, |it| it.0);
        let folders = if reference.is_layout {
            ["_layouts/", "", "layouts/"]
        } else {
            ["partials/", "_includes/", ""]
        };
        folders.iter().find_map(|folder| self.named(&[folder, name].concat()))
    }

    /// `start`, then all that it reaches by the references that `follows` accepts, nearest first.
    pub(super) fn reach<'a>(
        &'a self,
        start: impl IntoIterator<Item = &'a Template>,
        follows: impl Fn(&Template, &Reference) -> bool,
    ) -> Vec<&'a Template> {
        let mut reached = start.into_iter().unique_by(|it| &it.name).collect_vec();
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            let references = from.code.references().filter(|it| follows(from, it));
            for to in references.filter_map(|it| self.find(&it)) {
                if !reached.iter().any(|it| std::ptr::eq(*it, to)) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached
    }
}
