use std::fmt::{Debug, Display};
use std::hash::Hash;

use knightly::board::{End, Leap, Piece, Size, Square, SquareSet};
use serde::Serialize;
use serde::de::DeserializeOwned;

all_fields!(Leap { down: i32, right: i32 });
implements!(Leap: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(i32, i32) -> Leap = Leap::new;
const _: fn(Leap) -> Leap = Leap::reversed;
const _: fn(Leap) -> bool = Leap::changes_colour;

variants!(Piece { King, Leaper { short: u16, long: u16 } });
implements!(Piece: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
constant!(Piece::KNIGHT, Piece);
const _: fn(u16, u16) -> Piece = Piece::leaper;
const _: fn(Piece) -> Vec<Leap> = Piece::leaps;
const _: fn(Piece) -> &'static str = Piece::noun;

implements!(SquareSet: Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
constant!(SquareSet::MAX_AREA, u64);
const _: fn(Size) -> SquareSet = SquareSet::new;

fn _square_set_of(size: Size, squares: impl IntoIterator<Item = Square>) -> SquareSet {
    SquareSet::of(size, squares)
}

const _: fn(Size, &[u8]) -> Result<SquareSet, Square> = SquareSet::from_bytes;
const _: fn(Size, Vec<u64>) -> SquareSet = SquareSet::from_rows;
const _: fn(&SquareSet) -> Size = SquareSet::size;
const _: fn(&SquareSet) -> usize = SquareSet::len;
const _: fn(&SquareSet) -> bool = SquareSet::is_empty;
const _: fn(&SquareSet) -> usize = SquareSet::stride;
const _: fn(&SquareSet, u32) -> usize = SquareSet::len_in_row;
const _: fn(&SquareSet) -> &[u64] = SquareSet::words;
const _: fn(&SquareSet, u32) -> &[u64] = SquareSet::row;
const _: fn(&SquareSet, Square) -> bool = SquareSet::contains;
const _: fn(&mut SquareSet, Square) = SquareSet::insert;
const _: fn(&mut SquareSet, Square) = SquareSet::remove;
const _: fn(&SquareSet, Size) -> SquareSet = SquareSet::resized;
const _: fn(&SquareSet) -> SquareSet = SquareSet::inverted;
const _: fn(&SquareSet, &SquareSet) -> SquareSet = SquareSet::union;

fn _square_set_iter(it: &SquareSet) -> impl Iterator<Item = Square> + '_ {
    SquareSet::iter(it)
}

fn _square_set_in_row(it: &SquareSet, row: u32) -> impl Iterator<Item = Square> + '_ {
    SquareSet::in_row(it, row)
}

all_fields!(Square { row: u32, col: u32 });
implements!(Square: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, DeserializeOwned);
const _: fn(u32, u32) -> Square = Square::new;
const _: fn(Square) -> bool = Square::is_light;
implements!(Square: Display);

all_fields!(Size { rows: u32, cols: u32 });
implements!(Size: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(u32, u32) -> Size = Size::new;
const _: fn(Size) -> u64 = Size::area;
const _: fn(Size) -> bool = Size::is_empty;
const _: fn(Size, Square) -> bool = Size::contains;
const _: fn(Size) -> Square = Size::corner;
const _: fn(Size, Square) -> Square = Size::nearest;
const _: fn(Size, Square, Leap) -> Option<Square> = Size::leap;
const _: fn(Size, Square) -> usize = Size::index;
const _: fn(Size, usize) -> Square = Size::square;

fn _size_squares(it: Size) -> impl Iterator<Item = Square> {
    Size::squares(it)
}

implements!(Size: Display);

variants!(End { At(Square), Any });
implements!(End: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(End) -> Option<Square> = End::square;
const _: fn(End, Square) -> bool = End::includes;
