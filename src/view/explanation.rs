//! The step in words, as a formula, and as a line of code.

use super::controls::{button, card, length, note, number, quiet, row, segment, segments, setting, toggle};
use crate::app::{Action, Export, State};
use crate::count::{Figure, grouped};
use crate::lesson::code::{Language, MAX_LISTED_SQUARES, UNSAFE_DEPTH};
use crate::markup::{Node, el};
use crate::problems;
use crate::settings::{Key, Method, ProblemKind};

/// A program that does more than this is not worth waiting for.
const PATIENCE: u64 = 100_000_000;
/// A longer list would be slow to lay out at every step.
const MOST_SHOWN_SQUARES: usize = 1_000;
const LANGUAGES: [(Language, &str); 3] =
    [(Language::Pseudocode, "Pseudocode"), (Language::Python, "Python"), (Language::JavaScript, "JavaScript")];

pub fn card_of(state: &State) -> Node {
    let offered = state.settings.puzzle.has_methods() && state.shows_tools();
    card("Explanation")
        .attr("part", "explanation")
        .maybe(offered.then(|| methods(state)))
        .child(words(state).maybe(running_line(state)))
        .maybe((!has_panels_first(state)).then(|| code(state)))
}

/// The call tree and the costs matter more than the code, which then moves to a card under them.
fn has_panels_first(state: &State) -> bool {
    state.settings.puzzle.run_by() != Method::Table || state.frame.cost.is_some()
}

/// Where the listing is far down the page, the line that is running stays by its step.
fn running_line(state: &State) -> Option<Node> {
    let (puzzle, running) = (&state.settings.puzzle, state.frame.explanation.line.filter(|_| has_panels_first(state))?);
    let listing = problems::of(puzzle.problem).code(puzzle).listing(Language::Pseudocode, 0)?;
    let (text, _) = listing.iter().find(|line| line.1 == Some(running))?;
    Some(el("p", "code").flag("aria-hidden", true).child(el("span", "running").text(text.trim())))
}

pub fn code_card(state: &State) -> Option<Node> {
    has_panels_first(state).then(|| card("Code").attr("class", "card aside").child(code(state)))
}

pub fn words(state: &State) -> Node {
    let explanation = &state.frame.explanation;
    let exact = explanation.exact.as_ref().map(|digits| {
        let all = quiet("All digits", Action::Export(Export::ValueInFull));
        el("p", "note")
            .text("Exactly ")
            .child(number(digits))
            .maybe(length(digits))
            .text(" ")
            .child_if(length(digits).is_some(), all)
    });
    el("div", "words")
        .child(el("p", "").stressed(&explanation.sentence))
        .child(el("p", "formula").attr("part", "formula").stressed(&explanation.formula))
        .maybe(exact)
}

fn calls(state: &State, method: Method) -> Option<Figure> {
    state.work.summary.as_ref()?.calls?.get((method as usize).checked_sub(1)?).copied()
}

fn methods(state: &State) -> Node {
    let puzzle = &state.settings.puzzle;
    let mut choices = segments("Method");
    let options = Key::named("method").map(|key| key.options(puzzle.problem)).unwrap_or_default();
    for (&(word, label), method) in options.iter().zip([Method::Table, Method::Memo, Method::Recursion]) {
        let cost = calls(state, method).map(|calls| match calls {
            Figure::Exact(calls @ ..1_000_000) => grouped(calls),
            _ => calls.within(7).unwrap_or_else(|| calls.to_string()),
        });
        let cost =
            cost.map(|cost| el("small", "").text(&format!(" {cost} call{}", if cost == "1" { "" } else { "s" })));
        choices.push(segment(label, puzzle.method == method, Action::Set("method", word)).maybe(cost));
    }
    let can_mirror = puzzle.problem == ProblemKind::Grid && puzzle.method == Method::Memo && puzzle.marks.is_empty();
    let others = row().maybe(setting(state, "mirror").filter(|_| can_mirror)).child(toggle(
        "Compare costs",
        state.settings.costs,
        Action::Cost,
    ));
    el("div", "toolbar methods").child(choices).child(others)
}

fn code(state: &State) -> Node {
    let puzzle = &state.settings.puzzle;
    let source = problems::of(puzzle.problem).code(puzzle);
    let listing = source.listing(state.language, MOST_SHOWN_SQUARES);
    let runnable = state.language != Language::Pseudocode;
    let mut lines = el("pre", if runnable { "code program" } else { "code" }).attr("part", "code");
    if runnable {
        lines = lines.number("tabindex", 0).attr("role", "group").label("Program");
    }
    for (text, line) in listing.iter().flatten() {
        let current = line.is_some() && *line == state.frame.explanation.line;
        let indent = text.len() - text.trim_start().len();
        let words = el(if current { "mark" } else { "span" }, "").text(&text[indent..]);
        lines.push(el("span", "line").number("--indent", indent as u64).text(&text[..indent]).child(words).text("\n"));
    }
    let mut languages = el("div", "languages").attr("role", "group").label("Language");
    for (language, name) in LANGUAGES {
        languages.push(quiet(name, Action::Language(language)).flag("aria-pressed", state.language == language));
    }
    let copy = button("Copy", Action::Export(Export::Code)).label("Copy the code");
    let warning = match (listing.is_some(), work(state)) {
        _ if !runnable => None,
        (false, _) => Some(format!(
            "This board has too many squares to write into code: the limit is {}.",
            grouped(MAX_LISTED_SQUARES)
        )),
        (_, Some(Figure::Exact(PATIENCE..) | Figure::About { .. })) => Some(
            "«Careful:» this takes more than 10⁸ calls or cells, so it will run for minutes, or far longer.".into(),
        ),
        _ if puzzle.run_by() == Method::Recursion && source.depth > UNSAFE_DEPTH => Some(format!(
            "«Careful:» this goes {} calls deep, which may overflow the stack. The memo and the table do not.",
            grouped(source.depth)
        )),
        _ => None,
    };
    let cut = runnable && listing.is_some() && puzzle.marks.len() > MOST_SHOWN_SQUARES;
    el("div", "listing")
        .child(el("div", "toolbar").child(languages).child_if(runnable && listing.is_some(), copy))
        .maybe(warning.map(|warning| note(&warning)))
        .maybe(cut.then(|| note("The list of squares is cut short here. Copy takes them all.")))
        .child(lines)
}

/// The calls, or the cells, of the method in force.
fn work(state: &State) -> Option<Figure> {
    let puzzle = &state.settings.puzzle;
    calls(state, puzzle.run_by())
        .or_else(|| Some(Figure::Exact(problems::of(puzzle.problem).recurrence(puzzle)?.cells())))
}
