//! The code that learners take away is run, and must print the board's answer.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::steps::Finding;
use crate::steps::code::{self, Language};
use crate::testing::{answer, puzzle};

fn run(program: &str, source: &str) -> String {
    let child =
        Command::new(program).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("this test needs {program} on the PATH: {error}"));
    child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{source}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn check(link: &str) {
    let puzzle = puzzle(link);
    let expected = answer(&puzzle);
    for (language, program) in [(Language::Python, "python3"), (Language::JavaScript, "node")] {
        let source = code::text(&puzzle.pose().code().unwrap().listing(language, usize::MAX).unwrap());
        let printed = run(program, &source);
        let lines: Vec<&str> = printed.lines().map(|line| line.rsplit(' ').next().unwrap()).collect();
        let first = match expected.finding {
            Finding::Best { total, .. } => total.map_or("path".into(), |total| total.to_string()),
            _ => expected.count.to_string(),
        };
        assert_eq!(lines[0], first, "{link}\n{source}");
        match expected.finding {
            Finding::Winner(wins) => assert_eq!(lines[1].to_lowercase(), wins.to_string(), "{link}"),
            Finding::Shortest(moves) => assert_eq!(lines[1].parse().ok(), moves, "{link}"),
            Finding::Survival { probability, .. } => {
                assert!((lines[1].parse::<f64>().unwrap() - probability).abs() < 1e-12, "{link}")
            }
            _ => {}
        }
        if let Some(residue) = &expected.residue {
            assert_eq!(lines[lines.len() - 1], residue.to_string(), "{link}");
        }
    }
}

fn check_every_method(links: &[&str]) {
    for link in links {
        for method in ["table", "memo&base=target", "memo&mirror", "recursion", "table&base=target"] {
            check(&format!("{link}&method={method}"));
        }
    }
}

#[test]
fn knight_walks() {
    check_every_method(&[
        "start=5,2&target=4,4",
        "size=4x3&walls=3,0+3,2&start=any&target=any&moves=4&modulus=7",
        "size=5&piece=king&moves=5&walls=2,2",
        "question=survival&start=1,1&moves=4&walls=2,3",
        "moves=0&target=0,0&walls=0,0",
    ]);
}

#[test]
fn grid_paths() {
    check_every_method(&[
        "problem=grid&size=6x7&modulus=100",
        "problem=grid&size=6x7&start=1,1&target=4,5&walls=2,2+3,5&diagonal",
        "problem=grid&start=3,3&target=1,5",
        "problem=grid&size=0x4",
    ]);
}

#[test]
fn own_strides_and_edges() {
    check_every_method(&[
        "problem=grid&size=1x9&strides=0,1+0,2&walls=0,3&modulus=4",
        "problem=grid&size=4x5&strides=-1,2+1,2+2,1+2,-1&start=left&target=right",
        "problem=grid&size=3x4&start=top&target=bottom",
    ]);
}

#[test]
fn best_paths_and_games() {
    check_every_method(&[
        "problem=grid&question=min&weights=1+-3+1;1+x+1;4+2+-9&start=top&diagonal",
        "problem=grid&question=max&weights=1+3+3;2+1+4;0+6+4&strides=-1,1+0,1+1,1&start=left&target=right",
        "problem=grid&question=max&size=3&walls=0,1+1,0",
        "problem=grid&question=game&size=4x5&walls=1,1&diagonal",
    ]);
    check("problem=grid&question=game&size=1x9001&strides=0,1+0,2+0,3&method=memo");
    check("problem=grid&question=min&size=1x1500&strides=0,1&method=recursion");
}

#[test]
fn placements() {
    for link in [
        "size=5x4&modulus=1000",
        "size=3x7&knights=1,5&walls=0,1+2,6&pieces=6",
        "size=4x6&piece=king&knights=0,5&walls=1,1",
        "size=5&piece=0,2&pieces=3",
        "size=4&knights=0,0+1,2",
        "size=1x70",
        "size=0x3",
    ] {
        check(&format!("problem=attacks&question=placements&{link}"));
    }
}

#[test]
fn the_other_questions() {
    for link in [
        "question=shortest&walls=1,2",
        "question=shortest&base=target&piece=2,3&start=1,0",
        "question=shortest&piece=1,1&target=0,1",
        "question=shortest&start=any",
        "problem=attacks",
        "problem=attacks&knights=1,1+2,3+3,2+4,4",
        "problem=attacks&question=removals&board=NNNNN%0ANNNNN%0ANN.NN%0ANNNNN%0ANNNNN",
    ] {
        check(link);
    }
}

#[test]
fn a_javascript_recursion_runs_or_says_that_it_may_not() {
    let listing = |link| {
        let puzzle = puzzle(link);
        code::text(&puzzle.pose().code().unwrap().listing(Language::JavaScript, usize::MAX).unwrap())
    };
    for link in ["problem=grid&size=1x2000&method=recursion", "size=2x3&moves=1999&method=recursion"] {
        assert!(!listing(link).contains("overflow"));
        check(link);
    }
    for link in ["problem=grid&size=1x5000&method=recursion", "size=2x3&moves=5000&method=recursion"] {
        assert!(listing(link).contains("overflow"));
    }
}

#[test]
fn a_tiny_chance_does_not_print_as_none() {
    let puzzle = puzzle("size=3&question=survival&moves=2000");
    for (language, program) in [(Language::Python, "python3"), (Language::JavaScript, "node")] {
        let printed = run(program, &code::text(&puzzle.pose().code().unwrap().listing(language, usize::MAX).unwrap()));
        assert!(printed.trim_end().to_lowercase().ends_with("e-1205"), "{printed}");
    }
}

#[test]
fn depth_and_digits_past_the_languages_own_limits() {
    for link in [
        "size=4&target=0,0&moves=12000&method=memo",
        "size=4&target=0,0&moves=12000",
        "size=2x3&moves=3001&method=recursion",
        "problem=grid&size=3x20000&method=memo",
        "problem=grid&size=20000x3&method=memo&mirror&base=target",
        "problem=grid&size=1x3000&method=recursion",
        "problem=grid&size=501&walls=7,7&base=target",
    ] {
        check(link);
    }
}
