//! Seeded exercises to print, and their answer key.

use super::page::page;
use super::svg;
use crate::config::Settings;
use crate::count::MAX_SAFE_INTEGER;
use crate::draw::Palette;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::html::{Markup, el};
use crate::job::finish;
use crate::lesson::{Frame, Query};
use crate::notation::fields;
use crate::problems::exercise::exercise;
use crate::problems::facts::TableKind;
use crate::problems::solving;
use crate::puzzle::{Puzzle, Step};

#[allow(deprecated)]
pub use crate::compat::export::{MOST_VARIANTS, html};

pub(crate) const MAX_VARIANTS: u64 = 40;

const STYLE: &str = "@page{margin:16mm}body{font:11pt/1.4 system-ui,sans-serif;max-width:178mm;margin:auto;orphans:1;widows:1;color:#000;background:#fff}\
h1{font-size:16pt;margin:0 0 2mm}h2{font-size:12pt;margin:0}p{margin:1mm 0 2mm}small{font-weight:400;color:#444}\
section{break-inside:avoid;margin-top:4mm;padding-top:2mm;border-top:1px solid #888}\
.half{display:inline-block;box-sizing:border-box;width:50%;padding-right:4mm;vertical-align:top}.key{break-before:page}\
figure{display:inline-block;margin:0 2mm 1mm 0;text-align:center;font-size:9pt}svg{display:block}\
@media screen{body{padding:8mm}.key{margin-top:20mm}}";

/// How many variants a field asks for, if that is allowed.
pub fn variants(text: &str) -> Option<u64> {
    fields::whole(text).filter(|variants| (1..=MAX_VARIANTS).contains(variants))
}

/// Exercises of the settings' problem and level, from their seed on.
pub(crate) fn write(settings: &Settings, variants: u64) -> String {
    let title = format!("{}, level {}", settings.puzzle.facts().problem.label, settings.level as u8 + 1);
    let mut sheet = el("div", "").child(el("h1", "").text(&title));
    let mut key = el("div", "key").child(el("h1", "").text(&format!("Answer key: {title}")));
    let mut pictures = 0;
    for number in 0..variants {
        let seed = (settings.seed.unwrap_or(1) + number) % (MAX_SAFE_INTEGER + 1);
        let puzzle = Puzzle { base: settings.puzzle.base, ..exercise(settings.puzzle.problem(), settings.level, seed) };
        let variant = Settings { puzzle, ..settings.clone() };
        let heading = || {
            el("h2", "").text(&format!("Exercise {} ", number + 1)).child(el("small", "").text(&format!("seed {seed}")))
        };
        sheet.push(section(&variant, heading(), false, &mut pictures));
        key.push(section(&variant, heading(), true, &mut pictures));
    }
    page(&title, STYLE, &(sheet.html() + &key.html()))
}

fn section(settings: &Settings, heading: Markup, solved: bool, pictures: &mut usize) -> Markup {
    let (puzzle, names) = (&settings.puzzle, settings.names());
    let (question, size, exercises) = (puzzle.asks(), puzzle.size(), &puzzle.facts().problem.exercises);
    let (task, unit) = if solved { ("", exercises.unit) } else { (exercises.task, "") };
    let (tabled, layered) = (puzzle.facts().table != TableKind::None, puzzle.facts().table == TableKind::Layers);
    // Each has its own name line, so that variants can go to different learners.
    let mut section = el("section", if layered { "" } else { "half" })
        .child(heading)
        .child_if(!solved, el("p", "").text(&format!("Name: {}", "_".repeat(28))))
        .child(el("p", "").text(&(settings.sentence() + task)));
    // In pixels, of which 670 fit across a page. A layer to write on is larger than one to read.
    let across = match puzzle.moves {
        _ if !layered => 250,
        3 if solved => 120,
        3 => 300,
        _ if solved => 140,
        _ => 196,
    };
    let side = (across / size.cols.max(size.rows)).min(56);
    let layout = Layout::new(
        size,
        Point::new(f64::from(side * size.cols + 16), f64::from(side * size.rows + 18)),
        Camera::default(),
    );
    let lesson = finish(async |meter| question.lesson(puzzle, meter).await);
    let sheets = solving::sheets(puzzle).map(|sheets| sheets.write(names)).unwrap_or_default();
    for (sheet, layer) in sheets.iter().zip(1u64..) {
        let step = if tabled { Step::At(layer * size.area()) } else { Step::End };
        let query = Query { step, window: layout.window(), ..Query::default() };
        let filled = finish(async |meter| lesson.frame(&query, meter).await);
        let frame = if solved { Frame { focus: None, reads: Vec::new(), ..filled } } else { Frame::default() };
        let picture = Picture { writable: true, ..Picture::still(puzzle, &frame, layout, &Palette::PRINT, names) };
        *pictures += 1;
        let caption = el("figcaption", "").text(&sheet.title);
        section.push(el("figure", "").child(svg::picture(&picture.scene(), *pictures)).child_if(tabled, caption));
    }
    let answer = match solved {
        true => finish(async |meter| solving::answer(puzzle, meter).await).count.to_string(),
        false => "_".repeat(12),
    };
    section.child(el("p", "").text("Answer: ").child(el("b", "").text(&answer)).text(unit))
}
