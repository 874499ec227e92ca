//! The game of a question that counts: find its walks, one by one.

use engine::board::End;
use engine::count::{Figure, counted};
use notation::strides::in_words;

use super::Journey;
use crate::play::{FEW, Outcome, Position, Record};

/// Where there are more walks than this, finding a few is enough.
const MAX_TO_FIND: usize = 30;

impl Journey {
    pub(super) fn find_all(&self, record: &Record, position: &mut Position) {
        let (all, noun) = (self.table.answer().count, self.noun);
        let few = usize::try_from(&all).ok().filter(|&all| all <= MAX_TO_FIND);
        position.wanted = few.unwrap_or(FEW);
        for (done, &square) in record.moves.iter().enumerate() {
            if !self.legal(&position.walked).contains(&square) {
                break;
            }
            position.ended.clear();
            position.tell(Outcome::UnderWay, String::new());
            if !self.step(&mut position.walked, square) {
                continue;
            }
            position.ended = std::mem::replace(&mut position.walked, self.beginning());
            let known_at = position.found.iter().position(|walk| *walk == position.ended);
            position.tell_of_a_way(noun, known_at, position.found.len());
            if known_at.is_none() {
                position.found.push(position.ended.clone());
                position.kept = done + 1;
            }
        }
        let (found, all) = (position.found.len(), Figure::of(&all).brief());
        position.score_ways(noun, found, position.wanted);
        if position.complete.is_some() {
            let news = match few {
                Some(_) => "«You have found them all.» A table counts them without listing a single one.".into(),
                None if position.hides_answer => {
                    format!(
                        "«That is {found}.» Finding them all by hand would take a while. A table counts them at once."
                    )
                }
                None => format!(
                    "«That is {found}.» Finding all {all} by hand would take a while. A table counts them at once."
                ),
            };
            position.tell(Outcome::Success, news);
        } else {
            position.legal = self.legal(&position.walked);
        }
        position.task = match (self.moves_left(1), self.model().base) {
            (Some(moves), End::Any) => format!("Make exactly {}.", counted(moves.into(), "move")),
            (Some(moves), _) => format!("Land on the target in exactly {}.", counted(moves.into(), "move")),
            (None, _) if self.is_stairs() => "Climb to the top.".into(),
            (None, _) => format!("Reach the target, moving {}.", in_words(&self.model().leaps)),
        };
        position.help += &match few {
            _ if position.hides_answer => format!(" Find every {noun}, or {FEW} if there are over {MAX_TO_FIND}."),
            Some(_) => format!(" Find every {noun}."),
            None => format!(" There are {all} {noun}s, and any {FEW} finish the game."),
        };
    }
}
