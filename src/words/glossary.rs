//! The terms of chess and of the reports. Most have a small board, of which their example is the report's own fact.

use crate::board::Square;
use crate::endings::idea::Point;
use crate::explain::example::Cue;
use crate::explain::fact::WayOut;
use crate::tactics::Theme;

pub(crate) struct Term {
    /// Its name, and then the other words for it.
    words: &'static str,
    pub meaning: &'static str,
    /// What `explain::example` takes. A term that no single board can show has none.
    pub sample: Option<(&'static str, Cue)>,
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    TERMS.iter().filter_map(|term| term.words.split(' ').next())
}

/// The word is in lower case, with hyphens for spaces. It may be a plural.
pub(crate) fn term(word: &str) -> Option<&'static Term> {
    let named = |word: &str| TERMS.iter().find(|term| term.words.split(' ').any(|other| other == word));
    named(word).or_else(|| named(word.strip_suffix('s')?))
}

const fn entry(words: &'static str, meaning: &'static str, board: &'static str, cue: Cue) -> Term {
    Term { words, meaning, sample: Some((board, cue)) }
}

const fn boardless(words: &'static str, meaning: &'static str) -> Term {
    Term { words, meaning, sample: None }
}

#[rustfmt::skip]
const TERMS: &[Term] = &[
    entry("pawn", "A pawn (P) steps straight ahead, and takes one square diagonally ahead. It is worth 1.",
        "4/1r2/2P1/4 w", Cue::Best),
    entry("knight", "A knight (N) jumps two squares one way and one to the side, over anything. It is worth 3.",
        "4/1r2/4/N3 w", Cue::Best),
    entry("bishop", "A bishop (B) moves along the diagonals, as far as the way is free. It is worth 3.",
        "3r/4/4/B3 w", Cue::Best),
    entry("rook", "A rook (R) moves along its rank or its file, as far as the way is free. It is worth 5.",
        "b3/4/4/R3 w", Cue::Best),
    entry("queen", "A queen (Q) moves like a rook or like a bishop. It is worth 9.",
        "3n/4/4/Q3 w", Cue::Best),
    entry("king", "A king (K) steps one square in any direction, but never onto one that the enemy attacks.",
        "3k/4/1p2/K3 w", Cue::WaysOut(WayOut::Flee)),
    entry("notation san move-names", "A move is its piece's letter and the square that it goes to. A pawn has no letter. \
        An x means that it takes, + check, # checkmate, and =Q a new queen. O-O and O-O-O are castling.",
        "n2k/4/4/R2K w", Cue::Trade),
    entry("fen", "A FEN is a position in one line. It lists the ranks from the top, with capitals for White, small letters \
        for Black and digits for empty squares. Then w or b says who moves. This board is 3k/4/4/RK2 w.",
        "3k/4/4/RK2 w", Cue::Headline),
    boardless("pgn", "PGN is a game as text, which any chess program reads. Tags in square brackets name the players \
        and the event. The moves follow, as in 1. e4 e5 2. Nf3, and then the result: 1-0 if White won, 0-1 if Black \
        won, 1/2-1/2 for a draw, and * if it is not known."),
    boardless("variation side-line main-line", "A variation is a line of moves that could have been played in place of \
        the game's own, which are the main line. PGN puts it in brackets: 1. e4 e5 (1... c5 2. Nf3) 2. Nf3."),
    entry("material value worth points gain", "Material is what the pieces are worth: a pawn 1, a knight or a bishop 3, \
        a rook 5 and a queen 9. To win material is to take more than you give.",
        "4k/1p3/2n2/1P3/2K2 w", Cue::Trade),
    entry("check", "A king that is attacked is in check. Its side must end the check with its very next move.",
        "3k/4/4/K2R b", Cue::Headline),
    entry("double-check", "Two pieces give check at once. No move can take or block both, so the king must move.",
        "4k/2N2/5/5/K3R b", Cue::Headline),
    entry("capture take", "To capture is to move onto an enemy piece, which leaves the board. Capturing the piece that \
        gives check is one way out of check.",
        "r2k1/5/2B2/4R/K4 w", Cue::WaysOut(WayOut::Capture)),
    entry("block", "One way out of check is to put a piece between the king and its attacker. A knight cannot be blocked.",
        "r2k1/5/2B2/4R/K4 w", Cue::WaysOut(WayOut::Block)),
    entry("flee escape", "One way out of check is to step the king to a square that no enemy piece attacks.",
        "r2k1/5/2B2/4R/K4 w", Cue::WaysOut(WayOut::Flee)),
    entry("checkmate mate mated mate-in-1 mate-in-2 mate-in-3 mate-in-one mate-in-two", "A check with no way out is \
        checkmate, or mate, and wins the game. Mate in two means that it comes on your second move, whatever the defence.",
        "R2k/4/3K/4 b", Cue::Headline),
    entry("stalemate", "The side to move is not in check, and has no legal move. The game is a draw.",
        "k3/2Q1/4/3K b", Cue::Headline),
    entry("draw drawn tie", "In a draw, nobody wins. A game is drawn by stalemate, by too little material to mate, or if \
        the players agree. A player may claim a draw after a repetition, or by the fifty-move rule.",
        "3k/4/4/KB2 w", Cue::Outcome),
    entry("insufficient-material insufficient dead-position dead dead-draw", "If neither side has the pieces to mate, \
        however badly the other plays, the game is a draw at once. So it is with the kings alone, with a single \
        knight, or with only bishops that all stand on one colour.",
        "3k/4/4/KN2 w", Cue::Outcome),
    boardless("repetition repeat threefold threefold-repetition fivefold fivefold-repetition", "When the same position \
        stands for the third time, with the same side to move and the same rights to castle and to take en passant, \
        a player may claim a draw. The fifth time, the game is drawn without a claim."),
    entry("perpetual perpetual-check", "In perpetual check, one side gives check after check, and the king cannot get \
        away. The position repeats, so the game is a draw.",
        "6k1/6p1/8/7Q/8/8/qr4PP/7K w", Cue::Advice),
    entry("fifty-moves fifty fifty-move fifty-move-rule 50-moves 50-move-rule 75-moves 75-move-rule", "When each side \
        has made fifty moves in a row without a capture or a pawn move, a player may claim a draw. After 75, the game \
        is drawn without a claim, unless the last move mates.",
        "3k/4/4/KR2 w - - 100 80", Cue::Outcome),
    boardless("resign resignation resigned give-up", "To resign is to give up the game before it ends in mate. The \
        other side wins."),
    entry("illegal", "The side that has just moved is in check. No game can reach such a position.",
        "3k/4/4/K2R w", Cue::Headline),
    entry("problem", "A problem is a reason why no game could reach the position. The analysis goes on all the same.",
        "3k/4/4/KP2 w", Cue::Problem),
    entry("not-allowed forbidden", "No move may leave your own king attacked, so some captures are not allowed.",
        "k4/5/n4/2P2/R3K w", Cue::Forbidden),
    entry("attack", "A piece attacks the squares on which it could take an enemy piece.",
        "r3k/2N2/5/5/2K2 b", Cue::Fork),
    entry("defended defend guard undefended", "A piece is defended, or guarded, if a friend could take back whatever takes it.",
        "4k/1n3/5/5/1R2K w", Cue::Best),
    entry("hanging hang en-prise enprise", "A piece is hanging, or en prise, if the enemy can take it and come out ahead. It may be undefended, or be \
        attacked by a lesser piece.",
        "4k/1n3/5/5/1R2K b", Cue::Hanging),
    entry("exchange trade even", "In an exchange, both sides take on one square for as long as that pays. It is an even \
        trade if both lose the same worth.",
        "1r2k/1n3/5/2B2/K3B w", Cue::EvenTrade),
    entry("bad-capture losing", "A bad capture, like any losing move, costs more than it wins.",
        "2k2/1p3/5/5/1R2K w", Cue::BadCaptures),
    entry("trap", "A trap is a capture that seems to win, and does not.",
        "r1r2k/4pp/6/6/4PP/q1R2K w", Cue::Trap),
    entry("best tactic winning search", "A tactic is a move that forces mate or wins material, however well the other \
        side defends. A search finds it by looking a few moves ahead.",
        "r3k1/6/6/3N2/6/5K w", Cue::Best),
    entry("danger threat threatens mate-threat", "A danger, or threat, is what the other side would win if it were its \
        move. Your move should stop it, or be stronger still.",
        "3k1/2ppp/5/5/R3K b", Cue::Danger),
    entry("safe", "A move is safe if the search finds no way to punish it. It may still be weak in a way that shows only later.",
        "3k/4/4/K3 w", Cue::Headline),
    entry("dropped drop", "The last move dropped something if it lets the other side win at least two pawns' worth at \
        once, and another move did not.",
        "1r2k/5/5/5/K1R2 w moves Rc5", Cue::Dropped),
    entry("blunder", "A blunder, marked ??, gives the other side a tactic that another move would have avoided, or \
        throws away a win or a draw.",
        "1r2k/5/5/5/K1R2 w moves Rc5", Cue::Dropped),
    entry("missed miss", "A move marked ? passes over a tactic that its side had, such as this one.",
        "3k1/2ppp/5/5/R3K w", Cue::Best),
    boardless("deep", "A deep mistake, marked ??, allows no short tactic, but the evaluation falls a long way after it."),
    boardless("evaluation score centipawn", "An evaluation guesses who stands better, in pawns: +1.0 is as good as a \
        pawn more. It weighs the material, the pieces' activity, the pawns and the kings' safety."),
    boardless("advice", "The advice is the move that the search likes best, with what it does. If there is a tactic, it \
        is that move."),
    boardless("unjudged", "A move is unjudged if the search saw too little to say what it is worth, or if the position \
        is illegal. A greater --nodes lets it see more."),
    boardless("level play opponent coach go", "The program plays at a level from 1, which overlooks much, to 8, which does its \
        best. After 'play' you may name a level, your side and 'no-coach', during a game too. The coach stops at a \
        blunder: 'undo' takes it back, and 'go' plays on."),
    boardless("deck practise practice lesson course due", "Each exercise that you meet is kept in your deck, and \
        set again when it is due. 'practise due' sets those, 'practise list' names the lessons, and 'practise fork' starts one."),
    boardless("development develop", "To develop is to bring the knights and bishops out from where they began, so that \
        they take part in the game."),
    boardless("centre center", "The centre is the middle of the board: d4, e4, d5 and e5. A piece reaches more from \
        there, and a pawn there keeps enemy pieces out."),
    boardless("open-file half-open half-open-file", "A file is open if no pawn stands on it, and half-open if only the \
        other side has one there. A rook needs such a file to get into play."),
    boardless("ending endgame", "In the ending, few pieces are left. The kings come out, and the pawns try to promote. \
        As a theme, it marks a win or a draw that was thrown away there."),
    entry("fork", "One piece attacks two at once. Only one of them can be saved.",
        "r3k1/6/6/3N2/6/5K w", Cue::Best),
    entry("pin pinned", "A piece is pinned if moving it would expose a greater one behind it. Pinned to the king, it may \
        not leave the line at all.",
        "k4/5/n4/2P2/R3K w", Cue::Pin),
    entry("skewer", "A piece is attacked along a line, and when it steps aside, the lesser one behind it falls.",
        "6/2k2q/6/6/1K4/R5 w", Cue::Best),
    entry("discovery discovered-attack discovered-check uncovers", "One piece moves, and uncovers the attack of another \
        that stood behind it.",
        "q3k/5/N4/5/RK3 w", Cue::Discovery),
    entry("trapped", "A piece is trapped if it is attacked and has no safe square to go to.",
        "5k/6/6/1P4/b1P3/2K3 w", Cue::Theme(Theme::Trapped)),
    entry("defender", "Take the piece that guards another, and the other one falls.",
        "4k1/4p1/3n2/1b2B1/6/1R2K1 w", Cue::Theme(Theme::Defender)),
    entry("deflection deflect", "A piece is drawn away from what it was guarding.",
        "5k/2b1pp/6/6/4PP/1R1R1K w", Cue::Theme(Theme::Deflection)),
    entry("decoy lure", "A piece is lured onto a square where it can be hit.",
        "4rk/4pp/6/6/5R/3Q1K w", Cue::Theme(Theme::Decoy)),
    entry("sacrifice offer", "To sacrifice is to give up material on purpose, for something greater.",
        "3r1k/4pp/5N/6/Q5/4K1 w", Cue::Best),
    entry("back-rank back-rank-mate", "A back-rank mate is a check along the king's first rank, while its own pieces shut it in.",
        "3k1/2ppp/5/5/R3K w", Cue::Best),
    entry("smothered smothered-mate", "A smothered mate is a knight's check to a king that has its own pieces all round it.",
        "3rk/3pp/4N/5/3K1 w", Cue::Best),
    entry("promotion promote", "A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight.",
        "5/P4/4k/5/1K3 w", Cue::Best),
    entry("passed-pawn passed", "A pawn is passed if no enemy pawn can stop it or take it on its way to promotion.",
        "5k/6/P5/6/6/1K4 w", Cue::Advice),
    entry("solved-ending solve tablebase", "With few pieces, every line can be worked out to its end. 'solve' does that for \
        up to four pieces, kings included, and three are solved without asking.",
        "8/8/8/4k3/8/8/8/R3K3 w", Cue::Advice),
    entry("opposition", "Two kings face each other with one square between them. The side that is not to move has \
        the opposition, since the other king must give way.",
        "8/4k3/8/3K4/4P3/8/8/8 w", Cue::Point(Point::TakesOpposition)),
    entry("square-of-the-pawn square rule-of-the-square", "Draw a square from a pawn to its last rank. A king that \
        can step into it catches the pawn, and one that cannot is too late. A pawn that may still step twice counts \
        from one rank further on.",
        "6/5k/2P3/6/6/2K3 b", Cue::Point(Point::EntersSquare)),
    entry("key-square", "From a key square, a king sees its pawn through whoever is to move. They are the three \
        squares two ranks ahead of the pawn, and from its fifth rank on also the three just ahead. This does not hold \
        for a rook's pawn, or if the pawn can be taken at once.",
        "8/8/8/2k5/8/6K1/5P2/8 w", Cue::Point(Point::TakesKeySquare(Square::new(5, 3)))),
    entry("rooks-pawn rook's-pawn rook-pawn", "A pawn on the edge of the board does not win if the other king reaches \
        its corner: it can only stalemate that king.",
        "6/4k1/6/5P/6/4K1 b", Cue::Point(Point::HoldsCorner { has_bishop: false })),
    entry("wrong-bishop", "With a rook's pawn, a bishop that cannot attack the corner is the wrong one. A king that \
        reaches the corner draws.",
        "6/2k3/K5/P5/6/4B1 b", Cue::Point(Point::HoldsCorner { has_bishop: true })),
    entry("shutting-in shut-in box", "A queen or a rook draws a wall that the other king cannot cross. Make its box \
        smaller and smaller, but leave it a move.",
        "8/8/8/4k3/8/8/8/4K2Q w", Cue::Point(Point::ShutsIn)),
    entry("bringing-the-king-up king-up", "No single piece can mate alone. Once the other king is shut in, your own \
        must come to help.",
        "7k/R7/8/8/8/8/8/K7 w", Cue::Point(Point::BringsKingUp)),
    entry("waiting-move zugzwang tempo", "A waiting move changes nothing but the turn. It wins where every move of \
        the other side makes things worse, which is called zugzwang.",
        "8/4k3/8/4K3/8/4P3/8/8 w", Cue::Point(Point::Waits)),
    entry("underpromotion promoting-to-a-rook", "A pawn need not become a queen. Where a queen would stalemate, a \
        rook may win.",
        "8/5P1k/5K2/8/8/8/8/8 w", Cue::Point(Point::PromotesToRook)),
    entry("en-passant", "Right after a pawn has stepped two squares, an enemy pawn beside it may take it as if it had \
        stepped only one.",
        "7k/2pp4/8/4P3/8/8/8/K7 b moves d5", Cue::Trade),
    entry("castling castle", "In castling, the king steps two squares towards a rook, which jumps to its other side. \
        Neither may have moved, and the king may not leave, cross or enter check. In the rights, K and Q are White's \
        king side and queen side, and k and q are Black's.",
        "5k2/8/8/8/8/8/8/4K2R w K", Cue::Checks),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Word;

    #[test]
    fn each_board_shows_its_term() {
        let is_unshown = |term: &&Term| term.sample.is_some_and(|sample| crate::explain::example(sample).is_none());
        let unshown: Vec<_> = TERMS.iter().filter(is_unshown).map(|term| term.words).collect();
        assert_eq!(unshown, [""; 0]);
    }

    #[test]
    fn each_theme_and_word_is_explained() {
        let names = Theme::NAMED.map(|(_, name)| name).into_iter().chain(Word::NAMED.map(|(_, name)| name));
        assert_eq!(names.filter(|name| term(name).is_none()).collect::<Vec<_>>(), ["can-capture"]);
    }
}
