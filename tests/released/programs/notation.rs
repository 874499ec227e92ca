//! `notation`: boards, squares and numbers as text.

use knightly::board::{Size, SquareSet};
use knightly::notation::names::{Labels, Names, chess_square};
use knightly::notation::reader::{decode, read_board};
use knightly::notation::writer::{Format, Mark, write_board};
use knightly::notation::{compact, fields};

use super::host::{at, big};

const BOARD: Size = Size::new(8, 8);

#[test]
fn fields_are_read_as_people_type_them() {
    assert_eq!((fields::count("1,000"), fields::whole("12"), fields::whole("1.5")), (Some(big(1000)), Some(12), None));
    assert_eq!(fields::modulus("1e9+7"), Some(big(1_000_000_007)));
    assert_eq!(["6x7", "6 by 7", "[6, 7]"].map(fields::size), [Some(Size::new(6, 7)); 3]);
    assert_eq!((fields::pair("(5, 2)"), fields::square("c3", BOARD)), (Some((5, 2)), Some(at(5, 2))));
    assert_eq!(fields::squares("1,1 a8", BOARD), Ok(SquareSet::of(BOARD, [at(0, 0), at(1, 1)])));
    assert_eq!(fields::squares("1,1 9,9", BOARD), Err("9,9"));
    let listed: Vec<_> = fields::listed("1,2 c3").map(|it| (it.word, it.numbered)).collect();
    assert_eq!(listed, [("1,2", Some(at(1, 2))), ("c3", None)]);
    assert_eq!(["[[0,1,0]]", "[[0,1]]"].map(fields::is_matrix), [true, false]);
}

#[test]
fn squares_have_two_kinds_of_name() {
    let [index, chess] = [Labels::Index, Labels::Chess].map(|labels| Names { labels, size: BOARD });
    assert_eq!([index.square(at(5, 2)), chess.square(at(5, 2)), chess.row(5), chess.col(2)], ["5,2", "c3", "3", "c"]);
    assert_eq!(chess_square("c3", BOARD), Some(at(5, 2)));
}

#[test]
fn a_board_is_read_and_written() {
    let marks = SquareSet::of(Size::new(2, 3), [at(0, 0), at(1, 2)]);
    for text in ["N..\n..N", "[[1, 0, 0], [0, 0, 1]]", "1,0,0\n0,0,1"] {
        assert_eq!(read_board(text).unwrap().marks, marks, "{text}");
    }
    assert_eq!(write_board(&marks, Mark::Wall, Format::Characters).unwrap().trim_end(), "#..\n..#");
    assert!(read_board("no board here").is_err());
}

#[test]
fn a_file_is_decoded_by_its_byte_order_mark() {
    for bytes in [&b"N."[..], b"\xff\xfeN\0.\0", b"\xfe\xff\0N\0."] {
        assert_eq!(decode(bytes).unwrap().trim_start_matches('\u{feff}'), "N.");
    }
}

#[test]
fn a_compact_list_reads_back_unless_it_is_cut_short() {
    let marks = SquareSet::of(BOARD, BOARD.squares().step_by(3));
    let text = compact::write(&marks);
    assert!(compact::is_compact(&text) && !compact::is_compact("1,1"));
    assert_eq!(compact::read(&text, BOARD).as_ref(), Some(&marks));
    assert_eq!(compact::place(&compact::read_alone(&text, 100).unwrap(), &text, BOARD), Some(marks));
    assert_eq!(compact::read(&text[..text.len() - 4], BOARD), None);
}
