//! A seeded random user: nothing panics, and whatever is on show belongs to the board in force, however late or out
//! of order the replies come. A reload, or Back and Forward, loses no work.

use engine::count::Count;
use engine::job::finish;
use engine::random::Random;
use engine::table::{Cell, Table};
use notation::reader::read_all;
use teaching::problems::Puzzle;
use teaching::problems::registry::questions;
use teaching::puzzle::Setting;
use teaching::settings::{Activity, KEYS, link};
use teaching::testing::oracle::{all_placements, attacking_pairs};
use teaching::testing::{answer, plain, settings};

use super::keeping::reload;
use crate::activities::code;
use crate::activities::explore::conceal::conceal;
use crate::dialogs::Transfer;
use crate::draw::Palette;
use crate::draw::layout::Point;
use crate::export::output::Output;
use crate::html::Surface;
use crate::shell::{Message, host};
use crate::state::command::Command;
use crate::state::effect::{Effect, Timer};
use crate::state::input::{KeyPress, Phase, Pointer, Wheel};
use crate::store::record::Content;
use crate::testing::Items;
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
fn offered_within(app: &App, random: &mut Random) -> Message {
    let is_own = |message: &Message| {
        !matches!(message, Message::Command(_) | Message::Dialog(_) | Message::Code(code::Message::Ask(_)))
    };
    std::iter::repeat_with(|| offered(app, random)).find(is_own).unwrap()
}

fn next_message(app: &App, random: &mut Random) -> Message {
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
fn attend_to_a_job(app: &mut App, random: &mut Random) {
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
fn recover(app: &mut App) {
    app.catch_up();
    app.send(Command::Cancel);
    app.send(Command::Resume);
}

/// `None` where the plain solver would try too many subsets.
fn plain_count(puzzle: &Puzzle) -> Option<Count> {
    Some(match puzzle.facts().name {
        "removals" => return None,
        "placements" if puzzle.size().area() > 20 => return None,
        "placements" => all_placements(puzzle).len().into(),
        "pairs" => attacking_pairs(puzzle).len().into(),
        "shortest" => {
            let mut walks = puzzle.clone();
            walks.set_question(puzzle.problem().usual_question());
            walks.inputs.read(Setting::Moves, "60", puzzle.size()).ok()?;
            let table = plain(&walks);
            let arriving =
                |layer| -> Count { table.model.roots().iter().map(|&root| table.count(Cell { layer, ..root })).sum() };
            (0..=60).map(arriving).find(|count| count.bits() > 0).unwrap_or_default()
        }
        // The language has CPython for its oracle. Here it is only that the answer is this text's.
        _ if !puzzle.facts().has_board() => answer(puzzle).count,
        _ => plain(puzzle).answer().count,
    })
}

/// Once nothing is awaited, the frame is the one that a fresh stepper gives.
fn check_frame(app: &App) {
    let (puzzle, query) = (&app.settings().puzzle, app.explore().query(&app.shell.shared));
    let mut fresh = finish(async |meter| puzzle.pose().stepper(meter).await.frame(&query, meter).await);
    conceal(&mut fresh, &query, app.shell.shared.hidden());
    assert!(*app.frame() == fresh, "{}", app.link());
}

/// Says how many exports were written.
fn write_exports(app: &mut App) -> usize {
    let written = |effect: &Effect| match effect {
        Effect::Export(export) => match app.shell.output(*export, &Palette::PRINT, String::new) {
            Some(Output::Handout(handout, _)) => handout.write().is_some(),
            other => other.is_some(),
        },
        _ => false,
    };
    let count = app.effects.iter().filter(|effect| written(effect)).count();
    app.effects.clear();
    count
}

#[test]
fn a_hundred_thousand_messages() {
    let (mut app, mut random) = (App::open(""), Random::new(2026));
    let (mut checked, mut count) = (Puzzle::default(), plain_count(&Puzzle::default()));
    let (mut puzzles, mut exports, mut waits, mut played) = (0, 0, 0, 0);
    for turn in 0..100_000 {
        // Replies are late in every other stretch.
        if turn % 200 == 100 {
            app.slow = true;
        } else if turn % 200 == 0 {
            recover(&mut app);
            assert!(app.shell.shared.work.summary.is_some() && !app.shell.shared.work.is_busy());
            // A text with a mistake keeps the frame of the last good one.
            if app.settings().activity == Activity::Explore && !app.shell.shared.is_stale() {
                check_frame(&app);
            }
        } else if random.below(3) == 0 {
            attend_to_a_job(&mut app, &mut random);
        }
        app.send(next_message(&app, &mut random));
        exports += write_exports(&mut app);
        played += usize::from(app.shell.shared.activity() == Activity::Play && app.position().walked.len() > 1);
        if app.settings().puzzle != checked {
            // What waits for another question, such as code, is no part of this board.
            let mut shown = app.settings().clone();
            shown.program.given.take_if(|_| app.settings().code().is_none());
            let linked = settings(&link::write(app.settings()));
            if shown.puzzle.facts().has_board() {
                assert_eq!(linked, shown);
            } else {
                assert_eq!((linked.printed(), &linked.puzzle.inputs), (shown.printed(), &shown.puzzle.inputs));
            }
            checked = app.settings().puzzle.clone();
            (count, puzzles) = (plain_count(&checked), puzzles + 1);
        }
        match (&app.shell.shared.work.summary, &count) {
            (Some(summary), Some(count)) => assert_eq!(&summary.answer.count, count, "{}", app.link()),
            (Some(_), None) => {}
            (None, _) => {
                assert!(app.slow, "{}", app.link());
                waits += 1;
            }
        }
    }
    assert!(puzzles > 3_000 && exports > 100 && waits > 3_000, "{puzzles} puzzles, {exports} exports, {waits} waits");
    assert!(played > 100, "{played} positions after a move");
}

/// The link, and how far the activity has come.
fn work_in(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    (app.link(), progress_in(app), app.shell.draft().map(String::from))
}

fn progress_in(app: &App) -> Option<Content> {
    app.shell.live.progress().or(app.shell.briefing.progress()).map(|(_, progress)| progress)
}

#[test]
fn in_every_question_and_activity_no_work_is_lost_by_a_reload_or_by_going_back_and_forward() {
    let (mut random, mut begun) = (Random::new(20), 0);
    for (facts, activity) in questions().flat_map(|question| {
        ["mode=explore", "mode=play", "mode=practice", "mode=code", "ask=table", "ask=answer"]
            .map(|it| (question.facts(), it))
    }) {
        let first = format!(
            "problem={}&question={}&size=4&knights=0,0+1,2&target=1,2&{activity}",
            facts.problem.name, facts.name
        );
        let (mut app, mut kept) = (App::open(&first), Items::default());
        for round in 0..12 {
            app.slow = round % 3 == 0;
            for _ in 0..8 {
                attend_to_a_job(&mut app, &mut random);
                app.send(offered_within(&app, &mut random));
                app.stroke(&[(random.below(4), random.below(4))]);
            }
            recover(&mut app);
            let (work, link) = (work_in(&app), app.link());
            begun += usize::from(progress_in(&app).is_some_and(|it| !it.is_blank()) || app.shell.draft().is_some());
            if round % 2 == 0 {
                app = reload(&mut app, &mut kept);
            } else {
                for address in ["problem=grid&size=9", &link] {
                    app.send(Message::Host(host::Message::Address(link::read(address))));
                }
            }
            assert_eq!(work_in(&app), work, "{first}, round {round}");
        }
    }
    assert!(begun > 200, "{begun} rounds ended with work under way");
}
