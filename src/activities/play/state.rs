use engine::board::{Square, SquareSet};
use engine::paths::Base;
use engine::table::Method;
use teaching::play::chance::{TO_RELEASE, read_guess};
use teaching::play::{Outcome, Playable, Position, Record, Turn};
use teaching::practice::session::Attempt;
use teaching::problems::Setup;
use teaching::problems::exercise::game;
use teaching::problems::facts::TableKind;
use teaching::problems::registry::question_named;
use teaching::puzzle::{Overlay, Setting, Step};
use teaching::settings::{Activity, Settings};
use teaching::steps::Fill;

use crate::draw::Palette;
use crate::draw::picture::Picture;
use crate::state::Shared;
use crate::state::boards::{Undo, cover_of};
use crate::state::change::Change;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place, Timer};
use crate::state::gesture::Dragged;
use crate::state::input::KeyPress;
use crate::state::runs::name_of;
use crate::store::Records;
use crate::store::record::{Content, Game};

/// How long the piece rests on the target before it goes back, in milliseconds.
const LANDED: u32 = 700;
/// The first few pieces are released one by one, and then ever more at a time.
const WATCHED: usize = 5;
const RELEASE_SLOWLY: u32 = 650;
const RELEASE_QUICKLY: u32 = 110;
/// More stored moves than this are not a game of ours.
const MAX_RECORDED: usize = 1_000;

pub(crate) struct Play {
    pub(super) game: Playable,
    pub(super) record: Record,
    pub position: Position,
    /// The name of the game's stored record.
    name: String,
    was_complete: bool,
    /// Whether the walk that has just ended is still on show.
    landed: bool,
    carried: Option<Square>,
    pub(super) releasing: bool,
    /// Why the latest click made no move.
    pub(super) refusal: Option<String>,
    /// Whether the game was won on this visit, and not before a reload.
    pub(super) is_just_won: bool,
}

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Pick(u32),
    TakeBack,
    /// Drops the moves that led to nothing.
    Retry,
    Again,
    Hint,
    GoSecond(bool),
    Guess(String),
    Release,
    /// Goes to Explore, on the hint's cell if there is one.
    ShowTable,
    SmallBoard,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

impl Play {
    /// Resumes the game on this board where it was left.
    pub fn new(settings: &Settings, records: &Records) -> Self {
        let puzzle = settings.puzzle.clone().solved_by(Default::default());
        let name = name_of(&Settings { puzzle, activity: Activity::Play, ..Settings::default() });
        let Game { round, moves, picks, goes_second, guess, released, was_complete } = match records.progress(&name) {
            Some(Content::Game(game)) => game.clone(),
            _ => Game::default(),
        };
        let moves = moves.into_iter().take(MAX_RECORDED).map(|[row, col]| Square::new(row, col)).collect();
        let mut play = Self {
            game: game(&settings.puzzle),
            record: Record { moves, picks, goes_second, guess, released, round, hint: false },
            position: Position::default(),
            name,
            was_complete,
            landed: false,
            carried: None,
            releasing: false,
            refusal: None,
            is_just_won: false,
        };
        play.replay(settings);
        play
    }

    pub fn on_change(&mut self, change: &Change, settings: &Settings) {
        if change.other_than_step {
            self.replay(settings);
        }
    }

    pub fn progress(&self) -> Option<(&str, Content)> {
        let Record { moves, picks, goes_second, guess, released, round, .. } = self.record.clone();
        let moves = moves.iter().map(|square| [square.row, square.col]).collect();
        let game = Game { round, moves, picks, goes_second, guess, released, was_complete: self.was_complete };
        self.game.is_ok().then_some((&self.name, Content::Game(game)))
    }

    /// Derives the position from the record.
    fn replay(&mut self, settings: &Settings) {
        self.position = match &self.game {
            Ok(game) => {
                Position::new(&**game, &settings.puzzle.board, &self.record, settings.names(), settings.hidden())
            }
            Err(_) => Position { board: settings.puzzle.board.clone(), ..Position::default() },
        };
        self.refusal = None;
        let position = &mut self.position;
        let shown = if self.landed || position.complete.is_some() { position.ended.last().copied() } else { None };
        position.piece = self.carried.or(shown).or(position.piece);
    }

    pub fn picture<'a>(&'a self, shared: &'a Shared, palette: &'a Palette) -> Picture<'a> {
        let position = &self.position;
        let rests = (self.landed || position.complete.is_some()) && !position.ended.is_empty();
        let setup = shared.setup();
        let setup =
            Setup { board: &position.board, route: setup.route.map(|it| it.with([position.piece, None])), ..setup };
        Picture {
            walked: if rests { &position.ended } else { &position.walked },
            legal: if rests || position.turn == Turn::Toggle { &[] } else { &position.legal },
            ..Picture::still(setup, &position.frame, shared.layout(), palette, shared.settings().names())
        }
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        let record = &mut self.record;
        match message {
            Message::Ask(command) => return Some(command),
            Message::Pick(pick) => {
                self.pick(pick, shared);
                return None;
            }
            Message::TakeBack => _ = (record.moves.pop(), record.picks.pop()),
            Message::Retry => {
                record.moves.truncate(self.position.kept);
                record.picks.truncate(self.position.kept);
                shared.effects.push(Effect::Focus(Place::Board));
            }
            Message::Again => {
                *record = Record {
                    round: record.round.saturating_add(1),
                    goes_second: record.goes_second,
                    ..Record::default()
                };
                (self.was_complete, self.releasing) = (false, false);
                shared.effects.push(Effect::Focus(Place::Prompt));
            }
            Message::Hint => record.hint ^= true,
            Message::GoSecond(second) if second != record.goes_second => {
                (record.goes_second, record.moves) = (second, Vec::new())
            }
            Message::Guess(text) if record.released == 0 => record.guess = text.chars().take(20).collect(),
            Message::Release if read_guess(&record.guess).is_some() => {
                self.releasing = !self.releasing;
                self.on_timer(shared);
            }
            Message::ShowTable => self.show_table(shared),
            Message::SmallBoard => {
                let puzzle = cover_of(shared.settings().puzzle.question()).puzzle;
                shared.boards.open(Settings { puzzle, activity: Activity::Play, ..Settings::default() });
                return None;
            }
            Message::GoSecond(_) | Message::Guess(_) | Message::Release => {}
        }
        self.landed = false;
        self.replay(shared.settings());
        self.put_cursor_on_piece(shared);
        self.tell_if_complete(shared);
        None
    }

    pub fn put_cursor_on_piece(&self, shared: &mut Shared) {
        shared.viewport.cursor = self.position.piece.unwrap_or(shared.viewport.cursor);
    }

    pub fn shortcut(press: &KeyPress) -> Option<Message> {
        match press.name().as_str() {
            "z" if press.command => Some(Message::TakeBack),
            _ if press.command || press.surface.is_none() => None,
            "backspace" => Some(Message::TakeBack),
            "h" => Some(Message::Hint),
            _ => None,
        }
    }

    fn tell_if_complete(&mut self, shared: &mut Shared) {
        if let Some(score) = self.position.complete.filter(|_| !self.was_complete) {
            (self.was_complete, self.is_just_won) = (true, true);
            shared.effects.push(Effect::Completed(Activity::Play, score));
        }
    }

    fn pick(&mut self, pick: u32, shared: &mut Shared) {
        if pick as usize >= self.position.options.len() {
            return;
        }
        self.record.picks.push(pick);
        self.replay(shared.settings());
        self.put_cursor_on_piece(shared);
        let position = &self.position;
        if position.outcome != Outcome::UnderWay {
            let answer = position.ended_way.clone();
            let attempt = Attempt::new("walk", position.task.clone(), answer, position.outcome == Outcome::Success);
            shared.effects.push(Effect::Answered(attempt));
        }
        shared.effects.extend(position.options.is_empty().then_some(Effect::Focus(Place::Prompt)));
        self.tell_if_complete(shared);
    }

    /// A cell stands for an option if it is the only one to lead there.
    fn pick_square(&mut self, square: Square, shared: &mut Shared) {
        let options = (0..).zip(&self.position.options).filter(|(_, option)| option.squares.contains(&square));
        match Vec::from_iter(options.map(|(pick, _)| pick))[..] {
            [pick] => self.pick(pick, shared),
            _ if self.position.options.is_empty() || self.position.piece == Some(square) => {}
            [] => self.refusal = Some("No option leads to that cell.".into()),
            _ => self.refusal = Some("Several options lead to that cell. Pick one of them below.".into()),
        }
    }

    pub fn use_square(&mut self, square: Square, shared: &mut Shared) {
        if self.position.turn == Turn::Pick {
            return self.pick_square(square, shared);
        }
        let (position, moves) = (&mut self.position, &mut self.record.moves);
        if position.turn == Turn::Toggle && moves.contains(&square) {
            moves.retain(|&other| other != square);
        } else if position.legal.contains(&square) {
            if position.outcome == Outcome::Repeat {
                moves.truncate(position.kept);
            }
            moves.push(square);
        } else {
            if !position.legal.is_empty() && position.walked.last() != Some(&square) {
                let why = match position.turn {
                    Turn::Toggle if position.frame.cells.fill(square) == Some(Fill::ATTACKED) => "is under attack",
                    Turn::Toggle => "is not free to choose",
                    _ => "is not one move away",
                };
                self.refusal = Some(format!("{} {why}.", position.name(square)));
            }
            return;
        }
        (self.landed, shared.viewport.cursor) = (true, square);
        self.replay(shared.settings());
        let position = &self.position;
        let walk = if position.ended.is_empty() && position.outcome == Outcome::Miss {
            &position.walked
        } else {
            &position.ended
        };
        if !walk.is_empty() {
            let names = shared.settings().names();
            let answer = walk.iter().map(|&square| names.square(square)).collect::<Vec<_>>().join(" ");
            let attempt = Attempt::new("walk", position.task.clone(), answer, position.outcome == Outcome::Success);
            shared.effects.extend([Effect::Answered(attempt), Effect::Wake(Timer::Game, LANDED)]);
        }
        self.tell_if_complete(shared);
    }

    /// The piece goes back to the start, or more pieces are released.
    pub fn on_timer(&mut self, shared: &mut Shared) {
        let has_landed = std::mem::take(&mut self.landed) && self.position.walked.len() <= 1;
        let (record, was_complete) = (&mut self.record, self.was_complete);
        if self.releasing {
            let more = if shared.reduced_motion { TO_RELEASE } else { 1 + record.released.saturating_sub(WATCHED) / 6 };
            record.released = TO_RELEASE.min(record.released + more);
            self.releasing = record.released < TO_RELEASE;
            let delay = if record.released <= WATCHED { RELEASE_SLOWLY } else { RELEASE_QUICKLY };
            shared.effects.extend(self.releasing.then_some(Effect::Wake(Timer::Game, delay)));
        }
        self.replay(shared.settings());
        if has_landed {
            self.put_cursor_on_piece(shared);
        }
        // The first round ends by showing the chance.
        let is_prediction = self.position.turn == Turn::Guess && self.record.round == 0;
        if let Some([score, _]) = self.position.complete.filter(|_| !was_complete && is_prediction) {
            let (question, answer) = (self.position.task.clone(), self.record.guess.clone());
            shared.effects.push(Effect::Answered(Attempt::new("prediction", question, answer, score >= 95)));
        }
        self.tell_if_complete(shared);
    }

    pub fn can_grab(&self, square: Square) -> bool {
        self.position.walked.last() == Some(&square) && !self.position.legal.is_empty()
    }

    pub fn drag(&mut self, dragged: Dragged, shared: &mut Shared) {
        let over = self.carried.take();
        if let Dragged::To(square) = dragged {
            self.carried = Some(square);
        }
        self.landed = false;
        self.replay(shared.settings());
        if let (Dragged::Dropped, Some(square)) = (dragged, over)
            && !self.can_grab(square)
        {
            self.use_square(square, shared);
        }
    }

    /// Whatever method was last explored, and wherever the page is scrolled to.
    fn show_table(&self, shared: &mut Shared) {
        let (boards, position) = (&mut shared.boards, &self.position);
        let mut puzzle = boards.settings.puzzle.clone();
        if position.turn == Turn::Toggle && position.complete.is_none() {
            puzzle.board = position.board.clone();
        }
        if let Some(question) = position.settled_by.and_then(question_named).filter(|&it| it != puzzle.question()) {
            puzzle.set_question(question);
            puzzle.board.pieces =
                if position.complete.is_some() { SquareSet::new(puzzle.size()) } else { position.board.pieces.clone() };
        }
        // The game stands any number of pieces.
        _ = puzzle.inputs.read(Setting::Pieces, "any", puzzle.board.size());
        let step = match position.cell {
            Some((_, Some(step))) => Step::At(step),
            // A sweep that has ended has forgotten every square, so this is halfway: each square has two steps, and the odd one is its split.
            _ if puzzle.facts().table == TableKind::Frontiers => Step::At(puzzle.size().area() | 1),
            _ => Step::End,
        };
        boards.change(puzzle, Undo::Separate);
        boards.change_method(|settings| {
            let is_from_target = position.cell.is_some() && position.turn != Turn::Pick;
            let solver = &mut settings.puzzle.solver;
            (solver.method, solver.base) = (Method::Table, if is_from_target { Base::Target } else { solver.base });
        });
        let settings = &mut *boards.settings;
        settings.viewpoint.inspect = position.cell.filter(|(_, step)| step.is_none()).map(|(cell, _)| cell.square);
        (settings.activity, settings.step, settings.path, settings.overlay) =
            (Activity::Explore, step, None, Overlay::None);
        boards.navigated = true;
        shared.effects.extend([Effect::Focus(Place::Board), Effect::Reveal(Place::Board)]);
    }
}
