//! Play for a recurrence: from the answer's cell, each choice is made by hand.

use std::cell::RefCell;

use engine::board::Square;
use engine::table::{Cell, Table, Value};
use recurrence::limits::SMALL_STEPS;
use recurrence::{Chooser, Key, Offer, Run, Walk};

use super::inputs::RecurrenceInputs;
use super::narrator::{RecurrenceNarrator, formula, shown};
use crate::play::{FEW, Game, Outcome, Pick, Position, Record, TOO_LARGE, Turn};
use crate::steps::{Explanation, Fill, Frame, Role, unmarked, verbatim};

/// The most ways that a player must find all of; past it, a few are enough.
const MAX_TO_FIND: i64 = 8;

pub struct Choices {
    narrator: RecurrenceNarrator,
    chooser: RefCell<Chooser>,
    help: String,
}

impl Choices {
    pub fn new(inputs: &RecurrenceInputs) -> Result<Self, &'static str> {
        let narrator = inputs.small_table().map_err(|_| "This recurrence has no answer.")?.ok_or(TOO_LARGE)?;
        let chooser = Run::within(inputs.script.text(), SMALL_STEPS).ok().and_then(Chooser::new);
        let help = inputs.script.meaning().unwrap_or_else(|| "Pick an option, or click its cell.".into());
        Ok(Self {
            help,
            narrator,
            chooser: chooser.ok_or("With these inputs, this recurrence leaves nothing to choose.")?.into(),
        })
    }

    fn name(&self, cell: Option<Key>) -> String {
        cell.map_or_else(|| "the start".into(), |key| self.narrator.0.name_of(key))
    }

    fn do_best(&self, record: &Record, position: &mut Position) -> Walk {
        let (walk, best) = (self.chooser.borrow_mut().walk(&record.picks), self.narrator.0.run.value());
        position.task = "Make each choice yourself, and aim for the best.".into();
        position.score = [walk.used.to_string(), if walk.used == 1 { "choice made" } else { "choices made" }.into()];
        position.log.clone_from(&walk.labels);
        let Some(total) = &walk.total else { return walk };
        let own = total.in_words();
        position.ended_way = self.way(&walk);
        position.score = [own.clone(), "is your result".into()];
        if total.agrees_with(&best) {
            position.complete = Some([1, 1]);
            position.tell(
                Outcome::Success,
                format!("«{own}», as the table has it. The table finds that without trying every way."),
            );
        } else if position.hides_answer {
            position
                .tell(Outcome::Miss, format!("Your choices make «{own}», which is not the table's answer. Try again."));
        } else {
            let slip =
                walk.slip.map(|cell| format!(" You first went wrong at {}.", self.name(cell))).unwrap_or_default();
            position
                .tell(Outcome::Miss, format!("Your choices make «{own}». The best is «{}».{slip}", best.in_words()));
        }
        walk
    }

    /// Each walk that ends begins another.
    fn find_all(&self, record: &Record, position: &mut Position) -> Walk {
        let all = self.narrator.0.run.value().small().unwrap_or(i64::MAX);
        let (wanted, mut found, mut done) = (if all <= MAX_TO_FIND { all as usize } else { FEW }, Vec::new(), 0);
        let walk = loop {
            let walk = self.chooser.borrow_mut().walk(&record.picks[done..]);
            let (Some(total), picks) = (&walk.total, &record.picks[done..done + walk.used]) else { break walk };
            (done, position.ended_way) = (done + walk.used, self.way(&walk));
            if *total == Value::ZERO {
                position.tell(Outcome::Repeat, "That ends on a base case of 0, so it is no way. Try another.".into());
            } else {
                let known_at = found.iter().position(|known| *known == picks);
                position.tell_of_a_way("way", known_at, found.len());
                if known_at.is_none() {
                    found.push(picks);
                    position.log.push(self.way(&walk));
                }
            }
            if found.len() >= wanted || walk.used == 0 {
                break walk;
            }
        };
        position.kept = done;
        position.task = match all <= MAX_TO_FIND && !position.hides_answer {
            true => "Find every way down to a base case.".into(),
            false => format!("Find ways down to a base case. If there are over {MAX_TO_FIND}, {FEW} will do."),
        };
        position.score_ways("way", found.len(), wanted);
        if position.complete.is_some() {
            position.tell(
                Outcome::Success,
                format!("«That is {wanted}.» A table counts all the ways without listing a single one."),
            );
        } else if walk.used > 0 {
            position.tell(Outcome::UnderWay, String::new());
        }
        walk
    }

    fn way(&self, walk: &Walk) -> String {
        match walk.labels.is_empty() {
            true => Vec::from_iter(walk.cells.iter().map(|&(key, _)| self.name(Some(key)))).join(" → "),
            false => walk.labels.join(", "),
        }
    }

    fn pick(&self, offer: &Offer, layer: u32, hint: bool) -> Pick {
        let formula = unmarked(formula(&offer.formula, &|nth| verbatim(&self.name(Some(offer.asked[nth])))));
        let worth = if hint { format!(" ⇒ {}", shown(&offer.worth)) } else { String::new() };
        let squares = offer.reads.iter().filter_map(|&key| self.square(key, layer)).collect();
        Pick { label: offer.labels.join(", "), formula: formula + &worth, squares }
    }

    fn square(&self, key: Key, layer: u32) -> Option<Square> {
        self.narrator.0.cell_with(key).filter(|cell| cell.layer == layer).map(|cell| cell.square)
    }

    fn draw(&self, walk: &Walk, layer: u32, frame: &mut Frame) {
        frame.outline(&self.narrator, layer);
        for &(key, from) in &walk.cells {
            let Some(square) = self.square(key, layer) else { continue };
            frame.cells.fills[self.narrator.0.size().index(square)] = Fill::BEST;
            frame.arrow(
                Role::Traceback,
                from.and_then(|from| self.square(from, layer)).into_iter().flat_map(|from| [from, square]),
            );
        }
    }
}

/// A label that all of them have tells none apart. Beside options that do something, one with no label does nothing.
fn name_the_options(options: &mut [Pick], offers: &[Offer]) {
    if options.len() > 1 && options.iter().all(|it| it.label == options[0].label) {
        for (option, offer) in options.iter_mut().zip(offers) {
            option.label = if offer.reads.is_empty() { "stop".into() } else { String::new() };
        }
    } else if let [plain] = &mut Vec::from_iter(options.iter_mut().filter(|it| it.label.is_empty()))[..] {
        plain.label = "skip".into();
    }
}

impl Game for Choices {
    fn play(&self, record: &Record, position: &mut Position) {
        let (grid, counts) = (&self.narrator.0, self.chooser.borrow().counts);
        let walk = if counts { self.find_all(record, position) } else { self.do_best(record, position) };
        let here = walk.at.and_then(|key| grid.cell_with(key));
        let layer = here.or(grid.roots().first().copied()).map_or(0, |cell| cell.layer);
        (position.turn, position.frame) = (Turn::Pick, Frame::of_whole(grid.size()));
        position.help.clone_from(&self.help);
        self.draw(&walk, layer, &mut position.frame);
        if walk.offers.is_empty() {
            return;
        }
        // What the first options are worth is the answer.
        let may_hint = !position.hides_answer || walk.used > 0;
        position.options = walk.offers.iter().map(|offer| self.pick(offer, layer, record.hint && may_hint)).collect();
        name_the_options(&mut position.options, &walk.offers);
        position.legal = position.options.iter().flat_map(|pick| pick.squares.clone()).collect();
        position.status =
            format!("At {}{}", self.name(walk.at), if walk.has_opponent { ", after the table's move" } else { "" });
        position.piece = here.map(|cell| cell.square);
        position.frame.rings(Role::Asked, position.piece);
        if record.hint && may_hint {
            for &square in &position.legal {
                position.frame.ring(Role::Read, square, Some(grid.leaf(Cell::new(layer, square).into()).figure()));
            }
            position.hint =
                Explanation::new("Each ‹ring› has the table's value, and each option now says what it leads to.", None);
            position.cell = here.map(|cell| (cell, Some(grid.place(cell) + 1)));
        } else if record.hint {
            position.hint = Explanation::new("The first choice would tell the answer, so make it first.", None);
        }
    }
}
