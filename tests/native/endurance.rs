//! A seeded random user: nothing panics, and the answer is always the plain solver's.

use crate::common::app::App;
use crate::common::oracle::attacking_pairs;
use knightly::app::layout::Point;
use knightly::app::{Effect, Field, KeyPress, Message, Phase, Pointer, Surface, Timer};
use knightly::count::Count;
use knightly::dp::plain::PlainTable;
use knightly::dp::{Recurrence, Shape};
use knightly::draw::Palette;
use knightly::export::{Output, output};
use knightly::markup::Node;
use knightly::notation::reader::read_board;
use knightly::problems;
use knightly::random::Random;
use knightly::settings::{Controls, KEYS, ProblemKind, Puzzle, Question, link};

const TEXTS: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "7",
    "9",
    "13",
    "-1",
    "2.5",
    "1,2",
    "3,3",
    "0,1",
    "c3",
    "any",
    "king",
    "4x6",
    "end",
    "é",
    "99999999999999999999",
    "1,1 2,3",
    "N..\n..N",
    "[[0,1],[0,0]]",
    "[[0,7]]",
    "grid",
    "attacks",
    "memo",
    "true",
    "player",
    "full",
];
const KEYS_PRESSED: &[&str] = &[
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Home",
    "End",
    "Enter",
    " ",
    "+",
    "-",
    "0",
    ".",
    ",",
    "p",
    "w",
    "i",
    "r",
    "z",
    "y",
    "?",
    "Escape",
];

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize].clone()
}

/// All that the view offers to press or to type into.
fn offers(node: &Node, random: &mut Random, found: &mut Vec<Message>) {
    found.extend(node.0.click.filter(|_| node.0.tag == "button").into_iter().chain(node.0.hover).map(Message::Act));
    let text = |field, random: &mut Random| {
        if field == Field::Slider { random.below(400).to_string() } else { pick(random, TEXTS).into() }
    };
    found.extend(node.0.field.map(|field| Message::Type(field, text(field, random))));
    node.0.children.iter().for_each(|child| offers(child, random, found));
}

fn next_message(app: &App, random: &mut Random) -> Message {
    let surface = pick(random, &[Surface::Board, Surface::Board, Surface::Tree]);
    let at = Point::new(f64::from(random.below(600)) - 20.0, f64::from(random.below(600)) - 20.0);
    let coin = random.below(4) == 0;
    match random.below(40) {
        0..18 => {
            let mut found = vec![Message::Commit];
            offers(&knightly::view::view(&app.state, &Palette::PRINT), random, &mut found);
            pick(random, &found)
        }
        18..28 => {
            let phase = pick(random, &[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Gone]);
            Message::Pointer(surface, Pointer { id: random.below(2) as i32, phase, at, touch: coin, pans: false })
        }
        28..33 => Message::Key(KeyPress {
            key: pick(random, KEYS_PRESSED).into(),
            command: coin,
            shift: random.below(6) == 0,
            surface: Some(surface),
        }),
        33..35 => Message::Timer(pick(random, &[Timer::Play, Timer::Travel, Timer::Notice])),
        35 => Message::Resized(surface, Point::new(at.x.max(0.0), at.y.max(0.0))),
        36 => Message::Wheel { surface, at, by: at.moved(-300.0, -300.0), zoom: coin, pans: at.x > at.y },
        37 => match random.below(4) {
            0 => Message::ImportBegun,
            1 => Message::ImportRead(read_board(pick(random, TEXTS)).map_err(|error| error.0)),
            _ => Message::Import(Ok(pick(random, TEXTS).into())),
        },
        _ if app.state.settings.controls != Controls::Full => {
            Message::OpenLink { linked: Ok(Vec::new()), keep_looks: false }
        }
        _ => {
            let name = KEYS[random.below(KEYS.len() as u32) as usize].name;
            Message::Configure {
                entries: vec![(name.into(), (!coin).then(|| pick(random, TEXTS).into()))],
                replace: false,
            }
        }
    }
}

/// `None` for removals, which have no plain solver and are checked by trying every subset elsewhere.
fn plain_count(puzzle: &Puzzle) -> Option<Count> {
    let walks =
        || problems::of(puzzle.problem).recurrence(&Puzzle { question: Question::Count, ..puzzle.clone() }).unwrap();
    Some(match (puzzle.problem, puzzle.question) {
        (_, Question::Removals) => return None,
        (ProblemKind::Attacks, _) => attacking_pairs(puzzle).len().into(),
        (_, Question::Shortest) => {
            let table = PlainTable::fill(Recurrence { shape: Shape::Layers { moves: 60 }, ..walks() });
            let roots = |layer| {
                table.recurrence.roots().iter().map(|&root| knightly::dp::Cell { layer, ..root }).collect::<Vec<_>>()
            };
            (0..=60).map(|layer| table.sum(&roots(layer))).find(|count| count.bits() > 0).unwrap_or_default()
        }
        _ => PlainTable::fill(problems::of(puzzle.problem).recurrence(puzzle)?).answer(),
    })
}

#[test]
fn a_hundred_thousand_messages() {
    let (mut app, mut random) = (App::open(""), Random::new(2026));
    let (mut checked, mut puzzles, mut exports) = (Puzzle::default(), 0, 0);
    for _ in 0..100_000 {
        app.send(next_message(&app, &mut random));
        for effect in std::mem::take(&mut app.effects) {
            if let Effect::Export(export) = effect {
                exports += usize::from(match output(export, &app.state, &Palette::PRINT, &String::new) {
                    Some(Output::Handout(handout, _)) => handout.write().is_some(),
                    other => other.is_some(),
                });
            }
        }
        let settings = &app.state.settings;
        if settings.puzzle != checked {
            assert_eq!(&crate::common::settings(&link::write(settings)), settings);
            checked = settings.puzzle.clone();
            puzzles += 1;
            if let Some(count) = plain_count(&checked) {
                assert_eq!(app.digits(), count.to_string(), "{}", app.link());
            }
        }
    }
    assert!(puzzles > 3_000 && exports > 100, "only {puzzles} puzzles and {exports} exports");
}
