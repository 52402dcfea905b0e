//! Tells the parts of an address that people wrote from those that a machine drew at random.

/// From this length on, a random part is too long to be a mere serial number.
const MIN_RANDOM_CHARS: usize = 16;
const MIN_CODE_CHARS: usize = 6;
/// Ids that count upwards, as those of posts do, have up to 20 digits.
const MIN_RANDOM_DIGITS: usize = 24;

/// The words of `cancel-order` or `cancelOrder`, in lower case.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for c in text.chars() {
        let starts_word = !last.is_alphanumeric() || last.is_lowercase() && c.is_uppercase();
        if c.is_alphanumeric() {
            words.extend(starts_word.then(String::new));
            words.last_mut().into_iter().for_each(|word| word.extend(c.to_lowercase()));
        }
        last = c;
    }
    words
}

/// Whether the whole text is like a voucher's code or a short token.
pub(super) fn is_code(text: &str) -> bool {
    let is_mixed = text.contains(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase());
    text.len() >= MIN_CODE_CHARS && is_mixed && is_unpronounceable(text) || is_random(text)
}

/// Whether the text holds a run that is too long and too random to guess.
pub(super) fn is_random(text: &str) -> bool {
    // Base64 and UUIDs are cut up by the same marks that stand between the words of a slug.
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_+".contains(c));
    runs.filter(|run| run.len() >= MIN_RANDOM_CHARS).any(|run| {
        let pieces: Vec<&str> = run.split(['-', '_', '+']).collect();
        let has_both_cases =
            |text: &str| text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
        has_both_cases(run) && is_unpronounceable(run)
            || pieces.windows(5).any(is_uuid)
            || pieces.iter().any(|piece| is_random_piece(piece))
    })
}

fn is_random_piece(piece: &str) -> bool {
    if piece.bytes().all(|byte| byte.is_ascii_digit()) {
        piece.len() >= MIN_RANDOM_DIGITS
    } else {
        piece.len() >= MIN_RANDOM_CHARS && (is_hex(piece) || is_unpronounceable(piece))
    }
}

fn is_uuid(pieces: &[&str]) -> bool {
    pieces.iter().map(|piece| piece.len()).eq([8, 4, 4, 4, 12])
        && pieces.iter().all(|piece| is_hex(piece))
}

fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Counts what words seldom do: change between letters and digits, rise to a capital, or have a
/// third consonant in a row. Random text does one of them at about every second character.
fn is_unpronounceable(text: &str) -> bool {
    let is_consonant = |byte: u8| byte.is_ascii_alphabetic() && !b"aeiouy".contains(&(byte | 0x20));
    let (mut oddities, mut consonants, mut last) = (0, 0, b' ');
    for byte in text.bytes() {
        consonants = if is_consonant(byte) { consonants + 1 } else { 0 };
        let changes = last.is_ascii_alphanumeric()
            && byte.is_ascii_alphanumeric()
            && last.is_ascii_digit() != byte.is_ascii_digit();
        let rises = last.is_ascii_lowercase() && byte.is_ascii_uppercase();
        oddities += usize::from(changes || rises || consonants >= 3);
        last = byte;
    }
    oddities * 3 >= text.len()
}
