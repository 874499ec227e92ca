//! A table as CSV, Markdown and LaTeX, with every digit.

use crate::problems::Sheet;

/// Whether a spreadsheet, which keeps 15 digits, would change a number.
pub fn spreadsheets_would_round(sheets: &[Sheet]) -> bool {
    sheets.iter().flat_map(|sheet| &sheet.rows).flatten().any(|cell| cell.len() > 15)
}

/// One table; where there are several layers, the first column is the layer.
pub fn csv(sheets: &[Sheet]) -> String {
    let mut csv = String::new();
    for (layer, sheet) in sheets.iter().enumerate() {
        for (at, row) in sheet.rows.iter().enumerate().skip(usize::from(layer > 0)) {
            if sheets.len() > 1 {
                csv += &if at == 0 { "layer,".into() } else { format!("{layer},") };
            }
            let quoted =
                |cell: &String| if cell.as_bytes().contains(&b',') { format!("\"{cell}\"") } else { cell.clone() };
            csv += &(row.iter().map(quoted).collect::<Vec<_>>().join(",") + "\r\n");
        }
    }
    csv
}

pub fn markdown(sheets: &[Sheet]) -> String {
    let mut markdown = String::new();
    for sheet in sheets {
        markdown += &format!("**{}**\n\n", sheet.title);
        for (at, row) in sheet.rows.iter().enumerate() {
            markdown += &format!("| {} |\n", row.join(" | "));
            if at == 0 {
                markdown += &format!("|{}\n", " ---: |".repeat(row.len()));
            }
        }
        markdown.push('\n');
    }
    markdown
}

/// A document that compiles as it is. A table too wide for the page is scaled to fit it.
pub fn latex(sheets: &[Sheet]) -> String {
    let mut latex =
        String::from("\\documentclass{article}\n\\usepackage{graphicx}\n\\newsavebox{\\tablebox}\n\\begin{document}\n");
    for sheet in sheets {
        let columns = "r".repeat(sheet.rows[0].len() - 1);
        latex +=
            &format!("\n\\subsection*{{{}}}\n\\sbox{{\\tablebox}}{{\\begin{{tabular}}{{r|{columns}}}\n", sheet.title);
        for (at, row) in sheet.rows.iter().enumerate() {
            latex += &(row.join(" & ").replace("#", "\\#") + if at == 0 { " \\\\ \\hline\n" } else { " \\\\\n" });
        }
        latex += "\\end{tabular}}\n\\ifdim\\wd\\tablebox>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox{\\tablebox}}\\else\\usebox{\\tablebox}\\fi\n";
    }
    latex + "\\end{document}\n"
}
