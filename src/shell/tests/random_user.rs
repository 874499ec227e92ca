//! What a random user may do next, and what a slow worker may do with their jobs.

use engine::random::Random;
use notation::reader::read_all;
use teaching::settings::KEYS;

use crate::activities::code;
use crate::dialogs::Transfer;
use crate::draw::layout::Point;
use crate::html::Surface;
use crate::shell::{Message, host};
use crate::state::command::Command;
use crate::state::effect::Timer;
use crate::state::input::{KeyPress, Phase, Pointer, Wheel};
use crate::testing::{App, all};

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
    "min",
    "max",
    "game",
    "bottom",
    "left",
    "one",
    "0,1 0,2",
    "-1,1 0,1 1,1",
    "1 -3 1;1 # 1",
    "play",
    "walks",
    "shortest",
    "survival",
    "paths",
    "pairs",
    "removals",
    "placements",
    "answer",
    "table",
    "table formula",
    "walls",
    "size target",
    "code",
    "recurrence",
    "a = 'ab'",
    "n = 6\ndef f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)  # {n}\nf(n)",
    "def f(i, j, k):\n    return min(i, j, k) < 1 or f(i - 1, j, k - 1) and f(i, j - 2, k)\nf(3, 4, 2)",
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
    "h",
    "Backspace",
    "Escape",
];

pub(super) fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize].clone()
}

/// Something that the view offers to press, to point at or to type into.
fn offered(app: &App, random: &mut Random) -> Message {
    let (view, mut found) = (app.view(), vec![Message::Blurred]);
    for node in all(&view).into_iter().filter(|node| node.0.tag != "div") {
        found.extend(node.0.messages.iter().map(|message| message.1.clone()));
        if let Some(input) = &node.0.input {
            let slider = node.0.attributes.iter().any(|attribute| attribute.1 == "range");
            found.push(input(if slider { random.below(400).to_string() } else { pick(random, TEXTS).into() }));
        }
    }
    pick(random, &found)
}

/// The same, of the activity itself.
pub(super) fn offered_within(app: &App, random: &mut Random) -> Message {
    let is_own = |message: &Message| {
        !matches!(message, Message::Command(_) | Message::Dialog(_) | Message::Code(code::Message::Ask(_)))
    };
    std::iter::repeat_with(|| offered(app, random)).find(is_own).unwrap()
}

pub(super) fn next_message(app: &App, random: &mut Random) -> Message {
    let surface = pick(random, &[Surface::Board, Surface::Board, Surface::Tree]);
    let at = Point::new(f64::from(random.below(600)) - 20.0, f64::from(random.below(600)) - 20.0);
    let coin = random.below(4) == 0;
    match random.below(40) {
        0..18 => offered(app, random),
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
        33..35 => Message::Timer(pick(random, &Timer::ALL)),
        35 => Message::Resized(surface, Point::new(at.x.max(0.0), at.y.max(0.0))),
        36 => Message::Wheel(surface, Wheel { at, by: at.moved(-300.0, -300.0), zooms: coin, pans: at.x > at.y }),
        37 => Message::Transfer(match random.below(4) {
            0 => Transfer::Begun,
            1 => Transfer::Read(read_all(pick(random, TEXTS)).map_err(|error| error.0)),
            _ => Transfer::Board(Ok(pick(random, TEXTS).into())),
        }),
        _ if !app.settings().has_header() && random.below(3) == 0 => {
            Message::Host(host::Message::Address(Ok(Vec::new())))
        }
        _ => {
            let name = KEYS[random.below(KEYS.len() as u32) as usize].name;
            Message::Host(host::Message::Amend(vec![(name.into(), (!coin).then(|| pick(random, TEXTS).into()))]))
        }
    }
}

/// What a worker may do with a job that waits: report on it, answer it out of turn, or lose it.
pub(super) fn attend_to_a_job(app: &mut App, random: &mut Random) {
    let at = random.below(app.jobs.len() as u32) as usize;
    match random.below(8) {
        _ if app.jobs.is_empty() => {}
        0 => app.send(Message::Progress(app.jobs[at].0, 0.5)),
        1 => drop(app.jobs.remove(at)),
        _ => {
            let job = app.jobs.remove(at);
            app.answer(job);
        }
    }
}

/// Where a reply was lost, the user cancels and starts again.
pub(super) fn recover(app: &mut App) {
    app.catch_up();
    app.send(Command::Cancel);
    app.send(Command::Resume);
}
