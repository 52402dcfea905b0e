//! Chooses the template to change, and changes it so that a page gains its tag and nothing else.

use std::path::Path;

use itertools::Itertools;

use super::set::Template;
use super::{Gap, NewText, Printer, Templates};
use crate::generator::Project;
use crate::site::relative;
use crate::{lines, pattern};

impl Templates {
    /// Follows `layouts`, or else every template, to the heads that the pages get.
    ///
    /// `printer_for` knows each file's language, and must answer for a file with no ending.
    pub fn gap(
        &self,
        project: &Project,
        layouts: Option<&[&str]>,
        printer_for: &dyn Fn(&Path) -> Option<Printer>,
    ) -> Option<Gap> {
        let usual = printer_for(Path::new(""))?;
        let start = match layouts {
            Some(names) => names.iter().filter_map(|name| self.layout(name)).collect_vec(),
            None => self.all.iter().collect(),
        };
        let used = self.reach(start, |_, _| true);
        let heads = used.iter().copied().filter(|it| it.is_page_head()).collect_vec();
        let prints = |template: &&Template| self.prints(template, &usual.reads);
        let parts = |head| self.reach([head], |_, _| true);
        let silent = heads.iter().filter(|head| !parts(**head).iter().any(prints)).collect_vec();
        // A tag in no head's own parts is in a block that a head takes, or in a part beside it.
        let known = self.reach(heads.iter().copied(), |_, _| true);
        let others = if heads.is_empty() { self.all.iter().collect() } else { used };
        let is_loose = |template: &&Template| !known.iter().any(|it| it.name == template.name);
        if others.into_iter().filter(is_loose).any(|it| prints(&it))
            || !heads.is_empty() && silent.is_empty()
        {
            return None;
        }
        let Some(first) = silent.first() else { return Some(self.unseen_gap(&usual)) };
        let line = printer_for(&first.file).unwrap_or_else(|| usual.clone()).line();
        let place = format!("the head of {}", relative(&first.own_file, &project.folder));
        let mut gap = Gap::new(line, place);
        let rivals =
            silent.iter().flat_map(|head| parts(**head)).filter_map(|it| it.as_rival(project));
        gap.rivals = rivals.unique().collect();
        let edits: Option<Vec<_>> = silent.iter().map(|head| self.fix(head, printer_for)).collect();
        gap.edits = edits.into_iter().flatten().unique_by(|edit| edit.file.clone()).collect();
        Some(gap)
    }

    /// No head is in sight. The site may still have a part that its theme takes into the head.
    fn unseen_gap(&self, printer: &Printer) -> Gap {
        let gap = Gap::new(printer.line(), "the head of the pages' layout".into());
        let Some(theme) = &self.missing_theme else {
            return Gap { doubt: Some("no layout with a head was found".into()), ..gap };
        };
        let is_hook = |it: &&Template| {
            is_head_part(it)
                && ["custom", "extend", "extra"].iter().any(|word| it.name.contains(word))
        };
        let edits = self.all.iter().find(is_hook).map(|hook| appended(hook, printer));
        Gap { edits: edits.into_iter().collect(), ..gap.in_missing_theme(theme) }
    }

    fn fix(
        &self,
        head: &Template,
        printer_for: &dyn Fn(&Path) -> Option<Printer>,
    ) -> Option<NewText> {
        let end = head.code.head_end()?;
        let parts = self.reach([head], |from, reference| {
            reference.sees_page
                && from.code.condition_around(reference.at).is_none()
                && (from.name != head.name || reference.at < end)
        });
        if let Some((rival, span)) =
            parts.iter().find_map(|it| Some((it, it.code.keyword_statement()?)))
        {
            let old = &rival.text[span.clone()];
            let new = trimming(
                &printer_for(&rival.file)?.or_else(old),
                trims_before(old),
                trims_after(old),
            );
            return Some(own_version(rival, lines::replace(&rival.text, span, &new)));
        }
        // A part that is the site's already, or empty, spares it a copy of the theme's head.
        let is_hook =
            |it: &&&Template| is_head_part(it) && (it.is_own() || it.code.text().trim().is_empty());
        if let Some(hook) = parts[1..].iter().find(is_hook).filter(|_| !head.is_own()) {
            return Some(appended(hook, &printer_for(&hook.file)?));
        }
        let printer =
            printer_for(&head.file).filter(|_| head.code.condition_around(end).is_none())?;
        Some(own_version(head, inserted(&head.text, end, &printer)))
    }

    /// The Jinja template `file`, which extends `parent`, with the line in its block `name`.
    pub fn with_block(
        &self,
        file: &Path,
        parent: &str,
        name: &str,
        printer: &Printer,
    ) -> Option<NewText> {
        let block =
            format!("{{% block {name} %}}{{{{ super() }}}}{}{{% endblock %}}", printer.line());
        let Some(template) = self.all.iter().find(|template| template.file == file) else {
            let text = format!("{{% extends \"{parent}\" %}}\n{block}\n");
            return (!file.exists()).then(|| NewText { file: file.to_owned(), text });
        };
        let (text, code) = (&template.text, template.code.text());
        let opening = pattern(&format!(r"\{{%-?\s*block\s+{name}\s*-?%\}}")).find(code);
        let text = match opening {
            _ if !code.contains("extends") => return None,
            Some(opening) => inserted(text, opening.end(), printer),
            None => lines::append(text, &[&block]),
        };
        Some(own_version(template, text))
    }
}

fn is_head_part(template: &Template) -> bool {
    template.name.split(['/', '-', '_']).any(|word| word == "head")
}

fn own_version(template: &Template, text: String) -> NewText {
    NewText { file: template.own_file.clone(), text }
}

fn appended(template: &Template, printer: &Printer) -> NewText {
    own_version(template, inserted(&template.text, template.text.len(), printer))
}

/// Puts the line below what precedes `at`. It trims the space that it brings, so none is printed.
fn inserted(text: &str, at: usize, printer: &Printer) -> String {
    let before = text[..at].trim_end();
    if before.is_empty() {
        return lines::insert(text, 0, &printer.line());
    }
    let line = trimming(&printer.line(), true, trims_after(before));
    let (end, line_break) = (before.len(), lines::line_break(text, before.len()));
    lines::insert(text, end, &[line_break, lines::indent(text, end), &line].concat())
}

fn trims_before(code: &str) -> bool {
    code.starts_with("{{-") || code.starts_with("{%-")
}

fn trims_after(code: &str) -> bool {
    code.ends_with("-}}") || code.ends_with("-%}") || code.ends_with("-#}")
}

/// `code`, which starts and ends with a statement, made to trim the white space around it.
fn trimming(code: &str, before: bool, after: bool) -> String {
    let (open, rest) = code.split_at(2);
    let (inner, close) = rest.split_at(rest.len() - 2);
    let dash = |is_wanted| if is_wanted { "-" } else { "" };
    [open, dash(before), inner, dash(after), close].concat()
}
