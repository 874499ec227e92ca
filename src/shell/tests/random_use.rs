//! A seeded random user: nothing panics, and whatever is on show belongs to the board in force, however late or out
//! of order the replies come.

use engine::count::Count;
use engine::job::finish;
use engine::random::Random;
use engine::table::{Cell, Table};
use teaching::problems::Puzzle;
use teaching::puzzle::Setting;
use teaching::settings::{Activity, link};
use teaching::testing::oracle::{all_placements, attacking_pairs};
use teaching::testing::{answer, plain, settings};

use super::random_user::{attend_to_a_job, next_message, recover};
use crate::activities::explore::conceal::conceal;
use crate::draw::Palette;
use crate::export::output::Output;
use crate::state::effect::Effect;
use crate::testing::App;

/// `None` where the plain solver would try too many subsets.
pub(super) fn plain_count(puzzle: &Puzzle) -> Option<Count> {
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
