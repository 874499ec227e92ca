//! The game for two, in which the table is the other player.

use engine::board::Square;
use notation::strides::in_words;

use super::Journey;
use crate::play::{Outcome, Position, Record, Turn};

impl Journey {
    pub(super) fn duel(&self, record: &Record, position: &mut Position) {
        let walked = &mut position.walked;
        // Choosing where the token begins is no move.
        for _ in walked.len()..2 * usize::from(record.goes_second) {
            self.reply(walked);
        }
        for &square in &record.moves {
            if self.onward(walked).contains(&square) {
                walked.push(square);
                if walked.len() > 1 {
                    self.reply(walked);
                }
            }
        }
        let (moves, last) = (walked.len().saturating_sub(1), walked.last().copied());
        let table_moved_last = moves > 0 && moves.is_multiple_of(2) != record.goes_second;
        position.legal = self.onward(&position.walked);
        (position.turn, position.task) = (Turn::Duel, "Make the last move.".into());
        position.help = format!(
            "You and the table take turns to move {}. Whoever cannot move loses.",
            in_words(&self.model().leaps)
        );
        position.score = [moves.to_string(), if moves == 1 { "move made" } else { "moves made" }.into()];
        if !position.legal.is_empty() {
            let news =
                last.filter(|_| table_moved_last).map(|last| format!("The table moved to «{}».", position.name(last)));
            return position.tell(Outcome::UnderWay, news.unwrap_or_default());
        }
        position.ended.clone_from(&position.walked);
        if moves.is_multiple_of(2) == record.goes_second {
            position.complete = Some([1, 1]);
            position.tell(Outcome::Success, "«You win:» the table has no move left.".into());
        } else if position.hides_answer {
            position.tell(Outcome::Miss, "You have no move left, so the table wins this time.".into());
        } else if (self.table.answer().count.bits() == 0) == record.goes_second {
            position
                .tell(Outcome::Miss, "You have no move left, so the table wins. You could have won: try again.".into());
        } else {
            let other = if record.goes_second { "first" } else { "second" };
            position.tell(Outcome::Miss, format!("The table wins, and from here it always can. Try going {other}."));
        }
    }

    /// The table's move: to a losing square if there is one.
    fn reply(&self, walked: &mut Vec<Square>) {
        let (onward, wants_a_win) = (self.onward(walked), walked.is_empty());
        walked.extend(onward.iter().find(|&&next| self.leads_on(next, 0) == wants_a_win).or(onward.first()));
    }
}
