//! Two queens.

use enprise::queens::{Square, queen_can_attack};

fn square(column: i32, row: i32) -> Square {
    Square::create(&format!("{}{}", char::from(b'A' + column as u8), row + 1)).unwrap()
}

#[test]
fn all_pairs_agree_with_a_ray_walk() {
    let all = || (0..64).map(|index| (index % 8, index / 8));
    let lines = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    for (from, to) in all().flat_map(|from| all().map(move |to| (from, to))) {
        let is_reached = lines.iter().any(|(x, y)| (1..8).any(|steps| (from.0 + x * steps, from.1 + y * steps) == to));
        assert_eq!(queen_can_attack(square(from.0, from.1), square(to.0, to.1)), is_reached, "{from:?} {to:?}");
    }
}

#[test]
fn a_bad_square_says_which_half_is_wrong() {
    for (name, faults) in [
        ("I5", [true, false]),
        ("C9", [false, true]),
        ("C12", [false, true]),
        ("C", [false, true]),
        ("é0", [true, true]),
        ("", [true, true]),
    ] {
        let error = Square::create(name).unwrap_err().to_string();
        assert_eq!(["from A to H", "from 1 to 8"].map(|allowed| error.contains(allowed)), faults, "{error}");
    }
}
