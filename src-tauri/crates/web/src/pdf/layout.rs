//! A page's lines of text. A PDF only places pieces of words, so spaces and line ends are told from
//! where each piece starts and the one before ended (ISO 32000-1, 9.4).

use std::rc::Rc;
use std::time::Instant;

use foldhash::HashMap;
use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId};

use super::font::Font;

pub const MAX_STREAM_BYTES: usize = 32_000_000;
/// How deep a form may lie within forms.
const MAX_NESTING: usize = 4;
/// In font sizes: a wider gap is a space, and a greater step aside starts a line.
const SPACE_GAP: f32 = 0.15;
const LINE_STEP: f32 = 0.6;

pub struct Line {
    pub text: String,
    /// The size of the type at its start.
    pub size: f32,
    /// It runs across the page, unlike a stamp in the margin.
    pub is_level: bool,
}

/// As many of the page's lines as can be read before the time is `up`.
pub fn lines(document: &Document, page: ObjectId, up: Instant) -> Vec<Line> {
    let (own, inherited) = document.get_page_resources(page).unwrap_or_default();
    let inherited = inherited.iter().filter_map(|id| document.get_dictionary(*id).ok());
    let resources: Vec<_> = own.into_iter().chain(inherited).collect();
    let content = document.get_page_content_with_limit(page, MAX_STREAM_BYTES).unwrap_or_default();
    let mut reader = Reader { document, up, lines: Vec::new(), end: (0.0, 0.0) };
    reader.run(&content, &resources, State::default(), 0);
    reader.lines
}

#[derive(Clone, Copy)]
struct Matrix([f32; 6]);

impl Default for Matrix {
    fn default() -> Self {
        Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0])
    }
}

impl Matrix {
    /// This transformation, and then `next`.
    fn then(self, next: Self) -> Self {
        let ([a, b, c, d, e, f], [g, h, i, j, k, l]) = (self.0, next.0);
        let (x, y) = (e * g + f * i + k, e * h + f * j + l);
        Self([a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, x, y])
    }

    fn moved(self, x: f32, y: f32) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y]).then(self)
    }
}

#[derive(Clone, Default)]
struct State<'a> {
    to_page: Matrix,
    line: Matrix,
    cursor: Matrix,
    font: Option<Rc<Font<'a>>>,
    size: f32,
    leading: f32,
    letter_spacing: f32,
}

impl State<'_> {
    fn start_line(&mut self, line: Matrix) {
        (self.line, self.cursor) = (line, line);
    }
}

struct Reader<'a> {
    document: &'a Document,
    up: Instant,
    lines: Vec<Line>,
    /// Where on the page the last piece of text ended.
    end: (f32, f32),
}

impl<'a> Reader<'a> {
    fn run(
        &mut self,
        content: &[u8],
        resources: &[&'a Dictionary],
        mut state: State<'a>,
        depth: usize,
    ) {
        let (mut saved, mut fonts) = (Vec::new(), HashMap::default());
        let up = self.up;
        let operations = Content::decode_iter(content).map_while(Result::ok);
        for operation in operations.take_while(|_| Instant::now() < up) {
            let operands = operation.operands.as_slice();
            let numbers: Vec<f32> = operands.iter().filter_map(|it| it.as_float().ok()).collect();
            let name = operands.first().and_then(|it| it.as_name().ok()).unwrap_or_default();
            match (operation.operator.as_str(), numbers.as_slice()) {
                ("q", _) => saved.push(state.clone()),
                ("Q", _) => state = saved.pop().unwrap_or(state),
                ("cm", &[a, b, c, d, e, f]) => {
                    state.to_page = Matrix([a, b, c, d, e, f]).then(state.to_page);
                }
                ("BT", _) => state.start_line(Matrix::default()),
                ("Tm", &[a, b, c, d, e, f]) => state.start_line(Matrix([a, b, c, d, e, f])),
                ("Td", &[x, y]) => state.start_line(state.line.moved(x, y)),
                ("TD", &[x, y]) => {
                    state.leading = -y;
                    state.start_line(state.line.moved(x, y));
                }
                ("TL", &[leading]) => state.leading = leading,
                ("Tc", &[spacing]) => state.letter_spacing = spacing,
                ("Tf", &[size]) => {
                    let load = || {
                        let font = self.resource(resources, b"Font", name)?.as_dict().ok()?;
                        Font::new(self.document, font).map(Rc::new)
                    };
                    state.font = fonts.entry(name.to_vec()).or_insert_with(load).clone();
                    state.size = size;
                }
                ("Tj" | "TJ", _) => self.show(operands, &mut state),
                ("T*" | "'" | "\"", _) => {
                    state.start_line(state.line.moved(0.0, -state.leading));
                    self.show(&operands[operands.len().saturating_sub(1)..], &mut state);
                }
                ("Do", _) if depth < MAX_NESTING => {
                    self.run_form(name, resources, &state, depth + 1);
                }
                _ => {}
            }
        }
    }

    fn run_form(
        &mut self,
        name: &[u8],
        outer: &[&'a Dictionary],
        state: &State<'a>,
        depth: usize,
    ) -> Option<()> {
        let form = self.resource(outer, b"XObject", name)?.as_stream().ok()?;
        form.dict.get(b"Subtype").and_then(Object::as_name).ok().filter(|it| *it == b"Form")?;
        let own = self.document.get_dict_in_dict(&form.dict, b"Resources").ok();
        let resources: Vec<_> = own.into_iter().chain(outer.iter().copied()).collect();
        let content = form.get_plain_content_with_limit(MAX_STREAM_BYTES).ok()?;
        self.run(&content, &resources, state.clone(), depth);
        Some(())
    }

    fn resource(
        &self,
        resources: &[&'a Dictionary],
        kind: &[u8],
        name: &[u8],
    ) -> Option<&'a Object> {
        let document = self.document;
        resources.iter().find_map(|all| {
            document.get_dict_in_dict(all, kind).ok()?.get_deref(name, document).ok()
        })
    }

    /// Strings are shown, and a number among them moves the cursor back by thousandths of the size.
    fn show(&mut self, pieces: &[Object], state: &mut State) {
        for piece in pieces {
            match piece {
                Object::String(codes, _) => self.place(codes, state),
                Object::Array(pieces) => self.show(pieces, state),
                other => {
                    let back = other.as_float().unwrap_or(0.0) / 1000.0;
                    state.cursor = state.cursor.moved(-back * state.size, 0.0);
                }
            }
        }
    }

    fn place(&mut self, codes: &[u8], state: &mut State) {
        let Some(font) = &state.font else { return };
        let Matrix([a, b, c, d, x, y]) = state.cursor.then(state.to_page);
        let size = (state.size * c.hypot(d)).abs();
        // The step from the last piece, along the direction of writing and across it.
        let (dx, dy, length) = (x - self.end.0, y - self.end.1, a.hypot(b));
        let (along, across) = ((dx * a + dy * b) / length, (dy * a - dx * b) / length);
        let text = font.text(codes);
        match self.lines.last_mut() {
            Some(line) if across.abs() <= size.max(line.size) * LINE_STEP => {
                line.text.extend((along > size * SPACE_GAP).then_some(' '));
                line.text.push_str(&text);
            }
            _ => self.lines.push(Line { text, size, is_level: a.abs() > 10.0 * b.abs() }),
        }
        let (width, count) = font.measure(codes);
        let advance = width * state.size + count as f32 * state.letter_spacing;
        state.cursor = state.cursor.moved(advance, 0.0);
        let Matrix([.., x, y]) = state.cursor.then(state.to_page);
        self.end = (x, y);
    }
}
