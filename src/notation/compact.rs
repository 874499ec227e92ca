//! The short form of a long list of squares: `~g<columns>.<squares>.<gaps>` or, where that is
//! shorter, `~b<columns>.<squares>.<bits>`. Links store it; docs/reference.md defines it.

use super::fields::{digits, split};
use crate::board::{Size, SquareSet};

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
        let (words, mut col) = (set.row(row), 0);
        for letter in letters {
            let (word, bit) = (col / 64, col % 64);
            let spill = if bit > 58 && word + 1 < words.len() { words[word + 1] << (64 - bit) } else { 0 };
            *letter = ALPHABET[(words[word] >> bit | spill) as usize % 64];
            col += 6;
        }
    }
    body
}

fn write_gaps(set: &SquareSet) -> Vec<u8> {
    let (mut body, mut next) = (Vec::new(), 0);
    for index in set.iter().map(|square| set.size().index(square)) {
        let mut gap = index - next;
        while gap >= MORE {
            body.push(ALPHABET[gap % MORE + MORE]);
            gap /= MORE;
        }
        body.push(ALPHABET[gap]);
        next = index + 1;
    }
    body
}

/// The squares, unless the text is damaged or was written for another board.
pub fn read(text: &str, size: Size) -> Option<SquareSet> {
    let [head, len, body] = split(text, |c| c == '.')[..] else { return None };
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
