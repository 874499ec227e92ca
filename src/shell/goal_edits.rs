//! A board in a page keeps its edits only where they are towards a goal.

use teaching::problems::Puzzle;
use teaching::settings::brief::Brief;
use teaching::settings::{Activity, Settings};

use super::Shell;
use crate::state::runs::name_of;
use crate::store::record::{Content, KeptBoard};
use crate::store::{Kind, Records};

const MAX_KEPT_AREA: u64 = 2_500;

fn kept<'a>(name: &str, records: &'a Records) -> Option<&'a KeptBoard> {
    if let Content::Goal(board) = records.get(Kind::Goal, name)? { Some(board) } else { None }
}

impl Shell {
    /// The current and first-format record names of a goal's edits, which the address cannot give, as it follows them.
    pub(super) fn goal_names(&self) -> Vec<String> {
        let (given, now, records) = (&self.host.given, self.settings(), &self.shared.records);
        let is_small = |puzzle: &Puzzle| puzzle.size().area() <= MAX_KEPT_AREA;
        let is_kept = !records.is_for_the_app() && now.activity == Activity::Explore;
        if now.brief.goal.is_none() || !(is_kept && is_small(given) && is_small(&now.puzzle)) {
            return Vec::new();
        }
        let brief = Brief { goal: now.brief.goal, ..Brief::default() };
        let by_board = name_of(&Settings { puzzle: given.clone(), brief, ..Settings::default() });
        vec![records.own_name(if self.host.is_an_address { "address" } else { &by_board }), by_board]
    }

    pub(super) fn keep_goal_edits(&mut self) -> Option<()> {
        let name = self.goal_names().into_iter().next().filter(|_| self.shared.boards.is_edited())?;
        let board = self.shared.boards.kept_unless(kept(&name, &self.shared.records))?;
        self.shared.records.put(&name, Content::Goal(board));
        Some(())
    }

    pub(super) fn restore_goal_edits(&mut self) {
        if let Some(board) = self.goal_names().iter().find_map(|name| kept(name, &self.shared.records)) {
            self.shared.boards.replay(board);
        }
    }
}
