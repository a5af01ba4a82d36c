//! The evaluation's weights, in centipawns, as (middlegame, endgame). The fitting tool rewrites the numbers.
//!
//! A list by kind runs pawn, knight, bishop, rook, queen, king. One by officer runs from knight to queen.

use super::feature::{Pair, Term, features};

features! {
    Material {
        /// By kind.
        Piece: [(85, 110), (330, 320), (345, 340), (460, 570), (1000, 1050)],
    }
    Centrality {
        /// By kind, four bands of files from the edge to the centre.
        File: [
            (-8, 0), (0, 0), (2, 0), (8, 0),
            (-15, -15), (0, -3), (5, 6), (10, 12),
            (-5, -5), (4, 0), (0, 2), (2, 4),
            (-5, 0), (-3, 0), (3, 0), (8, 0),
            (-3, -10), (0, -2), (2, 5), (2, 10),
            (15, -25), (30, 0), (-5, 10), (-15, 14),
        ],
        /// By kind, eight bands of ranks from its own side to the other.
        Rank: [
            (0, 0), (-4, 0), (-2, -4), (3, -2), (8, 5), (15, 20), (30, 40), (0, 0),
            (-10, -20), (-8, -8), (0, 0), (10, 12), (18, 14), (22, 6), (5, -5), (-40, -20),
            (-4, -8), (4, -4), (6, 2), (5, 4), (4, 5), (8, 3), (-5, 0), (-20, -4),
            (0, -4), (-10, -5), (-8, -4), (-6, 0), (2, 4), (10, 4), (18, 10), (12, 6),
            (2, -20), (4, -14), (2, 0), (-2, 10), (-2, 14), (2, 12), (-6, 12), (0, 4),
            (15, -35), (0, -10), (-25, 2), (-40, 14), (-45, 25), (-45, 30), (-45, 18), (-45, -12),
        ],
        /// A knight and a bishop in the enemy's half that a pawn guards and no pawn can drive off.
        Outpost: [(22, 14), (18, 6)],
    }
    Mobility {
        /// By officer, ten bands of the number of squares that it can go to and no enemy pawn guards.
        Reach: [
            (-40, -55), (-22, -30), (-10, -14), (-3, -4), (3, 4), (9, 10), (18, 14), (18, 14), (18, 14), (18, 14),
            (-35, -55), (-22, -35), (-10, -20), (-3, -9), (3, 0), (11, 10), (18, 19), (24, 24), (30, 26), (30, 26),
            (-28, -55), (-18, -35), (-10, -22), (-6, -12), (-4, -5), (0, 4), (6, 13), (13, 21), (20, 28), (20, 28),
            (-20, -50), (-16, -45), (-12, -40), (-9, -32), (-6, -25), (-3, -15), (0, -4), (4, 8), (8, 20), (10, 30),
        ],
        /// For each bishop, the pawns of its side on its colour.
        BishopPawns: [(-3, -6)],
    }
    PassedPawns {
        /// By the steps to promotion, from one to six or more. So are the next five.
        Passed: [(60, 110), (30, 65), (10, 38), (-4, 18), (-4, 6), (-2, 4)],
        /// A piece stands on the next square.
        PassedBlocked: [(-20, -50), (-8, -25), (-5, -12), (-3, -5), (0, 0), (0, 0)],
        /// The enemy neither holds nor attacks a square of its path.
        PassedFree: [(40, 110), (20, 60), (5, 25), (0, 10), (0, 3), (0, 0)],
        /// A pawn guards it or stands beside it.
        PassedLinked: [(30, 45), (20, 30), (10, 14), (5, 5), (0, 0), (0, 0)],
        /// For each step from its king to the next square.
        PassedOwnKing: [(0, -14), (0, -14), (0, -11), (0, -7), (0, -2), (0, 0)],
        /// For each step from the enemy's king to the next square.
        PassedEnemyKing: [(0, 34), (0, 28), (0, 18), (0, 9), (0, 2), (0, 0)],
        /// Against king and pawns, a pawn that cannot be caught and promotes first.
        Unstoppable: [(0, 400)],
    }
    PawnStructure {
        Doubled: [(-8, -18)],
        Isolated: [(-8, -10)],
        /// No pawn can come to guard it, and an enemy pawn guards its next square.
        Backward: [(-6, -8)],
        Guarded: [(10, 8)],
        SideBySide: [(6, 5)],
        /// For each pawn, when only kings and pawns are left.
        PawnEnding: [(0, 30)],
        /// For each step from the king to the nearest enemy pawn that no pawn guards.
        KingToWeakPawn: [(0, -5)],
    }
    KingShelter {
        /// Its own pawns next to the king, and two ranks in front.
        Shield: [(14, 0), (8, 0)],
        /// The king's file and those beside it that have no pawn of its own in front, and none at all.
        OpenToKing: [(-14, 0), (-12, 0)],
        /// Enemy pawns on those files, up to three ranks in front.
        Storm: [(-8, 4)],
        MayCastle: [(25, 0)],
    }
    KingAttack {
        /// By officer, the squares round the enemy king that it attacks.
        ZoneHits: [(6, 0), (7, 0), (7, 0), (5, 4)],
        /// By how many officers attack there, from one to four or more: without a queen on the board, then with one.
        Attackers: [(0, 0), (5, 0), (15, 0), (30, 0), (0, 0), (20, 5), (60, 10), (110, 20)],
        /// For each of them, the attacked squares next to the king that only the king guards.
        WeakSquares: [(10, 1)],
        /// By officer, whether it can check from a square that is not guarded.
        SafeCheck: [(45, 5), (20, 12), (55, 10), (35, 20)],
        /// The queen can check next to the king, on a guarded square where only the king could take.
        ContactCheck: [(70, 40)],
        /// With some check at hand, the king has no square to go to, or one.
        Cornered: [(30, 20), (12, 8)],
    }
    Threats {
        /// An officer is attacked by a pawn, a rook or queen by a minor piece, a queen by a rook.
        ByLesser: [(50, 35), (40, 28), (45, 20)],
        /// A pawn and an officer that are attacked and not guarded.
        Hanging: [(6, 22), (25, 22)],
        /// Two officers are threatened in these ways.
        DoubleThreat: [(50, 60)],
        /// A pawn can step to where it attacks an officer.
        PawnPush: [(12, 10)],
        /// An officer is pinned to its king, and a pinned one is attacked by a pawn or twice.
        Pinned: [(18, 25), (50, 50)],
    }
    RookFiles {
        /// A rook on a file without a pawn of its own, and without any.
        RookFile: [(14, 8), (32, 6)],
    }
    BishopPair {
        TwoBishops: [(28, 52)],
    }
    Development {
        /// A knight or bishop on its first rank.
        Undeveloped: [(-10, 0)],
        /// For each of those, the queen has left that rank.
        EarlyQueen: [(-4, 0)],
    }
    Tempo {
        ToMove: [(16, 10)],
    }
    BareKing {
        /// Against a king without pawns that is outnumbered: how far it is from the centre, and how near the other
        /// king is, in sixteenths of the most.
        Drive: [(8, 8), (6, 6)],
        /// For bishop and knight, how near it is to a corner of the bishop's colour.
        RightCorner: [(24, 24)],
    }
}
