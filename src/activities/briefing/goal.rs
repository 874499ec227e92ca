//! An embedded board keeps its edits only where they are towards a goal. `given` is the page's board, which names them.

use teaching::problems::Puzzle;
use teaching::settings::brief::Brief;
use teaching::settings::{Activity, Settings};

use crate::state::Shared;
use crate::state::runs::name_of;
use crate::store::record::{Content, KeptBoard};
use crate::store::{Kind, Records};

const MAX_KEPT_AREA: u64 = 2_500;

pub(crate) fn record_name(given: &Puzzle, now: &Settings) -> Option<String> {
    let is_small = |puzzle: &Puzzle| puzzle.size().area() <= MAX_KEPT_AREA;
    let goal =
        now.brief.goal.filter(|_| now.activity == Activity::Explore && is_small(given) && is_small(&now.puzzle))?;
    let brief = Brief { goal: Some(goal), ..Brief::default() };
    Some(name_of(&Settings { puzzle: given.clone(), brief, ..Settings::default() }))
}

fn kept<'a>(name: &str, records: &'a Records) -> Option<&'a KeptBoard> {
    if let Content::Goal(board) = records.get(Kind::Goal, name)? { Some(board) } else { None }
}

pub(crate) fn keep_edits(given: &Puzzle, shared: &mut Shared) -> Option<()> {
    let name = record_name(given, shared.settings()).filter(|_| shared.boards.is_edited())?;
    let board = shared.boards.kept_unless(kept(&name, &shared.records))?;
    shared.records.put(&name, Content::Goal(board));
    Some(())
}

pub(crate) fn restore_edits(given: &Puzzle, shared: &mut Shared) -> Option<()> {
    shared.boards.replay(kept(&record_name(given, shared.settings())?, &shared.records)?);
    Some(())
}
