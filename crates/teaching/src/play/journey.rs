//! Moving one piece from square to square, with the table that is filled from the target as the judge.

use engine::board::{End, Square};
use engine::count::{Figure, counted};
use engine::paths::{Combine, PathModel, PlainPaths, Plan};
use engine::table::{Cell, Table, Term, Value};
use notation::strides::in_words;

use super::{Game, Outcome, Position, Record, Turn};
use crate::paths::{figure, operation};
use crate::steps::{Explanation, Role, stressed};

/// Of more walks than this, a few are enough to find.
const MAX_TO_FIND: usize = 30;
const FEW: usize = 5;
/// A walk that may wander is stopped here.
const MAX_MOVES: usize = 60;

pub struct Journey {
    pub table: PlainPaths,
    /// What one is called: `walk`.
    noun: &'static str,
}

impl Journey {
    /// The model is filled from the target. Says why, if there is nothing to play for.
    pub fn new(model: PathModel, noun: &'static str) -> Result<Self, &'static str> {
        let journey = Self { table: PlainPaths::fill(model), noun };
        let starts = journey.onward(&[]);
        if starts.iter().any(|&start| journey.model().combine == Combine::Win || journey.leads_on(start, 1)) {
            return Ok(journey);
        }
        Err(match (journey.moves_left(1), journey.model().base) {
            _ if starts.is_empty() => "The piece has no open square to start on.",
            (Some(_), End::Any) => "No walk lasts the set number of moves.",
            (Some(_), _) => "No walk ends on the target in the set number of moves.",
            (None, _) => "The target cannot be reached.",
        })
    }

    fn model(&self) -> &PathModel {
        &self.table.model
    }

    /// Only on stairs is what is counted a way.
    fn is_stairs(&self) -> bool {
        self.noun == "way"
    }

    fn moves_left(&self, squares: usize) -> Option<u32> {
        let Plan::Layers { moves } = self.model().plan else { return None };
        Some(moves + 1 - squares.max(1) as u32)
    }

    /// The cell that says what lies ahead of a square, which is the last of so many.
    fn cell(&self, square: Square, squares: usize) -> Cell {
        let wave = || (0..=self.model().last_layer()).find(|&layer| self.table.has_any(Cell::new(layer, square)));
        Cell::new(self.moves_left(squares).or_else(wave).unwrap_or(0), square)
    }

    fn leads_on(&self, square: Square, squares: usize) -> bool {
        self.table.has_any(self.cell(square, squares))
    }

    fn beginning(&self) -> Vec<Square> {
        self.model().root.square().into_iter().collect()
    }

    fn onward(&self, walked: &[Square]) -> Vec<Square> {
        let model = self.model();
        let mut squares: Vec<Square> = match walked.last() {
            None => model.root.squares(model.size()),
            Some(_) if self.moves_left(walked.len()) == Some(0) || walked.len() > MAX_MOVES => Vec::new(),
            Some(&at) => model.leaps.iter().filter_map(|&leap| model.size().leap(at, leap)).collect(),
        };
        squares.retain(|&square| !model.walls.contains(square));
        squares
    }

    fn may_stop(&self, walked: &[Square]) -> bool {
        walked.last().is_some_and(|&at| self.model().is_base(at)) && self.moves_left(walked.len()).unwrap_or(0) == 0
    }

    /// Where it may stop or go on, the piece's own square stands for stopping.
    fn legal(&self, walked: &[Square]) -> Vec<Square> {
        let mut legal = self.onward(walked);
        legal.extend(walked.last().filter(|_| self.may_stop(walked)));
        legal
    }

    /// Says whether the walk has ended on a target.
    fn step(&self, walked: &mut Vec<Square>, square: Square) -> bool {
        if walked.last() == Some(&square) {
            return true;
        }
        walked.push(square);
        let goes_on = !self.model().is_overlaid()
            && self.onward(walked).iter().any(|&next| self.leads_on(next, walked.len() + 1));
        self.may_stop(walked) && !goes_on
    }

    /// The table's move: to a losing square if there is one.
    fn reply(&self, walked: &mut Vec<Square>) {
        let (onward, wants_a_win) = (self.onward(walked), walked.is_empty());
        walked.extend(onward.iter().find(|&&next| self.leads_on(next, 0) == wants_a_win).or(onward.first()));
    }

    fn find_all(&self, record: &Record, position: &mut Position) {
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
            if let Some(at) = position.found.iter().position(|walk| *walk == position.ended) {
                position
                    .tell(Outcome::Repeat, format!("You have that one already: it is number {}. Try another.", at + 1));
            } else {
                position.found.push(position.ended.clone());
                position.kept = done + 1;
                position.tell(Outcome::Success, format!("«Found.» That is {noun} number {}.", position.found.len()));
            }
        }
        let (found, all) = (position.found.len(), Figure::of(&all).brief());
        let unit = match position.hides_answer {
            true => "found".into(),
            false => format!("of {} found", counted(position.wanted as u64, noun)),
        };
        position.score = [found.to_string(), unit];
        if found >= position.wanted {
            position.complete = Some([position.wanted as u64; 2]);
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

    fn do_best(&self, record: &Record, position: &mut Position) {
        let (model, mut has_ended) = (self.model(), false);
        for &square in &record.moves {
            if !has_ended && self.legal(&position.walked).contains(&square) {
                has_ended = self.step(&mut position.walked, square);
            }
        }
        let (own, best, unit, task) = if model.is_overlaid() {
            let fewest = self
                .onward(&[])
                .into_iter()
                .filter(|&root| self.leads_on(root, 1))
                .map(|root| self.cell(root, 1).layer)
                .min();
            let made = position.walked.len().max(1) as i64 - 1;
            let unit = if made == 1 { "move so far" } else { "moves so far" };
            (made, fewest.unwrap_or(0).into(), unit, "in the fewest moves")
        } else {
            let total = position.walked.iter().map(|&square| i64::from(model.weight(square))).sum();
            let task = if model.combine == Combine::Min { "with the least total" } else { "with the greatest total" };
            (total, self.table.answer().total.unwrap_or(0), "is your total", task)
        };
        (position.score, position.task) = ([own.to_string(), unit.into()], format!("Reach the target {task}."));
        if !has_ended {
            position.legal = self.legal(&position.walked);
            return;
        }
        position.ended.clone_from(&position.walked);
        if own == best {
            position.complete = Some([1, 1]);
            position.tell(
                Outcome::Success,
                format!("«{own}»: nothing does better. The table finds that without trying every way."),
            );
        } else if position.hides_answer {
            position.tell(Outcome::Miss, format!("You made it with «{own}». There is a better way. Can you find it?"));
        } else {
            position.tell(Outcome::Miss, format!("You made it with «{own}». The best is «{best}». Can you find it?"));
        }
    }

    fn duel(&self, record: &Record, position: &mut Position) {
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

    /// Writes on each legal move what the table has there.
    pub fn hint(&self, position: &mut Position) {
        let (model, squares) = (self.model(), position.walked.len());
        if position.hides_answer && squares == 0 && !model.is_sum() {
            position.hint = Explanation::new("One of the starts holds the answer, so choose a start first.", None);
            return;
        }
        let cells: Vec<Cell> =
            self.onward(&position.walked).into_iter().map(|next| self.cell(next, squares + 1)).collect();
        for &cell in &cells {
            let distance = Figure::Exact(cell.layer.into());
            let value = if model.is_overlaid() {
                self.leads_on(cell.square, 0).then_some(distance)
            } else {
                Some(figure(self.table.value(cell)))
            };
            if value.is_some() {
                position.frame.ring(Role::Read, cell.square, value);
            }
        }
        let sentence = match (model.combine, self.moves_left(squares + cells.len().min(1))) {
            _ if model.is_overlaid() => "Each ‹ring› has the fewest moves from there to the target.".into(),
            (Combine::Win, _) => {
                "Each ‹ring› says whether the player who moves from there wins. Move to an L if you can.".into()
            }
            (Combine::Sum, Some(left)) => {
                format!("Each ‹ring› counts the {}s from there, with {} left.", self.noun, counted(left.into(), "move"))
            }
            (Combine::Sum, None) => format!("Each ‹ring› counts the {}s from there to the target.", self.noun),
            _ => "Each ‹ring› has the best total from there to the target, its own number included.".into(),
        };
        position.hint = Explanation::new(sentence, None);
        let Some(here) = position.walked.last().map(|&at| self.cell(at, squares)) else { return };
        position.cell = Some((here, (!model.is_overlaid()).then(|| model.place(here) + 1)));
        if !model.is_overlaid() && !cells.is_empty() && !self.may_stop(&position.walked) {
            let written = |value: &Value| if model.is_sum() { value.to_string() } else { figure(value).to_string() };
            let values = cells.iter().map(|&cell| self.table.value(cell));
            let chosen = model.combine.chosen(values.clone());
            let terms = values.zip(chosen).map(|(value, chosen)| Term { cell: None, value: value.clone(), chosen });
            let operation = operation(model, here, &stressed(&terms.collect::<Vec<_>>(), written));
            position.hint.formula = format!("{operation} = «{}»", written(self.table.value(here))).into();
        }
    }
}

impl Game for Journey {
    fn play(&self, record: &Record, position: &mut Position) {
        position.walked = self.beginning();
        position.help =
            format!("Click a marked {}, or drag the piece.", if self.is_stairs() { "stair" } else { "square" });
        match self.model().combine {
            Combine::Win => self.duel(record, position),
            Combine::Sum if !self.model().is_overlaid() => self.find_all(record, position),
            _ => self.do_best(record, position),
        }
        let (walked, left) = (&position.walked, self.moves_left(position.walked.len()));
        position.status = match left {
            _ if position.legal.is_empty() => String::new(),
            _ if walked.is_empty() => "Choose where to start".into(),
            _ if self.may_stop(walked) => "Click the piece to stop here".into(),
            Some(left) => format!("{} left", counted(left.into(), "move")),
            None => "Your move".into(),
        };
        let Some(&at) = position.walked.last() else { return self.hint_if_asked(record, position) };
        position.piece = Some(at);
        if position.legal.is_empty() && position.outcome == Outcome::UnderWay {
            let news =
                format!("That ends on {}, not on the target. Take a move back, or start again.", position.name(at));
            position.tell(Outcome::Miss, news);
        }
        self.hint_if_asked(record, position);
    }
}

impl Journey {
    fn hint_if_asked(&self, record: &Record, position: &mut Position) {
        if record.hint && !position.legal.is_empty() {
            self.hint(position);
        }
    }
}
