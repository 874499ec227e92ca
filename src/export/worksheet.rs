//! Exercises to print, and their answer key.

use engine::count::grouped;
use engine::job::finish;
use engine::table::Method;
use notation::fields;
use serde::{Deserialize, Serialize};
use teaching::problems::exercise::different_exercises;
use teaching::problems::facts::TableKind;
use teaching::problems::{Puzzle, Setup, Sketch, solving};
use teaching::puzzle::{Overlay, Solver, Step};
use teaching::settings::Settings;
use teaching::settings::brief::Part;
use teaching::steps::{Frame, Query};

use super::page::page;
use super::svg;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::draw::{Palette, Scene};
use crate::html::{Markup, el};

pub(crate) const MAX_VARIANTS: u64 = 250;
pub(crate) const FIRST_SEED: u64 = 1;

const STYLE: &str = "@page{margin:16mm}body{font:11pt/1.4 system-ui,sans-serif;max-width:178mm;margin:auto;orphans:1;widows:1;color:#000;background:#fff}\
h1{font-size:16pt;margin:0 0 2mm}h2{font-size:12pt;margin:0}p{margin:1mm 0 2mm}small{font-weight:400;color:#444}\
section{break-inside:avoid;margin-top:4mm;padding-top:2mm;border-top:1px solid #888}\
.half{display:inline-block;box-sizing:border-box;width:50%;padding-right:4mm;vertical-align:top}.key{break-before:page}\
figure{display:inline-block;margin:0 2mm 1mm 0;text-align:center;font-size:9pt}svg{display:block}pre{float:right;margin:0 0 2mm 4mm;font-size:8pt;white-space:pre-wrap}section::after{content:'';display:block;clear:both}\
@media screen{body{padding:8mm}.key{margin-top:20mm}}";

/// In pixels, of which 670 fit across a page.
const PAGE_WIDTH: u32 = 640;
/// Half a page holds a board of up to this many columns.
const HALF_PAGE_COLUMNS: u32 = 8;
const LARGEST_SQUARE: u32 = 56;
/// The room for a recurrence's headings.
const HEADINGS: u32 = 60;
const LINES_TO_WRITE_ON: usize = 12;
const DIGIT_PIXELS: u32 = 7;
/// A smaller square is hard to write in, and a smaller one still shows no number.
const SMALLEST_BLANK: u32 = 30;
const SMALLEST_WEIGHED: u32 = 38;
const SMALLEST_SOLVED: u32 = 22;

/// How many variants a field asks for, if that is allowed.
pub fn variants(text: &str) -> Option<u64> {
    fields::whole(text).filter(|variants| (1..=MAX_VARIANTS).contains(variants))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Worksheet {
    pub settings: Settings,
    /// How many exercises of the settings' question and level, from their seed on. `None` for their own board.
    pub variants: Option<u64>,
    pub with_key: bool,
}

impl Worksheet {
    /// The boards that differ, each with its seed if it has one. A level may have fewer than are asked for.
    pub fn exercises(&self) -> Vec<(Puzzle, Option<u64>)> {
        let Settings { puzzle, level, seed, .. } = &self.settings;
        let Some(variants) = self.variants else {
            return vec![(puzzle.clone().solved_by(Solver { method: Method::Table, ..puzzle.solver.clone() }), None)];
        };
        let exercises = different_exercises(puzzle, *level, seed.unwrap_or(FIRST_SEED), variants as usize);
        exercises
            .into_iter()
            .map(|(exercise, seed)| {
                (exercise.solved_by(Solver { base: puzzle.solver.base, ..Solver::default() }), seed)
            })
            .collect()
    }

    pub fn write(&self) -> String {
        let problem = self.settings.puzzle.label();
        let title = match self.variants {
            Some(_) => format!("{problem}, level {}", self.settings.level as u8 + 1),
            None => problem.into(),
        };
        let mut sheet = el("div", "").child(el("h1", "").text(&title));
        let mut key = el("div", "key").child(el("h1", "").text(&format!("Answer key: {title}")));
        let mut pictures = 0;
        let (boards, wanted) = (self.exercises(), self.variants.unwrap_or(1));
        if (boards.len() as u64) < wanted {
            sheet.push(el("p", "").text(&format!("This level has {} different boards, so they repeat.", boards.len())));
        }
        for ((puzzle, seed), number) in boards.into_iter().cycle().zip(1..=wanted) {
            let exercise = Settings { puzzle, ..self.settings.clone() };
            // A page may begin with any exercise, so each names its problem.
            let about = seed.map_or_else(|| title.clone(), |seed| format!("{title}, seed {seed}"));
            let heading = |word| el("h2", "").text(&format!("{word} {number} ")).child(el("small", "").text(&about));
            sheet.push(section(&exercise, heading("Exercise"), Page::Blank, &mut pictures));
            if self.with_key {
                key.push(section(&exercise, heading("Key to exercise"), Page::Solved, &mut pictures));
            }
        }
        page(&title, STYLE, &(sheet.html() + &if self.with_key { key.html() } else { String::new() }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Blank,
    Solved,
}

fn section(settings: &Settings, heading: Markup, page: Page, pictures: &mut usize) -> Markup {
    let puzzle = &settings.puzzle;
    let (blank, is_a_recurrence) = (page == Page::Blank, !puzzle.facts().has_board());
    let narrow =
        puzzle.facts().table != TableKind::Layers && puzzle.size().cols <= HALF_PAGE_COLUMNS && !is_a_recurrence;
    // Each has its own name line, so that variants can go to different learners.
    let mut section = el("section", if narrow { "half" } else { "" })
        .child(heading)
        .child_if(blank, el("p", "").text(&format!("Name: {}", "_".repeat(28))))
        .child(el("p", "").text(&wording(settings, page)));
    let rule = puzzle.inputs.script().filter(|_| blank).and_then(|script| match settings.asks_for_the_recurrence() {
        true => Some(script.starter().replace("\n    \n", &"\n".repeat(LINES_TO_WRITE_ON))),
        false => (!settings.hidden().has(Part::Code)).then(|| script.text().into()),
    });
    section = section.maybe(rule.map(|rule| el("pre", "").text(&rule)));
    for (scene, caption) in if is_a_recurrence { tables(settings, page) } else { scenes(settings, page) } {
        *pictures += 1;
        let caption = caption.map(|caption| el("figcaption", "").text(&caption));
        section.push(el("figure", "").child(svg::picture(&scene, *pictures)).maybe(caption));
    }
    section.child(answer(puzzle, page))
}

fn printed(setup: Setup<'_>, frame: &Frame, layout: Layout, settings: &Settings) -> Scene {
    Picture { writable: true, ..Picture::still(setup, frame, layout, &Palette::PRINT, settings.names()) }.scene()
}

/// A board's pictures, with their captions.
fn scenes(settings: &Settings, page: Page) -> Vec<(Scene, Option<String>)> {
    let (puzzle, layout) = (&settings.puzzle, layout(&settings.puzzle, page, longest_number(settings)));
    let stepper = finish(async |meter| puzzle.pose().stepper(meter).await);
    let scene = |(step, caption)| {
        let mut frame = Frame::default();
        if page == Page::Solved {
            let query = Query { step, window: layout.window(), ..Query::default() };
            frame = finish(async |meter| stepper.frame(&query, meter).await);
            frame.marks.retain(|mark| !mark.role.is_focus() && !mark.role.is_read());
        }
        (printed(puzzle.setup(), &frame, layout, settings), caption)
    };
    boards(settings).into_iter().map(scene).collect()
}

/// A recurrence's pictures, with their captions.
fn tables(settings: &Settings, page: Page) -> Vec<(Scene, Option<String>)> {
    let scene = |Sketch { found, frame, caption, .. }| {
        let digits = frame.cells.figures.iter().flatten().map(|figure| figure.width() as u32).max().unwrap_or(0);
        let side = SMALLEST_WEIGHED.max(digits * DIGIT_PIXELS).min((PAGE_WIDTH - HEADINGS) / found.size.cols);
        let canvas =
            Point::new(f64::from(side * found.size.cols + HEADINGS), f64::from(side * found.size.rows + HEADINGS));
        let layout = Layout::headed(found.size, Some(&found), canvas, Camera::default());
        (
            printed(settings.puzzle.setup().found(Some(&found)), &frame, layout, settings),
            Some(format!("{caption} {}", found.legend)),
        )
    };
    Sketch::layers(&settings.puzzle, page == Page::Solved).into_iter().map(scene).collect()
}

fn wording(settings: &Settings, page: Page) -> String {
    let (puzzle, mut words) = (&settings.puzzle, settings.sentence());
    if page == Page::Solved {
        return words;
    }
    if settings.asks_for_the_recurrence() {
        words += " Write the function's body.";
    }
    words += puzzle.facts().task;
    if !puzzle.board.walls.is_empty() {
        words += " Bricks are walls.";
    }
    words.extend(
        puzzle.solver.modulus.as_ref().map(|modulus| format!(" Keep only remainders modulo {}.", grouped(modulus))),
    );
    words
}

/// The step that each picture shows, with its caption: a board for each layer, or else the one.
fn boards(settings: &Settings) -> Vec<(Step, Option<String>)> {
    let puzzle = &settings.puzzle;
    match solving::sheets(puzzle, Overlay::None) {
        Some(sheets) if puzzle.facts().has_methods() => {
            let layers = sheets.write(settings.names()).into_iter().zip(1u64..);
            // The key shows a best path too.
            let step =
                |done: u64| if puzzle.facts().weighs() { Step::End } else { Step::At(done * puzzle.size().area()) };
            layers.map(|(sheet, done)| (step(done), Some(sheet.title))).collect()
        }
        _ => vec![(Step::End, None)],
    }
}

fn longest_number(settings: &Settings) -> u32 {
    let sheets = solving::sheets(&settings.puzzle, Overlay::None).filter(|_| settings.puzzle.facts().has_methods());
    let sheets = sheets.map(|sheets| sheets.write(settings.names())).unwrap_or_default();
    sheets
        .iter()
        .flat_map(|sheet| &sheet.rows)
        .flat_map(|row| &row[1..])
        .map(|cell| cell.chars().count())
        .max()
        .unwrap_or(0) as u32
}

/// A layer to write on is larger than one to read.
fn layout(puzzle: &Puzzle, page: Page, digits: u32) -> Layout {
    let size = puzzle.size();
    let across = match (puzzle.facts().table, page) {
        (TableKind::Layers, Page::Solved) => 130,
        (TableKind::Layers, Page::Blank) if puzzle.last_layer() > 3 => 196,
        (TableKind::Layers, Page::Blank) => 300,
        _ if size.cols > HALF_PAGE_COLUMNS => PAGE_WIDTH,
        _ if puzzle.facts().weighs() => 290,
        _ => 250,
    };
    let smallest =
        if page == Page::Blank || puzzle.facts().table != TableKind::Layers { SMALLEST_BLANK } else { SMALLEST_SOLVED };
    let side = (across / size.cols.max(size.rows).max(1)).clamp(smallest, LARGEST_SQUARE);
    let side = if puzzle.facts().weighs() { side.max(SMALLEST_WEIGHED) } else { side };
    // Paper cannot be zoomed, so every digit must fit.
    let side = side.max((digits * DIGIT_PIXELS).min(PAGE_WIDTH / size.cols.max(1)));
    let room = if size.rows == 1 { 24 + side / 2 } else { 24 };
    let canvas = Point::new(f64::from(side * size.cols + 24), f64::from(side * size.rows + room));
    Layout::new(size, canvas, Camera::default())
}

fn answer(puzzle: &Puzzle, page: Page) -> Markup {
    let line = el("p", "").text("Answer: ");
    if page == Page::Blank {
        return line.child(el("b", "").text(&"_".repeat(12)));
    }
    let summary = finish(async |meter| solving::summary(puzzle, &*puzzle.pose(), meter).await);
    let words = &summary.headline;
    let number = if summary.digits.contains(|it: char| !it.is_ascii_digit() && it != '-') {
        summary.digits.clone()
    } else {
        grouped(&summary.digits)
    } + &words.out_of.as_ref().map_or(String::new(), |all| format!(" / {}", grouped(all)));
    line.text(format!("{} ", words.before).trim_start()).child(el("b", "").text(&number)).text(" ").text(&words.after)
}
