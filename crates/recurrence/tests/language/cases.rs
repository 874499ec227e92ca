use engine::job::finish;

use crate::support::{cases, printed, refusal, run};

#[test]
fn each_case_has_the_value_the_cells_and_the_calls_of_cpython() {
    for (text, case) in cases().iter().filter(|case| case.1["refused"].is_null()) {
        let (run, expected) = (run(text), &case["expected"]);
        assert_eq!(printed(&run).to_lowercase().replace("inf", "Infinity"), expected["value"], "{text}");
        assert_eq!(
            [run.cells as u64, run.memo_calls()],
            ["cells", "memoCalls"].map(|it| expected[it].clone()),
            "{text}"
        );
        if let Some(calls) = expected["recursionCalls"].as_u64() {
            assert_eq!(finish(async |meter| run.recursion_calls(meter).await).count, calls.into(), "{text}");
        }
    }
}

#[test]
fn each_refusal_names_its_line_and_its_cause() {
    let mut all = String::new();
    for (text, case) in cases().iter().filter(|case| !case.1["refused"].is_null()) {
        let error = refusal(text);
        assert_eq!(error.span.line(text), case["line"], "{}", error.message);
        all += &format!("{}\n    {}\n    {}\n", case["refused"], error.span.of(text), error.message);
    }
    insta::assert_snapshot!(all);
}
