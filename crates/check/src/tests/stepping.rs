//! Which call is stepped through.

use crate::outline::{Function, Kind, Outline, Statement};
use crate::source::{Language, Program};
use crate::stepping::settle;

/// `class Solution` with `rob(nums, twice)`, and then `other(text)`.
fn program(language: Language) -> Program {
    let defines = |name: &str| Statement { binds: vec![name.into()], kind: Kind::Definition, ..Statement::default() };
    let function = |statement, name: &str, access: &str, parameters: &[&str]| Function {
        name: name.into(),
        access: access.into(),
        statement,
        parameters: parameters.iter().map(|&it| it.into()).collect(),
        required: parameters.len(),
        mentions: Vec::new(),
    };
    let functions =
        vec![function(0, "rob", "Solution().rob", &["nums", "twice"]), function(1, "other", "other", &["text"])];
    let outline = Outline { statements: vec![defines("Solution"), defines("other")], functions, ..Outline::default() };
    Program { code: String::new(), language, outline }
}

#[test]
fn a_call_is_read_in_every_form_that_is_usual() {
    for (typed, call) in [
        ("rob([2], 1)", "Solution().rob([2], 1)"),
        ("print(Solution().rob([2], 1))", "Solution().rob([2], 1)"),
        ("twice = true, nums = [2, 7]", "Solution().rob([2, 7], True)"),
        ("Input: nums = [-2,7], twice = null Output: 3", "Solution().rob([-2,7], None)"),
        ("[[2, 7], [1]] -3", "Solution().rob([[2, 7], [1]], -3)"),
        ("a = [2]; b = 3;", "Solution().rob([2], 3)"),
        ("s = “true, or = rob(”", "other(\"true, or = rob(\")"),
        (r#"'it\'s, Output:'"#, r#"other('it\'s, Output:')"#),
    ] {
        let settled = settle(typed, &program(Language::Python)).map_err(|report| report.sentences);
        assert_eq!(settled.map(|it| it.entry.call), Ok(Some(call.into())), "{typed}");
    }
    let call = settle("[True] False", &program(Language::JavaScript)).unwrap().entry.call;
    assert_eq!(call.as_deref(), Some("Solution().rob([true], false)"));
}

#[test]
fn half_a_call_is_not_blamed_on_the_code() {
    for typed in ["nums = [1,2", "text = ", "rob([1], "] {
        let refusal = settle(typed, &program(Language::Python)).unwrap_err();
        assert_eq!(refusal.sentences[0], "The call is not finished.", "{typed}");
    }
}

#[test]
fn no_call_that_is_typed_can_panic() {
    let (mut random, program) = (fastrand::Rng::with_seed(1), program(Language::Python));
    let pieces = [
        "rob", "(", ")", "[", "]", "\"", "'", "\\", "=", ",", " ", "é", "\u{2003}", "nums", "true", "Output:", "-", "1",
    ];
    let settled = (0..20_000).filter(|_| {
        let typed: String = (0..random.usize(..9)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        settle(&typed, &program).is_ok()
    });
    assert!(settled.count() > 1_000);
}
