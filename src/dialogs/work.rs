//! My work: saving it as a file, opening one, the boards and exercises that one has left, and forgetting it all.

use std::collections::HashSet;

use engine::count::counted;
use teaching::settings::Settings;
use teaching::steps::Frame;

use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::draw::{Palette, outline};
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::boards::read_link;
use crate::state::command::{Command, Extent, Panel};
use crate::state::persistence::board_in;
use crate::store::Kind;
use crate::ui::controls::{alert, button, canvas, classed_button, note, primary, quiet, row, section};
use crate::ui::time::ago;

/// The style scales it down.
const PICTURE: Point = Point::new(300.0, 220.0);

const MAX_EXERCISES: usize = 40;

/// How many of a file's records were opened and how many were damaged, or why none was.
pub(crate) type Opened = Result<[usize; 2], &'static str>;

pub(crate) struct MyWork {
    /// Each with when it was made, the latest first.
    pub(super) boards: Vec<(Settings, String)>,
    pub(super) exercises: Vec<(Settings, String)>,
    opened: Option<Opened>,
}

impl MyWork {
    pub fn new(shared: &Shared, opened: Option<Opened>) -> Self {
        let (records, mut seen) = (&shared.records, HashSet::new());
        let boards = records.all(Kind::Board).into_iter().filter_map(|(_, record)| {
            let kept = board_in(record).filter(|kept| kept.is_edited && seen.insert(kept.link.as_str()))?;
            Some((read_link(&kept.link).ok()?, ago(record.at, records.now)))
        });
        let exercises = records.all(Kind::Progress).into_iter().filter_map(|(_, run)| {
            let is_own = records.is_for_the_app() || run.by == records.owner;
            let (_, link) = run.content.unfinished().filter(|_| is_own && !run.content.is_blank())?;
            let exercise = read_link(link).ok().filter(|it| it.puzzle != shared.settings().puzzle)?;
            Some((exercise, ago(run.at, records.now)))
        });
        Self { boards: boards.collect(), exercises: exercises.take(MAX_EXERCISES).collect(), opened }
    }

    /// `open` is sent with the place of a board among `boards` and then `exercises`.
    pub(super) fn view<M: From<Command>>(&self, open: fn(usize) -> M, palette: &Palette) -> Node<M> {
        let words = "Your work is kept in this browser. A browser may discard that, as Safari does after a week away. A file keeps it safe, and takes it to another computer.";
        let picker = el("input", "unseen").attr("type", "file").attr("accept", ".json,application/json");
        let buttons = row()
            .child(primary("Save as a file", Command::SaveWork).once())
            .child(el("label", "button file").text("Open a saved file").child(picker))
            .child(quiet("Forget my work", Command::Open(Panel::Forget)));
        let mut cards = self.boards.iter().chain(&self.exercises).enumerate().map(|(at, (board, when))| {
            let (puzzle, size) = (&board.puzzle, board.puzzle.size());
            // A recurrence's table could take seconds to find.
            let (scene, title) = match puzzle.inputs.script() {
                Some(script) => (outline(PICTURE, script.answer().unwrap_or("unfinished"), palette), board.sentence()),
                None if !puzzle.facts().has_answer() => (outline(PICTURE, puzzle.label(), palette), board.sentence()),
                None => {
                    let (frame, layout) = (Frame::default(), Layout::new(size, PICTURE, Camera::default()));
                    let picture = Picture::still(puzzle.setup(), &frame, layout, palette, board.names());
                    (picture.scene(), format!("{}, {}×{}", puzzle.label(), size.rows, size.cols))
                }
            };
            classed_button("example", "", open(at))
                .child(canvas(scene))
                .child(el("b", "").text(&title))
                .text(" ")
                .child(el("span", "").text(when))
        });
        let mut list = |title, length| {
            (length > 0)
                .then(|| section(title).child(cards.by_ref().take(length).fold(el("div", "examples"), Node::child)))
        };
        el("div", "stack my-work")
            .child(el("p", "").text(words))
            .child(buttons)
            .child(el("div", "").attr("role", "status").maybe(self.opened.map(outcome)))
            .maybe(list("Boards that you made", self.boards.len()))
            .maybe(list("Exercises that you began", self.exercises.len()))
    }
}

fn outcome<M>(opened: Opened) -> Node<M> {
    match opened.map(|counts| counts.map(|count| (count, counted(count as u64, "item")))) {
        Err(cause) => alert(cause),
        Ok([(0, _), (0, _)]) => alert("This file holds no work."),
        Ok([(_, read), (0, _)]) => note(&format!("Opened {read}. What was here already is kept too.")),
        Ok([(_, read), (_, damaged)]) => alert(&format!("Opened {read}, and left out {damaged} for being damaged.")),
    }
}

/// A board in a page forgets only its own work, unless it is told otherwise.
pub(super) fn forgetting<M: From<Command>>(is_app: bool, close: M) -> Node<M> {
    let (words, extent) = if is_app {
        (
            "This erases your boards, your code, your lessons, and how far you have come in each exercise. It cannot be undone. The board on show stays.",
            Extent::Site,
        )
    } else {
        (
            "This erases what you have done on this board. It cannot be undone. On a shared computer, forget your work on the site's other boards too.",
            Extent::Board,
        )
    };
    let buttons = row()
        .child(primary("Forget it", Command::Forget(extent)))
        .child_if(!is_app, button("Forget all my work on this site", Command::Forget(Extent::Site)))
        .child(button("Save as a file", Command::SaveWork).once())
        .child(button("Keep it", close));
    el("div", "stack").child(el("p", "").text(words)).child(buttons)
}
