//! The evaluation's weights, in centipawns, as (middlegame, endgame). The fitting tool rewrites the numbers.
//!
//! A list by kind runs pawn, knight, bishop, rook, queen, king. One by officer runs from knight to queen.

use super::feature::{Pair, Term, features};

features! {
    Material {
        /// By kind.
        Piece: [(79, 131), (348, 347), (365, 357), (446, 605), (994, 1052)],
    }
    Centrality {
        /// By kind, four bands of files from the edge to the centre.
        File: [
            (-17, 6), (9, 7), (4, 5), (0, 3),
            (-15, -5), (13, 4), (13, 8), (8, 21),
            (-5, 1), (17, -2), (0, 13), (8, 7),
            (-20, 22), (-9, 6), (-5, 9), (23, -2),
            (-3, -5), (3, -2), (1, -5), (-5, 16),
            (23, -30), (29, 0), (-4, 15), (-23, 14),
        ],
        /// By kind, eight bands of ranks from its own side to the other.
        Rank: [
            (0, 0), (-11, 6), (-10, -3), (-3, -2), (12, 11), (25, 23), (31, 45), (0, 0),
            (-9, -8), (-2, -2), (3, 3), (22, 20), (12, 22), (27, 6), (5, -9), (-43, -25),
            (2, -10), (6, -3), (3, 11), (11, 15), (15, 8), (14, 9), (-13, -12), (-19, -3),
            (-12, -8), (-21, -2), (-9, -8), (-7, 7), (-1, 11), (13, 1), (23, 16), (18, 28),
            (-5, -20), (14, -16), (-4, 0), (-3, 12), (4, 19), (-2, 15), (-9, 8), (-1, 1),
            (9, -57), (5, -28), (-20, -13), (-45, 4), (-47, 42), (-45, 50), (-43, 40), (-44, -5),
        ],
        /// A knight and a bishop in the enemy's half that a pawn guards and no pawn can drive off.
        Outpost: [(13, 13), (26, 10)],
    }
    Mobility {
        /// By officer, ten bands of the number of squares that it can go to and no enemy pawn guards.
        Reach: [
            (-35, -55), (-23, -30), (-12, -2), (-2, 0), (2, 12), (15, 19), (28, 9), (18, 14), (18, 14), (18, 14),
            (-26, -52), (-19, -27), (-5, -25), (-2, 0), (6, 2), (13, 16), (18, 16), (23, 19), (28, 28), (30, 26),
            (-28, -54), (-23, -41), (-11, -23), (-8, -15), (-5, 3), (1, 16), (8, 12), (15, 37), (9, 37), (20, 28),
            (-20, -50), (-32, -45), (-15, -41), (-19, -36), (-7, -25), (-2, -15), (8, -1), (11, 9), (13, 26), (13, 29),
        ],
        /// For each bishop, the pawns of its side on its colour.
        BishopPawns: [(-5, 5)],
    }
    PassedPawns {
        /// By the steps to promotion, from one to six or more. So are the next five.
        Passed: [(61, 115), (30, 72), (13, 39), (-11, 22), (-4, 0), (-7, -2)],
        /// A piece stands on the next square.
        PassedBlocked: [(-18, -49), (-2, -19), (-3, -13), (-6, -7), (0, -10), (-2, 3)],
        /// The enemy neither holds nor attacks a square of its path.
        PassedFree: [(41, 122), (22, 65), (8, 33), (-3, 10), (-1, 7), (-2, 14)],
        /// A pawn guards it or stands beside it.
        PassedLinked: [(33, 43), (28, 42), (16, 5), (7, 12), (5, 0), (4, -3)],
        /// For each step from its king to the next square.
        PassedOwnKing: [(2, -19), (3, -18), (9, -19), (3, -11), (-2, -8), (1, -3)],
        /// For each step from the enemy's king to the next square.
        PassedEnemyKing: [(-2, 40), (-7, 31), (-10, 17), (-4, 9), (-1, 5), (-8, 9)],
        /// Against king and pawns, a pawn that cannot be caught and promotes first.
        Unstoppable: [(-1, 367)],
    }
    PawnStructure {
        Doubled: [(-17, -45)],
        Isolated: [(-2, -6)],
        /// No pawn can come to guard it, and an enemy pawn guards its next square.
        Backward: [(2, -9)],
        Guarded: [(11, 3)],
        SideBySide: [(8, 3)],
        /// For each pawn, when only kings and pawns are left.
        PawnEnding: [(0, 86)],
        /// For each step from the king to the nearest enemy pawn that no pawn guards.
        KingToWeakPawn: [(2, -1)],
    }
    KingShelter {
        /// Its own pawns next to the king, and two ranks in front.
        Shield: [(0, -3), (-9, -7)],
        /// The king's file and those beside it that have no pawn of its own in front, and none at all.
        OpenToKing: [(-22, -8), (-22, 4)],
        /// Enemy pawns on those files, up to three ranks in front.
        Storm: [(-9, 6)],
        MayCastle: [(24, -1)],
    }
    KingAttack {
        /// By officer, the squares round the enemy king that it attacks.
        ZoneHits: [(4, -4), (-1, 2), (-6, 3), (-5, 17)],
        /// By how many officers attack there, from one to four or more: without a queen on the board, then with one.
        Attackers: [(-2, -5), (12, -2), (17, 6), (30, 0), (2, 4), (16, 7), (48, 13), (105, 19)],
        /// For each of them, the attacked squares next to the king that only the king guards.
        WeakSquares: [(4, 1)],
        /// By officer, whether it can check from a square that is not guarded.
        SafeCheck: [(45, 5), (6, 33), (53, 17), (17, 30)],
        /// The queen can check next to the king, on a guarded square where only the king could take.
        ContactCheck: [(66, 37)],
        /// With some check at hand, the king has no square to go to, or one.
        Cornered: [(33, 23), (7, 15)],
    }
    Threats {
        /// An officer is attacked by a pawn, a rook or queen by a minor piece, a queen by a rook.
        ByLesser: [(64, 34), (38, 28), (48, 20)],
        /// A pawn and an officer that are attacked and not guarded.
        Hanging: [(17, 36), (24, 26)],
        /// Two officers are threatened in these ways.
        DoubleThreat: [(61, 65)],
        /// A pawn can step to where it attacks an officer.
        PawnPush: [(18, 15)],
        /// An officer is pinned to its king, and a pinned one is attacked by a pawn or twice.
        Pinned: [(29, 40), (60, 56)],
    }
    RookFiles {
        /// A rook on a file without a pawn of its own, and without any.
        RookFile: [(11, 22), (37, 11)],
    }
    BishopPair {
        TwoBishops: [(39, 48)],
    }
    Development {
        /// A knight or bishop on its first rank.
        Undeveloped: [(-3, 10)],
        /// For each of those, the queen has left that rank.
        EarlyQueen: [(-9, -13)],
    }
    Tempo {
        ToMove: [(39, 16)],
    }
    BareKing {
        /// Against a king without pawns that is outnumbered: how far it is from the centre, and how near the other
        /// king is, in sixteenths of the most.
        Drive: [(8, 8), (6, 6)],
        /// For bishop and knight, how near it is to a corner of the bishop's colour.
        RightCorner: [(24, 24)],
    }
}
