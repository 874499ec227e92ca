//! A puzzle of any question, as the app handles it.

use classics::Classic;
use engine::board::{Board, End, Leap, Piece, Size, Square, SquareSet};
use engine::table::Method;
use notation::writer::Mark;

use super::facts::{Facts, TableKind};
use super::question::Question;
use super::registry::{AnyInputs, ProblemId, QuestionId};
use crate::puzzle::{Overlay, PuzzleOf, Route, Setting, Solver, Strides};
use crate::steps::Found;

pub type Puzzle = PuzzleOf<AnyInputs>;

/// All that is drawn of a puzzle before a frame is put on it.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub board: &'a Board,
    /// The board's, unless its table is found and has another.
    pub size: Size,
    pub table: TableKind,
    /// A target that does not count is `End::Any`.
    pub route: Option<Route>,
    /// `None` for a traveller.
    pub piece: Option<Piece>,
    /// Whether the squares' own numbers count.
    pub weighs: bool,
    /// Whether its one row is drawn as a flight of stairs.
    pub is_stairs: bool,
}

impl<'a> Setup<'a> {
    /// The setup of a table that belongs to no puzzle. The board must be empty.
    pub fn bare(board: &'a Board) -> Self {
        Self {
            board,
            size: board.size(),
            table: TableKind::Found,
            route: None,
            piece: None,
            weighs: false,
            is_stairs: false,
        }
    }

    /// This setup with the size that a run has found, if it has no board of its own.
    pub fn found(self, found: Option<&Found>) -> Self {
        if self.is_bare() { Self { size: found.map(|it| it.size).unwrap_or_default(), ..self } } else { self }
    }

    /// Whether it is a table of one row, which is shown as a sequence.
    pub fn is_one_row(&self) -> bool {
        matches!(self.table, TableKind::Board | TableKind::Found) && self.size.rows == 1 && self.size.cols > 1
    }

    /// Whether there is only a table of numbers to draw, with no board under it.
    pub fn is_bare(&self) -> bool {
        self.table == TableKind::Found
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::open(QuestionId::default(), Size::new(8, 8))
    }
}

impl Puzzle {
    /// An empty board, with the usual inputs.
    pub fn open(question: QuestionId, size: Size) -> Self {
        Self { board: Board::empty(size), inputs: question.with(None, size), solver: Solver::default() }
    }

    pub fn question(&self) -> QuestionId {
        self.inputs.question()
    }

    /// Keeps the inputs if the other question takes their like.
    pub fn set_question(&mut self, question: QuestionId) {
        self.inputs = question.with(Some(&*self.inputs), self.size());
    }

    /// Builds the puzzle's question from a copy of its board and inputs.
    pub fn pose(&self) -> Box<dyn Question> {
        self.inputs.pose(self.board.clone(), self.solver.clone())
    }

    pub fn facts(&self) -> &'static Facts {
        self.question().facts()
    }

    /// What it is called on the screen.
    pub fn label(&self) -> &'static str {
        if self.has_own_text() { "Your own recurrence" } else { self.facts().label }
    }

    /// The setting `recurrence`, which takes the place of its question.
    pub fn own_text(&self) -> Option<&str> {
        self.inputs.script()?.own_text()
    }

    pub fn has_own_text(&self) -> bool {
        self.own_text().is_some()
    }

    /// The puzzle's classic problem, unless its recurrence has been replaced.
    pub fn classic(&self) -> Option<&'static Classic> {
        self.inputs.of_recurrence()?.classic()
    }

    /// About how many words of memory it takes.
    pub fn words(&self) -> usize {
        self.board.words() + self.inputs.script().map_or(0, |script| script.text().len() / 4)
    }

    pub fn problem(&self) -> ProblemId {
        self.question().problem()
    }

    pub fn setup(&self) -> Setup<'_> {
        let facts = self.facts();
        let counted = |route| if facts.has_tool(Setting::Target) { route } else { Route { target: End::Any, ..route } };
        let (route, piece) = (self.inputs.route().map(counted), self.inputs.piece());
        let is_stairs = (!facts.has_board() || facts.overlay == Overlay::Through && !facts.weighs())
            && self.inputs.are_stairs(self.size());
        Setup {
            is_stairs,
            board: &self.board,
            size: self.size(),
            table: facts.table,
            route,
            piece,
            weighs: facts.weighs(),
        }
    }

    /// The same question on the same board, worked out in another way.
    pub fn solved_by(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// The method in force.
    pub fn method(&self) -> Method {
        if self.facts().has_methods() { self.solver.method } else { Method::Table }
    }

    /// The last layer of its table, if the settings alone decide one.
    pub fn last_layer(&self) -> u32 {
        self.pose().table().map_or(0, |narrator| narrator.table().last_layer())
    }

    /// The piece that moves or stands. A traveller is called a knight.
    pub fn piece(&self) -> Piece {
        self.inputs.piece().unwrap_or(Piece::KNIGHT)
    }

    /// Changes where its paths begin and finish, if it has any.
    pub fn reroute(&mut self, change: impl FnOnce(Route) -> Route) {
        if let Some(route) = self.inputs.route_mut() {
            *route = change(*route);
        }
    }

    /// Whether its start stands on a square, and whether a target that counts does.
    pub fn ends_on(&self, square: Square) -> [bool; 2] {
        self.setup().route.map_or([false; 2], |route| [route.start, route.target].map(|end| end == End::At(square)))
    }

    pub fn set_strides(&mut self, all: Vec<Leap>) {
        if let Some(strides) = self.inputs.strides_mut() {
            *strides = Strides::new(all);
        }
    }

    /// Empty where it has no traveller.
    pub fn strides(&self) -> Vec<Leap> {
        self.inputs.strides().map(Strides::all).unwrap_or_default()
    }

    /// Whether it moves as its problem's first board does, and not like stairs or a king.
    pub fn has_usual_moves(&self) -> bool {
        let usual = Self::open(self.question(), self.size());
        self.inputs.route().is_none()
            || (self.strides(), self.piece()) == (usual.strides(), usual.piece()) && !self.setup().is_one_row()
    }

    /// Whether it has nothing to show. With no numbers of their own, all paths are as good as one another.
    pub fn is_dead_end(&self) -> bool {
        self.facts().weighs() && self.board.weights.is_none() || self.pose().is_dead_end()
    }

    pub fn resize(&mut self, size: Size) {
        let old = self.size();
        self.reroute(|route| route.resized(old, size));
        self.board = self.board.resized(size);
    }

    /// The part of the board that a text or a matrix of it marks: its problem's walls, or its pieces.
    pub fn marked(&self) -> &SquareSet {
        self.squares(self.facts().problem.mark)
    }

    /// Takes the size of these squares too.
    pub fn set_marked(&mut self, squares: SquareSet) {
        self.resize(squares.size());
        *self.squares_mut(self.facts().problem.mark) = squares;
    }

    pub fn squares(&self, mark: Mark) -> &SquareSet {
        if mark == Mark::Wall { &self.board.walls } else { &self.board.pieces }
    }

    fn squares_mut(&mut self, mark: Mark) -> &mut SquareSet {
        if mark == Mark::Wall { &mut self.board.walls } else { &mut self.board.pieces }
    }

    /// Puts a piece or a wall on a square, in place of the other, or takes it off.
    pub fn put(&mut self, mark: Mark, square: Square, on: bool) {
        if on {
            self.squares_mut(if mark == Mark::Wall { Mark::Knight } else { Mark::Wall }).remove(square);
            self.squares_mut(mark).insert(square);
        } else {
            self.squares_mut(mark).remove(square);
        }
    }
}
