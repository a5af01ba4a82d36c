//! Every term that a report uses, each with a small board. What is said about that board is the report's own line.

use crate::render::Report;
use crate::rules::Position;
use crate::tactics::Search;

pub(crate) struct Term {
    /// Its name, and then the other words for it.
    words: &'static str,
    pub meaning: &'static str,
    board: &'static str,
    /// Picks the line of the board's report that shows it.
    cue: &'static str,
}

pub(crate) struct Example {
    pub position: Position,
    pub line: String,
}

impl Term {
    pub fn example(&self) -> Option<Example> {
        let (position, search) = (self.board.parse().ok()?, Search::default());
        let lines = Report::new(&position).with_search(&search).sentences();
        let line = lines.iter().find(|line| line.contains(self.cue))?.trim_start().to_owned();
        Some(Example { position, line })
    }
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    TERMS.iter().filter_map(|term| term.words.split(' ').next())
}

/// The word is in lower case, with hyphens for spaces. It may be a plural.
pub(crate) fn term(word: &str) -> Option<&'static Term> {
    let named = |word: &str| TERMS.iter().find(|term| term.words.split(' ').any(|other| other == word));
    named(word).or_else(|| named(word.strip_suffix('s')?))
}

const fn entry(words: &'static str, meaning: &'static str, board: &'static str, cue: &'static str) -> Term {
    Term { words, meaning, board, cue }
}

#[rustfmt::skip]
const TERMS: &[Term] = &[
    entry("pawn", "A pawn (P) steps straight ahead, and takes one square diagonally ahead. It is worth 1.",
        "4/1r2/2P1/4 w", "Best"),
    entry("knight", "A knight (N) jumps two squares one way and one to the side, over anything. It is worth 3.",
        "4/1r2/4/N3 w", "Best"),
    entry("bishop", "A bishop (B) moves along the diagonals, as far as the way is free. It is worth 3.",
        "3r/4/4/B3 w", "Best"),
    entry("rook", "A rook (R) moves along its rank or its file, as far as the way is free. It is worth 5.",
        "b3/4/4/R3 w", "Best"),
    entry("queen", "A queen (Q) moves like a rook or like a bishop. It is worth 9.",
        "3n/4/4/Q3 w", "Best"),
    entry("king", "A king (K) steps one square in any direction, but never onto one that the enemy attacks.",
        "3k/4/1p2/K3 w", "Flee"),
    entry("notation san move-names", "A move is its piece's letter and the square that it goes to. A pawn has no letter. \
        An x means that it takes, + check, # checkmate, and =Q a new queen. O-O and O-O-O are castling.",
        "n2k/4/4/R2K w", "White  Rxa4"),
    entry("fen", "A FEN is a position in one line. It lists the ranks from the top, with capitals for White, small letters \
        for Black and digits for empty squares. Then w or b says who moves. This board is 3k/4/4/RK2 w.",
        "3k/4/4/RK2 w", "to move"),
    entry("material value worth points gain", "Material is what the pieces are worth: a pawn 1, a knight or a bishop 3, \
        a rook 5 and a queen 9. To win material is to take more than you give.",
        "4k/1p3/2n2/1P3/2K2 w", "for a pawn"),
    entry("check", "A king that is attacked is in check. Its side must end the check with its very next move.",
        "3k/4/4/K2R b", "in check"),
    entry("double-check", "Two pieces give check at once. No move can take or block both, so the king must move.",
        "4k/2N2/5/5/K3R b", "double check"),
    entry("capture take", "To capture is to move onto an enemy piece, which leaves the board. Capturing the piece that \
        gives check is one way out of check.",
        "r2k1/5/2B2/4R/K4 w", "Capture"),
    entry("block", "One way out of check is to put a piece between the king and its attacker. A knight cannot be blocked.",
        "r2k1/5/2B2/4R/K4 w", "Block"),
    entry("flee escape", "One way out of check is to step the king to a square that no enemy piece attacks.",
        "r2k1/5/2B2/4R/K4 w", "Flee"),
    entry("checkmate mate mated mate-in-1 mate-in-2 mate-in-3 mate-in-one mate-in-two", "A check with no way out is \
        checkmate, or mate, and wins the game. Mate in two means that it comes on your second move, whatever the defence.",
        "R2k/4/3K/4 b", "checkmate"),
    entry("stalemate", "The side to move is not in check, and has no legal move. The game is a draw.",
        "k3/2Q1/4/3K b", "stalemate"),
    entry("illegal", "The side that has just moved is in check. No game can reach such a position.",
        "3k/4/4/K2R w", "illegal"),
    entry("problem", "A problem is a reason why no game could reach the position. The analysis goes on all the same.",
        "3k/4/4/KP2 w", "Problem"),
    entry("not-allowed forbidden", "No move may leave your own king attacked, so some captures are not allowed.",
        "k4/5/n4/2P2/R3K w", "Not allowed"),
    entry("attack", "A piece attacks the squares on which it could take an enemy piece.",
        "r3k/2N2/5/5/2K2 b", "Fork"),
    entry("defended defend guard undefended", "A piece is defended, or guarded, if a friend could take back whatever takes it.",
        "4k/1n3/5/5/1R2K w", "Best"),
    entry("hanging hang en-prise enprise", "A piece is hanging, or en prise, if the enemy can take it and come out ahead. It may be undefended, or be \
        attacked by a lesser piece.",
        "4k/1n3/5/5/1R2K b", "Hanging"),
    entry("exchange trade even", "In an exchange, both sides take on one square for as long as that pays. It is an even \
        trade if both lose the same worth.",
        "1r2k/1n3/5/2B2/K3B w", "even trade"),
    entry("bad-capture losing", "A bad capture, like any losing move, costs more than it wins.",
        "2k2/1p3/5/5/1R2K w", "Bad captures"),
    entry("trap", "A trap is a capture that seems to win, and does not.",
        "r1r2k/4pp/6/6/4PP/q1R2K w", "Trap"),
    entry("best tactic winning search", "A tactic is a move that forces mate or wins material, however well the other \
        side defends. A search finds it by looking a few moves ahead.",
        "r3k1/6/6/3N2/6/5K w", "Best"),
    entry("danger threat threatens mate-threat", "A danger, or threat, is what the other side would win if it were its \
        move. Your move should stop it, or be stronger still.",
        "3k1/2ppp/5/5/R3K b", "Danger"),
    entry("safe", "A move is safe if the search finds no way to punish it. It may still be weak in a way that shows only later.",
        "3k/4/4/K3 w", "Neither"),
    entry("dropped drop", "The last move dropped something if it lets the other side win at least two pawns' worth at \
        once, and another move did not.",
        "1r2k/5/5/5/K1R2 w moves Rc5", "Dropped"),
    entry("blunder", "A blunder, marked ??, gives the other side a tactic that another move would have avoided.",
        "1r2k/5/5/5/K1R2 w moves Rc5", "Dropped"),
    entry("missed miss", "A move marked ? passes over a tactic that its side had, such as this one.",
        "3k1/2ppp/5/5/R3K w", "Best"),
    entry("fork", "One piece attacks two at once. Only one of them can be saved.",
        "r3k1/6/6/3N2/6/5K w", "Best"),
    entry("pin pinned", "A piece is pinned if moving it would expose a greater one behind it. Pinned to the king, it may \
        not leave the line at all.",
        "k4/5/n4/2P2/R3K w", "Pin"),
    entry("skewer", "A piece is attacked along a line, and when it steps aside, the lesser one behind it falls.",
        "6/2k2q/6/6/1K4/R5 w", "Best"),
    entry("discovery discovered-attack discovered-check uncovers", "One piece moves, and uncovers the attack of another \
        that stood behind it.",
        "q3k/5/N4/5/RK3 w", "Discovery"),
    entry("trapped", "A piece is trapped if it is attacked and has no safe square to go to.",
        "5k/6/6/1P4/b1P3/2K3 w", "no safe square"),
    entry("defender", "Take the piece that guards another, and the other one falls.",
        "4k1/4p1/3n2/1b2B1/6/1R2K1 w", "that guards"),
    entry("deflection deflect", "A piece is drawn away from what it was guarding.",
        "5k/2b1pp/6/6/4PP/1R1R1K w", "away from"),
    entry("decoy lure", "A piece is lured onto a square where it can be hit.",
        "4rk/4pp/6/6/5R/3Q1K w", "lures"),
    entry("sacrifice offer", "To sacrifice is to give up material on purpose, for something greater.",
        "3r1k/4pp/5N/6/Q5/4K1 w", "Best"),
    entry("back-rank back-rank-mate", "A back-rank mate is a check along the king's first rank, while its own pieces shut it in.",
        "3k1/2ppp/5/5/R3K w", "Best"),
    entry("smothered smothered-mate", "A smothered mate is a knight's check to a king that has its own pieces all round it.",
        "3rk/3pp/4N/5/3K1 w", "Best"),
    entry("promotion promote", "A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight.",
        "5/P4/4k/5/1K3 w", "Best"),
    entry("passed-pawn passed", "A pawn is passed if no enemy pawn can stop it or take it on its way to promotion.",
        "5k/6/P5/6/6/1K4 w", "Best"),
    entry("en-passant", "Right after a pawn has stepped two squares, an enemy pawn beside it may take it as if it had \
        stepped only one.",
        "7k/2pp4/8/4P3/8/8/8/K7 b moves d5", "(en passant)"),
    entry("castling castle", "In castling, the king steps two squares towards a rook, which jumps to its other side. \
        Neither may have moved, and the king may not leave, cross or enter check. In the rights, K and Q are White's \
        king side and queen side, and k and q are Black's.",
        "5k2/8/8/8/8/8/8/4K2R w K", "O-O"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Word;
    use crate::tactics::Theme;

    #[test]
    fn each_board_shows_its_term() {
        let unshown: Vec<_> = TERMS.iter().filter(|term| term.example().is_none()).map(|term| term.words).collect();
        assert_eq!(unshown, [""; 0]);
    }

    #[test]
    fn each_theme_and_word_is_explained() {
        let names = Theme::NAMED.map(|(_, name)| name).into_iter().chain(Word::NAMED.map(|(_, name)| name));
        assert_eq!(names.filter(|name| term(name).is_none()).collect::<Vec<_>>(), ["can-capture"]);
    }
}
