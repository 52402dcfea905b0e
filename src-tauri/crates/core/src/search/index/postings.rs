//! The list of places where one word stands, as variable-length numbers.
//!
//! Each place is the distance from the one before, then three bits for the field and one that marks
//! a new page. After that mark comes the distance from the page before.

use smallvec::SmallVec;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Title,
    Tags,
    Address,
    Notes,
    Text,
}

const FIELDS: [Field; 5] = [Field::Title, Field::Tags, Field::Address, Field::Notes, Field::Text];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Posting {
    /// The page's place in its segment.
    pub page: u32,
    /// How many words of the page come before.
    pub position: u32,
    pub field: Field,
}

#[derive(Default)]
pub(super) struct List {
    /// Most words stand in one or two places, and need no allocation.
    pub bytes: SmallVec<[u8; 16]>,
    page: u32,
    position: u32,
}

impl List {
    /// Postings come in order.
    pub fn push(&mut self, Posting { page, position, field }: Posting) {
        let is_new_page = page != self.page;
        let distance = if is_new_page { position } else { position - self.position };
        push_number(
            &mut self.bytes,
            u64::from(distance) << 4 | (field as u64) << 1 | u64::from(is_new_page),
        );
        if is_new_page {
            push_number(&mut self.bytes, (page - self.page).into());
        }
        (self.page, self.position) = (page, position);
    }
}

pub(super) fn read(mut bytes: &[u8]) -> impl Iterator<Item = Posting> {
    let (mut page, mut position) = (0_u32, 0_u32);
    std::iter::from_fn(move || {
        let number = take_number(&mut bytes)?;
        if number & 1 == 1 {
            (page, position) = (page.wrapping_add(take_number(&mut bytes)? as u32), 0);
        }
        position = position.wrapping_add((number >> 4) as u32);
        Some(Posting { page, position, field: *FIELDS.get((number >> 1 & 7) as usize)? })
    })
}

/// Seven bits a byte, the lowest first.
fn push_number(bytes: &mut SmallVec<[u8; 16]>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..64).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
