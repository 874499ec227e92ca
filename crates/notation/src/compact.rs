//! The short form of a long list of squares: `~g<columns>.<squares>.<gaps>` or, where that is
//! shorter, `~b<columns>.<squares>.<bits>`. Links store it; docs/formats.md defines it.

use engine::board::{Size, SquareSet};

use super::digits::digits;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE: usize = 32;

pub fn is_compact(text: &str) -> bool {
    text.starts_with('~')
}

pub fn write(set: &SquareSet) -> String {
    let size = set.size();
    // A gap takes a character or two, and six squares take one.
    let dense = set.len() as u64 * 7 > size.area();
    let body = if dense { write_bits(set) } else { write_gaps(set) };
    format!("~{}{}.{}.", if dense { 'b' } else { 'g' }, size.cols, set.len())
        + std::str::from_utf8(&body).unwrap_or_default()
}

fn write_bits(set: &SquareSet) -> Vec<u8> {
    let per_row = set.size().cols.div_ceil(6) as usize;
    let mut body = vec![0; per_row * set.size().rows as usize];
    for (letters, row) in body.chunks_exact_mut(per_row).zip(0..) {
        write_row_of_bits(set.row(row), letters);
    }
    body
}

/// A browser optimises a function only between its calls, so the long loops here are called once a row.
#[inline(never)]
fn write_row_of_bits(words: &[u64], letters: &mut [u8]) {
    let mut at = 0;
    while at < letters.len() {
        let (word, bit) = (at * 6 / 64, at * 6 % 64);
        let spill = if bit > 58 && word + 1 < words.len() { words[word + 1] << (64 - bit) } else { 0 };
        letters[at] = ALPHABET[(words[word] >> bit | spill) as usize % 64];
        at += 1;
    }
}

fn write_gaps(set: &SquareSet) -> Vec<u8> {
    if set.is_empty() {
        return Vec::new();
    }
    let size = set.size();
    // Every square takes a letter, and one more at most for each 32 that it skips.
    let mut body = vec![0; set.len() + (set.len() * 4).min(size.area() as usize / MORE)];
    let (mut written, mut next) = (0, 0);
    for row in 0..size.rows {
        written += write_row_of_gaps(set.row(row), (row * size.cols) as usize, &mut next, &mut body[written..]);
    }
    body.truncate(written);
    body
}

/// `first` numbers the row's first square, and `next` the one after the last written. Says how many letters it wrote.
#[inline(never)]
fn write_row_of_gaps(words: &[u64], mut first: usize, next: &mut usize, letters: &mut [u8]) -> usize {
    let mut written = 0;
    for &(mut bits) in words {
        while bits != 0 {
            let index = first + bits.trailing_zeros() as usize;
            let mut gap = index - *next;
            while gap >= MORE {
                letters[written] = ALPHABET[gap % MORE + MORE];
                (gap, written) = (gap / MORE, written + 1);
            }
            letters[written] = ALPHABET[gap];
            (bits, written, *next) = (bits & (bits - 1), written + 1, index + 1);
        }
        first += 64;
    }
    written
}

/// Like [`read`], before the board is known: it assumes the text's own columns, and enough rows.
pub fn read_alone(text: &str, max_rows: u32) -> Option<SquareSet> {
    let [head, _, body] = parts(text)?;
    let cols = digits(head.get(2..)?).filter(|&cols| cols > 0)?;
    let max_rows = max_rows.min(SquareSet::MAX_AREA as u32 / cols);
    let rows = if is_bits(head) { body.len() as u32 / cols.div_ceil(6) } else { max_rows };
    read(text, Size::new(rows.min(max_rows), cols))
}

/// What [`read`] would give, from what [`read_alone`] gave and the `beginning` of the text.
pub fn place(alone: &SquareSet, beginning: &str, size: Size) -> Option<SquareSet> {
    let suits = if is_bits(beginning) { alone.size() == size } else { alone.size().cols == size.cols };
    let placed = alone.resized(size);
    if suits && placed.len() == alone.len() { Some(placed) } else { None }
}

/// The form with its columns, the number of squares, and the letters.
fn parts(text: &str) -> Option<[&str; 3]> {
    text.split('.').collect::<Vec<_>>().try_into().ok()
}

fn is_bits(text: &str) -> bool {
    text.starts_with("~b")
}

/// The squares, unless the text is damaged or was written for another board.
pub fn read(text: &str, size: Size) -> Option<SquareSet> {
    let [head, len, body] = parts(text)?;
    let (kind, cols) = head.split_at_checked(2)?;
    if digits(cols)? != size.cols || size.is_empty() {
        return None;
    }
    let mut values = [u8::MAX; 256];
    for (&letter, value) in ALPHABET.iter().zip(0..) {
        values[usize::from(letter)] = value;
    }
    let body: Vec<u8> = body.bytes().map(|letter| values[usize::from(letter)]).collect();
    let set = match kind {
        _ if body.contains(&u8::MAX) => return None,
        "~b" => read_bits(&body, size)?,
        "~g" => read_gaps(&body, size)?,
        _ => return None,
    };
    (set.len() == digits(len)? as usize).then_some(set)
}

fn read_bits(body: &[u8], size: Size) -> Option<SquareSet> {
    let (per_row, stride) = (size.cols.div_ceil(6) as usize, SquareSet::new(size).stride());
    if body.len() != per_row * size.rows as usize {
        return None;
    }
    let mut words = vec![0u64; stride * size.rows as usize];
    for (row, values) in words.chunks_exact_mut(stride).zip(body.chunks_exact(per_row)) {
        for (at, &value) in values.iter().enumerate() {
            let col = at * 6;
            row[col / 64] |= u64::from(value) << (col % 64);
            if let Some(next) = row.get_mut(col / 64 + 1) {
                *next |= u64::from(value) >> 1 >> (63 - col % 64);
            }
        }
    }
    Some(SquareSet::from_rows(size, words))
}

fn read_gaps(body: &[u8], size: Size) -> Option<SquareSet> {
    let mut set = SquareSet::new(size);
    let (mut index, mut shift) = (0u64, 0);
    for &value in body {
        index += (u64::from(value) % MORE as u64) << shift;
        shift += 5;
        if index >= size.area() || shift > 30 {
            return None;
        }
        if usize::from(value) < MORE {
            set.insert(size.square(index as usize));
            (index, shift) = (index + 1, 0);
        }
    }
    (shift == 0).then_some(set)
}
