//! The functions of Python that a listing in JavaScript brings with it, if it uses them.

/// Divided by empty lines. `$0` and `$1` are those numbers, and `$ADD` adds an item to a total.
const HELPERS: &str = include_str!("helpers.txt");

fn name(helper: &str) -> &str {
    let header = helper.split_once("function").map_or("", |it| it.1);
    header.trim_start_matches(['*', ' ']).split('(').next().unwrap_or_default()
}

pub fn is_helper(word: &str) -> bool {
    HELPERS.split("\n\n").any(|helper| name(helper) == word)
}

/// The source of the helpers that a program calls, directly or not. `suffix` follows each integer literal.
pub fn needed_by(program: &str, suffix: &str) -> String {
    let add = if suffix.is_empty() { "total + item" } else { "mixed(total, (a, b) => a + b, item)" };
    let all = HELPERS
        .trim_end()
        .replace("$ADD", add)
        .replace("$0", &format!("0{suffix}"))
        .replace("$1", &format!("1{suffix}"));
    let (mut unused, mut needed): (Vec<&str>, _) = (all.split("\n\n").collect(), String::new());
    while let Some(at) =
        unused.iter().position(|helper| mentions(program, name(helper)) || mentions(&needed, name(helper)))
    {
        needed = needed + "\n" + unused.remove(at) + "\n";
    }
    needed
}

fn mentions(code: &str, name: &str) -> bool {
    code.match_indices(name).any(|(at, _)| {
        let is_a_member = code[..at].ends_with('.') && !code[..at].ends_with("...");
        let is_whole = !code[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_') && !is_a_member;
        is_whole
            && (code[at + name.len()..].starts_with('(')
                || code[..at].ends_with(", ") && code[at + name.len()..].starts_with(','))
    })
}
