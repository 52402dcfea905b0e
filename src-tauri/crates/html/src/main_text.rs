//! Tells a page's main text from what surrounds it.
//!
//! What calls itself a menu, banner or footer goes first. Of the rest, the main text is the
//! innermost box that holds nearly all the prose, which is the text outside links.

use super::append_words;
use super::consent::Signs;
use super::outline::Outline;
use super::role::{Role, Shape};

/// With less text than this, a page's comments or lists of links are what it has to say.
const SCANT_BYTES: usize = 100;
/// More prose than this beside a box is taken for part of the text.
const FRAME_BYTES: usize = 1_000;
const MIN_MENU_LINKS: usize = 3;

#[derive(Default)]
pub struct MainText<'a> {
    pub text: String,
    pub heading: String,
    pub links: Vec<&'a str>,
}

/// How much an element holds, its descendants included.
#[derive(Clone, Copy, Default)]
struct Weight {
    prose: usize,
    linked: usize,
    links: usize,
    has_headline: bool,
    has_main: bool,
}

pub fn find(outline: &Outline) -> MainText<'_> {
    let strict = select(outline, false);
    if strict.text.len() >= SCANT_BYTES {
        return strict;
    }
    let lenient = select(outline, true);
    if lenient.text.len() >= 4 * SCANT_BYTES || strict.text.is_empty() { lenient } else { strict }
}

fn select(outline: &Outline, lenient: bool) -> MainText<'_> {
    let mut dropped = vec![false; outline.elements.len()];
    let whole = weigh(outline, &dropped);
    let signs = consent_signs(outline);
    drop_where(outline, &mut dropped, |index, role| {
        let weight = whole[index];
        let wraps_page = weight.has_main || weight.has_headline && is_most(weight, whole[0]);
        let is_notice = role == Role::MaybeNotice && signs[index].is_notice();
        !wraps_page
            && (role == Role::Furniture || is_notice || role == Role::Discussion && !lenient)
    });
    let unfurnished = weigh(outline, &dropped);
    drop_where(outline, &mut dropped, |index, role| {
        let weight = unfurnished[index];
        let is_text = weight.has_headline || weight.prose > weight.linked;
        let wraps_page = weight.has_main || is_text && is_most(weight, unfurnished[0]);
        role == Role::Suspect && !wraps_page
    });
    let weights = weigh(outline, &dropped);
    let root = root(outline, &weights);
    if !lenient {
        drop_unmarked_menus(outline, &weights, root, &mut dropped);
    }
    gather(outline, root, &dropped)
}

/// What the boxes that may be notices say, their descendants included.
fn consent_signs(outline: &Outline) -> Vec<Signs> {
    let mut is_in_doubt = vec![false; outline.elements.len()];
    drop_where(outline, &mut is_in_doubt, |_, role| role == Role::MaybeNotice);
    let mut signs = vec![Signs::default(); outline.elements.len()];
    for run in outline.runs.iter().filter(|run| is_in_doubt[run.element]) {
        signs[run.element] = signs[run.element].and(Signs::of(outline.text_of(run)));
    }
    for (index, element) in outline.elements.iter().enumerate().skip(1).rev() {
        signs[element.parent] = signs[element.parent].and(signs[index]);
    }
    signs
}

fn is_most(part: Weight, whole: Weight) -> bool {
    part.prose * 2 > whole.prose
}

/// Drops the elements that `test` picks, and all inside them.
fn drop_where(outline: &Outline, dropped: &mut [bool], test: impl Fn(usize, Role) -> bool) {
    for (index, element) in outline.elements.iter().enumerate().skip(1) {
        dropped[index] |= dropped[element.parent] || test(index, element.role);
    }
}

fn weigh(outline: &Outline, dropped: &[bool]) -> Vec<Weight> {
    let mut weights = vec![Weight::default(); outline.elements.len()];
    let mut last_link = None;
    for run in outline.runs.iter().filter(|run| !dropped[run.element]) {
        let (weight, length) = (&mut weights[run.element], outline.text_of(run).trim().len());
        if run.link.is_some() {
            weight.linked += length;
            weight.links += usize::from(run.link != last_link);
        } else {
            weight.prose += length;
        }
        last_link = run.link;
    }
    for (index, element) in outline.elements.iter().enumerate().skip(1).rev() {
        let inner = weights[index];
        let outer = &mut weights[element.parent];
        outer.prose += inner.prose;
        outer.linked += inner.linked;
        outer.links += inner.links;
        outer.has_headline |= inner.has_headline || element.shape == Shape::Headline;
        outer.has_main |= inner.has_main || element.role == Role::Main;
    }
    weights
}

/// Goes down from the document for as long as one box holds nearly all the prose.
fn root(outline: &Outline, weights: &[Weight]) -> usize {
    // Prose that stands directly in a box shows that the box is the text, not a frame around it.
    let mut own_prose = vec![0; weights.len()];
    for (element, weight) in outline.elements.iter().zip(weights) {
        own_prose[element.parent] += match element.shape {
            Shape::Headline => weight.prose * 20,
            Shape::Passage => weight.prose,
            _ => 0,
        };
    }
    let mut root = 0;
    for (index, element) in outline.elements.iter().enumerate().skip(1) {
        let (inner, outer) = (weights[index], weights[root]);
        let leads_to_main = element.role == Role::Main || inner.has_main;
        let holds_text = if leads_to_main {
            inner.prose * 4 > outer.prose
        } else {
            // An article's headline and opening often stand beside the box of its body.
            let leaves_little = outer.prose - inner.prose.min(outer.prose) < FRAME_BYTES
                && !(outer.has_headline && element.in_content);
            inner.prose * 5 > outer.prose * 4
                && own_prose[root] * 20 < outer.prose
                && (inner.has_headline || element.role == Role::Article || leaves_little)
        };
        if element.parent == root && element.shape == Shape::Container && holds_text {
            root = index;
            if element.role == Role::Article {
                break;
            }
        }
    }
    root
}

/// Drops boxes of links, and lists of links that no prose leads up to. After prose, a list of
/// links is the author's "see also".
fn drop_unmarked_menus(outline: &Outline, weights: &[Weight], root: usize, dropped: &mut [bool]) {
    let first_prose = outline
        .runs
        .iter()
        .filter(|run| run.element >= root && !dropped[run.element] && run.link.is_none())
        .find(|run| outline.text_of(run).chars().any(char::is_alphabetic))
        .map_or(usize::MAX, |run| run.element);
    drop_where(outline, dropped, |index, _| {
        let (element, weight) = (&outline.elements[index], weights[index]);
        let is_links = weight.links >= MIN_MENU_LINKS && weight.linked > weight.prose * 4;
        let stands_apart = element.parent == root && element.shape == Shape::Container;
        index > root && is_links && !element.in_content && (stands_apart || index < first_prose)
    });
}

fn gather<'a>(outline: &'a Outline, root: usize, dropped: &[bool]) -> MainText<'a> {
    let mut inside = vec![false; dropped.len()];
    for (index, element) in outline.elements.iter().enumerate().skip(root) {
        inside[index] = index == root || inside[element.parent] && !dropped[index];
    }
    let mut main = MainText::default();
    let (mut last_link, mut headline, mut line_ended) = (None, None, false);
    for run in &outline.runs {
        line_ended |= run.starts_line;
        if !inside[run.element] {
            continue;
        }
        if std::mem::take(&mut line_ended) && !main.text.is_empty() {
            main.text.truncate(main.text.trim_end().len());
            main.text.push('\n');
        }
        append_words(&mut main.text, outline.text_of(run));
        if outline.elements[run.element].shape == Shape::Headline
            && *headline.get_or_insert(run.element) == run.element
        {
            main.heading.push_str(outline.text_of(run));
        }
        let link = run.link.filter(|_| run.link != last_link).map(|link| &outline.links[link]);
        main.links.extend(link.filter(|link| !link.is_tag).map(|link| link.href.as_str()));
        last_link = run.link;
    }
    main
}
