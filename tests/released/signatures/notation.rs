use std::error::Error;
use std::fmt::{Debug, Display};

use knightly::board::{Size, Square, SquareSet};
use knightly::count::Count;
use knightly::notation::fields::Listed;
use knightly::notation::names::{Labels, Names};
use knightly::notation::reader::{ReadError, Reading};
use knightly::notation::writer::{Format, Mark};
use knightly::notation::{compact, fields, names, reader, writer};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: fn(&str) -> bool = compact::is_compact;
const _: fn(&SquareSet) -> String = compact::write;
const _: fn(&str, u32) -> Option<SquareSet> = compact::read_alone;
const _: fn(&SquareSet, &str, Size) -> Option<SquareSet> = compact::place;
const _: fn(&str, Size) -> Option<SquareSet> = compact::read;

constant!(fields::MAX_DIGITS, usize);
const _: fn(&str) -> Option<Count> = fields::count;
const _: fn(&str) -> Option<u64> = fields::whole;
const _: fn(&str) -> Option<Count> = fields::modulus;
const _: fn(&str) -> Option<Size> = fields::size;
const _: fn(&str) -> Option<(u32, u32)> = fields::pair;
const _: fn(&str, Size) -> Option<Square> = fields::square;
const _: fn(&str, Size) -> Result<SquareSet, &str> = fields::squares;

all_fields!(Listed<'a> { word: &'a str, numbered: Option<Square> });

fn _fields_listed(rest: &str) -> impl Iterator<Item = Listed<'_>> {
    fields::listed(rest)
}

const _: fn(&str) -> bool = fields::is_matrix;

variants!(Labels { Index, Chess });
implements!(Labels: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Names { labels: Labels, size: Size });
implements!(Names: Clone, Copy, Debug);
const _: fn(Names, Square) -> String = Names::square;
const _: fn(Names, u32) -> String = Names::row;
const _: fn(Names, u32) -> String = Names::col;
const _: fn(&str, Size) -> Option<Square> = names::chess_square;

const _: fn(&[u8]) -> Result<String, ReadError> = reader::decode;

constant!(reader::MAX_TEXT_BYTES, usize);

all_fields!(Reading { marks: SquareSet, form: String, marked_by: String, note: Option<String> });
implements!(Reading: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

const _: fn(String) -> ReadError = ReadError;
const _: fn(ReadError) -> String = |ReadError(inner)| inner;
implements!(ReadError: Clone, Debug, PartialEq, Eq);
implements!(ReadError: Display);
implements!(ReadError: Error);
const _: fn(&str) -> Result<Reading, ReadError> = reader::read_board;

variants!(Format { Python, JavaScript, Characters, Fen });
implements!(Format: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Mark { Wall, Knight });
implements!(Mark: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(&SquareSet, Mark, Format) -> Option<String> = writer::write_board;
