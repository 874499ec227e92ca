//! What is promised gives an answer, and what is past a limit is refused by its name.

use engine::job::{Job, finish};
use knightly_recurrence::Run;

use crate::support::{printed, refusal, run};

#[test]
fn a_chain_of_four_million_cells() {
    let run = run("def f(n):\n    return n and f(n - 1) + 1\nf(4000000)");
    assert_eq!((printed(&run), run.cells), ("4000000".into(), 4_000_001));
}

#[test]
fn a_deep_chain_that_starts_again_keeps_its_reads_and_its_lists() {
    let text = "def g(n):\n    return [7, f(n), 8]\ndef f(n):\n    if n < 2:\n        return n\n    return sum([f(1), f(n - 1), f(n - 2)][1:]) % 1000\nsum([1] + g(300000))";
    let (run, last) = (run(text), (0..300_000).fold((0, 1), |(a, b), _| (b, (a + b) % 1000)).0);
    assert_eq!((printed(&run), run.memo_calls()), ((last + 16).to_string(), 1 + 3 * 299_999));
}

#[test]
fn long_inputs_long_texts_and_long_numbers() {
    let items = Vec::from_iter((0..100_000).map(|it| format!("({it}, 1, 2)"))).join(", ");
    let cases: String = (1..700).map(|it| format!("    if i == -{it}:\n        return 0\n")).collect();
    assert!(cases.len() > 20_000);
    let text =
        format!("xs = [{items}]\ndef f(i):\n    return i and f(i - 1) + xs[i - 1][0]\ndef g(i):\n{cases}f(len(xs))");
    assert_eq!(printed(&run(&text)), "4999950000");
    assert_eq!(run("def f(n):\n    return 2 if n == 0 else f(n - 1) ** 2\nf(17)").value().count().bits(), 131_073);
}

#[test]
fn past_a_limit() {
    let body = |body: &str| format!("def f(n):\n    {body}\n    return n and f(n - 1)\nf(100000)");
    for (text, limit) in [
        (body("x = 2 ** 250000"), "250,000 bits"),
        (body("x = 1 << 10**30"), "250,000 bits"),
        (body("x = [0] * 10**18"), "2,000,000 items"),
        (body("x = [0 for _ in range(10**18)]"), "2,000,000 items"),
        (body("x = 'ab'\n    while x:\n        x = x + x"), "2,000,000 items"),
        (body("x = 1\n    while x:\n        x = (x, x)"), "2,000,000 items"),
        (body("x = 1\n    while x:\n        x = [x]"), "120 deep"),
        (body(&format!("x = {}1{}", "(".repeat(5_000), ")".repeat(5_000))), "120 deep"),
        (body(&format!("x = 1{}", " + 1".repeat(5_000))), "120 deep"),
        (body(&format!("x = {}1", "-".repeat(5_000))), "120 deep"),
        (body(&"x = 1; ".repeat(6_000)), "40,000 characters"),
        (body("x = [n] * 1000000"), "1,000 MB"),
        (body("x = sum(f(k) for k in range(n))"), "33,000,000 calls"),
        (
            "def f(i, j):\n    return i and j and f(i - 1, j) + f(i, j - 1) + 1 & 1\nf(3000, 3000)".into(),
            "4,194,304 cells",
        ),
    ] {
        let message = refusal(&text).message;
        assert!(message.contains(&format!("limit of {limit}")), "{limit}: {message}");
    }
}

#[test]
fn a_run_pauses_even_within_one_cell() {
    let text = "def f(n):\n    return sum(k for k in range(300000)) if n == 0 else f(n - 1)\nf(1)";
    let mut job = Job::new(|meter| async move { Run::new(text, &meter).await.is_ok() });
    assert!(std::iter::repeat_with(|| job.advance(100_000)).take_while(Option::is_none).count() > 20);
}

#[test]
fn calls_too_many_to_count_in_full_are_marked_as_rounded() {
    let calls = |n| {
        let run = run(&format!("def f(n):\n    return n and (f(n - 1) + f(n - 1)) % 7\nf({n})"));
        finish(async |meter| run.recursion_calls(meter).await)
    };
    assert_eq!(calls(200), ((engine::count::Count::from(2u8) << 200u32) - 1u8).into());
    assert!(calls(200_000).is_rounded && calls(200_000).count.bits().abs_diff(200_001) <= 1);
}
