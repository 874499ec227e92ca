use crate::support::{printed, refusal, run};

/// As the last line of a function, and so on line 7.
fn in_function(line: &str) -> String {
    format!(
        "xs = [1, 2, 3]\ntext = \"abc\"\n\ndef f(n):\n    if n == 0:\n        return 0\n    {line}\n    return f(n - 1)\n\nf(2)"
    )
}

fn said(text: &str) -> String {
    let error = refusal(text);
    format!("    line {}, {:?}: {}\n", error.span.line(text), error.span.of(text), error.message)
}

#[test]
fn a_mistake_in_a_line_is_marked_and_explained() {
    let lines = r#"return f(n - 1
return xs[0)
return "abc
return 2n
return 007
return n > 1 && n < 3
return n ≤ 3
return true
return xs(0)
return f[n - 1]
return f(n - 1, 2)
return f()
return maxx(1, 2)
return max(f(k) for k in range(n), default=0)
return max(xs, key=abs)
return 1 if n
return 1 // (n - 2)
return xs[n / 2]
return xs[n + 5]
return text + 1
return text < 1
return xs
return f(n / 2)
return f(n)
return inf - inf
return (-8) ** 0.5
return sum(n)
return {1: 2}[n]
return len(zip(xs, xs))
return math.sqrt(n)
return xs.index(1)
return f"{n}"
return (m := n)
return n is 2
return [*xs]
return total
if n = 2: return 1
if n == 2 return 1
f(n - 1)
print(n)
xs.append(n)
ys = xs; ys += [n]
a, b = xs
n += later; later = 1
g = lambda k: k
def g(): return 1
global xs
break
while True: pass"#;
    let all: String = lines.lines().map(|line| format!("{line}\n{}", said(&in_function(line)))).collect();
    insta::assert_snapshot!(all);
}

#[test]
fn a_mistake_in_the_shape_of_a_text_is_marked_and_explained() {
    let f = "def f(n):\n    return n and f(n - 1)\n";
    let texts = [
        String::new(),
        f.into(),
        format!("f(3)\n{f}f(3)"),
        format!("{f}print(\"f is\", f(3))"),
        format!("{f}[f(3)]"),
        format!("{f}if __name__ == '__main__':\n    print(f(3))"),
        format!("s = “cat”\n{f}f(3)"),
        format!("k = 7.5\n{f}f(k)"),
        "def f(n):\n    return n and f[n - 1]\nf(3)".into(),
        format!("import numpy\n{f}f(3)"),
        format!("class Solution:\n    {f}"),
        format!("{f}def g(n):\n    return n and g(n - 1)\nf(3) + g(3)"),
        "def even(n):\n    return n == 0 or odd(n - 1)\ndef odd(n):\n    return n and even(n - 1)\neven(4)".into(),
        "def f(n):\n    return n + 1\nf(3)".into(),
        "def f(n):\nreturn f(n - 1)\nf(3)".into(),
        "def f(n):\n    if n:\n        return f(n - 1)\n      return 0\nf(3)".into(),
        "def f(a, b, c, d):\n    return a and f(a - 1, b - 1, c - 1, d - 1)\nf(1, 2, 3, 4)".into(),
        "def f(n):\n    return f(2 * n)\nf(1)".into(),
        "def f(n):\n    return n and f(n - 1) + k\nfor k in range(2):\n    last = f(3)\nlast".into(),
    ];
    insta::assert_snapshot!(texts.iter().map(|text| format!("{text:?}\n{}", said(text))).collect::<String>());
}

#[test]
fn what_has_no_effect_is_passed_over() {
    let text = r#"
        import sys, math
        from typing import List
        from functools import (cache, lru_cache)
        sys.setrecursionlimit(10**6)
        xs: List[int] = [1, 2, 3]

        @functools.lru_cache(maxsize=None)
        def f(xs: List[int], i: int = 0) -> int | float:
            '''The least of the rest.'''
            pass
            return math.inf if i == len(xs) else \
                min(xs[i], f(xs, i=i + 1))

        print(f(xs))  # 1
    "#;
    assert_eq!(printed(&run(text)), "1");
}

#[test]
fn an_argument_that_only_the_last_line_changes_is_an_axis() {
    let run = run("def f(n, k):\n    return n and f(n - 1, k) + k\nsum(f(3, k) for k in range(4))");
    assert_eq!((printed(&run), run.cells), ("18".into(), 16));
}
