//! A table as CSV, Markdown and LaTeX, with every digit.

use serde::{Deserialize, Serialize};
use teaching::steps::sheets::Sheet;

/// What fits on a page of LaTeX's article class, beside the row's heading.
const LINE_CHARACTERS: usize = 62;
const PAGE_ROWS: usize = 40;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Markdown,
    Latex,
}

impl Format {
    pub fn write(self, sheets: &[Sheet]) -> String {
        match self {
            Self::Csv => csv(sheets),
            Self::Markdown => markdown(sheets),
            Self::Latex => latex(sheets),
        }
    }
}

/// Layers are one table, whose first column is the layer. Any other sheet follows an empty line.
pub fn csv(sheets: &[Sheet]) -> String {
    let mut csv = String::new();
    for (nth, sheet) in sheets.iter().enumerate() {
        let goes_on = nth > 0 && sheet.layer.is_some();
        if !goes_on && nth > 0 {
            csv += "\r\n";
        }
        for (at, row) in sheet.rows.iter().enumerate().skip(usize::from(goes_on)) {
            csv.extend(sheet.layer.as_ref().map(|layer| if at == 0 { "layer,".into() } else { format!("{layer},") }));
            let quoted = |cell: &String| {
                if cell.contains([',', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
            };
            csv += &(row.iter().map(quoted).collect::<Vec<_>>().join(",") + "\r\n");
        }
    }
    // Without a byte order mark, Excel does not read ∞ as UTF-8.
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

pub fn markdown(sheets: &[Sheet]) -> String {
    let mut markdown = String::new();
    for sheet in sheets {
        markdown += &format!("**{}**\n\n", markdown_text(&sheet.title));
        for (at, row) in sheet.rows.iter().enumerate() {
            markdown +=
                &format!("| {} |\n", row.iter().map(|cell| markdown_text(cell)).collect::<Vec<_>>().join(" | "));
            if at == 0 {
                markdown += &format!("|{}\n", " ---: |".repeat(row.len()));
            }
        }
        markdown.push('\n');
    }
    markdown
}

/// A heading may hold a user's text.
fn markdown_text(text: &str) -> String {
    text.chars()
        .flat_map(|letter| "\\`*_[]<>|&~$".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

/// A document that compiles as it is. A table larger than a page is cut into blocks, each with its headings.
pub fn latex(sheets: &[Sheet]) -> String {
    let mut latex = String::from("\\documentclass{article}\n\\usepackage{graphicx}\n\\begin{document}\n");
    for sheet in sheets {
        latex += &format!("\n\\subsection*{{{}}}\n", latex_text(&sheet.title));
        let widest = sheet.rows.iter().flat_map(|row| &row[1..]).map(|cell| cell.chars().count()).fold(3, usize::max);
        let (columns, per_block) = (sheet.rows[0].len(), (LINE_CHARACTERS / (widest + 3)).max(1));
        for first in (1..columns).step_by(per_block) {
            for rows in sheet.rows[1..].chunks(PAGE_ROWS) {
                let block = tabular(&sheet.rows[0], rows, first..columns.min(first + per_block));
                let fitted = if widest > LINE_CHARACTERS {
                    format!("\\resizebox{{\\linewidth}}{{!}}{{{block}}}")
                } else {
                    block
                };
                latex += &format!("\\noindent{fitted}\n\\bigskip\n\n");
            }
        }
    }
    latex + "\\end{document}\n"
}

fn tabular(heading: &[String], rows: &[Vec<String>], columns: std::ops::Range<usize>) -> String {
    let line = |row: &[String]| {
        let cells: Vec<String> = row[columns.clone()].iter().map(|cell| latex_cell(cell)).collect();
        format!("{} & {} \\\\", latex_cell(&row[0]), cells.join(" & "))
    };
    let body: Vec<String> = rows.iter().map(|row| line(row)).collect();
    format!(
        "\\begin{{tabular}}{{r|{}}}\n{} \\hline\n{}\n\\end{{tabular}}",
        "r".repeat(columns.len()),
        line(heading),
        body.join("\n")
    )
}

/// A number with a minus, and an infinity, are set as mathematics.
fn latex_cell(cell: &str) -> String {
    if cell.starts_with(['-', '∞']) && !cell.contains(' ') {
        format!("${}$", cell.replace('∞', "\\infty"))
    } else {
        latex_text(cell)
    }
}

/// A letter that plain LaTeX would stop at is written as its number.
fn latex_text(text: &str) -> String {
    let written = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".into(),
        '^' | '~' => format!("\\{letter}{{}}"),
        '<' | '>' | '|' => format!("${letter}$"),
        '␣' => "\\textvisiblespace{}".into(),
        '…' | 'À'..='ÿ' if !"ÐÞðþ".contains(letter) => letter.into(),
        _ if letter.is_ascii() => letter.into(),
        _ => format!("U+{:04X}", u32::from(letter)),
    };
    text.chars().map(written).collect()
}
