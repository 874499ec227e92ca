//! `settings`: reading, writing and refusing.

use knightly::board::{Size, SquareSet};
use knightly::settings::{
    ErrorKind, KEYS, Key, Method, Printed, ProblemKind, Puzzle, Question, Settings, Value, limits, link, read_ahead,
};

use super::host::{GRID, KNIGHT, answer, at, big, end, puzzle, settings};

#[test]
fn a_puzzle_that_is_built_by_hand_is_solved_and_linked_to() {
    let mut built = Puzzle { diagonal: true, ..Puzzle::open(ProblemKind::Grid, Size::new(2, 2)) };
    built.set_board(SquareSet::of(Size::new(3, 3), [at(1, 1)]));
    assert_eq!((built.target, answer(&built).count), (end(2, 2), big(4)));
    assert_eq!(puzzle(&link::write(&Settings { puzzle: built.clone(), ..Settings::default() })), built);
    let shortest = Puzzle { question: Question::Shortest, method: Method::Memo, ..Puzzle::default() };
    assert!(shortest.has_paths() && !shortest.has_methods() && shortest.run_by() == Method::Table);
    assert_eq!(Settings::parse(&[]), Ok(Settings::default()));
}

#[test]
fn a_key_reads_and_writes_its_setting() {
    let (key, mut settings) = (Key::named("method").unwrap(), Settings::default());
    assert!(KEYS.iter().any(|it| it.name == "method") && Key::named("colour").is_none());
    assert!(key.applies_to(ProblemKind::Grid) && !Key::named("moves").unwrap().applies_to(ProblemKind::Grid));
    assert!(key.options(ProblemKind::Grid).iter().any(|option| option.0 == "memo"));
    key.read(&mut settings, &"memo".into()).unwrap();
    assert_eq!((settings.puzzle.method, key.write(&settings)), (Method::Memo, Some(Printed::Text("memo".into()))));
    assert!(key.read(&mut settings, &"guess".into()).is_err());
}

#[test]
fn printed_settings_read_back() {
    let knight = settings(&format!("{KNIGHT}&walls=1,1&labels=chess"));
    for printed in [knight.printed(), knight.essentials()] {
        let entries: Vec<(String, Value)> = printed.into_iter().map(|(name, it)| (name.into(), it.into())).collect();
        assert_eq!(Settings::parse(&entries).as_ref(), Ok(&knight));
    }
    assert_eq!(["rows", "start"].map(|name| knight.shown(name)), ["8", "c3"]);
}

#[test]
fn a_board_is_taken_in_each_form_of_value() {
    let expected = settings("problem=grid&size=2x3&walls=1,1");
    for (name, value) in [
        ("board", Value::Text("...\n.#.".into())),
        ("board", Value::Bytes(vec![0, 0, 0, 0, 1, 0])),
        ("board", Value::Marks(expected.puzzle.marks.clone())),
        ("board", read_ahead("board", "...\n.#.".into())),
        ("walls", read_ahead("walls", "1,1".into())),
    ] {
        let entries = [("problem".into(), "grid".into()), ("size".into(), "2x3".into()), (name.into(), value)];
        assert_eq!(Settings::parse(&entries).as_ref(), Ok(&expected), "{entries:?}");
    }
}

#[test]
fn a_refusal_names_its_kind_and_setting() {
    for (hash, kind, setting) in [
        ("colour=red", ErrorKind::Type, "colour"),
        ("size=wide", ErrorKind::Range, "size"),
        ("size=3&start=5,5", ErrorKind::Range, "start"),
        ("size=%zz", ErrorKind::Range, "link"),
    ] {
        let error = link::read(hash).and_then(|entries| Settings::parse(&entries)).unwrap_err();
        assert_eq!((error.kind, error.setting.as_str()), (kind, setting));
        assert!(error.to_string().contains(setting));
    }
}

#[test]
fn no_limit_falls() {
    for hash in [
        "size=1000&moves=100",
        "size=8&moves=100000",
        "piece=998,999",
        "problem=grid&size=1000000",
        "problem=grid&size=2000&walls=1,1",
        "problem=attacks&size=4000",
        "problem=attacks&size=500&question=removals",
    ] {
        assert_eq!(limits::check(&puzzle(hash)), Ok(()));
    }
    assert!(limits::check(&Puzzle { moves: u32::MAX, ..Puzzle::default() }).is_err());
}

#[test]
fn settings_cross_a_wire() {
    let sent = postcard::to_allocvec(&settings(GRID)).unwrap();
    assert_eq!(postcard::from_bytes::<Settings>(&sent).unwrap(), settings(GRID));
}
