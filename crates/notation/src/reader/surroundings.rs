//! Takes away what judges and programs put around a board, whatever its format. Lines keep their numbers.

use super::cell::{Kind, Meaning, has_word, is_wall};
use super::divider::Divider;
use super::error::{MAX_TEXT_BYTES, ReadError};
use super::printouts;
use super::table::Skipped;
use super::text::{DROPPED, is_digit, is_written, numbers_in, pieces, split_where, words};

/// A line that begins with one of these, or with "sample" or "example" and then one, is a judge's heading.
const BEFORE: [&str; 3] = ["input", "copy", "stdin"];
const AFTER: [&str; 5] = ["output", "expected", "explanation", "stdout", "result"];
const MARKERS: [&str; 8] = ["///", "//", "--", "%", ";;", ">", "#", "*"];

pub fn bare(text: &str, meaning: Meaning, skipped: &mut Skipped) -> Result<String, ReadError> {
    let mut lines: Vec<&str> = text.lines().collect();
    printouts::check_whole(text)?;
    drop_judges_words(&mut lines, skipped);
    drop_markers(&mut lines, meaning, skipped);
    printouts::drop_margins(&mut lines, skipped);
    let respelt = match printouts::r_matrix(&lines, skipped) {
        None => printouts::r_vectors(&lines, skipped)?,
        matrix => matrix,
    };
    let drawn = || (meaning == Meaning::Marks).then(|| benchmark_map(&lines).or_else(|| dotted(&lines)))?;
    let mut bare = respelt.or_else(drawn).unwrap_or_else(|| lines.join("\n"));
    bare.extend(text.ends_with('\n').then_some('\n'));
    Ok(if bare.contains("np.") { without_numpy_types(&bare) } else { bare })
}

fn drop_judges_words(lines: &mut [&str], skipped: &mut Skipped) {
    let (mut begun, mut ended) = (false, false);
    for line in lines {
        let (caption, rest) = line.split_once(':').unwrap_or((line, ""));
        let heading = heading(caption).unwrap_or_default();
        // A second sample stays, and is refused.
        if ended && heading == "input" {
            return;
        }
        ended |= begun && AFTER.contains(&heading.as_str());
        if ended {
            skipped.add("the output", std::mem::replace(line, DROPPED));
        } else if BEFORE.contains(&heading.as_str()) {
            skipped.add("the heading", caption);
            *line = if is_written(rest) { rest.trim() } else { DROPPED };
        }
        begun = begun || is_written(line) && (!has_word(line) || line.contains(['[', '{', '(', '/', ',', '\t']));
    }
}

/// The word that would make this a judge's heading, unless it names a variable or a row of numbers.
fn heading(caption: &str) -> Option<String> {
    let is_text = caption.trim_start().starts_with(char::is_alphabetic) && !caption.contains(['=', '[', '{']);
    let is_text = is_text && pieces(caption, |c| !is_digit(c)).nth(1).is_none();
    let words = pieces(is_text.then_some(caption)?, |c| !c.is_ascii_alphabetic()).map(str::to_ascii_lowercase);
    words.take(2).find(|word| word != "sample" && word != "example")
}

/// Where the whole board stands in a comment or a quotation.
fn drop_markers(lines: &mut [&str], meaning: Meaning, skipped: &mut Skipped) {
    lines.iter_mut().filter(|line| matches!(line.trim(), "/*" | "/**" | "*/")).for_each(|line| *line = DROPPED);
    let is_marker = |marker: &&str| {
        let rests = lines.iter().filter(|line| is_written(line)).map(|line| line.trim_start().strip_prefix(marker));
        let rests: Vec<&str> = rests.collect::<Option<_>>().unwrap_or_default();
        let is_set_off = |rest: &&str| rest.is_empty() || rest.starts_with(' ') || marker.starts_with('/');
        let has_mark = |rest: &&str| Divider::Characters.cells(rest, meaning).filter_map(Kind::of).any(Kind::is_mark);
        // A # or a * is a column of walls, unless the board has its own way to write those.
        let is_wall = || match meaning {
            _ if rests.iter().any(|rest| rest.contains(marker)) => true,
            Meaning::Marks => !rests.iter().any(has_mark),
            Meaning::Numbers => rests.len() == 1 && !rests[0].contains('['),
        };
        rests.iter().any(|rest| is_written(rest))
            && rests.iter().all(is_set_off)
            && !(matches!(*marker, "#" | "*") && is_wall())
    };
    if let Some(marker) = MARKERS.into_iter().find(is_marker) {
        skipped.add("the marker on each line", marker);
        lines.iter_mut().for_each(|line| *line = line.trim_start().strip_prefix(marker).unwrap_or(line));
    }
}

/// The comment at the end of a line. A # before anything but a word may be a wall.
pub fn comment_in(line: &str) -> Option<&str> {
    let is_word = |word: &str| has_word(word) && word.contains(char::is_lowercase);
    let is_square = |word: &str| Kind::of(word).is_some() || is_wall(word) || word.starts_with(is_digit);
    let is_remark = |rest: &str| words(rest).skip(1).take_while(|word| !is_square(word)).take(3).any(is_word);
    let mut rests = line.contains(' ').then_some(line)?.match_indices(['#', '/', '<']).map(|(at, _)| &line[at..]);
    rests.find(|rest| rest.starts_with("// ") || rest.starts_with("<-") || rest.starts_with("# ") && is_remark(rest))
}

/// Moving AI's maps, in which only a dot, G and S can be walked on. The header becomes a size.
fn benchmark_map(lines: &[&str]) -> Option<String> {
    let first = lines.iter().position(|line| is_written(line)).filter(|&at| lines[at].starts_with("type octile"))?;
    let map = lines.iter().position(|line| line.trim() == "map")?;
    let size: Vec<&str> = lines.get(first..map)?.iter().flat_map(|line| pieces(line, |c| !is_digit(c))).collect();
    let rows = lines[map + 1..].join("\n").replace(['T', 'O', 'W'], "@").replace(['G', 'S'], ".");
    Some(format!("{}{}\n{rows}", "\n".repeat(map), size.join(" ")))
}

/// Writes dots for the spaces of a drawing. They are squares where nothing else is open, and where signs that touch
/// show that spaces do not divide them. An editor may have indented the rows, or trimmed their ends.
fn dotted(lines: &[&str]) -> Option<String> {
    let is_row = |line: &&&str| is_written(line) && !has_word(line) && numbers_in(line).is_none();
    let rows = || lines.iter().filter(is_row);
    let is_open = |c: char| Kind::of(c.encode_utf8(&mut [0; 4])).is_some_and(Kind::spells_open);
    let is_sign = |c: char| !is_digit(c) && !"\t,;|[{(\"'".contains(c) && !is_open(c);
    let touches = |row: &&str| row.split(' ').any(|run| run.chars().nth(1).is_some() && Kind::of(run).is_none());
    if !lines.iter().any(|line| line.contains(' ') && is_row(&line)) || !rows().all(|row| row.chars().all(is_sign)) {
        return None;
    }
    let indent = rows().map(|row| split_where(row, |c| c != ' ').0.len()).min()?;
    let width = rows().map(|row| row[indent..].trim_end().chars().count()).max()?;
    let redraw = |line: &&str| match line.get(indent..).filter(|_| is_row(&line)) {
        Some(row) => row.replace(' ', ".").chars().chain(std::iter::repeat('.')).take(width).collect(),
        None => String::from(*line),
    };
    let fits = width.saturating_mul(lines.len()) <= MAX_TEXT_BYTES;
    (fits && rows().any(touches)).then(|| lines.iter().map(redraw).collect::<Vec<_>>().join("\n"))
}

/// `np.int64(0)`, `np.True_` and `np.nan`.
pub fn without_numpy_types(text: &str) -> String {
    let mut parts = text.split("np.");
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        let (name, rest) = split_where(part, |c| !c.is_ascii_alphanumeric());
        let is_scalar = ["int", "uint", "float", "str"].iter().any(|kind| name.starts_with(kind));
        match rest.trim_start_matches('_').strip_prefix('(').and_then(|rest| rest.split_once(')')) {
            Some((value, rest)) if is_scalar => plain.extend([value, rest]),
            _ => plain.extend([name, rest.strip_prefix('_').unwrap_or(rest)]),
        }
    }
    plain
}
