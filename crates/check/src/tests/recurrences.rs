use classics::{CLASSICS, Classic, Dealer};
use engine::random::Random;
use recurrence::{Named, Run, mutants};
use serde_json::{Value as Json, json};

use super::{assert_verdict, check_as, drive, gives, message, outcome, outline};

fn on(question: &str) -> Json {
    json!({ "problem": "recurrence", "question": question })
}

fn own(text: &str) -> Json {
    json!({ "problem": "recurrence", "recurrence": text })
}

fn written(settings: Json, text: &str) -> Json {
    drive(
        &json!({ "code": text, "language": "recurrence", "settings": settings }),
        &Json::Null,
        &|_, _, _| unreachable!(),
    )
}

fn coded(settings: Json) -> Json {
    json!({ "code": "", "language": "python", "settings": settings })
}

fn list(value: &Json) -> Result<Vec<i64>, &'static str> {
    serde_json::from_value(value.clone()).map_err(|_| "exception")
}

fn number(value: &Json) -> Result<usize, &'static str> {
    value.as_u64().map(|it| it as usize).ok_or("exception")
}

/// On inputs other than the checker's.
fn differs(classic: &'static Classic, text: &str) -> bool {
    let (dealer, mut random) = (Dealer { text: classic.text, classic: Some(classic) }, Random::new(99));
    let value = |inputs: &Named, text| Run::within(&inputs.put_in(text), 200_000).ok().map(|run| run.value());
    (0..300).filter_map(|nth| dealer.deal(nth % 3, 0..=120, &mut random)).any(|inputs| {
        value(&inputs, classic.text).is_some_and(|right| !value(&inputs, text).is_some_and(|it| it.agrees_with(&right)))
    })
}

#[test]
fn each_classic_passes_as_itself_and_no_mutant_of_it_that_differs_does() {
    for classic in CLASSICS {
        let report = written(on(classic.name), classic.text);
        assert_verdict(&report, "passed");
        assert!(
            report["boards"].as_u64().unwrap() >= if classic.name == "fibonacci" { 15 } else { 100 },
            "{}: {}",
            classic.name,
            message(&report)
        );
        let all = mutants::all(classic.text);
        assert!(all.len() >= 8, "{}", classic.name);
        for mutant in all.iter().filter(|mutant| differs(classic, &mutant.text)) {
            let report = written(on(classic.name), &mutant.text);
            assert!(["wrong", "error"].map(Json::from).contains(&report["verdict"]), "{}", mutant.text);
            assert!(
                report["line"].is_u64() && report["inconclusive"] == false,
                "{}\n{}",
                mutant.text,
                message(&report)
            );
        }
    }
}

#[test]
fn a_starter_has_nothing_of_the_body_and_does_not_pass() {
    for classic in CLASSICS {
        let request = json!({ "code": "", "language": "recurrence", "settings": on(classic.name) });
        let brief: Json = serde_json::from_str(&crate::brief(&request.to_string()).unwrap()).unwrap();
        let (starter, name) =
            (brief["starter"].as_str().unwrap(), Run::within(classic.text, 100_000).unwrap().function().to_owned());
        let body = starter.split_once(&format!("def {name}(")).unwrap().1;
        assert!(!body.contains("return") && body.contains("\"\"\""), "{starter}");
        assert_verdict(&written(on(classic.name), starter), "error");
    }
}

#[test]
fn right_recurrences_in_other_words_pass() {
    for (question, text) in [
        ("fibonacci", "def fib(n):\n    return 0 if n == 0 else 1 if n <= 2 else fib(n-2) + fib(n-1)\nfib(n)"),
        (
            "stairs",
            "def ways(stair):\n    if stair < 0: return 0\n    return 1 if stair == 0 else sum(ways(stair - s) for s in steps)\nways(n)",
        ),
        (
            "robber",
            "def f(i, may):\n    if i == len(nums): return 0\n    return max(f(i+1, True), nums[i] + f(i+1, False) if may else 0)\nf(0, True)",
        ),
        (
            "rod",
            "def best(left):\n    whole = prices[left-1] if 0 < left <= len(prices) else 0\n    return max([whole] + [best(k) + best(left - k) for k in range(1, left)])\nbest(n)",
        ),
        (
            "coins",
            "def fewest(left):\n    if left <= 0: return 0 if left == 0 else inf\n    return 1 + min((fewest(left - c) for c in coins), default=inf)\nfewest(amount)",
        ),
        (
            "coin-ways",
            "def ways(i, left):\n    if i == 0: return left == 0\n    return sum(ways(i-1, rest) for rest in range(left, -1, -coins[i-1]))\nways(len(coins), amount)",
        ),
        (
            "subset-sum",
            "def can(i, left):\n    if i == 0: return left == 0\n    return can(i-1, left - nums[i-1]) or can(i-1, left)\ncan(len(nums), total)",
        ),
        (
            "knapsack",
            "def best(i, room):\n    if room < 0: return -inf\n    if i == 0: return 0\n    return max(values[i-1] + best(i-1, room - weights[i-1]), best(i-1, room))\nbest(len(weights), capacity)",
        ),
        (
            "scheduling",
            "def by(t):\n    if t < 0: return 0\n    return max([by(t-1)] + [by(s) + pay for s, e, pay in jobs if e == t])\nby(max([0] + [job[1] for job in jobs]))",
        ),
        (
            "lis",
            "def f(i, last):\n    if i == len(nums): return 0\n    return max(f(i+1, last), 1 + f(i+1, i) if last < 0 or nums[last] < nums[i] else 0)\nf(0, -1)",
        ),
        (
            "lcs",
            "def lcs(i, j):\n    if i * j == 0: return 0\n    return max(lcs(i-1, j), lcs(i, j-1), lcs(i-1, j-1) + (a[i-1] == b[j-1]))\nlcs(len(a), len(b))",
        ),
        (
            "edit-distance",
            "def edit(i, j):\n    if min(i, j) == 0: return i + j\n    return min(edit(i-1, j) + 1, edit(i, j-1) + 1, edit(i-1, j-1) + (a[i-1] != b[j-1]))\nedit(len(a), len(b))",
        ),
        (
            "word-break",
            "def can(i):\n    for k in range(i):\n        if text[k:i] in words and can(k):\n            return True\n    return i == 0\ncan(len(text))",
        ),
        (
            "palindrome",
            "back = text[::-1]\ndef f(i, j):\n    if i == 0 or j == 0: return 0\n    return f(i-1, j-1) + 1 if text[i-1] == back[j-1] else max(f(i-1, j), f(i, j-1))\nf(len(text), len(text))",
        ),
        (
            "matrix-chain",
            "def f(i, j):\n    return min((f(i, k) + f(k, j) + dims[i] * dims[k] * dims[j] for k in range(i+1, j)), default=0)\nf(0, len(dims) - 1)",
        ),
        (
            "tour",
            "def f(city, seen):\n    return min((dist[city][k] + f(k, seen | 1 << k) for k in range(len(dist)) if not seen >> k & 1), default=dist[city][0])\nf(0, 1)",
        ),
    ] {
        assert_verdict(&written(on(question), text), "passed");
    }
}

#[test]
fn a_wrong_recurrence_is_shrunk_and_its_first_wrong_cell_is_named_with_its_line() {
    let text = "def best(i, room):\n    if i == 0:\n        return 0\n    if weights[i-1] > room:\n        return best(i-1, room)\n    return max(best(i-1, room), best(i, room - weights[i-1]) + values[i-1])\nbest(len(weights), capacity)";
    let report = written(on("knapsack"), text);
    assert_eq!(
        (&report["line"], &report["smallest"]["settings"]["inputs"]),
        (&json!(6), &json!("weights = [1]; values = [1]; capacity = 2"))
    );
    assert!(
        message(&report)
            .ends_with("Line 6 makes best(1, 2) = max(best(0, 2), best(1, 1) + 1), which is 2. It should be 1."),
        "{}",
        message(&report)
    );
}

#[test]
fn a_wrong_answer_is_not_shrunk_into_an_error() {
    let text = "def fewest(left):\n    if left <= 0: return 0\n    return 1 + min(fewest(left - c) for c in coins)\nfewest(amount)";
    assert_verdict(&written(on("coins"), text), "wrong");
}

#[test]
fn a_hidden_answer_is_not_told() {
    let mut request = json!({ "code": "def fib(n):\n    return 7\nfib(n)", "language": "recurrence", "hide": "answer", "settings": on("fibonacci") });
    request["settings"]["inputs"] = "n = 0".into();
    let report = drive(&request, &Json::Null, &|_, _, _| unreachable!());
    assert!(
        report["smallest"]["expected"] == "" && message(&report).ends_with("makes fib(0) = 7."),
        "{}",
        message(&report)
    );
}

fn knapsack(weights: &Json, values: &Json, capacity: &Json, upwards: bool) -> super::Given {
    let (weights, values, mut row) = (list(weights)?, list(values)?, vec![0; number(capacity)? + 1]);
    for (&weight, value) in weights.iter().zip(values) {
        let mut rooms = Vec::from_iter(weight as usize..row.len());
        if !upwards {
            rooms.reverse();
        }
        rooms.into_iter().for_each(|room| row[room] = row[room].max(row[room - weight as usize] + value));
    }
    gives(row[row.len() - 1])
}

#[test]
fn a_row_that_is_swept_the_wrong_way_is_named_however_the_function_takes_its_inputs() {
    for (function, [weights, values, capacity]) in [
        ("knapsack weights values capacity", [0, 1, 2]),
        ("f capacity values weights", [2, 1, 0]),
        ("knapSack W wt val n", [1, 2, 0]),
        ("pack val wt W", [1, 0, 2]),
        ("pack n W wt val", [2, 3, 1]),
    ] {
        let check = |upwards| {
            check_as(coded(on("knapsack")), function, |it| knapsack(&it[weights], &it[values], &it[capacity], upwards))
        };
        assert_verdict(&check(false), "passed");
        assert_eq!(check(true)["mistake"], "item-reused", "{function}: {}", message(&check(true)));
    }
}

fn fewest(coins: &Json, amount: &Json) -> Result<Option<usize>, &'static str> {
    let (coins, mut row) = (list(coins)?, vec![Some(0)]);
    for left in 1..=number(amount)? {
        row.push(coins.iter().filter_map(|&coin| Some(row[left.checked_sub(coin as usize)?]? + 1)).min());
    }
    Ok(row[row.len() - 1])
}

#[test]
fn a_judge_has_its_own_answer_for_no_way() {
    let check = |function, none: &str| {
        check_as(coded(on("coins")), function, |it| {
            gives(fewest(&it[0], &it[1])?.map_or(none.into(), |it| it.to_string()))
        })
    };
    assert_verdict(&check("coinChange coins amount", "-1"), "passed");
    assert_verdict(&check("coinChange coins amount", "inf"), "wrong");
    assert_verdict(&check("fewest_coins coins amount", "inf"), "passed");
    assert_eq!(check("fewest_coins coins amount", "0")["mistake"], "zero-for-unreachable");
    let can_sum = |question| {
        check_as(coded(on(question)), "canSum target numbers", |it| gives(fewest(&it[1], &it[0])?.is_some()))
    };
    assert_verdict(&can_sum("coins"), "passed");
    assert_eq!(can_sum("subset-sum")["mistake"], "item-reused");
}

#[test]
fn code_that_is_stopped_only_on_large_inputs_is_slow_and_a_memo_that_outlives_its_input_is_found() {
    let fib = |n: &Json| (0..n.as_u64().unwrap()).fold((0u64, 1), |(a, b), _| (b, a + b)).0;
    let slow =
        check_as(
            coded(on("fibonacci")),
            "fib n",
            |it| if number(&it[0])? > 30 { Err("steps") } else { gives(fib(&it[0])) },
        );
    assert_verdict(&slow, "slow");
    let stale = drive(&coded(on("fibonacci")), &outline(&["fib n"]), &|_, input, before| {
        outcome(gives(fib(&before.first().unwrap_or(input)["values"][0])))
    });
    assert!(stale["mistake"] == "memo-outlives-board" && stale["smallest"]["after"]["inputs"] == "n = 1", "{stale}");
}

#[test]
fn a_text_of_ones_own_gets_inputs_like_its_example_and_none_that_it_refuses() {
    let text = "days = [1, 4, 6, 7]\nn = 4\nMOD = 7\nk = 3\ndef f(i):\n    return 0 if i == n else (f(i+1) + days[i] // (k - 2)) % MOD\nf(0)";
    let report = check_as(coded(own(text)), "solve days n MOD k", |it| {
        let (days, k) = (list(&it[0])?, it[3].as_i64().unwrap());
        assert!(days.is_sorted_by(|a, b| a < b) && days.len() == number(&it[1])? && it[2] == 7 && k != 2, "{it:?}");
        gives(days.iter().map(|day| num_integer::div_floor(*day, k - 2)).sum::<i64>().rem_euclid(7))
    });
    assert_verdict(&report, "passed");
    assert!(report["boards"].as_u64().unwrap() > 100, "{}", message(&report));
    let broken = check_as(coded(own("n = 3\nf(n)")), "solve n", |_| gives(0));
    assert!(broken["inconclusive"] == true && message(&broken).contains("No function calls itself"));
}

#[test]
fn every_judge_slip_and_large_input_can_be_worked_out() {
    for (classic, check) in CLASSICS.iter().zip(classics::CHECKS) {
        for slip in check.slips.iter().filter(|slip| !slip.swap.is_empty()) {
            let text = classic.text.replace(slip.swap[0], slip.swap[1]);
            assert!(Run::within(&text, 100_000).is_ok() && differs(classic, &text), "{}", slip.name);
        }
        for slip in check.slips.iter().filter(|slip| slip.swap.is_empty()) {
            assert!(
                recurrence::evaluate(&format!("{}\n{}", Named::of(classic.text), slip.script)).is_ok(),
                "{}",
                slip.name
            );
        }
        let problem = crate::recurrences::Problem::new(&serde_json::from_value(on(classic.name)).unwrap(), "").unwrap();
        assert_eq!(
            problem.large_cases().iter().filter(|case| !case.is_small).count(),
            check.large.len(),
            "{}",
            classic.name
        );
        for judge in check.judges {
            let report = check_as(
                coded(on(classic.name)),
                &format!("{}{}", judge.function, " x".repeat(judge.takes.len())),
                |_| gives(-7),
            );
            assert!(
                report["verdict"] == "wrong" && report["assumed"].as_str().unwrap().contains(judge.setter),
                "{}",
                judge.function
            );
        }
    }
}
