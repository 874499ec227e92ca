use crate::html::{Markup, el};

/// A whole HTML file. `style` and `body` are markup already.
pub(super) fn page(title: &str, style: &str, body: &str) -> String {
    let title: Markup = el("title", "").text(title);
    let title = title.html();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n{title}\n<style>{style}</style>\n{body}\n</html>\n"
    )
}
