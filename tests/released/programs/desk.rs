//! `app::work`: requests are answered alike here and across a wire.

use knightly::app::work::{Desk, Reply, Request, Wanted};
use knightly::count::Figure;
use knightly::lesson::{Query, Window};
use knightly::settings::Step;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::host::{ATTACKS, GRID, KNIGHT, answer, at, figure, puzzle};

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

fn ask(desk: &Desk, hash: &str, wanted: Wanted) -> Reply {
    sent(&desk.start(sent(&Request { puzzle: puzzle(hash), wanted })).advance(u64::MAX).unwrap())
}

#[test]
fn answers_and_summaries() {
    let desk = Desk::default();
    for (hash, digits) in [(KNIGHT, "21"), (GRID, "10"), (ATTACKS, "2")] {
        assert!(matches!(ask(&desk, hash, Wanted::Answer), Reply::Answer(it) if *it == answer(&puzzle(hash))));
        assert!(matches!(ask(&desk, hash, Wanted::Summary), Reply::Summary(it) if it.digits == digits));
    }
}

#[test]
fn a_frame_does_not_depend_on_what_was_asked_before() {
    let frame = |desk: &Desk, hash, step| {
        let window = Window { numbers: true, ..Window::over(puzzle(hash).size(), 100) };
        match ask(desk, hash, Wanted::Frame(Query { step, window, ..Query::default() })) {
            Reply::Frame(frame) => frame,
            other => panic!("{other:?}"),
        }
    };
    let desk = Desk::default();
    let first = frame(&desk, GRID, Step::At(7));
    assert_eq!(figure(&first, at(1, 2)), Some(Figure::Exact(3)));
    assert_eq!(figure(&frame(&desk.clone(), KNIGHT, Step::End), at(4, 4)), Some(Figure::Exact(21)));
    frame(&desk, GRID, Step::End);
    assert_eq!(frame(&desk, GRID, Step::At(7)), first);
}

#[test]
fn long_work_is_done_in_slices() {
    let puzzle = puzzle("size=30&moves=100");
    let mut job = Desk::default().start(Request { puzzle: puzzle.clone(), wanted: Wanted::Answer });
    let mut progress = Vec::new();
    let reply = loop {
        match job.advance(10_000) {
            Some(reply) => break reply,
            None => progress.push(job.progress()),
        }
    };
    assert!(progress.is_sorted() && progress.first() < progress.last());
    assert!(matches!(reply, Reply::Answer(it) if *it == answer(&puzzle)));
}
