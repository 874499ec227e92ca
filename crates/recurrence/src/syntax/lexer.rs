//! From text to tokens, with Python's rules for lines and indents.

use super::literals;
use crate::error::{Error, Result, Span};
use crate::value::Value;

pub enum Class {
    Word,
    Symbol,
    Literal(Value),
    Newline,
    Indent,
    Dedent,
    End,
}

pub struct Token {
    pub class: Class,
    pub span: Span,
}

#[derive(Default)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
    /// Why the tokens end early. An error that the parser finds before that place comes first.
    pub error: Option<Box<Error>>,
    indents: Vec<&'a str>,
    open_brackets: Vec<Span>,
}

/// The longer before those that they begin with.
const SYMBOLS: &str = "**= //= >>= <<= ** // << >> <= >= == != -> := += -= *= /= %= &= |= ^= \
    + - * / % & | ^ ~ < > = ( ) [ ] { } , : ; . @";
/// What other languages, and word processors, write; and Python's way.
const FOREIGN: [(&str, &str); 17] = [
    ("&&", "and"),
    ("||", "or"),
    ("===", "=="),
    ("!==", "!="),
    ("?", "a if test else b"),
    ("“", "\""),
    ("”", "\""),
    ("‘", "'"),
    ("’", "'"),
    ("−", "-"),
    ("–", "-"),
    ("×", "*"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("∞", "inf"),
    ("\u{a0}", " "),
];

impl<'a> Lexer<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut lexer = Self { text, ..Self::default() };
        lexer.error = lexer.lines().err();
        lexer.take(Class::End, 0);
        lexer
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn next(&self, length: usize) -> Span {
        Span::new(self.at, self.at + length)
    }

    fn take(&mut self, class: Class, length: usize) {
        self.tokens.push(Token { class, span: self.next(length) });
        self.at += length;
    }

    fn lines(&mut self) -> Result<()> {
        while !self.rest().is_empty() {
            let indent = self.skip_blanks();
            if !self.rest().is_empty() && !self.rest().starts_with('\n') {
                self.indent(indent)?;
                self.line()?;
                self.take(Class::Newline, 0);
            }
            self.at = self.text.len().min(self.at + 1);
        }
        (1..self.indents.len()).for_each(|_| self.take(Class::Dedent, 0));
        Ok(())
    }

    /// Spaces, which it returns, and then any comment.
    fn skip_blanks(&mut self) -> &'a str {
        let rest = self.rest();
        let blanks = &rest[..rest.bytes().take_while(|byte| b" \t\r".contains(byte)).count()];
        self.at += blanks.len();
        if self.rest().starts_with('#') {
            let end = self.rest().find('\n').map_or(self.text.len(), |length| self.at + length);
            self.comments.push(Span::new(self.at + 1, end));
            self.at = end;
        }
        blanks
    }

    /// The first line's counts as none, so that a text may stand indented in a page.
    fn indent(&mut self, indent: &'a str) -> Result<()> {
        if let Some(level) = self.indents.iter().position(|&known| known == indent) {
            (level + 1..self.indents.len()).for_each(|_| self.take(Class::Dedent, 0));
            self.indents.truncate(level + 1);
        } else if self.indents.last().is_none_or(|outer| indent.starts_with(outer)) {
            if !self.indents.is_empty() {
                self.take(Class::Indent, 0);
            }
            self.indents.push(indent);
        } else {
            let line = self.next(self.rest().lines().next().map_or(0, str::len));
            return Err(line.error("This line's indent matches no line above it. Line it up with its block, and do not mix tabs with spaces."));
        }
        Ok(())
    }

    /// Up to the first line break outside brackets.
    fn line(&mut self) -> Result<()> {
        loop {
            self.skip_blanks();
            match (self.rest().as_bytes(), self.open_brackets.last()) {
                ([] | [b'\n', ..], None) => return Ok(()),
                ([], Some(open)) => return Err(open.error(&format!("This {} is never closed.", open.of(self.text)))),
                ([b'\n', ..], _) => self.at += 1,
                ([b'\\', b'\n', ..], _) => self.at += 2,
                ([b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..], _) => self.literal(0, literals::number(self.rest()))?,
                _ => self.word_or_symbol()?,
            }
        }
    }

    fn literal(&mut self, prefix: usize, (value, length): (std::result::Result<Value, String>, usize)) -> Result<()> {
        let value = value.map_err(|message| self.next(prefix + length).error(&message))?;
        self.take(Class::Literal(value), prefix + length);
        Ok(())
    }

    fn word_or_symbol(&mut self) -> Result<()> {
        let rest = self.rest();
        let is_in_word = |letter: char| letter == '_' || letter.is_alphabetic() || letter.is_ascii_digit();
        let (word, after) = rest.split_at(rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()));
        match (word, after.starts_with(['"', '\''])) {
            ("" | "r" | "R", true) => self.literal(word.len(), literals::string(after, !word.is_empty())),
            ("f" | "F", true) => {
                Err(self.next(2).not_taken("An f-string", "A comment after a return labels a choice."))
            }
            ("b" | "B", true) => Err(self.next(2).not_taken("A string of bytes", "Leave out the b.")),
            ("", _) => self.symbol(),
            _ => {
                self.take(Class::Word, word.len());
                Ok(())
            }
        }
    }

    fn symbol(&mut self) -> Result<()> {
        let rest = self.rest();
        // Long inputs are nearly all commas.
        if rest.starts_with(',') {
            self.take(Class::Symbol, 1);
            return Ok(());
        }
        let known = SYMBOLS.split(' ').find(|symbol| rest.starts_with(symbol));
        let foreign = FOREIGN.into_iter().find(|it| rest.starts_with(it.0));
        let (Some(symbol), None) = (known, foreign) else {
            let letter = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
            return Err(match foreign.or((letter == "!").then_some(("!", "not"))) {
                Some((symbol, own @ ("\"" | "'"))) => self
                    .next(symbol.len())
                    .error(&format!("Python has no curly quotes. Type a straight one, as in {own}cat{own}.")),
                Some(("\u{a0}", _)) => self.next(letter.len()).error("This is a no-break space. Type an ordinary one."),
                Some((symbol, own)) => {
                    self.next(symbol.len()).error(&format!("Python has no “{symbol}”. Write {own}."))
                }
                None => self.next(letter.len()).error(&format!("Python has no use for “{letter}” here.")),
            });
        };
        let here = self.next(symbol.len());
        if "([{".contains(symbol) {
            self.open_brackets.push(here);
        } else if let Some(kind) = ")]}".find(symbol) {
            match self.open_brackets.pop().map(|open| open.of(self.text)) {
                Some(open) if "([{".find(open) == Some(kind) => {}
                Some(open) => return Err(here.error(&format!("This {symbol} does not match the {open} before it."))),
                None => return Err(here.error(&format!("This {symbol} closes nothing."))),
            }
        }
        self.take(Class::Symbol, symbol.len());
        Ok(())
    }
}
