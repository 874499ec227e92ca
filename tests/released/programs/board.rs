//! `board`, `count` and `random`: the plain values.

use knightly::board::{End, Leap, Piece, Size, SquareSet};
use knightly::count::{self, Figure};
use knightly::random::Random;

use super::host::{at, big, end};

#[test]
fn squares_are_in_row_order() {
    let size = Size::new(2, 3);
    assert_eq!((size.area(), size.corner(), size.index(at(1, 0)), size.square(4)), (6, at(1, 2), 3, at(1, 1)));
    assert_eq!([1, 2].map(|down| size.leap(at(0, 0), Leap::new(down, 2))), [Some(at(1, 2)), None]);
    assert_eq!((size.nearest(at(9, 1)), size.squares().nth(3)), (at(1, 1), Some(at(1, 0))));
    assert!(End::Any.includes(at(1, 1)) && !end(0, 0).includes(at(1, 1)));
}

#[test]
fn a_piece_leaps_in_the_order_of_the_calls() {
    let leaps: Vec<_> = Piece::KNIGHT.leaps().iter().map(|leap| (leap.down, leap.right)).collect();
    assert_eq!(leaps, [(1, 2), (-1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, 1), (-2, -1)]);
    assert_eq!((Piece::leaper(2, 1), Piece::leaper(1, 1).leaps().len()), (Piece::KNIGHT, 4));
}

#[test]
fn a_set_of_squares_is_a_bit_for_each() {
    let size = Size::new(2, 3);
    let mut set = SquareSet::from_bytes(size, &[1, 0, 0, 0, 0, 1]).unwrap();
    assert_eq!((set.words(), set.stride(), set.row(1), set.len()), (&[1, 4][..], 1, &[4][..], 2));
    assert_eq!(SquareSet::from_rows(size, vec![1, 4]), set);
    assert_eq!((set.inverted().len(), set.union(&set.inverted()).len(), set.resized(Size::new(1, 9)).len()), (4, 6, 1));
    set.insert(at(0, 1));
    set.remove(at(0, 0));
    assert_eq!(set.iter().collect::<Vec<_>>(), [at(0, 1), at(1, 2)]);
    assert_eq!(SquareSet::from_bytes(size, &[0, 7, 0, 0, 0, 0]), Err(at(0, 1)));
}

#[test]
fn counts_are_exact_or_known_to_be_rounded() {
    let long: num_bigint::BigUint = count::binomial(200, 100);
    assert_eq!((count::binomial(11, 5), Figure::of(&big(462))), (big(462), Figure::Exact(462)));
    assert!(matches!(Figure::of(&long), Figure::About { exponent: 58, .. }));
    assert!((count::log10(&big(1000)) - 3.0).abs() < 1e-6 && count::ratio(&big(1), &big(4)) == 0.25);
    assert_eq!([count::grouped(1_234_567), count::counted(2, "call")], ["1,234,567", "2 calls"]);
    assert_eq!(count::digit_groups("12345").collect::<Vec<_>>(), ["12", "345"]);
}

#[test]
fn a_seed_decides_what_is_random() {
    let (mut first, mut second) = (Random::new(11), Random::new(11));
    for _ in 0..50 {
        assert_eq!(first.bits(), second.bits());
        let mut random = first.clone();
        assert!(random.below(3) < 3 && Size::new(2, 3).contains(random.square(Size::new(2, 3))));
        assert!((big(1)..=big(3)).contains(&random.count_up_to(&big(3))));
    }
}
