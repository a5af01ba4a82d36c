//! Examples in which a line that is only `…` stands for any number of lines.

const GAP: &str = "…";
/// By the Sørensen–Dice coefficient. Unrelated lines of a report score less.
const LEAST_LIKENESS: f64 = 0.4;

pub fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [GAP, rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

/// The printed lines, with gaps where the example has them. Its first and last run of lines keep their length, and a run
/// between two gaps becomes the most similar one. `None` if there is no such run, or if nothing is printed any more.
pub fn refitted<'a>(shown: &[&str], printed: &[&'a str]) -> Option<Vec<&'a str>> {
    let runs: Vec<&[&str]> = shown.split(|line| *line == GAP).collect();
    let [first, middle @ .., last] = &runs[..] else {
        return (!printed.is_empty()).then(|| printed.to_vec());
    };
    let (head, rest) = printed.split_at_checked(first.len())?;
    let (mut rest, tail) = rest.split_at(rest.len().checked_sub(last.len())?);
    let mut parts = vec![head];
    for run in middle {
        let likeness = |start: usize| strsim::sorensen_dice(&run.concat(), &rest[start..][..run.len()].concat());
        let starts = 0..=rest.len().checked_sub(run.len())?;
        let start = starts.rev().max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)))?;
        if likeness(start) < LEAST_LIKENESS {
            return None;
        }
        parts.push(&rest[start..][..run.len()]);
        rest = &rest[start + run.len()..];
    }
    parts.push(tail);
    Some(parts.join(&GAP))
}

#[test]
fn an_example_keeps_its_gaps_or_is_left_to_its_author() {
    let printed = ["a board", "White is to move.", "Best: Nd6+ is a fork.", "Danger: Re5", "the end"];
    for (shown, expected) in [
        ("old", Some(printed.join("|"))),
        ("…|Best: Nd6+ forks.|…", Some("…|Best: Nd6+ is a fork.|…".into())),
        ("old|…|White to move.|…|old", Some("a board|…|White is to move.|…|the end".into())),
        ("…|Hanging: nothing|…", None),
        ("1|2|3|…|4|5|6", None),
    ] {
        let shown: Vec<&str> = shown.split('|').collect();
        let lines = refitted(&shown, &printed);
        assert!(!fits(&shown, &printed) && lines.iter().all(|lines| fits(lines, &printed)), "{shown:?}");
        assert_eq!(lines.map(|lines| lines.join("|")), expected);
    }
    assert_eq!(refitted(&["old"], &[]), None);
}
