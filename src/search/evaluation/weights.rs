//! The evaluation's weights, in centipawns, as (middlegame, endgame). The fitting tool rewrites the numbers.
//!
//! A list by kind runs pawn, knight, bishop, rook, queen, king. One by officer runs from knight to queen.

use super::feature::{Pair, features};

features! {
    // Material.
    /// By kind.
    Piece: [(85, 132), (361, 363), (382, 371), (452, 628), (988, 1056)],

    // Centrality.
    /// By kind, four bands of files from the edge to the centre.
    File: [
        (-18, 13), (8, 6), (10, 2), (2, 1),
        (-10, 2), (16, 8), (14, 13), (12, 21),
        (3, 5), (19, 2), (4, 16), (12, 9),
        (-17, 23), (-7, 12), (-5, 19), (24, 5),
        (1, -5), (-4, 0), (0, -5), (-7, 17),
        (35, -32), (29, -2), (-12, 13), (-27, 20),
    ],
    /// By kind, eight bands of ranks from its own side to the other.
    Rank: [
        (0, 0), (-11, 5), (-9, -2), (-3, -1), (11, 10), (29, 18), (32, 50), (0, 0),
        (-10, -5), (-2, -1), (4, 10), (24, 29), (16, 21), (32, 5), (11, -15), (-48, -21),
        (2, -12), (8, -2), (4, 17), (15, 17), (20, 11), (14, 8), (-10, -14), (-17, 4),
        (-13, -6), (-25, 1), (-7, -13), (-13, 14), (-7, 15), (26, 0), (28, 28), (21, 29),
        (-10, -20), (10, -18), (-9, 2), (-3, 11), (8, 27), (-5, 16), (-5, 8), (1, -2),
        (20, -62), (5, -37), (-22, -24), (-50, 0), (-50, 44), (-46, 60), (-43, 52), (-43, -1),
    ],
    /// A knight and a bishop in the enemy's half that a pawn guards and no pawn can drive off.
    Outpost: [(17, 13), (39, 13)],

    // Mobility.
    /// By officer, ten bands of the number of squares that it can go to and no enemy pawn guards.
    Reach: [
        (-31, -55), (-19, -29), (-10, -2), (-3, 0), (2, 19), (16, 24), (31, 11), (18, 14), (18, 14), (18, 14),
        (-18, -44), (-13, -22), (-2, -18), (1, -3), (7, 8), (13, 18), (17, 17), (23, 17), (24, 17), (30, 26),
        (-29, -55), (-21, -40), (-8, -26), (-10, -15), (-5, 14), (-4, 26), (13, 17), (10, 38), (17, 34), (20, 28),
        (-20, -50), (-43, -45), (-24, -42), (-20, -39), (-10, -26), (-1, -15), (11, 1), (15, 12), (17, 29), (19, 30),
    ],
    /// For each bishop, the pawns of its side on its colour, up to eight.
    BishopPawns: [(-8, 3)],

    // Passed pawns.
    /// By the steps to promotion, from one to six or more. So are the next five.
    Passed: [(62, 120), (31, 75), (13, 45), (-18, 23), (0, -5), (-11, -15)],
    /// A piece stands on the next square.
    PassedBlocked: [(-21, -45), (-1, -16), (3, -9), (-2, -6), (3, -17), (-6, 0)],
    /// The enemy neither holds nor attacks a square of its path.
    PassedFree: [(42, 126), (23, 59), (7, 33), (-9, 24), (-4, 14), (-6, 22)],
    /// A pawn guards it or stands beside it.
    PassedLinked: [(35, 44), (30, 54), (27, 10), (9, 16), (11, -1), (8, -3)],
    /// For each step from its king to the next square.
    PassedOwnKing: [(2, -27), (5, -18), (12, -22), (4, -10), (-9, -5), (1, -4)],
    /// For each step from the enemy's king to the next square.
    PassedEnemyKing: [(-3, 45), (-10, 30), (-18, 21), (-7, 7), (1, 4), (-8, 10)],
    /// Against king and pawns, a pawn that cannot be caught and promotes first.
    Unstoppable: [(-3, 333)],

    // Pawn structure.
    Doubled: [(-19, -53)],
    Isolated: [(-3, -4)],
    /// No pawn can come to guard it, and an enemy pawn guards its next square.
    Backward: [(-2, -6)],
    Guarded: [(13, 8)],
    SideBySide: [(7, 5)],
    /// For each pawn, when only kings and pawns are left.
    PawnEnding: [(0, 101)],
    /// For each step from the king to the nearest enemy pawn that no pawn guards.
    KingToWeakPawn: [(-9, -1)],

    // The king's shelter.
    /// Its own pawns next to the king, and two ranks in front.
    Shield: [(0, 1), (-15, 1)],
    /// The king's file and those beside it that have no pawn of its own in front, and none at all.
    OpenToKing: [(-25, -10), (-15, 3)],
    /// Enemy pawns on those files, up to three ranks in front.
    Storm: [(-11, 5)],
    MayCastle: [(25, 0)],

    // The attack on the king.
    /// By officer, the squares round the enemy king that it attacks.
    ZoneHits: [(3, -8), (-1, 1), (-5, 3), (-4, 15)],
    /// By how many officers attack there, from one to four or more: without a queen on the board, then with one.
    Attackers: [(-8, 2), (14, -11), (14, 5), (28, -2), (-2, 6), (12, 14), (46, 21), (102, 19)],
    /// For each of them, the attacked squares next to the king that only the king guards.
    WeakSquares: [(7, -1)],
    /// By officer, whether it can check from a square that is not guarded.
    SafeCheck: [(46, 3), (2, 40), (52, 12), (8, 42)],
    /// The queen can check next to the king, on a guarded square where only the king could take.
    ContactCheck: [(60, 30)],
    /// With some check at hand, the king has no square to go to, or one.
    Cornered: [(38, 29), (3, 26)],

    // Threats.
    /// An officer is attacked by a pawn, a rook or queen by a minor piece, a queen by a rook.
    ByLesser: [(66, 33), (37, 24), (50, 19)],
    /// A pawn and an officer that are attacked and not guarded.
    Hanging: [(19, 36), (22, 30)],
    /// Two officers are threatened in these ways.
    DoubleThreat: [(72, 71)],
    /// A pawn can step to where it attacks an officer.
    PawnPush: [(20, 17)],
    /// An officer is pinned to its king, and a pinned one is attacked by a pawn or twice.
    Pinned: [(27, 48), (66, 61)],

    // Rook files.
    /// A rook on a file without a pawn of its own, and without any.
    RookFile: [(14, 24), (37, 7)],

    // The bishop pair.
    TwoBishops: [(53, 50)],

    // Development.
    /// A knight or bishop on its first rank.
    Undeveloped: [(-4, 11)],
    /// For each of those, the queen has left that rank.
    EarlyQueen: [(-8, -24)],

    // Tempo.
    ToMove: [(35, 16)],

    // A bare king. These are set by hand.
    /// Against a king without pawns that is outnumbered: how far it is from the centre, and how near the other
    /// king is, in sixteenths of the most.
    Drive: [(8, 8), (6, 6)],
    /// For bishop and knight, how near it is to a corner of the bishop's colour.
    RightCorner: [(24, 24)],
}
