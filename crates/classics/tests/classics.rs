use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use engine::job::finish;
use engine::random::Random;
use engine::table::{Table, Value};
use knightly_classics::{CHECKS, CLASSICS, Classic, Dealer, Drawing, PROOFS, Piece};
use recurrence::{Chooser, Grid, Literal, Named, Run, Traceback};
use serde_json::json;

fn dealer(classic: &'static Classic) -> Dealer<'static> {
    Dealer { text: classic.text, classic: Some(classic) }
}

fn run(classic: &Classic, inputs: &Named) -> Run {
    Run::within(&inputs.put_in(classic.text), 10_000_000).unwrap_or_else(|it| panic!("{inputs}: {}", it.message))
}

fn solved(classic: &Classic, inputs: &Named) -> (Value, Drawing) {
    let run = run(classic, inputs);
    let path = finish(async |meter| Traceback::of(&run, meter).await).unwrap().path(&run).unwrap();
    (run.value(), classic.drawing(inputs, &run.value(), &path))
}

/// The default, the edges, and seeded ones of every size up to the levels'.
fn inputs_of(at: usize) -> Vec<Named> {
    let (classic, mut random) = (&CLASSICS[at], Random::new(at as u64));
    let dealt = (0..150).filter_map(|nth| dealer(classic).deal(nth % 3, 0..=105, &mut random));
    [classic.text].iter().chain(CHECKS[at].edges).map(|text| Named::of(text)).chain(dealt).collect()
}

fn python(cases: &[serde_json::Value]) -> Vec<Vec<String>> {
    let mut command = Command::new("python3");
    let mut child =
        command.args(["-c", include_str!("proofs.py")]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&serde_json::to_vec(cases).unwrap()).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn each_agrees_with_a_search_of_every_possibility_and_its_pictures_are_worth_their_values() {
    let piece = |it: &Piece| match it.span {
        Some([start, length]) => json!([it.text, it.is_used, start, length]),
        None => json!([it.text, it.is_used]),
    };
    for (at, (classic, proof)) in CLASSICS.iter().zip(PROOFS).enumerate() {
        let (mut cases, mut wanted) = (Vec::new(), Vec::new());
        for inputs in inputs_of(at) {
            let (value, drawing) = solved(classic, &inputs);
            let (mut values, mut pictures) = (vec![value.clone()], Vec::new());
            for strip in drawing.strips.iter().filter(|strip| !strip.rows.is_empty()) {
                values.push(if strip.is_greedy { classic.greedy_way(&inputs).unwrap().0 } else { value.clone() });
                pictures.push(Vec::from_iter(strip.rows.iter().map(|row| Vec::from_iter(row.iter().map(piece)))));
            }
            cases.push(json!({ "inputs": inputs.to_string(), "search": proof.search, "worth": proof.worth, "pictures": pictures }));
            wanted.push(Vec::from_iter(values.iter().map(|value| Literal::from(value).to_string())));
        }
        let drawn = wanted.iter().filter(|values| values.len() > 1).count();
        assert!(cases.len() > 100 && drawn > 30, "{}: {drawn} of {} are drawn", classic.name, cases.len());
        for ((found, wanted), case) in python(&cases).iter().zip(&wanted).zip(&cases) {
            assert_eq!(found, wanted, "{}: {} {}", classic.name, case["inputs"], case["pictures"]);
        }
    }
}

#[test]
fn each_default_is_small_is_drawn_and_beats_greed() {
    for classic in CLASSICS {
        let inputs = Named::of(classic.text);
        let (value, drawing) = solved(classic, &inputs);
        assert!(Grid::small(classic.text).unwrap().is_some_and(|grid| grid.cells() <= 60), "{}", classic.name);
        assert_eq!(drawing.strips.len(), if classic.greedy.rule.is_empty() { 1 } else { 2 }, "{}", classic.name);
        assert!(classic.greedy_way(&inputs).is_none_or(|greedy| greedy.0 != value), "{}", classic.name);
        assert!(recurrence::meaning(classic.text).is_some() && classic.cost.contains("O("), "{}", classic.name);
        assert_eq!((classic.hints.len(), classic.levels.len()), (3, 3), "{}", classic.name);
        assert!(inputs.0.iter().all(|(name, _)| classic.sentence.contains(&format!("{{{name}}}"))), "{}", classic.name);
    }
}

#[test]
fn every_seed_gives_a_table_to_fill_by_hand_and_they_differ() {
    for (classic, level) in CLASSICS.iter().flat_map(|classic| (0..3).map(move |level| (classic, level))) {
        let mut different = HashSet::new();
        for seed in 0..25 {
            let inputs =
                dealer(classic).exercise(level, seed).unwrap_or_else(|| panic!("{} {level} {seed}", classic.name));
            let grid = Grid::small(&inputs.put_in(classic.text)).unwrap().unwrap();
            assert!(grid.cells() <= 150, "{inputs}");
            different.insert(inputs.to_string());
        }
        assert!(different.len() >= 3, "{} {level}: {different:?}", classic.name);
    }
}

#[test]
fn no_choices_by_hand_beat_the_table_and_following_its_hints_matches_it() {
    for (at, classic) in CLASSICS.iter().enumerate() {
        let (mut random, mut played) = (Random::new(7), 0);
        for inputs in inputs_of(at).into_iter().take(40) {
            let (answer, Some(mut chooser)) = (run(classic, &inputs).value(), Chooser::new(run(classic, &inputs)))
            else {
                continue;
            };
            let (mut picks, is_least) = (Vec::new(), classic.text.contains("min("));
            let score = |value: &Value| if is_least { -value.as_float() } else { value.as_float() };
            let mut walk = chooser.walk(&picks);
            while walk.total.is_none() {
                let best = walk.offers.iter().map(|offer| score(&offer.worth)).fold(f64::NEG_INFINITY, f64::max);
                picks.push(walk.offers.iter().position(|offer| score(&offer.worth) == best).unwrap() as u32);
                walk = chooser.walk(&picks);
            }
            assert_eq!(
                (walk.total.unwrap(), walk.slip),
                (if chooser.counts { Value::whole(1) } else { answer.clone() }, None),
                "{inputs}"
            );
            picks.clear();
            while let Some(offers) = Some(chooser.walk(&picks).offers.len() as u32).filter(|&offers| offers > 0) {
                picks.push(random.below(offers));
            }
            let walk = chooser.walk(&picks);
            assert!(score(walk.total.as_ref().unwrap()) <= score(&answer), "{inputs}: {picks:?}");
            assert!(chooser.counts || walk.slip.is_some() == (walk.total != Some(answer)), "{inputs}: {picks:?}");
            played += 1;
        }
        assert!(
            played >= 5 && Chooser::new(run(classic, &Named::of(classic.text))).is_some(),
            "{}: {played}",
            classic.name
        );
    }
}

#[test]
fn inputs_for_which_a_recurrence_would_answer_another_question_are_refused() {
    let named = |name| CLASSICS.iter().find(|classic| classic.name == name).unwrap();
    for (name, inputs, words) in [
        ("fibonacci", "n = -3", "from 0"),
        ("coin-ways", "coins = [2, 2]; amount = 2", "once"),
        ("subset-sum", "nums = [5, -2]; total = 3", "from 0"),
        ("knapsack", "weights = [1]; values = [1, 2]; capacity = 2", "as long as"),
        ("scheduling", "jobs = [(1, 2)]", "(start, end, pay)"),
        ("tour", "dist = [[0, 1, 2], [1, 0, 2]]", "a row for each city"),
    ] {
        assert!(named(name).broken_rule(inputs).is_some_and(|rule| rule.contains(words)), "{name}");
    }
}
